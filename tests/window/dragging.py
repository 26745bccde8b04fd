"""Dropping a file on the window."""
import itertools
import os
import subprocess
from pathlib import Path

from desktop import stop
from driver import SOURCE, Program, WindowTest, xdotool


def drop_on_start_page(test: WindowTest, program: Program, file: Path, action: str = "COPY") -> str:
    """Returns the program's X window. drag_source.py says which signs it leaves in the home folder."""
    window, _ = program.place("New Game")
    dragger = subprocess.Popen([SOURCE / "tests/window/drag_source.py", file, test.home, action], text=True,
                               start_new_session=True, env=os.environ | {"GTK_A11Y": "none", "G_DEBUG": ""})
    test.addCleanup(stop, dragger)
    source = program.until(lambda: xdotool("search", "--onlyvisible", "--name", "^Drag Source$"), "the drag's source")
    xdotool("windowmove", window, 0, 0, "windowmove", source, 1300, 100)
    program.until(lambda: "X=13" in xdotool("getwindowgeometry", "--shell", source), "the drag's source to move")
    xdotool("mousemove", "--window", source, 100, 130, "mousedown", 1)
    places = itertools.chain(range(1300, 500, -100), itertools.cycle((500, 510)))

    def agreed() -> bool:
        """X11 forgets a drop that comes before the two programs have agreed on it."""
        xdotool("mousemove", next(places), 300)
        return (test.home / "agreed").exists()

    program.until(agreed, "the window to accept the drag")
    xdotool("mouseup", 1)
    return window
