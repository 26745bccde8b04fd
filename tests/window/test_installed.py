"""The program as its users get it. tests/package/ and flatpak/try set these tests up."""
import os
import re
import subprocess
import time
import unittest
from pathlib import Path

from desktop import until
from driver import WindowTest, xdotool
from games import game


def make_locale(folder, language):
    subprocess.run(["localedef", "-i", language, "-f", "UTF-8", f"{folder}/{language}.UTF-8"], check=True)
    return {"LOCPATH": str(folder), "LC_ALL": f"{language}.UTF-8", "LANGUAGE": ""}


@unittest.skipUnless(os.environ.get("DCB_PREFIX"), "nothing is installed")
class Prefix(WindowTest):
    def test_plays_and_saves_in_two_languages(self):
        programs = Path(os.environ["DCB_PREFIX"]) / "bin"
        for environment, undo in (({}, "Undo"), (make_locale(self.home, "de_DE"), "Rückgängig")):
            file = self.write("game.dcbg", game("a1-b1"))
            program = self.start(file, command=[programs / "dots-cards-boxes"], environment=environment)
            program.find(undo, "button")
            program.click("c3-d3")
            program.find(re.compile("^c3-d3, "))
            program.press("ctrl+s")
            program.until(lambda: "c3-d3" in file.read_text(), "the save")
            program.quit()
            report = subprocess.check_output(
                [programs / "dcb-cli", "simulate", "--games", "50", "--json"],
                env=os.environ | environment)
            self.assertRegex(report.decode(), r'"games" ?: ?50\b')


@unittest.skipUnless(os.environ.get("DCB_FLATPAK"), "no Flatpak is installed")
class Flatpak(WindowTest):
    def test_plays_in_the_sandbox(self):
        """By keys alone, since the sandbox hides the program's process from the accessibility bus."""
        application = os.environ["DCB_FLATPAK"]
        process = subprocess.Popen(
            ["flatpak", "run", "--die-with-parent", application],
            env=os.environ | {"HOME": str(self.home)})
        self.addCleanup(process.kill)
        for title, key in (("Dots, Cards and Boxes", "ctrl+n"), ("New Game", "alt+s"), ("Red vs Blue", None)):
            until(lambda: xdotool("getactivewindow", "getwindowname") == title, title)
            time.sleep(1)
            if key:
                xdotool("key", key)
        until(lambda: list(self.home.glob(f".var/app/{application}/data/dots-cards-boxes/drafts/games/*.xml")), "a draft")
