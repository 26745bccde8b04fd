#!/usr/bin/python3
"""bench_start.py GAME EMPTY-WINDOW: the time and memory that each takes to appear."""
import re
import statistics
import subprocess
import sys
import time
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[2]
sys.path.append(str(SOURCE / "tests/window"))
from desktop import desktop  # noqa: E402

ROUNDS = 11


def measure(program):
    """Milliseconds until the window is up, milliseconds of processor until it is at rest, and MiB."""
    began = time.monotonic()
    process = subprocess.Popen([program], stderr=subprocess.DEVNULL)
    while subprocess.run(["xdotool", "getactivewindow", "getwindowpid"],
                         capture_output=True, text=True).stdout != f"{process.pid}\n":
        assert process.poll() is None
    appeared = time.monotonic() - began
    time.sleep(1)
    busy = sum(int(path.read_text().split()[0]) for path in Path(f"/proc/{process.pid}/task").glob("*/schedstat"))
    memory = int(re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{process.pid}/status").read_text())[1])
    process.terminate()
    process.wait()
    time.sleep(0.2)
    return appeared * 1e3, busy / 1e6, memory / 1024


def main():
    programs = dict(zip(("the game", "an empty window"), sys.argv[1:], strict=True))
    with desktop():
        rounds = [[measure(program) for program in programs.values()] for _ in range(ROUNDS)]
    medians = [[statistics.median(figures) for figures in zip(*runs)] for runs in zip(*rounds)]
    for name, (appeared, busy, memory) in zip(programs, medians):
        print(f"{name}: up in {appeared:.0f} ms, {busy:.0f} ms of processor, {memory:.1f} MiB")
    print("ratios (the aim is 1.5 at most):", *(f"{ours / empty:.2f}" for ours, empty in zip(*medians)))


main()
