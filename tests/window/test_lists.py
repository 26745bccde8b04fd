"""Long lists of drafts and variants, and pasting into My Games."""
import re
import subprocess

from desktop import until
from driver import TOOLKIT_SETTINGS, WindowTest, xdotool
from games import stored
from stores import write_draft, write_drafts, write_variants


def listed(program, prefix):
    return [row.name for row in program.matches(re.compile(f"^{prefix} \\d+$"), "list item")]


def expect_rows(program, prefix, numbers):
    names = [f"{prefix} {number}" for number in numbers]
    program.until(lambda: listed(program, prefix) == names, f"the rows {names}")


def houses(*numbers):
    return [f"{number:04}" for number in numbers]


class Lists(WindowTest):
    def copy(self, text):
        owner = subprocess.Popen(["xclip", "-quiet", "-selection", "clipboard"], stdin=subprocess.PIPE,
                                 stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, text=True)
        self.addCleanup(lambda: owner.kill() or owner.wait())
        owner.stdin.write(text)
        owner.stdin.close()
        paste = ["xclip", "-out", "-selection", "clipboard"]
        until(lambda: subprocess.run(paste, capture_output=True, text=True).stdout == text, "the clipboard")

    def test_drafts_page_by_page(self):
        write_drafts(self.data, 21)
        (self.data / "drafts/games/15.lock").touch()
        program = self.start()
        program.find("a1-b1, drawn by Red")
        program.press("alt+Left")
        program.find("1–10 of 21")
        self.assertEqual(program.unnamed_controls(), [])
        program.find("Two Players", "button", state="focused")
        program.press(*["Tab"] * 10)
        program.find("Next Page", "button", state="focused")
        program.press("Return")
        program.find("11–20 of 21")
        program.place("Last Page", "button")
        bounds = program.find("Last Page", "button").bounds
        program.click("Last Page", "button")
        expect_rows(program, "Draft", [21])
        program.find("Previous Page", "button", state="focused")
        program.settle()
        self.assertEqual(program.find("Last Page", "button").bounds, bounds)
        program.press("Tab", "Tab", "Tab")
        program.find("Main Menu", state="focused")
        program.click("Discard", "button")
        program.click("Discard", "button", "Discard This Unfinished Work?")
        program.find("11–20 of 20")
        self.assertFalse((self.data / "drafts/games/21.xml").exists())

    def test_drafts_follow_other_windows(self):
        # GTK 4.8 drops a click on a row that lasts longer than this.
        self.write(".config/gtk-4.0/settings.ini", TOOLKIT_SETTINGS + "gtk-double-click-time=600000\n")
        write_drafts(self.data, 2)
        program = self.start()
        first, _ = program.place("Draft 2", "list item")
        program.press("ctrl+shift+n")
        second = program.until(lambda: (active := xdotool("getactivewindow")) != first and active, "a second window")
        expect_rows(program, "Draft", [1, 2, 1, 2])
        program.click("Draft 1", "list item")
        program.find("a1-b1, drawn by Red")
        write_draft(self.data, 3)
        xdotool("windowactivate", "--sync", first)
        expect_rows(program, "Draft", [2, 3])

        # The press lands on Draft 3, which the listing would move down a row.
        program.hover("Draft 3", "list item")
        xdotool("windowmove", second, 1200, 800, "windowactivate", "--sync", second)
        write_draft(self.data, 0)
        xdotool("mousedown", 1, "windowactivate", "--sync", first, "sleep", 0.6, "mouseup", 1)
        program.until((self.data / "drafts/games/3.lock").exists, "the draft that was pressed to open")

    def test_library_pages_and_search(self):
        write_variants(self.data, 200)
        program = self.start()
        program.click("Variants", "button")
        expect_rows(program, "House", houses(*range(1, 11)))
        program.click("Last Page", "button")
        expect_rows(program, "House", houses(*range(191, 201)))
        program.menu("Duplicate", "More for House 0191")
        program.find("Copy of House 0191", "list item")
        program.find("1–10 of 201")
        expect_rows(program, "House", houses(*range(1, 10)))
        program.set_text("Search variants", "cafe 015", role=None)
        expect_rows(program, "House", houses(*range(150, 160)))
        program.gone("Next Page")
        program.click("Play House 0150", "button")
        program.find("House 0150", "button", state="pressed")

    def test_start_at_once_with_the_last_variant(self):
        write_variants(self.data, 1000)
        self.prefer(variant="'House 0999'")
        program = self.start()
        program.place("New Game", "button")
        program.press("ctrl+n", "alt+s")
        program.find("Blue, look away")
        self.assertIn('name="House 0999"', program.until(lambda: stored(self.data)))

    def test_own_variant_in_a_form(self):
        write_variants(self.data, 2)
        program = self.start()
        program.click("Record a Game", "button")
        program.click(re.compile("^(Variant|Standard)"), "combo box")
        program.find("Balanced")
        program.choose_last("House 0002")
        program.until(lambda: program.find("Columns", "spin button").get("Value", "CurrentValue") == 5, "the variant's size")

    def test_paste_in_my_games(self):
        program = self.start()
        program.click("My Games", "button")
        program.find("No Games Yet")
        self.copy("Red 2000-01-01\n")
        program.press("ctrl+v")
        program.until(lambda: program.find("Search Games").text == "Red 2000-01-01", "the search text")
        self.copy("a1-b1 a1-b9")
        program.press("ctrl+v")
        program.click("Close", "button", "Could Not Paste the Game")
        program.gone("Could Not Paste the Game")
        self.assertEqual(program.find("Search Games").text, "Red 2000-01-01")
        self.copy("Variant: Classic\nPlayer: Red\nPlayer: Blue\na1-b1 b1-c1\n")
        program.press("ctrl+v")
        program.find("2. b1-c1")
