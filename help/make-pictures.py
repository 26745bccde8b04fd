#!/usr/bin/python3
"""Remakes help/C/figures from the product in build/."""
import os
import subprocess
import sys
import time
from pathlib import Path
from xml.etree import ElementTree

SOURCE = Path(__file__).resolve().parents[1]
FIGURES = SOURCE / "help/C/figures"
# The lesson and the move after which each diagram stands.
DIAGRAMS = {"chain": ("02", 14), "limits": ("04", 4), "backed": ("05", 4)}

sys.path.append(str(SOURCE / "tests/window"))
os.environ.update(DCB_SOURCE=str(SOURCE), DCB_BUILD=str(SOURCE / "build"), LC_ALL="C.UTF-8")
from desktop import desktop  # noqa: E402
from driver import Program, WindowTest, cli, xdotool  # noqa: E402
from games import tricks_game  # noqa: E402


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


def capture_windows(home: WindowTest) -> None:
    example = home.write("Example.dcbg", (SOURCE / "data/learn/examples/standard.dcbg").read_text())
    home.prefer(window_size="(1180, 740)")
    program = home.start(home.write("Friday.dcbg", game_after_a_play(example)))
    program.find("Cards in Force")
    capture(program, "play")

    program = home.start(home.write("Tricks.dcbg", tricks_game('<play table="ration encore shield"/><refill card="south"/>')))
    program.find("Cards in Force")
    capture(program, "house-rules")

    cli("new", home.home / "draft.dcbv", "--variant", "draft")
    program = home.start("draft.dcbv")
    program.click("Start", "button")
    for _ in range(5):
        program.click("Take One for Me")
    capture(program, "draft")

    program = home.start(example)
    program.find("Board")
    program.press("End", *["Left"] * 5)
    capture(program, "review")

    program = home.start()
    program.click("Variants", "button")
    program.click("New Variant", "button")
    capture(program, "editor")


for figure, (lesson, move) in DIAGRAMS.items():
    cli("convert", SOURCE / f"data/learn/lessons/{lesson}.dcbg", FIGURES / f"{figure}.png", "--move", move, "--public")
    shrink(FIGURES / f"{figure}.png")
with desktop():
    scratch = WindowTest()
    scratch.setUp()
    capture_windows(scratch)
    scratch.doCleanups()
