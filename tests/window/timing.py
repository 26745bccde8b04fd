"""How long an action keeps the main thread busy, painting included, by its own CPU time."""
import sys
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from driver import Program, WindowTest, xdotool

LIMIT_MS = 100


def busy_ms(program: Program) -> float:
    """The main thread's CPU time, once it has come to rest."""
    def read() -> float:
        return int(Path(f"/proc/{program.process.pid}/schedstat").read_text().split()[0]) / 1e6

    before, now = -1.0, read()
    while now != before:
        time.sleep(0.4)
        before, now = now, read()
    return now


def cost_ms(program: Program, action: Callable[[], object]) -> float:
    start = busy_ms(program)
    action()
    return busy_ms(program) - start


class WindowBenchmark(WindowTest):
    def report(self, what: str, times: list[float]) -> None:
        median = sorted(times)[len(times) // 2]
        print(f"{what}: median {median:.0f} ms, worst {max(times):.0f} ms", file=sys.stderr)
        with self.subTest(what):
            self.assertLess(median, LIMIT_MS)

    def measure(self, program: Program, what: str, actions: list[str]) -> None:
        self.report(what, [cost_ms(program, partial(xdotool, *action.split())) for action in actions])
