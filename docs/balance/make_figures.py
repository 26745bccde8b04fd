#!/usr/bin/python3
"""Measures every table and chart of docs/balance.md again. A table stands between <!-- NAME --> and <!-- end -->."""
import argparse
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
SEED = 2027  # none of the variants was chosen on it
MEDIUM_GAMES = (100000, 10000)  # with one level in every seat, and for each of the two scores
SURVEY_GAMES = 10000
HARD_GAMES = {"close-call": (21000, 300), "trio": (5400, 120), "standard": (500, 200), "balanced": (500, 200)}
LABELS = {
    "first_player": "First player wins", "two_forces": "Two extra forces win", "without_force": "No force wins",
    "skill": "Stronger player scores", "cardless": "No cards scores", "ties": "Ties", "margin": "Margin", "routs": "Routs",
    "lead_changes": "Lead changes", "comebacks": "Comebacks", "settled": "Winner settled", "quiet_opening": "Quiet opening",
    "early_cards": "Early cards", "longest_turn": "Longest turn", "cards_played": "Cards played",
    "least_used": "Least used card", "choice": "Real choices",
}
MEANS = {"margin", "lead_changes", "longest_turn"}
DRAMA = [measure for measure in LABELS if measure not in ("first_player", "two_forces", "without_force")]
CLOSE_CALL_CHANGES = {
    "Close Call": "", "No cap": "turn-cap=0", "A cap of 2": "turn-cap=2", "A cap of 5": "turn-cap=5", "No opening": "opening=0",
    "Two forces each": "deck.force=6", "Random dealing": "dealing=random",
    "7 × 7 dots, opening 36": "columns=7 rows=7 opening=36",
}
STANDARD_CHANGES = {
    "Standard": "", "2 forces": "deck.force=2", "14 forces": "deck.force=14", "No backing": "backup=never",
    "A cap of 3": "turn-cap=3", "5 × 5 dots": "columns=5 rows=5", "7 × 7 dots": "columns=7 rows=7", "3 players": "players=3",
    "4 players": "players=4",
}

Figures = dict[str, Any]


class Lab:
    def __init__(self, program: str, cache: Path, threads: int | None) -> None:
        self.program = program
        self.cache = cache
        self.options = ["--seed", str(SEED), *(["--threads", str(threads)] if threads else [])]

    def ask(self, *words: object) -> Any:
        return json.loads(subprocess.check_output([self.program, *map(str, words), "--json"]))

    def figures(self, command: str) -> Figures:
        kept = self.cache / (re.sub(r"[^\w=.]+", "-", command) + ".json")
        if not kept.exists():
            print(command, file=sys.stderr)
            kept.write_text(json.dumps(self.ask(*command.split(), *self.options)), "utf-8")
        return dict(json.loads(kept.read_text("utf-8"))["figures"])

    def draw(self, command: str, *charts: str) -> None:
        with tempfile.TemporaryDirectory() as scratch:
            self.ask(*command.split(), *self.options, "--charts", scratch)
            for chart in charts:
                shutil.copy(Path(scratch) / f"{chart}.svg", FOLDER)

    def survey(self, variant: str, changes: str = "") -> Figures:
        settings = "".join(f" --set {change}" for change in changes.split())
        return self.figures(f"balance --variant {variant}{settings} --games {SURVEY_GAMES}")

    def study(self, variant: str, level: str) -> Figures:
        """The three trials of `balance`, but with few games for the two scores, which need little precision."""
        games, score_games = HARD_GAMES[variant] if level == "hard" else MEDIUM_GAMES
        figures = self.figures(f"simulate --variant {variant} --players {level} --games {games}")
        weaker = "medium" if level == "hard" else "easy"
        for measure, one, others in (("skill", level, weaker), ("cardless", f"{level}:no-cards", level)):
            players = ",".join([one] + [others] * (len(figures["turn_order"]) - 1))
            trial = self.figures(f"simulate --variant {variant} --players {players} --games {score_games}")
            figures["measures"][measure] = {"value": trial["players"]["1"]["score"]}
        return figures


def cell(figure: Any, share: bool = True, interval: bool = True) -> str:
    if figure["value"] is None:
        return "–"
    value, low, high = (figure[end] * (100 if share else 1) for end in ("value", "low", "high"))
    if not interval:
        return f"{value:.0f}%" if share else f"{value:.1f}"
    return f"{value:.1f}{'%' if share else ''} ({low:.1f} to {high:.1f})"


