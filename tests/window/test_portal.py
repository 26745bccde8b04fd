"""Files that the document portal lends, before and after a logout."""
import os
import re

from driver import WindowTest, cli
from games import game
from portal import DocumentPortal

OPENING = "a1-b1 c4-d4 a2-b2 pass"


class Portal(WindowTest):
    def setUp(self):
        super().setUp()
        self.portal = DocumentPortal(self, self.home)
        self.file = self.write("club/game.dcbg", game(OPENING))

    def draw_and_log_out(self):
        program = self.start(self.portal.lend(self.file))
        program.activate("a3-b3")
        program.find("a3-b3, drawn by Blue")
        program.quit()
        self.portal.log_out_and_in()

    def choose_again(self, program, file):
        self.assert_hides_the_portal(program, "Where Is the File?")
        program.click("Choose the File…", "button")
        program.choose_file(f"Open “{file.name}” Again", self.portal.lend(file, persistent=True), "Open")

    def assert_hides_the_portal(self, program, shown):
        program.find(shown)
        self.assertEqual([name for name in program.names() if "/doc/" in name], [])

    def assert_saved(self, program):
        program.find("Game saved")
        self.assertIn('"a3-b3"', self.file.read_text())
        self.assertEqual(list(self.file.parent.iterdir()), [self.file])
        self.assertEqual(list(self.data.glob("drafts/*/*.xml")), [])

    def test_recent_game_is_asked_for_again(self):
        """Debian 12's portal does not tell where a file is, but passes on the file's own attributes."""
        os.setxattr(self.file, "user.document-portal.host-path", bytes(self.file) + b"\0")
        self.draw_and_log_out()
        program = self.start()
        self.assert_hides_the_portal(program, str(self.file.parent))
        program.click("game.dcbg")
        self.choose_again(program, self.file)
        program.find("a3-b3, drawn by Blue")
        program.press("ctrl+s")
        self.assert_saved(program)
        program.press("alt+Left")
        program.find("Recent Games")
        self.assertEqual(len(list(program.matches("game.dcbg", "list item"))), 1)

    def test_saving_asks_for_the_file_again(self):
        self.draw_and_log_out()
        program = self.start()
        self.assert_hides_the_portal(program, "game.dcbg")
        program.click("Red vs Blue")
        program.find("a3-b3, drawn by Blue")
        program.press("ctrl+s")
        self.choose_again(program, self.file)
        self.assert_saved(program)

    def test_double_click_continues_a_study(self):
        study = self.home / "club/endings.dcbs"
        cli("convert", self.write("typed.txt", "Title: Corner\nVariant: Classic\na1-b1"), study)
        program = self.start(self.portal.lend(study))
        program.click("1. Corner")
        program.find(re.compile("^Chapter 1 of 1"))
        program.press("c")
        program.type("Too early")
        program.until(lambda: any("Too early" in draft.read_text() for draft in self.data.glob("drafts/books/*.xml")))
        program.quit()
        self.portal.log_out_and_in()
        program = self.start(self.portal.lend(study))
        program.find("Continuing with your unsaved changes")
        program.press("ctrl+s")
        program.find("Study saved")
        self.assertIn("Too early", study.read_text())

    def test_error_names_the_file_alone(self):
        program = self.start(self.portal.lend(self.write("club/bad.dcbg", "<game><vari")))
        self.assert_hides_the_portal(program, re.compile(r"^bad\.dcbg:1: "))
