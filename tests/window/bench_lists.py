"""What the start page and the library cost with 1,000 entries, as a ratio to what they cost with 10."""
import contextlib
import os
import re
import shutil
import statistics
import subprocess
import sys
import time
from pathlib import Path

from accessible import connection_of, read_tree
from desktop import until
from driver import BUILD, WindowTest, xdotool
from stores import write_drafts, write_variants

FEW, MANY = 10, 1000
RUNS = 5
MOST = 1.5


def thread_ms(task: Path) -> float:
    with contextlib.suppress(FileNotFoundError, ProcessLookupError):
        return int((task / "schedstat").read_text().split()[0]) / 1e6
    return 0


def at_rest(pid: int) -> tuple[float, float]:
    """The main thread's processor time and the process's own MiB, once no thread works: a listing has its own."""
    tasks = Path(f"/proc/{pid}/task")
    before, now = None, 0.0
    while now != before:
        time.sleep(0.4)
        before, now = now, sum(map(thread_ms, tasks.iterdir()))
    return thread_ms(tasks / str(pid)), int(re.search(r"RssAnon:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())[1]) / 1024


class Lists(WindowTest):
    def launch(self):
        """Without the driver, whose reading of the window would count as the main thread's time."""
        process = subprocess.Popen([BUILD / "dots-cards-boxes"], env=os.environ | {"HOME": str(self.home)})
        try:
            until(lambda: xdotool("getactivewindow", "getwindowpid") == str(process.pid), "the window")
            cost = at_rest(process.pid)
            self.assertIn("Draft 10", [widget.name for widget in read_tree(connection_of(process.pid)).walk()])
            xdotool("key", "ctrl+q")
            process.wait(10)
            return cost
        finally:
            process.kill()
            process.wait()

    def step(self, program, action, landmark):
        start, _ = at_rest(program.process.pid)
        xdotool(*action.split())
        end, memory = at_rest(program.process.pid)
        self.assertIn(landmark, program.names())
        program.kill()
        return end - start, memory

    def return_to_start(self):
        program = self.start()
        program.click("My Games", "button")
        program.find("No Games Yet")
        return self.step(program, "key alt+Left", "Draft 10")

    def open_library(self, landmark):
        program = self.start()
        program.hover("Variants", "button")
        return self.step(program, "mousedown 1 sleep 0.06 mouseup 1", landmark)

    def compare(self, what, fill, measure):
        """The two sizes take turns, so that a change in the machine's load falls on both."""
        costs = {FEW: [], MANY: []}
        for _ in range(RUNS):
            for count, runs in costs.items():
                shutil.rmtree(self.data, ignore_errors=True)
                fill(self.data, count)
                runs.append(measure())
        few, many = ([statistics.median(figures) for figures in zip(*runs)] for runs in costs.values())
        for unit, small, large in zip(("ms", "MiB"), few, many):
            print(f"{what}: {small:.1f} {unit} with {FEW}, {large:.1f} with {MANY}: ratio {large / small:.2f} (aim: {MOST})",
                  file=sys.stderr)
            with self.subTest(unit):
                self.assertLessEqual(large / small, MOST)

    def test_start_page(self):
        self.compare("Start page, from launch", write_drafts, self.launch)

    def test_start_page_again(self):
        self.compare("Start page, going back", write_drafts, self.return_to_start)

    def test_library(self):
        self.compare("Library of variants", write_variants, lambda: self.open_library("House 0010"))

    def test_library_of_drafts(self):
        self.compare("Library of drafts", lambda data, count: write_drafts(data, count, "variants"),
                     lambda: self.open_library("Edit Draft 10"))
