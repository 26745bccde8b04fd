import re

from driver import WindowTest, slow
from test_editor import move, new_variant, set_number

OUTDATED = "The variant has changed since these games were played."
GOALS = ("Fair seats", "Close games", "Few routs", "Early action", "Little luck of the deal", "Skill rewarded",
         "Every card useful")
UNLOCKED = ("Compass cards", "Horizontal and Vertical cards", "Virgin", "Join Opponent", "Join Own", "Force", "Cards Dealt",
            "Dealing", "Boxes in One Turn", "Random Opening")


class Tuning(WindowTest):
    def tune_for(self, program, *goals):
        program.click("Tune", "tab")
        for goal in set(GOALS) - set(goals):
            program.click(goal, "check box")
            program.until(lambda: not program.find(goal, "check box").has("checked"), f"{goal} to be unticked")

    def lock(self, program, *names):
        program.click("What May Change")
        for name in names:
            program.activate(name, "button", "What May Change")
            program.until(lambda: program.find(name, "button", "What May Change").description == "Locked", f"{name} to be locked")

    def chips(self, program):
        return [chip.name for chip in program.matches(re.compile("→"), "button")]

    @slow
    def test_locks_candidates_and_history(self):
        program = new_variant(self, Columns=4, Rows=4)
        self.tune_for(program, "Close games")
        self.lock(program, *UNLOCKED)
        self.assertEqual(program.unnamed_controls(), [])
        program.activate("Start Tuning", "button")
        program.find("“Close games” could not be met under these locks.")
        program.click("Unlock and Tune Again", "button")
        program.find(re.compile("candidates? comes? closer"))
        self.assertIn("Close games: Met. Winning margin: ", program.find("Candidate 1: Apply", "button").description)
        self.assertEqual(program.unnamed_controls(), [])
        program.activate("Candidate 1: Apply")
        program.find("Candidate 1: In Use", "button")
        cap, = (chip for chip in self.chips(program) if chip.startswith("Boxes in One Turn"))
        self.assertNotIn(OUTDATED, program.names())
        program.activate("Save Candidate 1 as a New Variant")
        program.find("Saved in your library as “Copy of Standard, Tuned”")
        saved, = self.data.glob("variants/*")
        self.assertIn(f'turn-cap="{cap[-1]}"', saved.read_text())
        program.press("ctrl+z")
        program.find("Before: In Use", "button")

        program.press("alt+Left")
        program.click("Edit Copy of Standard", "button")
        move(program, "alt+8", "History", "tab")
        best, before = program.find(re.compile(cap), "check box"), program.find("Columns: 6 → 4 · Rows: 6 → 4", "check box")
        self.assertIn("Found by Tune", best.description)
        self.assertEqual(program.unnamed_controls(), [])
        for tick in (best, before):
            program.click(tick.name, "check box")
        program.click("Compare", "button")
        margins = program.find("Winning margin", "list item").description.splitlines()
        self.assertEqual(["misses its aim" in margin for margin in margins], [False, True])
        program.click("Compare", "button")
        program.click("Apply", "button")
        program.find(cap, "button")

    @slow
    def test_a_candidate_tells_the_size_of_its_deck(self):
        program = new_variant(self, Columns=4, Rows=4)
        self.tune_for(program, "Little luck of the deal")
        self.lock(program, *(name for name in UNLOCKED if name != "Force"))
        program.activate("Start Tuning", "button")
        told = program.find("Candidate 1: Apply", "button").description
        forces = int(re.search(r"Force cards: 7 → (\d+)", told)[1])
        self.assertIn(f"Cards in the deck: 42 → {35 + forces}", told)
        self.assertNotIn("Cards in the deck", program.find("Before: In Use", "button").description)

    @slow
    def test_tuning_without_cards_by_keyboard(self):
        program = self.start()
        program.click("Variants", "button")
        program.activate("Copy and Edit Classic")
        for name in ("Columns", "Rows"):
            set_number(program, name, 4)
        move(program, "alt+7", "Tune", "tab")
        self.assertFalse(program.find("Every card useful", "check box").has("sensitive"))
        move(program, "Tab Tab Tab", "Close games", "check box")
        move(program, "Tab Tab Tab Tab Tab", "What May Change", "button")
        self.assertEqual(program.find("What May Change", "button").description, "Komi, Boxes in One Turn, Random Opening")
        move(program, "Tab Tab", "Start Tuning", "button")
        program.press("Return")
        program.find("Before: In Use", "button")
        for _ in range(12):
            if not program.find("Candidate 2: Apply", "button").has("focused"):
                program.press("Tab")
                program.settle()
        program.press("Return")
        program.find("Candidate 2: In Use", "button", state="focused")

    def test_balance_fills_the_history(self):
        program = new_variant(self, Columns=3, Rows=3)
        program.click("History", "tab")
        program.find("Nothing Tried Yet")
        program.click("Balance", "tab")
        program.find("Wins by Turn Order")
        program.click("History", "tab")
        self.assertIn("Measured", program.find("Columns: 6 → 3 · Rows: 6 → 3", "check box").description)
        program.click("Clear History", "button")
        program.click("Clear", "button")
        program.find("Nothing Tried Yet")

    @slow
    def test_cancelling_and_leaving_a_search(self):
        # On so large a board the search plays millions of long games, so it is sure to be still running.
        program = new_variant(self)
        program.click("Tune", "tab")
        for name in ("Columns", "Rows"):
            set_number(program, name, 26)
        program.click("Start Tuning", "button")
        set_number(program, "Players", 5)
        program.find(re.compile("^The deck is too small"))
        program.click("Cancel", "button")
        program.find("Cancelled. This is what was finished.")
        program.find(OUTDATED)
        set_number(program, "Players", 3)
        program.click("Start Tuning", "button")
        program.find("Progress")
        program.press("alt+Left")
        program.find("26 × 26 dots · 3 players · 42 cards")
        program.click("Edit Copy of Standard", "button")
        program.click("Tune", "tab")
        program.click("Start Tuning", "button")
        program.find("Progress")
        set_number(program, "Players", 4)
        program.quit()
        draft, = self.data.glob("drafts/variants/*.xml")
        self.assertIn('players="4"', draft.read_text())
