"""Short here; tests/long raises the numbers."""
import math
import os
import random
import re
import sys
from pathlib import Path

from driver import BUILD, WindowTest, slow, xdotool
from ways import WAYS

EVENTS = int(os.environ.get("DCB_MONKEY_EVENTS", "240"))
SEED = int(os.environ.get("DCB_MONKEY_SEED", "1"))
GAMES = int(os.environ.get("DCB_GAMES", "20"))
KEYS = (
    "Tab Tab Tab shift+Tab Return Return space Left Right Up Down Next Prior Home End Escape 1 2 3 a c f h m p w F9 BackSpace "
    "ctrl+z ctrl+shift+z ctrl+Return ctrl+plus ctrl+minus b d l o r v Insert Delete shift+Delete Menu F5 "
    "ctrl+e ctrl+i ctrl+r ctrl+t ctrl+u alt+2 alt+5").split()
# From a phone's to one that has room for the grand forms.
WIDTHS, HEIGHTS = (360, 500, 700, 900, 1024, 1300, 1900), (480, 600, 720, 1000)
# The toolkit's own windows, through which random input could reach files outside the test's folder.
FOREIGN = re.compile("^(Open|Save|Export|Import|Print|Share|About)")
BATCH = 4
SHORTEST_VISIT, LONGEST_VISIT = 24, 200
# DCB_MONKEY_SCREENS="review editor" starts from those alone.
SCREENS = os.environ.get("DCB_MONKEY_SCREENS", "").split() or list(WAYS)


class Endurance(WindowTest):
    def assert_no_stray_hand(self, program):
        names = set(program.names())
        if "Show My Hand" in names:
            self.assertFalse({"Hand", "Refill Queue"} & names, "a hand is there behind the curtain")
        between_people = {"Red’s hand", "Blue’s hand", "Move List"} <= names
        self.assertFalse(between_people and any(name.startswith("In hand") for name in names), "a hand is on the public screen")

    def random_event(self, dice, window, width, height):
        if dice.random() < 0.45:
            return ["key", "--delay", 0, dice.choice(KEYS)]
        x, y = dice.randrange(width), dice.randrange(height)
        if y < 60:
            return ["mousemove", "--window", window, min(x, width - 130), 25, "click", "--delay", 0, 1]
        return ["mousemove", "--window", window, x, y, "click", "--delay", 0, dice.choice([1, 1, 1, 1, 1, 3, 4, 5])]

    def wander(self, program, dice, events):
        """Returns the titles of the windows that it has been in."""
        titles = set()
        for batch in range(events // BATCH):
            facts = xdotool("getactivewindow", "getwindowname", "getwindowgeometry", "--shell")
            titles.add(facts.partition("\n")[0])
            if (place := re.search(r"WINDOW=(\d+).*WIDTH=(\d+).HEIGHT=(\d+)", facts, re.DOTALL)) and not FOREIGN.match(facts):
                xdotool(*(word for _ in range(BATCH) for word in self.random_event(dice, *map(int, place.groups()))))
                if dice.random() < 0.08:
                    program.resize(dice.choice(WIDTHS), dice.choice(HEIGHTS))
                    # Otherwise a click that is meant for the middle of the header could land on Close.
                    program.until(lambda: program.settle() or True)
            else:
                xdotool("key", "Escape")
            # Waits for the program to catch up, and fails if it has ended.
            program.until(lambda: program.ping() or True)
            if batch % 10 == 0 and "Board" in (names := program.names()) and "Move List" in names:
                self.assert_no_stray_hand(program)
        self.assertIsNone(program.process.poll())
        return titles

    def visit(self, screen, seed, events):
        """Fails on a warning, whichever library it comes from."""
        WAYS[screen].furnish(self)
        with open(self.home / "log", "w+") as log:
            program = self.start(log=log)
            try:
                WAYS[screen].follow(program)
                titles = self.wander(program, random.Random(f"{screen} {seed}"), events)
                print(f"# {screen}, seed {seed}: {' | '.join(sorted(filter(None, titles)))}", flush=True)
            finally:
                program.kill()
                log.seek(0)
                print(said := log.read(), end="", file=sys.stderr)
        self.assertNotRegex(said, r"(WARNING|CRITICAL) \*\*")

    def test_monkey(self):
        """Goes round the screens, each time with the next seed. One visit's failure does not stop the others."""
        per_visit = min(max(EVENTS // len(SCREENS), SHORTEST_VISIT), LONGEST_VISIT) // BATCH * BATCH
        for visit in range(math.ceil(EVENTS / per_visit)):
            screen, seed = SCREENS[visit % len(SCREENS)], SEED + visit // len(SCREENS)
            with self.subTest(screen=screen, seed=seed):
                self.visit(screen, seed, per_visit)

    @slow
    def test_memory_stays_level(self):
        if "-fsanitize=address" in (BUILD / "compile_commands.json").read_text():
            self.skipTest("AddressSanitizer holds freed memory back")
        self.prefer(players="[('', 0, 'medium'), ('', 1, 'easy')]", variant="'Quick'")
        program = self.start()
        program.click("New Game", "button")
        program.click("Start", "button")

        def memory_after(games):
            for _ in range(games):
                program.place("Rematch", "button")
                finished = len(list(self.data.glob("games/*.dcbg")))
                program.activate("Rematch", "button")
                program.until(lambda: len(list(self.data.glob("games/*.dcbg"))) > finished, "the game to end")
            program.find("Rematch")
            return int(re.search(r"RssAnon:\s*(\d+)", Path(f"/proc/{program.process.pid}/status").read_text())[1]) / 1024

        warm, after = memory_after(5), memory_after(GAMES)
        print(f"# {warm:.1f} MiB, and {after:.1f} MiB after {GAMES} more games")
        self.assertLess(after - warm, 12)