def measure_cell(figures: Figures, measure: str, interval: bool = True) -> str:
    return cell(figures["measures"][measure]["value"], measure not in MEANS, interval)


def publish(name: str, head: list[str], rows: list[list[str]]) -> None:
    table = "".join(f"| {' | '.join(row)} |\n" for row in [head, ["---"] * len(head), *rows])
    page, count = re.subn(f"(<!-- {name} -->\n).*?(<!-- end -->)", rf"\1\n{table}\n\2", PAGE.read_text("utf-8"), flags=re.S)
    if count != 1:
        sys.exit(f"{PAGE} must have one place for the table {name}")
    PAGE.write_text(page, "utf-8")


def publish_studies(lab: Lab, name: str, variants: list[str], measures: list[str]) -> None:
    """A column for each variant and level, and a row for each measure, after one for each seat if there are over two."""
    columns = {f"{variant.replace('-', ' ').title()}, {level}": lab.study(variant, level)
               for variant in variants for level in ("medium", "hard")}
    seats = next(iter(columns.values()))["turn_order"]
    rows = [[f"Seat {seat} wins", *(cell(figures["turn_order"][seat]["wins"]) for figures in columns.values())]
            for seat in seats if len(seats) > 2]
    rows += [[LABELS[measure], *(measure_cell(figures, measure) for figures in columns.values())] for measure in measures]
    publish(name, ["", *columns], rows)


def publish_survey(name: str, variants: dict[str, Figures], measures: list[str]) -> None:
    publish(name, ["", "Seats win, in turn order", *(LABELS[measure] for measure in measures)],
            [[label, ", ".join(cell(seat["wins"], interval=False) for seat in figures["turn_order"].values()),
              *(measure_cell(figures, measure, False) for measure in measures)] for label, figures in variants.items()])


def publish_small_classics(lab: Lab) -> None:
    rows = []
    for columns, height in ((3, 3), (4, 3), (4, 4)):
        rules = f"--variant classic --set columns={columns} --set rows={height}"
        wins = [measure_cell(lab.figures(f"simulate {rules} --players {level} --games {games}"), "first_player")
                for level, games in (("medium", SURVEY_GAMES), ("hard", 400))]
        value = lab.ask("solve", *rules.split())["value"]
        outcome = f"{'wins' if value > 0 else 'loses'} by {abs(value)}" if value else "ties"
        rows.append([f"{columns} × {height} dots", *wins, outcome])
    publish("solver", ["Classic's first player", "wins with medium", "wins with hard", "with perfect play"], rows)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", help="the path of dcb-cli")
    parser.add_argument("cache", type=Path, help="a folder that keeps each run's result; empty it when play or a measure changes")
    parser.add_argument("--threads", type=int)
    options = parser.parse_args()
    options.cache.mkdir(parents=True, exist_ok=True)
    lab = Lab(options.program, options.cache, options.threads)

    publish_studies(lab, "close-call", ["close-call", "balanced"], ["first_player", *DRAMA])
    publish_studies(lab, "trio", ["trio"], DRAMA)
    publish_studies(lab, "standard", ["standard"], ["first_player", "two_forces", "without_force", "skill", "cardless", "routs"])
    publish_survey("close-call-changes",
                   {label: lab.survey("close-call", changes) for label, changes in CLOSE_CALL_CHANGES.items()},
                   ["two_forces", "cardless", "ties", "margin", "comebacks", "early_cards"])
    publish_survey("standard-changes", {label: lab.survey("standard", changes) for label, changes in STANDARD_CHANGES.items()},
                   ["two_forces", "skill", "cardless", "routs"])
    built_in = [entry for entry in lab.ask("variants")["variants"] if entry["built_in"]]
    publish_survey("built-in", {entry["name"]: lab.survey(entry["id"]) for entry in built_in},
                   ["two_forces", "skill", "cardless", "margin", "routs", "comebacks", "cards_played"])
    publish_small_classics(lab)
    lab.draw(f"balance --variant close-call --compare balanced --games {SURVEY_GAMES}", "course", "margins")


if __name__ == "__main__":
    main()
