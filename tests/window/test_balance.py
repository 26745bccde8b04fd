import re

from driver import WindowTest, slow
from test_editor import set_number


class Balance(WindowTest):
    def assess(self, original, **numbers):
        program = self.start()
        program.click("Variants", "button")
        program.activate(f"Copy and Edit {original}")
        for name, value in numbers.items():
            set_number(program, name, value)
        program.click("Balance", "tab")
        return program

    def test_the_remedy_is_tried_and_undone(self):
        program = self.assess("Standard", Columns=4, Rows=4)
        routs = re.compile(r"^9\d games in 100 are routs$")
        program.find(routs, "label")
        self.assertRegex(program.find("Try It", "button").description, "^Boxes in One Turn: Off → ")
        self.assertIn("Winner settled", program.find("The Course of a Game").description)
        self.assertEqual(program.unnamed_controls(), [])
        program.click("Try It", "button")
        program.find("Boxes in One Turn: Off → 2", "button")
        # Whether so many count as rare is settled only by the last games.
        program.find(re.compile(r"^Routs: 2\d\.\d%"), "label")
        program.gone(routs)
        program.press("ctrl+z")
        program.find(routs, "label")

    @slow
    def test_stronger_play_checks_the_verdicts_unasked(self):
        program = self.assess("Classic", Columns=4, Rows=4)
        heard = program.listen()
        program.find(re.compile("^Checked by the solver, and by Hard in 240 games. 2 verdicts are disputed"))
        seats = program.find("With perfect play the second player wins by 3 points", "list item")
        self.assertRegex(seats.description, r"(?s)Second player: 9\d.*With Medium: 5\d.*Disputed")
        program.until(lambda: any("This would help — Random Opening" in said for said in heard()), "the announcement")
        program.set_text("Name", "Small Board")
        program.find("Small Board", "label")
        self.assertTrue(any(program.matches(re.compile(r"^100.?000 games, Medium in every seat\. Finished"))))
