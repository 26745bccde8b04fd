"""check_solver.py CASES: `dcb-cli solve` must find the value, and one of the best moves, that independent solvers found."""
import json
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

from referee import BUILD, Case, judge_all, read_cases


def meaning(element: str) -> tuple[str, dict[str, list[str]]]:
    """The order of a play's cards does not matter."""
    move = ElementTree.fromstring(element)
    return move.tag, {key: sorted(value.split()) for key, value in move.attrib.items()}


def fault_of(case: Case, game: Path) -> str | None:
    run = subprocess.run([BUILD / "dcb-cli", "solve", game, "--json"], capture_output=True, text=True)
    if run.returncode:
        return f"refused: {run.stderr.strip()}"
    got = json.loads(run.stdout)
    if got["value"] != case["value"]:
        return f"value is {got['value']}, should be {case['value']}"
    if "best" in case and meaning(got["best"]) not in map(meaning, case["best"]):
        return f"best is {got['best']}, should be one of {' '.join(case['best'])}"
    return None


sys.exit(judge_all(read_cases(sys.argv[1]), fault_of))
