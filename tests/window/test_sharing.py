"""Exports from the review: their options, the overlays on show, and Stop."""
import subprocess

from driver import SOURCE, WindowTest, cli, slow

ANALYSED = SOURCE / "data/learn/examples/classic.dcbg"


def long_game():
    """Its PDF takes about a minute, since it asks for a diagram of the largest board 2,600 times."""
    columns = "abcdefghijklmnopqrstuvwxyz"
    lines = [f"{a}{row}-{b}{row}" for a, b in zip(columns, columns[1:]) for row in range(1, 27)]
    lines += [f"{a}{row}-{a}{row + 1}" for a in columns for row in range(1, 26)]
    rest = " [diagram] ".join(lines[2:])
    return f"Variant: Classic\nSet: columns=26 rows=26\n{lines[0]} ({lines[1]} {lines[0]} {rest}) {lines[1]} {rest}"


class Sharing(WindowTest):
    def expect(self, name, *flags):
        cli("convert", ANALYSED, self.home / f"expected-{name}", *flags)
        expected = (self.home / f"expected-{name}").read_bytes()
        self.program.choose_file("Export", self.home / name)
        self.program.until(lambda: (self.home / name).exists() and (self.home / name).read_bytes() == expected, name)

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

    @slow
    def test_stop_leaves_the_old_file_whole(self):
        old = self.write("old.pdf", "what was there")
        program = self.start(self.write("long.txt", long_game()))
        program.menu("PDF Document…", "Share")
        program.click("Export…", "button", "PDF Document")
        program.choose_file("Export", old)
        program.click("Replace", "button")
        program.click("Stop", "button", "Exporting")
        program.gone("Exporting")
        program.quit()
        self.assertEqual(old.read_text(), "what was there")
