import re

from driver import WindowTest
from test_editor import set_number


class Lab(WindowTest):
    def test_balance_sweep_and_tune(self):
        program = self.start()
        program.click("Variants", "button")
        program.click("New Variant", "button")
        for name in ("Columns", "Rows"):
            set_number(program, name, 4)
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

        program.click("Sweep", "tab")
        program.click("Start Sweep", "button")
        program.find("Finished.")
        self.assertEqual(program.unnamed_controls(), [])
        report = self.home / "sweep.csv"
        program.menu("Spreadsheet (CSV)…", "Save Report")
        program.choose_file("Save Report", report)
        program.until(report.exists)
        self.assertIn("deck.force=10", report.read_text())
        program.click("First player wins", "image", at=(0.95, 0.2))
        program.find("Force: 7 → 10")

        # On the largest board the search plays millions of long games, so it is sure to be running when it is cancelled.
        for name in ("Columns", "Rows"):
            set_number(program, name, 26)
        program.click("Tune", "tab")
        program.click("Start Tuning", "button")
        program.find("Progress")
        program.click("Cancel", "button")
        program.find("Cancelled. This is what was finished.")
        program.click("Start Tuning", "button")
        program.find("Progress")
        program.quit()
