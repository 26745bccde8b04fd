"""Exports from the window: their options, the overlays on show, and Stop."""
import re
import subprocess

from driver import SOURCE, WindowTest, cli, slow
from test_editor import choose

ANALYSED = SOURCE / "data/learn/examples/classic.dcbg"
STUDY = """Study: Homework
Chapter:
Variant: Classic
Set: columns=3 rows=2
a1-b1 b1-c1 a2-b2 b2-c2 a1-a2 b1-b2 c1-c2
[puzzle after 5 check line]
"""


def long_game():
    """Its PDF takes long, since it asks for a diagram of the largest board 2,600 times."""
    columns = "abcdefghijklmnopqrstuvwxyz"
    lines = [f"{a}{row}-{b}{row}" for a, b in zip(columns, columns[1:]) for row in range(1, 27)]
    lines += [f"{a}{row}-{a}{row + 1}" for a in columns for row in range(1, 26)]
    rest = " [diagram] ".join(lines[2:])
    return f"Variant: Classic\nSet: columns=26 rows=26\n{lines[0]} ({lines[1]} {lines[0]} {rest}) {lines[1]} {rest}"


class Sharing(WindowTest):
    def expect(self, name, *flags, source=ANALYSED):
        cli("convert", source, self.home / f"expected-{name}", *flags)
        expected = (self.home / f"expected-{name}").read_bytes()
        self.program.choose_file("Export", self.home / name)
        self.program.until(lambda: (self.home / name).exists() and (self.home / name).read_bytes() == expected, name)

    @slow
    def test_options_are_remembered_and_overlays_follow_the_screen(self):
        program = self.program = self.start(ANALYSED)
        program.find("Move Tree")
        program.press("End", "n", "l")
        program.menu("PNG Picture…", "Share")
        self.expect("seen.png", "--numbers", "--chains")
        program.menu("Web Page…", "Share")
        program.click("The Computer’s Notes", "check box", "Web Page")
        program.click("Export…", "button", "Web Page")
        self.expect("own.html", "--no-computer", "--numbers", "--chains")
        program.menu("PDF Document…", "Share")
        program.click("Move Numbers", "check box", "PDF Document")
        program.click("Export…", "button", "PDF Document")
        self.expect("own.pdf", "--no-computer", "--chains")
        self.assertNotIn("??", subprocess.check_output(["pdftotext", self.home / "own.pdf", "-"], encoding="utf-8"))

    def test_a_study_offers_its_formats(self):
        study = self.home / "homework.dcbs"
        cli("convert", self.write("homework.txt", STUDY), study)
        program = self.program = self.start(study)
        program.click("Worksheet…", "button")
        program.click("Export…", "button", "Export as One File")
        self.expect("sheet.pdf", "--worksheet", source=study)
        program.click("Export…", "button")
        choose(program, re.compile("^(Format|Web Page)"), 1, "Export as One File")
        program.click("Move Numbers", "check box", "Export as One File")
        program.click("Export…", "button", "Export as One File")
        self.expect("first.pdf", "--numbers", source=study)
        program.click("Export…", "button")
        program.click("Export…", "button", "Export as One File")
        self.expect("again.pdf", "--numbers", source=study)

    @slow
    def test_stop_leaves_the_old_file_whole(self):
        program = self.start(self.write("long.txt", long_game()))
        program.menu("PDF Document…", "Share")
        program.click("Export…", "button", "PDF Document")
        program.choose_file("Export", self.home / "old.pdf")
        # Only now, or the file chooser would ask about it.
        old = self.write("old.pdf", "what was there")
        program.click("Stop", "button", "Exporting")
        program.gone("Exporting")
        program.quit()
        self.assertEqual(old.read_text(), "what was there")
