import re

from driver import WindowTest, slow
from test_editor import new_variant, set_number


class Lab(WindowTest):
    @slow
    def test_balance(self):
        program = new_variant(self, Columns=4, Rows=4)
        program.click("Tune", "tab")
        program.find("Fair seats")
        self.assertEqual(program.unnamed_controls(), [])
        program.click("Balance", "tab")
        program.find(re.compile("^Two extra forces win"))
        self.assertIn("First player: ", program.find("Wins by Turn Order").description)
        set_number(program, "Players", 3)
        program.until(lambda: "Third player" in program.find("Wins by Turn Order").description, "the run to start again")
        set_number(program, "Players", 2)

        program.click(re.compile("^(Compare With|No Comparison)"), "combo box")
        program.find("Beside Standard")
        program.press("Down", "Return")
        program.until(lambda: "\nStandard — " in program.find("Wins by Turn Order").description, "the comparison")
        self.assertEqual(program.unnamed_controls(), [])
        program.menu("A Typical Game", re.compile("Open a Game"))
        program.gone("Balance", "tab")
        program.find(re.compile(r"^a1-b1"))
        program.click("Back", "button")
