"""Drops, printing and other programs' files."""
import os
import re
import subprocess

from desktop import stop
from dragging import drop_on_start_page
from driver import SOURCE, TOOLKIT_SETTINGS, WindowTest
from games import game

ONE_BAD_GAME = '[Yellow "One"]\n;b[haa]\n\n;b[haa];r[haa]\n\n[Yellow "Three"]\n;b[vaa]\n'
DABBLE = "3,3\n(0, 1) - (1, 1)\n(1, 1) - (1, 2)\n"


class Desktop(WindowTest):
    def setUp(self):
        super().setUp()
        # None of this machine's printers.
        self.write(".config/gtk-4.0/settings.ini", TOOLKIT_SETTINGS + "gtk-print-backends=file\n")

    def test_drop_that_offers_only_a_move(self):
        file = self.write("game.dcbg", game("a1-b1"))
        program = self.start()
        drop_on_start_page(self, program, file, "MOVE")
        program.find("a1-b1, drawn by Red")
        program.until((self.home / "ended").exists, "the drag to end")
        self.assertTrue(file.exists())

    def test_print_without_a_print_portal(self):
        portal = subprocess.Popen([SOURCE / "tests/window/save_portal.py", self.home / "paper.pdf"], stdout=subprocess.PIPE,
                                  text=True, start_new_session=True)
        self.addCleanup(stop, portal)
        self.assertEqual(portal.stdout.readline(), "ready\n")
        program = self.start(environment={"GTK_USE_PORTAL": "1", "GDK_DEBUG": os.environ["GDK_DEBUG"] + ",portals"})
        program.click("Variants", "button")
        program.click("Copy and Edit Standard", "button")
        program.place("Copy of Standard")
        program.press("ctrl+p")
        program.find(re.compile("^This desktop offers no print service"))
        program.click("Export a PDF…", "button")
        program.find("Exported “paper.pdf”")
        self.assertTrue((self.home / "paper.pdf").read_bytes().startswith(b"%PDF"))

    def test_print_dialog_can_be_cancelled(self):
        program = self.start()
        program.click("Variants", "button")
        program.menu("Print…", "More for Standard")
        program.click("Cancel", "button", "Print")
        program.gone("Cancel", "button")
        program.press("alt+Left")
        program.find("My Games")
        self.assertNotIn("Could Not Print", program.names())
        program.quit()

    def test_one_bad_game_among_others(self):
        program = self.start(self.write("golem.txt", ONE_BAD_GAME))
        program.find(re.compile(r"^golem\.txt:4: game 2: move 2: "), within="1 Game Was Skipped")
        program.click("Close", "button", "1 Game Was Skipped")
        program.find(re.compile("^One vs"))
        program.find(re.compile("^Three vs"))

    def test_dabble_file(self):
        program = self.start(self.write("coins.dbl", DABBLE))
        program.find(re.compile(r"^coins\.dbl: .*Dabble"), within="Is This a Dabble File?")
        program.click("Open Anyway", "button")
        program.click("Review as a Game", "button")
        program.find(re.compile("^a2-b2"))

    def test_other_programs_files_join_a_study(self):
        program = self.start()
        program.activate("New Study")
        for name, text, heading, message in (("golem.txt", ONE_BAD_GAME, "Some Games Were Not Added", "game 2: move 2: "),
                                             ("coins.dbl", DABBLE, "Check the New Chapters", "Dabble")):
            program.menu("Games from Files…", button="Add a Chapter")
            program.choose_file("Add to a Study", self.write(name, text), "Open")
            program.find(re.compile(f"^{name}.*{message}"), within=heading)
            program.click("Close", "button", heading)
        program.find(re.compile(r"^2\. Three vs"))
        program.find(re.compile(r"^3\. "))
