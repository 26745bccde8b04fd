"""How long an action keeps the main thread busy, painting included, by its own CPU time."""
import sys
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from driver import Program, WindowTest, xdotool

LIMIT_MS = 100


def main_thread_ms(program: Program) -> float:
    return int(Path(f"/proc/{program.process.pid}/schedstat").read_text().split()[0]) / 1e6


def busy_ms(program: Program) -> float:
    """The main thread's CPU time, once it has come to rest."""
    before, now = -1.0, main_thread_ms(program)
    while now != before:
        time.sleep(0.4)
        before, now = now, main_thread_ms(program)
    return now


def cost_ms(program: Program, action: Callable[[], object]) -> float:
    start = busy_ms(program)
    action()
    return busy_ms(program) - start


def next_cost_ms(program: Program) -> float:
    """Of whatever wakes the main thread next, such as the result of another thread."""
    start = main_thread_ms(program)
    program.until(lambda: main_thread_ms(program) > start + 1, "the main thread to wake")
    return busy_ms(program) - start


class WindowBenchmark(WindowTest):
    def report(self, what: str, times: list[float]) -> None:
        median = sorted(times)[len(times) // 2]
        print(f"{what}: median {median:.0f} ms, worst {max(times):.0f} ms", file=sys.stderr)
        with self.subTest(what):
            self.assertLess(median, LIMIT_MS)

    def measure(self, program: Program, what: str, actions: list[str]) -> None:
        self.report(what, [cost_ms(program, partial(xdotool, *action.split())) for action in actions])
