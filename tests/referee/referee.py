"""Runs a judge over a file of cases. docs/testing.md says where they come from."""
import gzip
import json
import os
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

Case = dict[str, Any]
BUILD = Path(os.environ.get("DCB_BUILD", Path(__file__).resolve().parents[2] / "build"))


def read_cases(name: str) -> list[Case]:
    with gzip.open(Path(__file__).parent / "cases" / f"{name}.jsonl.gz", "rt", encoding="utf-8") as rows:
        return [json.loads(row) for row in rows]


def judge_all(cases: list[Case], fault_of: Callable[[Case, Path], str | None]) -> int:
    """The exit status. The games that fail stay in a temporary folder, to be opened."""
    folder = Path(tempfile.mkdtemp(prefix="dcb-referee-"))
    failed = 0
    for case in cases:
        game = folder / f"{case['name']}.dcbg"
        game.write_text(case["xml"], encoding="utf-8")
        if fault := fault_of(case, game):
            failed += 1
            print(f"{game}: {fault}"[:400], file=sys.stderr)
        else:
            game.unlink()
    if not failed:
        folder.rmdir()
    print(f"{len(cases) - failed} of {len(cases)} cases agree")
    return 1 if failed or not cases else 0
