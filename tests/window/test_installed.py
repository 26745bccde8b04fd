"""The program as its users get it. tests/package/from-scratch and flatpak/try set these tests up."""
import json
import os
import re
import subprocess
import unittest
from pathlib import Path

from accessible import ROOT, Widget, registered_programs
from desktop import stop, until
from driver import Program, WindowTest, xdotool
from games import game, pick_for_everyone, play_to_the_end
from portal import DocumentPortal


def make_locale(folder, language):
    subprocess.run(["localedef", "-i", language, "-f", "UTF-8", f"{folder}/{language}.UTF-8"], check=True)
    return {"LOCPATH": str(folder), "LC_ALL": f"{language}.UTF-8", "LANGUAGE": ""}


class Installed(WindowTest):
    def play_close_call(self, program, data):
        program.click("Variants", "button")
        program.activate("Play Close Call", "button")
        program.click("Start", "button")
        pick_for_everyone(program, 2)
        play_to_the_end(program, data)
        program.press("ctrl+s")

    def check_saved(self, file, *cli):
        until(lambda: file.exists() and "</game>" in file.read_text(), "the save")
        self.assertIn('<variant name="Close Call"', file.read_text())
        replay = json.loads(subprocess.check_output([*cli, "replay", file, "--json"]))
        self.assertTrue(replay["over"])
        self.assertIn("play", {step["kind"] for step in replay["steps"]})


@unittest.skipUnless(os.environ.get("DCB_PREFIX"), "nothing is installed")
class Prefix(Installed):
    programs = Path(os.environ.get("DCB_PREFIX", "")) / "bin"

    def test_plays_and_saves_close_call(self):
        self.prefer(preview="false")
        program = self.start(command=[self.programs / "dots-cards-boxes"])
        self.play_close_call(program, self.data)
        program.choose_file("Save Game", self.home / "saved.dcbg")
        self.check_saved(self.home / "saved.dcbg", self.programs / "dcb-cli")

    def test_in_german(self):
        environment = make_locale(self.home, "de_DE")
        file = self.write("game.dcbg", game("a1-b1"))
        program = self.start(file, command=[self.programs / "dots-cards-boxes"], environment=environment)
        program.find("Rückgängig", "button")
        program.click("c3-d3")
        program.find(re.compile("^c3-d3, "))
        program.press("ctrl+s")
        program.until(lambda: "c3-d3" in file.read_text(), "the save")
        report = subprocess.check_output([self.programs / "dcb-cli", "simulate", "--games", "50", "--json"],
                                         env=os.environ | environment)
        self.assertEqual(json.loads(report)["games"], 50)


class Sandboxed(Program):
    def find_connection(self):
        """By name, since the bus sees only the process of the sandbox's proxy."""
        return next((name for name in registered_programs()
                     if Widget(name, ROOT).get("Accessible", "Name") == "dots-cards-boxes"), None)


@unittest.skipUnless(os.environ.get("DCB_FLATPAK"), "no Flatpak is installed")
class Flatpak(Installed):
    def start_portals(self):
        portal = DocumentPortal(self, self.home)
        environment = os.environ | {"HOME": str(self.home), "XDG_CURRENT_DESKTOP": "GNOME", "G_DEBUG": "",
                                    "DBUS_SYSTEM_BUS_ADDRESS": os.environ["DBUS_SESSION_BUS_ADDRESS"]}
        for program, name in (("xdg-desktop-portal-gtk", "org.freedesktop.impl.portal.desktop.gtk"),
                              ("xdg-desktop-portal", "org.freedesktop.portal.Desktop")):
            self.addCleanup(stop, subprocess.Popen([f"/usr/libexec/{program}"], env=environment, cwd=self.home,
                                                   start_new_session=True))
            until(lambda: portal.bus.name_has_owner(name), program)

    def test_plays_close_call_and_saves_through_the_portal(self):
        application = os.environ["DCB_FLATPAK"]
        own = self.home / ".var/app" / application
        self.prefer(preview="false")
        own.mkdir(parents=True)
        (self.home / ".config").rename(own / "config")
        self.start_portals()
        # The portal names files by the desktop's runtime folder, which Flatpak takes to be the usual one.
        script = 'mkdir -p "$1" && ln -s "$XDG_RUNTIME_DIR/doc" "$1/doc" && exec dots-cards-boxes'
        program = Sandboxed(self.home, "-c", script, "bash", os.environ["XDG_RUNTIME_DIR"],
                            command=["flatpak", "run", "--die-with-parent", "--command=bash", application])
        self.addCleanup(program.kill)
        self.play_close_call(program, own / "data/dots-cards-boxes")
        until(lambda: xdotool("getactivewindow", "getwindowname") == "Save Game", "the portal’s file chooser")
        file = self.home / "saved.dcbg"
        xdotool("key", "ctrl+a")
        program.type(str(file))
        xdotool("key", "Return")
        self.check_saved(file, "flatpak", "run", f"--filesystem={self.home}:ro", "--command=dcb-cli", application)
