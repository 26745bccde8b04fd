"""How soon a player's record over 5,000 analysed games is on the screen, and how long the main thread is busy with it."""
import os
import re
import shutil
import sys
import time
from pathlib import Path

from bench_lists import thread_ms
from driver import SOURCE, xdotool
from timing import WindowBenchmark, busy_ms

GAMES = 5000
MOST_MS = 1000
CLICK = "mousedown 1 sleep 0.06 mouseup 1"


class Record(WindowBenchmark):
    def fill(self):
        game = re.sub(r' date="[^"]*"', "", (SOURCE / "data/learn/examples/standard.dcbg").read_text())
        first, second = re.findall(r'<player name="[^"]*"(?: computer="\w+")?', game)
        self.assertIn("<judgement", game)
        game = game.replace(first, '<player name="Anna"')
        for number in range(GAMES):
            date = f"{2000 + number // 300}-{1 + number // 25 % 12:02}-{1 + number % 25:02}"
            self.write(self.data / f"games/{number}.dcbg", game.replace(second, f'<player name="Rival {number % 500}"')
                       .replace("<game ", f'<game date="{date}" tags="Season {number // 300}" '))
        # The cache trusts a file's times only once they are three seconds old.
        time.sleep(3)

    def click_and_rest(self, program, *target, **where):
        """The processor time of all threads, which is what one idle core would need, and that of the main thread."""
        def total():
            return sum(map(int, Path(f"/proc/{program.process.pid}/stat").read_text().rsplit(")")[-1].split()[11:13])) * 10

        def at_rest():
            before, now = None, 0
            while now != before:
                time.sleep(0.5)
                before, now = now, sum(map(thread_ms, Path(f"/proc/{program.process.pid}/task").iterdir()))
            return total(), busy_ms(program)

        program.hover(*target, **where)
        start = at_rest()
        xdotool(*CLICK.split())
        return [after - before for before, after in zip(start, at_rest())]

    def test_record(self):
        self.fill()
        shutil.rmtree(Path(os.environ["XDG_CACHE_HOME"]) / "dots-cards-boxes", ignore_errors=True)
        for cache in ("no cache", "a cache"):
            program = self.start()
            whole, main = self.click_and_rest(program, "My Games", "button")
            program.find(f"{GAMES} games")
            print(f"My Games with {cache}: {whole} ms in all, {main:.0f} ms on the main thread", file=sys.stderr)
            if cache == "no cache":
                program.kill()
        opening = []
        for _ in range(5):
            opening.append(self.click_and_rest(program, "Anna", within="Players"))
            program.find("Recurring Errors")
            program.find(f"{GAMES} games")
            program.press("alt+Left")
        whole, main = zip(*opening)
        print(f"a player's record: median {sorted(whole)[2]} ms in all, worst {max(whole)} ms", file=sys.stderr)
        self.report("the same on the main thread, in two steps", main)
        self.assertLess(sorted(whole)[2], MOST_MS)
        program.click("Anna", within="Players")
        program.find("Recurring Errors")
        self.measure(program, "a letter of its search", [f"key {key}" for key in ("r", "i", "v", "space", "4", "2")])
