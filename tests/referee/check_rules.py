"""check_rules.py CASES: `dcb-cli replay` must see each game as an independent referee did, move by move."""
import json
import re
import subprocess
import sys
from pathlib import Path

from referee import BUILD, Case, judge_all, read_cases


def difference(got: Case, wanted: Case) -> str | None:
    for number, (step, wanted_step) in enumerate(zip(got["steps"], wanted["steps"]), 1):
        for key, value in wanted_step.items():
            found = sorted(step.get(key, [])) if key == "legal" else step.get(key)
            if found != value:
                return f"move {number}: {key} is {found}, should be {value}"
    if len(got["steps"]) != len(wanted["steps"]):
        return f"{len(got['steps'])} steps, should be {len(wanted['steps'])}"
    return next((f"{key} is {got.get(key)}, should be {wanted[key]}"
                 for key in ("over", "score", "winners") if got.get(key) != wanted[key]), None)


def fault_of(case: Case, game: Path) -> str | None:
    run = subprocess.run([BUILD / "dcb-cli", "replay", game, "--json"], capture_output=True, text=True)
    if case.get("refused"):
        return None if run.returncode == 1 and run.stderr else f"should be refused; got exit {run.returncode}"
    if "move" in case:
        refused = run.returncode == 1 and re.search(rf"\bmove {case['move']}\b", run.stderr)
        return None if refused else f"move {case['move']} is illegal; got exit {run.returncode}, {run.stderr!r}"
    return f"refused: {run.stderr.strip()}" if run.returncode else difference(json.loads(run.stdout), case["expect"])


sys.exit(judge_all(read_cases(sys.argv[1]), fault_of))
