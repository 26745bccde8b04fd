"""Uses the window until it has stored one of everything, for tests/released/freeze.py. test_released.py reads it back."""
import os
import re
from pathlib import Path

from driver import WindowTest, cli
from games import pick_for_everyone, play_to_the_end, stored
from homes import PLACE, copy_home, exported_actions
from positions import set_up_problem
from test_editor import set_number
from test_learn import solve_by_hints, starting
from test_studies import STUDY


class Home(WindowTest):
    def wait_for_draft(self, program, kind, text):
        program.until(lambda: any(text in path.read_text() for path in self.data.glob(f"drafts/{kind}/*.xml")), "the draft")

    def learn(self, program):
        program.click("Learn to Play", "button")
        program.click("Lines and Boxes")
        for words, line in (("You are", "a1-b1"), ("The corner", "c2-c3"), ("Blue has drawn", "a2-b2"), ("The box", "b3-c3")):
            program.find(starting(words))
            program.activate(starting(line))
        program.place("Next Lesson", "button")
        program.press("alt+Left")
        program.activate("Puzzle 1", "button")
        program.place("Hint", "button")
        program.press("h", "h", "h")
        program.find("Vertical", "button", state="pressed")
        program.press("ctrl+Return")
        solve_by_hints(program)

    def design_and_play(self, program):
        program.click("Variants", "button")
        program.activate("Copy and Edit Standard", "button")
        program.set_text("Name", "Café & Moat", role=None)
        for name, value in (("Columns", 3), ("Rows", 4)):
            set_number(program, name, value)
        program.click("Workshop", "tab")
        program.activate("Start from Corner", "button")
        program.set_text("Card Name", "Moat", role=None)
        program.click("Done", "button")
        program.click("Balance", "tab")
        program.find("Wins by Turn Order")
        program.press("ctrl+s")
        program.find("Saved in your library")
        program.click("Play This", "button")
        program.click("Start", "button")
        pick_for_everyone(program, 2)
        play_to_the_end(program, self.data)
        program.press("ctrl+s")
        program.choose_file("Save Game", self.home / "Documents/Friday.dcbg")
        program.until((self.home / "Documents/Friday.dcbg").exists)

    def annotate(self, program):
        program.open(self.home / "Documents/Friday.dcbg")
        program.place("Previous Move")
        program.press("Right", "Right", "c")
        program.type("Not saved yet")
        self.wait_for_draft(program, "studies", "Not saved yet")

    def write_a_study(self, program):
        cli("convert", self.write("study.txt", STUDY), self.home / "Documents/Endings.dcbs")
        program.open(self.home / "Documents/Endings.dcbs")
        program.click("1. Club night")
        program.place("Next Chapter")
        program.press("c")
        program.type("From the club")
        self.wait_for_draft(program, "books", "From the club")

    def leave_a_design(self, program):
        program.click("Variants", "button")
        program.activate("Copy and Edit Quick", "button")
        program.set_text("Name", "Half Done", role=None)
        set_number(program, "Columns", 7)
        program.click("Balance", "tab")
        program.find("Wins by Turn Order")

    def begin_a_match(self, program):
        program.click("New Game", "button")
        program.set_text("Name of Player 1", "Zoë")
        program.set_text("Name of Player 2", "Max")
        for fold in ("Handicaps", "Match"):
            program.click(fold, "label")
        program.click("Best of Several", "label")
        set_number(program, "Head Start", 2)
        set_number(program, "Minutes", 25)
        program.press("alt+s")
        pick_for_everyone(program, 2)
        for line in ("a1-b1", "a3-b3"):
            program.click(line)
            program.find(re.compile(f"^{line}, "))
        program.until(lambda: "a3-b3" in stored(self.data))

    def test_fill(self):
        self.prefer(preview="false", window_size="(1100, 1000)")
        (self.home / "Documents").mkdir()
        for use in (self.learn, self.design_and_play, self.annotate, self.write_a_study, set_up_problem, self.leave_a_design,
                    self.begin_a_match):
            program = self.start()
            use(program)
            actions = exported_actions()
            program.quit()
        frozen = Path(os.environ["DCB_FROZEN"]) / "home"
        copy_home(self.home, frozen, bytes(self.home), PLACE)
        (frozen / "actions.txt").write_text("".join(f"{action}\n" for action in sorted(actions)))
