"""Times `dcb-cli solve` in 256 MiB, beside a solver by Barker and Korf's method alone.

usage: bench_solver.py DCB_CLI BASELINE CASES.jsonl.gz

One thread is compared in CPU time, and two in elapsed time, which means something only on an idle machine.
"""
import gzip
import json
import os
import re
import subprocess
import sys
import tempfile
import time
from typing import NamedTuple

MEMORY_MIB = 256
SHORT_RUNS = 5


class Run(NamedTuple):
    cpu: float
    elapsed: float
    mebibytes: float
    output: str


def measure(call: list[str], runs: int) -> Run:
    """The quickest of some runs of a whole process."""
    found = []
    for _ in range(runs):
        start = time.monotonic()
        with subprocess.Popen(call, stdout=subprocess.PIPE, text=True) as child:
            _, status, usage = os.wait4(child.pid, 0)
            if status != 0 or child.stdout is None:
                sys.exit(f"{call[0]} failed")
            found.append(Run(usage.ru_utime + usage.ru_stime, time.monotonic() - start, usage.ru_maxrss / 1024,
                             child.stdout.read()))
    return min(found)


def solve(arguments: list[str], value: int, threads: int = 1, runs: int = 1) -> Run:
    run = measure([sys.argv[1], "solve", "--json", f"--threads={threads}", f"--memory={MEMORY_MIB}", *arguments], runs)
    if json.loads(run.output)["value"] != value:
        sys.exit(f"{arguments}: the value should be {value}: {run.output}")
    return run


def empty(columns: int, rows: int) -> list[str]:
    return ["--variant=classic", f"--set=columns={columns}", f"--set=rows={rows}"]


def baseline(arguments: list[str], runs: int = 1) -> float:
    return measure([sys.argv[2], *arguments], runs).cpu


def middle_games() -> None:
    with gzip.open(sys.argv[3], "rt") as rows:
        cases = [case for case in map(json.loads, rows) if case["name"].startswith("middle-")]
    ours = theirs = 0.0
    for case in cases:
        with tempfile.NamedTemporaryFile("w", suffix=".dcbg") as game:
            game.write(case["xml"])
            game.flush()
            ours += solve([game.name], case["value"]).cpu
        theirs += baseline(["6", "6", *re.findall(r'<line at="(.*?)"', case["xml"])])
    print(f"{len(cases)} middle games: {ours:.2f} s, baseline {theirs:.2f} s: {theirs / ours:.1f} times faster (target 10)")


def main() -> None:
    yardstick = 0.0
    for columns, rows, remark in ((5, 4, "the same board turned"), (4, 5, "target 10")):
        ours = solve(empty(columns, rows), 0, runs=SHORT_RUNS).cpu
        yardstick = baseline([str(columns), str(rows)], SHORT_RUNS)
        print(f"{columns} x {rows}: {ours:.3f} s, baseline {yardstick:.2f} s: {yardstick / ours:.1f} times faster ({remark})")
    middle_games()
    one = solve(empty(5, 5), 0)
    print(f"5 x 5: {one.cpu:.1f} s, {one.cpu / yardstick:.1f} times the baseline's 4 x 5 (target at most 30)", flush=True)
    two = solve(empty(5, 5), 0, threads=2)
    print(f"5 x 5, two threads: {two.elapsed:.1f} s elapsed against {one.elapsed:.1f} s: "
          f"{one.elapsed / two.elapsed:.2f} times faster (target 1.5); {two.cpu:.1f} s of CPU")
    positions = [json.loads(run.output)["nodes"] / 1e6 for run in (one, two)]
    print(f"5 x 5: {positions[0]:.1f} million positions on one thread, {positions[1]:.1f} million on two")
    print(f"Peak memory: {max(one.mebibytes, two.mebibytes):.0f} MiB (cap {MEMORY_MIB})")


if __name__ == "__main__":
    main()
