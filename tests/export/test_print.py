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
        self.assertEqual(len(pages), 6 * 2 + 2)
        faces = "".join(pages[0:12:2])
        self.assertEqual([faces.count(name) for name in ("Virgin", "Cloister", "Force", "Join")], [5, 5, 7, 0])
        self.assertEqual("".join(pages[1:12:2]).strip(), "")
        self.assertIn("Courtyard", pages[-1])

    def test_cards_are_poker_size_on_both_papers(self):
        for paper, size in (("a4", "595.276"), ("letter", "612")):
            self.assertEqual(len(self.pages("--paper", paper, "--no-backs")), 5 + 2)
            boxes = subprocess.check_output(["pdftotext", "-bbox", "-l", "1", self.pdf, "-"], text=True)
            self.assertIn(f'<page width="{size}', boxes)
            places = sorted((float(y), float(x)) for x, y in re.findall(r'xMin="([\d.]+)" yMin="([\d.]+)"[^>]*>North<', boxes))
            self.assertAlmostEqual(places[1][1] - places[0][1], 2.5 * 72, places=1)
            self.assertAlmostEqual(places[3][0] - places[0][0], 3.5 * 72, places=1)

    def test_a_game_without_cards_is_a_board_and_rules(self):
        self.assertEqual(len(self.pages("--variant", "classic", "--set", "columns=26", "--set", "rows=26")), 2)

    def test_wrong_calls_write_nothing(self):
        for arguments in ([self.pdf, "--paper", "a3"], [self.pdf.with_suffix(".dcbv")]):
            self.assertEqual(subprocess.run([CLI, "print", *arguments], capture_output=True).returncode, 2)
        self.assertEqual(list(self.pdf.parent.iterdir()), [])


if __name__ == "__main__":
    unittest.main()
