import re

from driver import WindowTest, slow
from test_editor import set_number

OUTDATED = "The variant has changed since these games were played."


class Tuning(WindowTest):
    def new_variant(self, **numbers):
        program = self.start()
        program.click("Variants", "button")
        program.click("New Variant", "button")
        for name, value in numbers.items():
            set_number(program, name, value)
        return program

    @slow
    def test_tuned_variant_opens_beside_the_original(self):
        program = self.new_variant(Columns=3, Rows=3)
        program.click("Tune", "tab")
        for goal in ("Fair seats", "Skill rewarded", "Every card useful"):
            program.click(goal, "check box")
            program.until(lambda: not program.find(goal, "check box").has("checked"), f"{goal} to be unticked")
        program.click("Start Tuning", "button")
        outcome = program.find(re.compile("^These changes"), "list item")
        changes = [line.replace(" cards:", ":") for line in outcome.description.splitlines() if "→" in line]
        self.assertTrue(changes)
        program.click("Open as a New Variant", "button")
        program.find("Differs from Copy of Standard:")
        self.assertEqual([chip.name for chip in program.matches(re.compile("→"), "button")], changes)
        self.assertEqual(program.find("Description", "text").text, "")
        program.find("Wins by Turn Order")
        program.press("ctrl+s")
        program.find("Saved in your library")
        saved, = self.data.glob("variants/*")
        self.assertIn('name="Copy of Standard, Tuned"', saved.read_text())
        program.press("alt+Left")
        program.find("Differs from Standard:")
        self.assertEqual([chip.name for chip in program.matches(re.compile("→"), "button")], ["Columns: 6 → 3", "Rows: 6 → 3"])

    @slow
    def test_cancelling_and_leaving_a_search(self):
        # On so large a board the search plays millions of long games, so it is sure to be still running.
        program = self.new_variant()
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
        program.click("Tune the Rules Too", "button")
        program.find("Progress")
        program.find("Rules That May Change Too (16)")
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
