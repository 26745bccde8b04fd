"""dcb-cli print, as a PDF reader sees it."""
import os
import re
import subprocess
import tempfile
import unittest
from pathlib import Path

CLI = Path(os.environ["DCB_BUILD"]) / "dcb-cli"


class Print(unittest.TestCase):
    def setUp(self):
        self.pdf = Path(self.enterContext(tempfile.TemporaryDirectory())) / "out.pdf"

    def pages(self, *options):
        subprocess.run([CLI, "print", self.pdf, *options], check=True)
        return subprocess.check_output(["pdftotext", "-raw", self.pdf, "-"], text=True).split("\f")[:-1]

    def test_every_card_has_a_back(self):
        pages = self.pages("--variant", "courtyard")
        self.assertEqual(len(pages), 6 * 2 + 2 + 3)
        faces = "".join(pages[0:12:2])
        self.assertEqual([faces.count(name) for name in ("Virgin", "Cloister", "Force", "Join")], [5, 5, 7, 0])
        self.assertEqual("".join(pages[1:12:2]).strip(), "")
        self.assertIn("Courtyard", pages[-1])

    def test_cards_are_poker_size_on_both_papers(self):
        for paper, size in (("a4", "595.276"), ("letter", "612")):
            self.assertEqual(len(self.pages("--paper", paper, "--no-backs")), 5 + 1 + 3)
            boxes = subprocess.check_output(["pdftotext", "-bbox", "-l", "1", self.pdf, "-"], text=True)
            self.assertIn(f'<page width="{size}', boxes)
            places = sorted((float(y), float(x)) for x, y in re.findall(r'xMin="([\d.]+)" yMin="([\d.]+)"[^>]*>North<', boxes))
            self.assertAlmostEqual(places[1][1] - places[0][1], 2.5 * 72, places=1)
            self.assertAlmostEqual(places[3][0] - places[0][0], 3.5 * 72, places=1)

    def test_a_game_without_cards_is_a_board_and_rules(self):
        text = " ".join(" ".join(self.pages("--variant", "classic", "--set", "columns=26", "--set", "rows=26")).split())
        self.assertIn("A Worked Turn", text)
        self.assertNotRegex(text, "Force|deck|table|hand")

    def test_no_words_are_cut(self):
        """Two names that differ only at the end, the longest that there can be, and a description of several pages."""
        names = ["Orchard corner north", "Orchard corner south", "Donaudampfschifffahrtsgesellschaft", "word " * 60 + "end"]
        cards = "".join(f'<card id="c{i}" name="{name}" count="1" text="{name}">a1-b1</card>' for i, name in enumerate(names))
        variant = self.pdf.with_name("yard.dcbv")
        variant.write_text(f'<variant><description>{"Lorem ipsum. " * 2000}Finis</description>{cards}</variant>')
        pages = [" ".join(page.split()) for page in self.pages("--variant", variant, "--no-backs")]
        self.assertNotIn("…", "".join(pages))
        self.assertEqual([" ".join(pages[:6]).count(name) for name in names], [2] * 4)
        self.assertEqual(" ".join(pages).count("Lorem ipsum."), 2000)

    def test_house_rules_are_on_the_board_and_the_sheet(self):
        pages = self.pages("--variant", "tricks", "--no-backs", *(f"--set={setting}" for setting in (
            "worth.c3=7", "worth.a1=-2", "goal=fewest", "race=30", "komi=2", "turn-cap=3", "opening=8", "dealing=draft")))
        boards = next(page for page in pages if "−2" in page)
        self.assertEqual(boards.count("7"), boards.count("−2"))
        sheet = " ".join(" ".join(pages).split())
        for words in ("Boxes worth 7 points: c3.", "fewest points wins", "30 or more", "starts with 2 points",
                      "completed 3 boxes",
                      "up to 8 lines", "turn up 20 cards", "A second line is owed", "Shield protects"):
            self.assertIn(words, sheet)

    def test_the_leaflet_tells_how_to_deal_and_works_a_turn(self):
        text = " ".join(" ".join(self.pages("--variant", "balanced", "--set", "turn-cap=3", "--set", "draw=on")).split())
        for words in ("Open box", "Take the Forces out of the deck", "face down as the stock", "Toss a coin", "5 in the deck",
                      "has reached the cap", "Without a Force the play would be void", "takes the top card of the stock",
                      "Whoever starts cannot play cards"):
            self.assertIn(words, text)

    def boards(self, *options):
        """The pixels of the first two pages."""
        self.pages("--variant", "classic", *options)
        return [subprocess.check_output(["pdftoppm", "-gray", "-r", "30", "-f", page, "-l", page, self.pdf]) for page in "12"]

    def test_boards_have_openings_of_their_own(self):
        blank, opened = self.boards(), self.boards("--set", "opening=20")
        self.assertEqual(blank[0], blank[1])
        self.assertEqual(opened, self.boards("--set", "opening=20"))
        self.assertEqual(len({blank[0], *opened, *self.boards("--set", "opening=20", "--seed", "2")}), 5)
        self.assertEqual(len(self.pages("--variant", "classic", "--boards", "7")), len(self.pages("--variant", "classic")) + 5)

    def test_wrong_calls_write_nothing(self):
        for arguments in ([self.pdf, "--paper", "a3"], [self.pdf, "--boards", "0"], [self.pdf.with_suffix(".dcbv")]):
            self.assertEqual(subprocess.run([CLI, "print", *arguments], capture_output=True).returncode, 2)
        self.assertEqual(list(self.pdf.parent.iterdir()), [])


if __name__ == "__main__":
    unittest.main()
