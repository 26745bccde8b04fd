"""A home folder that a release filled opens whole."""
import re

from driver import WindowTest, xdotool
from homes import HOMES, PLACE, copy_home, exported_actions


def comment(program):
    return program.find("Comment", "text").text


class Released(WindowTest):
    def move_in(self, release):
        copy_home(HOMES[release], self.home, PLACE, bytes(self.home))
        program = self.start()
        program.place("My Games")
        self.assertEqual(set((HOMES[release] / "actions.txt").read_text().split()) - exported_actions(), set())
        self.assertRegex(xdotool("getactivewindow", "getwindowgeometry"), r"Geometry: 11\d\dx")
        return program

    def go_back(self, program):
        program.press("alt+Left")
        program.place("My Games", "button")

    def check_settings_and_progress(self, program):
        program.find("Zoë and Max")
        program.click("Learn to Play", "button")
        for entry in ("Lines and Boxes", "Puzzle 1"):
            program.find("Finished", within=entry)
        self.assertEqual(program.names().count("Finished"), 2)
        self.go_back(program)

    def check_game_in_play(self, program):
        program.click("Zoë vs Max")
        for line in ("a1-b1", "a3-b3"):
            program.find(re.compile(f"^{line}, drawn by (Zoë|Max)"))
        program.find(re.compile(r"\b24:\d\d\b"))
        self.go_back(program)

    def check_review(self, program):
        """Its notes were never saved, and still go to the file that they came from."""
        program.find("Friday.dcbg", within="Recent Games")
        program.click("Red vs Blue")
        program.until(lambda: comment(program) == "Not saved yet", "the comment")
        program.press("ctrl+s")
        program.until(lambda: "Not saved yet" in (self.home / "Documents/Friday.dcbg").read_text(), "the save")
        self.go_back(program)

    def check_collection(self, program):
        program.click("My Games", "button")
        program.find("1 game")
        program.find(re.compile("Café & Moat"))
        self.go_back(program)

    def check_variants(self, program):
        """Leaves the unsaved one open."""
        program.click("Variants", "button")
        program.click("Edit Café & Moat", "button")
        program.find("Moat", "button", "Cards to Try")
        program.press("alt+Left")
        program.click("Half Done")
        program.find("Columns: 4 → 7")

    def check_what_all_have(self, program):
        for check in (self.check_settings_and_progress, self.check_game_in_play, self.check_review, self.check_collection,
                      self.check_variants):
            check(program)

    def test_home_of_1_0(self):
        self.check_what_all_have(self.move_in("1.0"))

    def test_home_of_1_1(self):
        program = self.move_in("1.1")
        program.click("Endings")
        program.click("1. Club night")
        program.until(lambda: comment(program) == "From the club", "the chapter's comment")
        program.press("alt+Left")
        program.place("Solve the Puzzles")
        self.go_back(program)
        program.click(re.compile("Position"), "list item")
        program.find("Red 1 · Blue 0 · 9 lines left")
        self.go_back(program)
        self.check_what_all_have(program)
        program.click("History", "tab")
        self.assertIn("Measured", program.find("Columns: 4 → 7", "check box").description)
        program.press("alt+Left")
        program.click("Edit Café & Moat", "button")
        program.click("History", "tab")
        program.find("Columns: 6 → 3 · Rows: 6 → 4 · Moat added", "check box")
