#!/usr/bin/python3
"""How many critical classic positions the expert keeps won, each in a fresh process.

usage: bench_critical.py CLI CASES SECONDS

Each line of CASES is a JSON object with the `moves` of a game on 6 x 6 dots and the `winning` lines after them.
"""
import json
import re
import sys
import tempfile
from pathlib import Path

from bench_release import Program


def main() -> None:
    if len(sys.argv) != 4:
        sys.exit(__doc__)
    program = Program(sys.argv[1])
    cases = [json.loads(line) for line in Path(sys.argv[2]).read_text(encoding="utf-8").splitlines()]
    missed = []
    with tempfile.TemporaryDirectory() as folder:
        game = Path(folder) / "game.txt"
        for case in cases:
            game.write_text(f"Variant: Classic\n{case['moves']}\n", encoding="utf-8")
            move = program.ask("suggest", str(game), f"--time={sys.argv[3]}")["move"]
            if "-".join(re.findall(r"[a-f][1-6]", move)) not in case["winning"]:
                missed.append(60 - len(case["moves"].split()))
    print(f"kept {len(cases) - len(missed)} of {len(cases)}; undrawn lines of those missed: {missed}")
    print(f"slowest move {program.slowest:.3f} s, peak memory {program.mebibytes:.0f} MiB")


if __name__ == "__main__":
    main()
