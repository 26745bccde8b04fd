#!/usr/bin/python3
"""Plays the expert against that of an older program, at equal time, with a fresh process for every move.

usage: bench_release.py NEW_CLI OLD_CLI VARIANT GAMES SECONDS [FIRST_DEAL]

The variant is a name or a file, for two sides. Each deal is played from both seats, with the tables that the older
program's expert picks. A game takes up to a hundred times SECONDS, and means something only on an idle machine.
"""
import json
import math
import os
import re
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Any


@dataclass
class Program:
    path: str
    mebibytes: float = 0
    slowest: float = 0
    seconds: float = 0

    def ask(self, *arguments: str) -> Any:
        start = time.monotonic()
        with subprocess.Popen([self.path, *arguments, "--json"], stdout=subprocess.PIPE, text=True) as child:
            output = child.stdout.read() if child.stdout is not None else ""
            _, status, usage = os.wait4(child.pid, 0)
        if status != 0:
            sys.exit(f"{self.path} {' '.join(arguments)} failed")
        elapsed = time.monotonic() - start
        self.mebibytes = max(self.mebibytes, usage.ru_maxrss / 1024)
        self.slowest = max(self.slowest, elapsed)
        self.seconds += elapsed
        return json.loads(output)


def deal(referee: Program, variant: str, number: int, folder: Path) -> str:
    """A game file up to where its moves go."""
    referee.ask("simulate", f"--variant={variant}", "--games=1", f"--seed={number}", "--players=expert", "--effort=1",
                f"--examples={folder}")
    head = re.match(r".*<moves[^>]*>\n", (folder / "typical.dcbg").read_text(encoding="utf-8"), re.DOTALL)
    if head is None:
        sys.exit(f"deal {number} has no moves")
    return head.group()


def play(referee: Program, sides: list[Program], text: str, seconds: str, seed: int, game: Path) -> list[int]:
    """The winning sides, from 0."""
    while True:
        game.write_text(f"{text}</moves></game>\n", encoding="utf-8")
        standing = referee.ask("replay", str(game))
        if standing["over"]:
            return sorted({(seat - 1) % 2 for seat in standing["winners"]})
        seat = referee.ask("suggest", str(game), "--player=random")["seat"]
        text += sides[(seat - 1) % 2].ask("suggest", str(game), f"--time={seconds}", f"--seed={seed}")["move"] + "\n"


def wilson(score: float, games: int) -> str:
    z = 1.96
    middle = (score + z * z / 2) / (games + z * z)
    reach = z * math.sqrt(score * (games - score) / games + z * z / 4) / (games + z * z)
    return f"{score / games:.1%} ({middle - reach:.1%} to {middle + reach:.1%})"


def main() -> None:
    if len(sys.argv) not in (6, 7):
        sys.exit(__doc__)
    new, old, referee = Program(sys.argv[1]), Program(sys.argv[2]), Program(sys.argv[2])
    variant, games, seconds = sys.argv[3], int(sys.argv[4]), sys.argv[5]
    first = int(sys.argv[6]) if len(sys.argv) > 6 else 1
    score = 0.0
    with tempfile.TemporaryDirectory() as folder:
        for game in range(games):
            number, side = first + game // 2, game % 2
            winners = play(referee, [old, new] if side else [new, old], deal(referee, variant, number, Path(folder)),
                           seconds, number, Path(folder) / "game.dcbg")
            score += (side in winners) / len(winners)
            if (game + 1) % 10 == 0 or game + 1 == games:
                print(f"{score:g} of {game + 1} games: {wilson(score, game + 1)}", flush=True)
    for name, program in (("new", new), ("old", old)):
        print(f"{name}: {program.seconds / games:.1f} s a game, slowest move {program.slowest:.3f} s, "
              f"peak memory {program.mebibytes:.0f} MiB")


if __name__ == "__main__":
    main()
