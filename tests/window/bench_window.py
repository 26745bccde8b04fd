"""How soon the window shows another screen, and refuses a bad file.

`run.py bench_window.Screens.test_review` measures one screen; ways.py has their names.
"""
import os
import sys
import time
from functools import partialmethod

from driver import WindowTest, xdotool
from games import refused_files
from timing import WindowBenchmark, cost_ms
from ways import WAYS

RUNS = int(os.environ.get("DCB_RUNS", "5"))


class Screens(WindowBenchmark):
    def open_anew(self, way):
        """For the first time in a new process, which is the slowest time."""
        way.furnish(self)
        program = self.start()
        for step in way.steps[:-1]:
            step.take(program)
        last_step = way.steps[-1].aim(program)
        heard = program.listen() if way is WAYS["balance"] else None

        def open_screen():
            last_step()
            # It is not open before it has figures. Listening for them costs the program nothing, unlike looking.
            if heard:
                program.until(lambda: any(way.landmark in words for words in heard()), "the first figures")

        cost = cost_ms(program, open_screen)
        program.find(way.landmark)
        program.kill()
        return cost

    def measure_screen(self, name):
        self.report(name, [self.open_anew(WAYS[name]) for _ in range(RUNS)])


for screen in WAYS:
    setattr(Screens, f"test_{screen}", partialmethod(Screens.measure_screen, screen))


class Back(WindowBenchmark):
    def test_going_back(self):
        for name in ("table", "review", "new_game", "learn", "my_games", "variants", "editor"):
            times = []
            for _ in range(RUNS):
                WAYS[name].furnish(self)
                program = self.start()
                WAYS[name].follow(program)
                times.append(cost_ms(program, lambda: xdotool("key", "alt+Left")))
                program.gone(WAYS[name].landmark)
                program.kill()
            self.report(f"back from {name}", times)


class Refusals(WindowTest):
    def test_refusals(self):
        """By the clock, from the launch of a second process with the file until the message can be read."""
        program = self.start()
        for path, message in refused_files(self.home):
            start = time.monotonic()
            program.open(path)
            program.find(message, within="Could Not Open the File")
            print(f"{path.name}: {time.monotonic() - start:.2f} s (aim: 1)", file=sys.stderr)
            program.click("Close", "button", "Could Not Open the File")
            program.gone("Could Not Open the File")
