"""Two games that differ only in hidden cards look the same, until somebody opens a hand."""
import os
import re
import subprocess

from desktop import stop
from driver import WindowTest, xdotool
from games import game

MOVES = "a1-b1 c4-d4 west >north a1-a2"
HANDS = [{"red": "north vertical force east south force", "blue": "west horizontal virgin north south east"},
         {"red": "north vertical force west west virgin", "blue": "west horizontal virgin north force force"}]
STEPS = [
    (None, "Blue to draw; Red may still play cards"),
    ("h", re.compile("^Hint: ")),
    ("1", "Back It with a Force from My Hand"),
    ("f", "Blue, look away"),
    ("Escape", "Play Cards"),
    ("ctrl+z", "Red to draw one of the marked lines"),
    ("m", "Blue, look away"),
]


class Secrecy(WindowTest):
    def tree(self, program):
        return program.until(lambda: [(w.role, w.name, w.description) for w in program.tree().walk()])

    def pixels(self, program):
        program.screenshot(self.home / "screen.ppm")
        return (self.home / "screen.ppm").read_bytes()

    def test_hidden_cards_change_nothing(self):
        """The two run side by side, on the same spot of the screen, and are compared until they have both settled."""
        xdotool("mousemove", 1919, 1079)
        programs = [self.start(self.write(f"{i}/game.dcbg", game(MOVES, **hands)), environment=self.own_instance(i))
                    for i, hands in enumerate(HANDS)]
        windows = [
            program.until(
                lambda: xdotool("search", "--all", "--onlyvisible", "--pid", program.process.pid, "--name", "Red vs"))
            for program in programs]

        def raised(i):
            xdotool("windowmove", windows[i], 0, 0, "windowactivate", windows[i])
            programs[i].until(lambda: xdotool("getactivewindow") == windows[i])
            return programs[i]

        for key, expected in STEPS:
            for i in (0, 1):
                if key:
                    raised(i).press(key)
                programs[i].find(expected)
            programs[0].until(lambda: self.tree(raised(0)) == self.tree(raised(1)), f"equal trees after {key}")
            programs[0].until(lambda: self.pixels(raised(0)) == self.pixels(raised(1)), f"equal pixels after {key}")

        raised(0).click("Show My Hand")
        programs[0].find("Force", within="Refill Queue")
        raised(1).click("Show My Hand")
        programs[1].find("Virgin", within="Refill Queue")
        programs[0].gone("Refill Queue")
        programs[1].press("Escape")
        programs[1].gone("Refill Queue")

    def own_instance(self, number):
        """On a session bus of its own, the program cannot hand its file to the one that is running."""
        bus = subprocess.Popen(["dbus-daemon", f"--config-file={os.environ['XDG_RUNTIME_DIR']}/bus.conf", "--print-address"],
                               stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True, start_new_session=True)
        self.addCleanup(stop, bus)
        address = subprocess.check_output(
            ["gdbus", "call", "--session", "--dest", "org.a11y.Bus", "--object-path", "/org/a11y/bus", "--method",
             "org.a11y.Bus.GetAddress"],
            text=True).split("'")[1]
        return {"DBUS_SESSION_BUS_ADDRESS": bus.stdout.readline().strip(), "AT_SPI_BUS_ADDRESS": address,
                "XDG_DATA_HOME": f"{self.home}/{number}"}
