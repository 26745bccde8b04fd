"""The two plain solvers of tests/bench/baselines must find the referee's values, or a ratio to them would mean nothing."""
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

from referee import BUILD, Case, judge_all, read_cases

# The table has a byte for every set of undrawn lines.
MOST_UNDRAWN = 20


def arguments_of(case: Case) -> tuple[int, int, list[str]]:
    game = ElementTree.fromstring(case["xml"])
    board = game.find("variant/board")
    return int(board.get("columns")), int(board.get("rows")), [line.get("at") for line in game.iter("line")]


def lines_of(columns: int, rows: int) -> int:
    return 2 * columns * rows - columns - rows


def is_small(case: Case) -> bool:
    columns, rows, drawn = arguments_of(case)
    return case["name"].startswith("sacrifice-") and lines_of(columns, rows) - len(drawn) <= MOST_UNDRAWN


def fault_of(case: Case, _game: Path) -> str | None:
    columns, rows, drawn = arguments_of(case)
    sacrifice = case["name"].split("-")[1]
    calls = [["table-solver", columns, rows, sacrifice]]
    if sacrifice == "on" and min(columns, rows) > 2 and lines_of(columns, rows) <= 64:
        calls.append(["search-solver", columns, rows])
    for program, *arguments in calls:
        output = subprocess.check_output([BUILD / "tests/bench/baselines" / program, *map(str, arguments), *drawn], text=True)
        if int(output.split()[0]) != case["value"]:
            return f"{program} gives {output.split()[0]}, should give {case['value']}"
    return None


sys.exit(judge_all(list(filter(is_small, read_cases("solver"))), fault_of))
