"""Two games that differ only in hidden cards look the same, until somebody opens a hand."""
import os
import re
import subprocess

from desktop import stop
from driver import WindowTest, xdotool
from games import game

MOVES = "a1-b1 c4-d4 west >north"
HANDS = [{"red": "north vertical force east south force", "blue": "west horizontal virgin north south east"},
         {"red": "north vertical force west west virgin", "blue": "west horizontal virgin north force force"}]
# Keys, or something to point at; and what they lead to.
STEPS = [
    (None, "Red to draw one of the marked lines"),
    ("h", re.compile("^Hint: ")),
    ("Escape 3", re.compile("^Ready to play")),
    (("a1-a2", None), re.compile("^Only with one more Force: ")),
    (("Virgin", "Table Cards"), re.compile("^Virgin would leave Red")),
    ("Next Return", "Back It with a Force from My Hand"),
    ("f", "Blue, look away"),
    ("Escape", "Play Cards"),
    ("ctrl+z", "Red to draw one of the marked lines"),
    ("m", "Blue, look away"),
]


class Secrecy(WindowTest):
    def tree(self, program):
        return program.until(lambda: [(w.role, w.name, w.description, w.has("sensitive")) for w in program.tree().walk()])

    def pixels(self, program):
        program.screenshot(self.home / "screen.ppm")
        return (self.home / "screen.ppm").read_bytes()

    def test_hidden_cards_change_nothing(self):
        """The two run side by side, on the same spot of the screen, and are compared until they have both settled."""
        xdotool("mousemove", 1919, 1079)
        self.write(".config/gtk-4.0/gtk.css", "tooltip { opacity: 0; }")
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
                if isinstance(key, tuple):
                    raised(i).hover(key[0], within=key[1])
                elif key:
                    xdotool("mousemove", 1919, 1079)
                    raised(i).press(*key.split())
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
