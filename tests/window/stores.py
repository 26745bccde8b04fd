"""Fills a data folder with many drafts or variants. Their numbers are the order in which they are listed."""
import os
from pathlib import Path

from games import game

LONG_AGO = 1_600_000_000


def write_draft(data: Path, number: int, kind: str = "games") -> Path:
    folder = data / "drafts" / kind
    folder.mkdir(parents=True, exist_ok=True)
    path = folder / f"{number}.xml"
    path.write_text(game("a1-b1") if kind == "games" else f'<variant name="Draft {number}"/>')
    path.with_suffix(".notes").write_text(f"[Draft]\ntitle=Draft {number}\nsummary=Standard · Unfinished, 0–0\n")
    os.utime(path, (LONG_AGO - number, LONG_AGO - number))
    return path


def write_drafts(data: Path, count: int, kind: str = "games") -> None:
    for number in range(1, count + 1):
        write_draft(data, number, kind)


def write_variants(data: Path, count: int) -> None:
    folder = data / "variants"
    folder.mkdir(parents=True, exist_ok=True)
    for number in range(1, count + 1):
        (folder / f"{number}.dcbv").write_text(
            f'<variant name="House {number:04}"><description>The rules that we play at the café on Fridays, '
            f'with a board to suit the time that is left.</description><board columns="{3 + number % 5}"/></variant>')
