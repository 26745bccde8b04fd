import re

from driver import WindowTest, slow
from test_editor import move, new_variant, set_number

OUTDATED = "The variant has changed since these games were played."
OVERALL = "Distance from all aims"


class Sweep(WindowTest):
    @slow
    def test_one_setting(self):
        self.prefer(window_size="(1200, 900)")
        program = new_variant(self, Columns=4, Rows=4)
        program.click("Sweep", "tab")
        program.click("Start Sweep", "button")
        self.assertRegex(program.find(OVERALL, "image").description, r"7: [^;]*, present setting")
        self.assertEqual(program.unnamed_controls(), [])
        report = self.home / "sweep.csv"
        program.menu("Spreadsheet (CSV)…", "Save Report")
        program.choose_file("Save Report", report)
        program.until(report.exists)
        self.assertIn("deck.force=10,routs", report.read_text())
        self.assertRegex(report.read_text(), "^\N{BYTE ORDER MARK}[a-z]")

        program.click(OVERALL, "image", at=(0.95, 0.4))
        program.find("Force: 7 → 10")
        program.until(lambda: re.search(r"10: [^;]*, present setting", program.find(OVERALL, "image").description))
        best = program.find(re.compile("^Use Force cards: "), "button").name.removeprefix("Use ")
        program.click(f"Use {best}", "button")
        program.find(f"In Use: {best}", "button")

    @slow
    def test_two_settings_by_keyboard(self):
        program = new_variant(self, Columns=3, Rows=3, Players=3)
        move(program, "alt+6", "Sweep", "tab")
        program.place("Start Sweep", "button")
        move(program, "Tab Tab Tab Tab", "From", "spin button")
        move(program, "ctrl+a 9 Tab", "To", "spin button")
        move(program, "Tab", re.compile("^(Also Vary|Nothing)"))
        program.press("Return")
        program.place("Starting Lines", within=re.compile("^(Also Vary|Nothing)"))
        program.press(*["Down"] * 5, "Return")
        program.gone("Dots a Side")
        move(program, "Tab Tab", "Start Sweep", "button")
        program.press("Return")
        program.place(OVERALL, "image")
        program.find("The present setting is not among these")
        move(program, "Tab", re.compile("^Use Force cards"), "button")
        move(program, "Tab Tab Tab", re.compile(f"^(Measure to Show|{OVERALL})"))
        program.press("Return")
        program.place("First player wins", within=re.compile(f"^(Measure to Show|{OVERALL})"))
        program.press("Down", "Return")
        program.gone(OVERALL, "image")
        move(program, "Tab", "First player wins", "image")
        program.press("Right", "Down", "Return")
        for name in ("Force: 7 → 10", "Starting Lines: Empty → Border"):
            program.find(name, "button")
        program.gone("The present setting is not among these")
        self.assertNotIn(OUTDATED, program.names())
        set_number(program, "Players", 2)
        program.find(OUTDATED)
