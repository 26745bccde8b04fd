import re

from driver import WindowTest, slow
from test_editor import move, set_number

OUTDATED = "The variant has changed since these games were played."


class Lab(WindowTest):
    def new_variant(self, **numbers):
        program = self.start()
        program.click("Variants", "button")
        program.click("New Variant", "button")
        for name, value in numbers.items():
            set_number(program, name, value)
        return program

    @slow
    def test_balance_and_sweep(self):
        program = self.new_variant(Columns=4, Rows=4)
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
        program.find("First player wins", "image")
        self.assertFalse(any(program.matches("Best seat wins", "image")))
        self.assertEqual(program.unnamed_controls(), [])
        report = self.home / "sweep.csv"
        program.menu("Spreadsheet (CSV)…", "Save Report")
        program.choose_file("Save Report", report)
        program.until(report.exists)
        self.assertIn("deck.force=10", report.read_text())
        program.click("First player wins", "image", at=(0.95, 0.2))
        program.find("Force: 7 → 10")

    def test_sweep_of_two_settings_by_keyboard(self):
        program = self.new_variant(Columns=3, Rows=3, Players=3)
        move(program, "alt+6", "Sweep", "tab")
        program.place("Start Sweep", "button")
        move(program, "Tab Tab Tab", "From", "spin button")
        move(program, "ctrl+a 9 Tab", "To", "spin button")
        move(program, "Tab", re.compile("^(Also Vary|Nothing)"))
        program.press("Return")
        program.place("Starting Lines", within=re.compile("^(Also Vary|Nothing)"))
        program.press(*["Down"] * 5, "Return")
        program.gone("Dots a Side")
        move(program, "Tab Tab", "Start Sweep", "button")
        program.press("Return")
        program.place("Best seat wins", "image")
        move(program, "Tab", "Best seat wins", "image")
        program.press("Right", "Down", "Return")
        for name in ("Force: 7 → 10", "Starting Lines: Empty → Border"):
            program.find(name, "button")
        self.assertNotIn(OUTDATED, program.names())
        set_number(program, "Players", 2)
        program.find(OUTDATED)
