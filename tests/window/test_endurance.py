"""Short here; tests/long raises the numbers."""
import os
import random
import re
from pathlib import Path

from driver import BUILD, SOURCE, WindowTest, slow, xdotool
from games import game

EVENTS = int(os.environ.get("DCB_MONKEY_EVENTS", "240"))
SEED = int(os.environ.get("DCB_MONKEY_SEED", "1"))
GAMES = int(os.environ.get("DCB_GAMES", "20"))
KEYS = (
    "Tab Tab Tab shift+Tab Return Return space Left Right Up Down Next Prior Home End Escape 1 2 3 a c f h m p w F9 BackSpace "
    "ctrl+z ctrl+shift+z ctrl+Return ctrl+plus ctrl+minus").split()
# The toolkit's own windows, through which random input could reach files outside the test's folder.
FOREIGN = re.compile("^(Open|Save|Export|Import|Print|Share|About)")
BATCH = 4


class Endurance(WindowTest):
    def screens(self):
        """How to reach each: arguments, and what to click."""
        return [([self.write("people.dcbg", game("a1-b1 c4-d4"))], []),
                ([self.write("computer.dcbg", game("a1-b1", computer="hard"))], []),
                ([self.write("review.dcbg", (SOURCE / "data/learn/examples/standard.dcbg").read_text())], []),
                ([], ["Variants"]), ([], ["Variants", "New Variant"]), ([], ["Learn to Play", "Puzzle 3"]),
                ([], ["New Game"]), ([], ["My Games"]), ([], ["Record a Game"]), ([], [])]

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

    def test_monkey(self):
        dice = random.Random(SEED)
        screens = self.screens()
        per_visit = min(EVENTS // len(screens), 250)
        for visit in range(EVENTS // per_visit):
            arguments, clicks = screens[visit % len(screens)]
            for lock in self.data.glob("drafts/*/*.lock"):
                lock.unlink()
            program = self.start(*arguments)
            for name in clicks:
                program.activate(name, "button")
            if arguments:
                program.find("Board")
            for batch in range(per_visit // BATCH):
                facts = xdotool("getactivewindow", "getwindowname", "getwindowgeometry", "--shell")
                if (place := re.search(r"WINDOW=(\d+).*WIDTH=(\d+).HEIGHT=(\d+)", facts, re.DOTALL)) and not FOREIGN.match(facts):
                    xdotool(*(word for _ in range(BATCH) for word in self.random_event(dice, *map(int, place.groups()))))
                else:
                    xdotool("key", "Escape")
                # Waits for the program to catch up, and fails if it has ended.
                program.until(lambda: program.ping() or True)
                if batch % 10 == 0 and "Board" in (names := program.names()) and "Move List" in names:
                    self.assert_no_stray_hand(program)
            self.assertIsNone(program.process.poll())
            program.kill()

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
