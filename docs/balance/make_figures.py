#!/usr/bin/python3
"""Measures every table and chart of docs/balance.md again. Usage: make_figures.py build/dcb-cli [OPTION...]

Options, such as --threads 1, go to every run. A table stands between <!-- NAME --> and <!-- end -->.
"""
import json
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

FOLDER = Path(__file__).resolve().parent
PAGE = FOLDER.with_suffix(".md")
MAIN_GAMES = {"medium": 100000, "hard": 6000}
SIDE_GAMES = {"medium": 10000, "hard": 500}
MEASURES = {"first_player": "First player wins", "two_forces": "Two extra forces win", "without_force": "No force wins",
            "skill": "Stronger player scores", "cardless": "No cards scores", "margin": "Winning margin"}
COMPARISONS = {
    "forces": {f"{count} forces": f"deck.force={count}" for count in (2, 4, 14)},
    "rules": {"Equal forces": "dealing=equal-force", "Claimable boxes": "open-boxes=claimable", "No backing": "backup=never",
              "As Written": "surrender=complete must-claim=started", "Forfeit": "surrender=forfeit"},
    "sizes": {f"{dots} × {dots} dots": f"columns={dots} rows={dots}" for dots in (4, 5, 7)},
    "players": {"3 players": "players=3", "4 players": "players=4", "2 teams of 2": "players=4 teams=on"},
}


def run(words: str, charts: dict[str, str] | None = None) -> Any:
    """The figures of one command. `charts` maps the ids of those to keep to their file names."""
    with tempfile.TemporaryDirectory() as scratch:
        command = [sys.argv[1], *words.split(), *sys.argv[2:], "--json", *(["--charts", scratch] if charts else [])]
        output = subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout
        for chart, name in (charts or {}).items():
            shutil.copy(Path(scratch) / f"{chart}.svg", FOLDER / f"{name}.svg")
    return json.loads(output)["figures"]


def cell(figure: Any, share: bool = True) -> str:
    if figure["value"] is None:
        return "–"
    value, low, high = (f"{figure[end] * (100 if share else 1):.1f}" for end in ("value", "low", "high"))
    return f"{value}{'%' if share else ''} ({low} to {high})"


def measure_cell(figures: Any, measure: str, column: str = "value") -> str:
    return cell(figures["measures"][measure][column], measure != "margin")


def publish(name: str, head: list[str], rows: list[list[str]]) -> None:
    table = "".join(f"| {' | '.join(row)} |\n" for row in [head, ["---"] * len(head), *rows])
    page, count = re.subn(f"(<!-- {name} -->\n).*?(<!-- end -->)", rf"\1\n{table}\n\2", PAGE.read_text("utf-8"), flags=re.S)
    if count != 1:
        sys.exit(f"{PAGE} must have one place for the table {name}")
    PAGE.write_text(page, "utf-8")


def publish_main() -> None:
    charts = {"medium": {"margins": "margins"}, "hard": {"card-worth": "card-worth", "skill": "skill"}}
    both = {level: run(f"balance --compare balanced --player {level} --games {games}", charts[level])
            for level, games in MAIN_GAMES.items()}
    for name, column in (("standard", "value"), ("balanced", "compared")):
        publish(name, [name.title(), *both], [[label, *(measure_cell(figures, measure, column) for figures in both.values())]
                                              for measure, label in MEASURES.items()])
    publish("cards", ["Card", *(f"{what}, {level}" for what in ("Played", "One more, in boxes") for level in both)],
            [[card.title(), *(cell(figures["cards"][card][column], column == "played")
                              for column in ("played", "worth") for figures in both.values())] for card in both["hard"]["cards"]])


def publish_comparison(name: str, variants: dict[str, str]) -> None:
    measures = ["first_player", "two_forces", "skill", "cardless"]
    rows = []
    for label, changes in variants.items():
        settings = " ".join(f"--set {change}" for change in changes.split())
        for level, games in SIDE_GAMES.items():
            figures = run(f"balance {settings} --player {level} --games {games}")
            rows.append([label, level, *(measure_cell(figures, measure) for measure in measures)])
    publish(name, ["Change", "Players", *(MEASURES[measure] for measure in measures)], rows)


def main() -> None:
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    publish_main()
    run(f"simulate --games {MAIN_GAMES['medium']}", {"forces": "forces"})
    run(f"sweep --vary columns=4..7 --vary rows=4..7 --games {SIDE_GAMES['medium']}", {"first_player": "sizes"})
    for name, variants in COMPARISONS.items():
        publish_comparison(name, variants)


if __name__ == "__main__":
    main()
