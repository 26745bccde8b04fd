#!/usr/bin/python3
"""Remakes help/C/figures from the product in build/."""
import os
import re
import subprocess
import sys
import time
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[1]
FIGURES = SOURCE / "help/C/figures"
# The lesson and the move after which each diagram stands.
DIAGRAMS = {"chain": ("02", 14), "limits": ("04", 4), "backed": ("05", 4)}
SHOWN_MOVES = 62

sys.path.append(str(SOURCE / "tests/window"))
os.environ.update(DCB_SOURCE=str(SOURCE), DCB_BUILD=str(SOURCE / "build"), LC_ALL="C.UTF-8")
from desktop import desktop  # noqa: E402
from driver import Program, WindowTest, cli, xdotool  # noqa: E402


def shrink(path: Path) -> None:
    subprocess.run(["mogrify", "-strip", "+dither", "-colors", "255", path], check=True)


def capture(program: Program, name: str) -> None:
    xdotool("mousemove", 0, 0)
    time.sleep(3)
    program.screenshot(FIGURES / f"{name}.png")
    shrink(FIGURES / f"{name}.png")
    program.quit()


def capture_windows(home: WindowTest) -> None:
    example = home.write("Example.dcbg", (SOURCE / "data/learn/examples/standard.dcbg").read_text())
    home.prefer(window_size="(1180, 740)")
    program = home.start(SOURCE / "help/pictured-game.txt")
    program.activate("Play On")
    program.click("West", "button")
    program.click("Force", "button")
    program.find(re.compile("is left"))
    capture(program, "play")

    program = home.start(example)
    program.find("Board")
    program.press("End", *["Left"] * 30)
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
