#!/usr/bin/python3
"""make-pictures.py [NAME…]: remakes help/C/figures from the product in build/, or only the pictures that are named."""
import os
import re
import subprocess
import sys
import time
from pathlib import Path
from xml.etree import ElementTree

SOURCE = Path(__file__).resolve().parents[1]
FIGURES = SOURCE / "help/C/figures"
EXAMPLE = SOURCE / "data/learn/examples/standard.dcbg"
# The lesson and the move after which each diagram stands.
DIAGRAMS = {"chain": ("02", 14), "limits": ("04", 4), "backed": ("05", 4)}

sys.path.append(str(SOURCE / "tests/window"))
os.environ.update(DCB_SOURCE=str(SOURCE), DCB_BUILD=str(SOURCE / "build"), LC_ALL="C.UTF-8")
from desktop import desktop  # noqa: E402
from driver import Program, WindowTest, cli, xdotool  # noqa: E402
from games import tricks_game  # noqa: E402
from positions import set_up_problem, solve_problem  # noqa: E402


def shrink(path: Path) -> None:
    subprocess.run(["mogrify", "-strip", "+dither", "-colors", "255", path], check=True)


def capture(program: Program, name: str) -> None:
    xdotool("mousemove", 0, 0)
    time.sleep(3)
    program.screenshot(FIGURES / f"{name}.png")
    shrink(FIGURES / f"{name}.png")
    program.quit()


def game_after_a_play(example: Path) -> str:
    """The example as two people's game, up to the refill after a late play."""
    game = ElementTree.parse(example).getroot()
    game.attrib.pop("title", None)
    for player in game.iter("player"):
        player.attrib.pop("computer", None)
    moves = next(game.iter("moves"))
    played = [move for move in moves if move.tag in ("line", "pass", "play", "refill")]
    moves[:] = played[:max(i for i, move in enumerate(played[:-18]) if move.tag == "refill") + 1]
    return ElementTree.tostring(game, encoding="unicode")


def play(home: WindowTest) -> Program:
    program = home.start(home.write("Friday.dcbg", game_after_a_play(EXAMPLE)))
    program.find("Cards in Force")
    return program


def house_rules(home: WindowTest) -> Program:
    program = home.start(home.write("Tricks.dcbg", tricks_game('<play table="ration encore shield"/><refill card="south"/>')))
    program.find("Cards in Force")
    return program


def new_game(home: WindowTest) -> Program:
    program = home.start()
    program.click("New Game", "button")
    return program


def draft(home: WindowTest) -> Program:
    cli("new", home.home / "draft.dcbv", "--variant", "draft")
    program = home.start("draft.dcbv")
    program.click("Start", "button")
    for _ in range(5):
        program.click("Take One for Me")
    return program


def review(home: WindowTest) -> Program:
    program = home.start(home.write("Example.dcbg", EXAMPLE.read_text()))
    program.find("Board")
    program.press("End", *["Left"] * 5)
    return program


def position(home: WindowTest) -> Program:
    program = home.start()
    set_up_problem(program)
    solve_problem(program)
    return program


def record(home: WindowTest) -> Program:
    """The easy computer's own, over games that are played and analysed here."""
    games = home.data / "games"
    games.mkdir(parents=True)
    for seed in range(1, 11):
        examples = home.home / f"examples-{seed}"
        cli("simulate", "--variant", "quick", "--players", "easy,medium", "--games", 2, "--seed", seed, "--examples", examples)
        played = min(examples.iterdir())
        played.write_text(re.sub("<game [^>]*>", f'<game format="1" date="2026-12-{seed:02}">', played.read_text()))
        cli("analyse", played, games / f"{seed}.dcbg", "--effort", 100)
    program = home.start()
    program.click("My Games", "button")
    program.click(re.compile("Easy"), within="Players")
    program.find("Score")
    return program


def editor(home: WindowTest) -> Program:
    program = home.start()
    program.click("Variants", "button")
    program.click("New Variant", "button")
    return program


def workshop(home: WindowTest) -> Program:
    program = editor(home)
    program.click("Workshop", "tab")
    program.activate("Start from Corner")
    program.click("Cap")
    return program


def balance(home: WindowTest) -> Program:
    program = editor(home)
    program.click("Balance", "tab")
    program.find("Try It")
    return program


def is_wanted(name: str) -> bool:
    return name in sys.argv[1:] or len(sys.argv) == 1


for figure, (lesson, move) in DIAGRAMS.items():
    if is_wanted(figure):
        cli("convert", SOURCE / f"data/learn/lessons/{lesson}.dcbg", FIGURES / f"{figure}.png", "--move", move, "--public")
        shrink(FIGURES / f"{figure}.png")
with desktop():
    for scene in (play, house_rules, new_game, draft, review, position, record, editor, workshop, balance):
        if is_wanted(figure := scene.__name__.replace("_", "-")):
            scratch = WindowTest()
            scratch.setUp()
            scratch.prefer(window_size="(1180, 740)")
            capture(scene(scratch), figure)
            scratch.doCleanups()
