"""Drives the real program as a person would. Every step waits for what it needs, so none depends on speed.

A name is a widget's exact accessible name, or a compiled pattern to search for in it. Input is asynchronous:
after a click or key, wait for its effect (find, gone, until) before relying on it. No input is ever repeated.
"""
import contextlib
import os
import re
import subprocess
import tempfile
import time
import unittest
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import IO, Any

from accessible import ROOT, Gone, Widget, connection_of, listen, plain_role, plain_text, read_tree
from desktop import PATIENCE, until

APPLICATION_ID = "io.github.dotscardsboxes.DotsCardsBoxes"
BUILD = Path(os.environ["DCB_BUILD"])
SOURCE = Path(os.environ["DCB_SOURCE"])
TOOLKIT_SETTINGS = """[Settings]
gtk-enable-animations=false
gtk-cursor-blink=false
gtk-font-name=Cantarell 11
gtk-long-press-time=600000
"""
CONTROLS = {"button", "check box", "radio button", "spin button", "slider", "combo box", "text", "page tab", "menu item", "link"}
# When a curtain has just moved, the program ignores a press that could be the tail of a double click, so the driver makes none.
FRESH_SECONDS = 0.7
FRESH_PIXELS = 50

Name = str | re.Pattern[str]
Bounds = tuple[int, int, int, int]
Spot = tuple[str, int, int]


def xdotool(*arguments: object) -> str:
    return subprocess.run(["xdotool", *map(str, arguments)], capture_output=True, text=True).stdout.strip()


def cli(*arguments: object) -> str:
    return subprocess.run([BUILD / "dcb-cli", *map(str, arguments)], stdout=subprocess.PIPE, text=True, check=True).stdout


def in_x_window(widget: Widget, bounds: Bounds) -> Bounds:
    # GTK 4.22 takes the window's frame off a position twice; for 4.8 this corner is at zero.
    left, top = (2 * min(corner, 0) for corner in widget.window.bounds[:2])
    return bounds[0] - left, bounds[1] - top, bounds[2], bounds[3]


def without_tooltips(widget: Widget) -> list[object]:
    """For comparing trees. Even a lost click sends a tooltip away."""
    return [widget.path, widget.name, *(without_tooltips(child) for child in widget.children if child.name != "GtkTooltipWindow")]


def point_at(window: str, bounds: Bounds, at: tuple[float, float]) -> Spot:
    x, y, width, height = bounds
    spot = window, int(x + width * at[0]), int(y + height * at[1])
    xdotool("mousemove", "--window", *spot)
    return spot


def is_near(one: Spot, other: Spot) -> bool:
    return one[0] != other[0] or max(abs(one[1] - other[1]), abs(one[2] - other[2])) <= FRESH_PIXELS


def wait_out_tail(since: float) -> None:
    time.sleep(max(0, since + FRESH_SECONDS - time.monotonic()))


class Program:
    def __init__(self, home: Path, *arguments: object, environment: dict[str, str] | None = None,
                 command: list[str] | None = None, log: IO[str] | None = None) -> None:
        self.home = home
        self.last_click: tuple[Spot, float] = ("", 0, 0), 0
        self.last_key = "", 0.0
        self.clicks = 0
        # The toolkit frees little at exit; tests/window/test_endurance.py watches the window's memory instead.
        sanitizer = {"ASAN_OPTIONS": "detect_leaks=0:handle_sigtrap=1"}
        self.environment = os.environ | {"HOME": str(home)} | sanitizer | (environment or {})
        self.process = subprocess.Popen([*(command or [BUILD / "dots-cards-boxes"]), *map(str, arguments)], env=self.environment,
                                        cwd=home, stdout=subprocess.DEVNULL, stderr=log)
        self.connection = self.until(self.find_connection, "the program to start")
        self.until(lambda: self.tree().children, "a window")

    def find_connection(self) -> str | None:
        return connection_of(self.process.pid)

    def until(self, probe: Callable[[], Any], what: str = "a condition") -> Any:
        def guarded() -> Any:
            if self.process.poll() is not None:
                raise AssertionError(f"the program ended with status {self.process.returncode} while waiting for {what}")
            with contextlib.suppress(Gone):
                return probe()

        return until(guarded, what)

    def tree(self) -> Widget:
        return read_tree(self.connection)

    def listen(self) -> Callable[[], list[str]]:
        return listen(self.connection)

    def ping(self) -> None:
        """Returns when the program's main loop has come round."""
        Widget(self.connection, ROOT).ask("Accessible", "GetRoleName")

    def settle(self) -> None:
        """Waits until the main thread has slept for longer than a frame, so that no layout is still to come."""
        def runtime() -> str:
            return Path(f"/proc/{self.process.pid}/schedstat").read_text().split()[0]

        # A window that keeps animating never sleeps that long, but has been laid out many times by the end.
        for _ in range(60):
            self.ping()
            time.sleep(0.005)
            before = runtime()
            time.sleep(0.03)
            if ") S " in Path(f"/proc/{self.process.pid}/stat").read_text() and runtime() == before:
                return

    def names(self) -> list[str]:
        return [widget.name for widget in self.tree().walk() if widget.name]

    def matches(self, name: Name, role: str | None = None, within: Name | None = None) -> Iterator[Widget]:
        """What is there now, in the newest window first."""
        def called(widget: Widget, wanted: Name) -> bool:
            return widget.name == wanted if isinstance(wanted, str) else bool(wanted.search(widget.name))

        for window in reversed(self.tree().children):
            for widget in window.walk():
                if called(widget, name) and (within is None or any(called(above, within) for above in widget.ancestors())):
                    if role is None or widget.role == plain_role(role):
                        yield widget

    def wait_for(self, probe: Callable[[], Any], what: str) -> Any:
        """As until, but a failure tells what is on the screen."""
        try:
            return self.until(probe, what)
        except AssertionError as error:
            raise AssertionError(f"{error}; there is: {list(dict.fromkeys(self.names()))}") from None

    def find(self, name: Name, role: str | None = None, within: Name | None = None, state: str | None = None) -> Widget:
        return self.wait_for(lambda: next((w for w in self.matches(name, role, within) if state is None or w.has(state)), None),
                             f"{role or 'a widget'} named {name!r}")

    def gone(self, name: Name, role: str | None = None, within: Name | None = None) -> None:
        self.until(lambda: not any(self.matches(name, role, within)), f"{name!r} to go")

    def locate(self, name: Name, role: str | None, within: Name | None) -> tuple[Widget, str, Bounds] | None:
        """The first match that is sensitive, laid out and in the active window, with that X window and its bounds."""
        for widget in self.matches(name, role, within):
            bounds = widget.bounds
            # The label in an insensitive button calls itself sensitive.
            if bounds[2] <= 0 or not widget.has("sensitive") or (widget.parent.name == widget.name and widget.parent.parent
                                                                 and not widget.parent.has("sensitive")):
                continue
            window = xdotool("getactivewindow")
            if window and widget.window.name in ("", plain_text(xdotool("getwindowname", window))):
                return widget, window, bounds
        return None

    def place(self, name: Name, role: str | None = None, within: Name | None = None) -> tuple[str, Bounds]:
        """The X window and bounds of a sensitive widget, once it is laid out, at rest, and in the active window."""
        def at_rest() -> tuple[str, Bounds] | None:
            if not (found := self.locate(name, role, within)):
                return None
            widget, window, bounds = found
            self.settle()
            return (window, in_x_window(widget, bounds)) if widget.bounds == bounds else None

        return self.wait_for(at_rest, f"{name!r} to be ready for the pointer")

    def hover(self, name: Name, role: str | None = None, within: Name | None = None,
              at: tuple[float, float] = (0.5, 0.5)) -> None:
        point_at(*self.place(name, role, within), at)

    def click(self, name: Name, role: str | None = None, within: Name | None = None, at: tuple[float, float] = (0.5, 0.5),
              button: int = 1, changes: bool = True) -> None:
        """Once, with the pointer, so the widget must be in view.

        A click on a button, a line or a row must change something, unless `changes` is false.
        """
        def aim() -> tuple[Widget, Spot, object] | None:
            if not (found := self.locate(name, role, within)):
                return None
            widget, window, bounds = found
            self.settle()
            if widget.bounds != bounds:
                return None
            spot = point_at(window, in_x_window(widget, bounds), at)
            if is_near(spot, self.last_click[0]):
                wait_out_tail(self.last_click[1])
            self.settle()
            answers = changes and {widget.role, widget.parent.role} & {"button", "list item", "grid cell"}
            before = (widget.look(), without_tooltips(self.tree())) if answers else None
            # Hovering, or work that has just finished, may have moved or replaced it.
            return (widget, spot, before) if widget.bounds == bounds else None

        def changed() -> bool:
            try:
                # The target often tells, which spares reading the whole tree.
                return (self.process.poll() is not None or widget.look() != before[0]
                        or without_tooltips(self.tree()) != before[1])
            except Gone:
                return True

        widget, spot, before = self.wait_for(aim, f"{name!r} to be ready for the pointer")
        xdotool("mousedown", button)
        with contextlib.suppress(Gone):
            self.ping()
        # As long as a finger would hold it, since GTK 4.8 can drop a click of no duration.
        xdotool("sleep", 0.06, "mouseup", button)
        self.last_click = spot, time.monotonic()
        self.clicks += 1
        if before:
            until(changed, f"the click on {name!r} to change something")

    def choose_last(self, name: str) -> None:
        """In an open drop-down that may still be filling. Newer releases of GTK tell only of the choices that are in view."""
        def is_at_the_end() -> bool:
            self.press("End")
            return name in self.names()

        self.until(is_at_the_end, f"the last choice, {name!r}")
        self.press("End", "Return")

    def activate(self, name: Name, role: str | None = None, within: Name | None = None) -> None:
        """Through the widget's first accessible action: for what is scrolled out of view or in a popover."""
        self.until(lambda: self.find(name, role, within, "sensitive").ask("Action", "DoAction", "i", 0), f"{name!r} to act")

    def open_menu(self, item: Name, button: Name, submenu: Name | None) -> Widget:
        """Returns the item, ready to be chosen."""
        def entry(name: Name) -> Widget | None:
            # GTK 4.8 can name an item twice over, and then only its label matches.
            return next((w for match in self.matches(name) for w in (match, *match.ancestors()) if w.role == "menu item"
                         and w.has("sensitive")), None)

        def shown(name: Name) -> Widget:
            found = self.wait_for(lambda: entry(name), f"a menu with {name!r}")
            self.settle()
            return found

        # The wait for the item proves the click.
        self.click(button, "button", changes=False)
        if submenu:
            shown(submenu).ask("Action", "DoAction", "i", 0)
        return shown(item)

    def menu(self, item: Name, button: Name = "Main Menu", submenu: Name | None = None) -> None:
        chosen = self.open_menu(item, button, submenu)
        chosen.ask("Action", "DoAction", "i", 0)
        # Until the menu has closed, it would swallow the next click or key.
        self.until(lambda: all(widget.path != chosen.path for widget in self.tree().walk()), "the menu to close")

    def set_text(self, name: Name, text: str, role: str | None = "text", within: Name | None = None) -> None:
        self.until(lambda: self.find(name, role, within).ask("EditableText",
                   "SetTextContents", "s", text), f"{name!r} to take text")

    def press(self, *keys: str) -> None:
        if (key := keys[0].split("+")[-1]) == self.last_key[0] and key in ("Return", "space"):
            wait_out_tail(self.last_key[1])
        self.until(lambda: xdotool("getactivewindow", "getwindowgeometry") != "", "an active window")
        self.until(lambda: self.settle() or True)
        xdotool("key", *keys)
        self.last_key = keys[-1].split("+")[-1], time.monotonic()

    def type(self, text: str) -> None:
        xdotool("type", "--", text)

    def choose_file(self, title: str, path: Path, button: str = "Save") -> None:
        """Answers the file chooser of that title; its button is "Save" or "Open"."""
        self.place("Cancel", "button", title)
        if button == "Open":
            self.press("ctrl+l")

        def location() -> Widget | None:
            entries = (w for w in self.find(title).window.walk()
                       if "org.a11y.atspi.EditableText" in w.ask("Accessible", "GetInterfaces"))
            return next((w for w in entries if w.bounds[2] > 0 and any(part.has("focused") for part in w.walk())), None)

        self.until(location, "the location entry").ask("EditableText", "SetTextContents", "s", str(path))
        # Its button is insensitive until the chooser has looked at the folder.
        self.place(button, "button", title)
        self.activate(button, "button", title)
        self.gone(button, "button", title)

    def open(self, path: Path) -> None:
        """As the file manager would: in a new window."""
        subprocess.run([BUILD / "dots-cards-boxes", path], env=self.environment, check=True)

    def resize(self, width: int, height: int) -> None:
        xdotool("getactivewindow", "windowmove", 0, 0, "windowsize", width, height)

    def screenshot(self, path: object) -> None:
        subprocess.run(["import", "-window", xdotool("getactivewindow"), "-screen", "-strip", str(path)], check=True)

    def unnamed_controls(self) -> list[str]:
        """Where there are controls that a screen reader could not name."""
        def named(widget: Widget) -> bool:
            # For want of a label, GTK 4.8 gives the widget's type.
            return not re.fullmatch(r"((Gtk|Adw|Dcb)[A-Z]\w+)?", widget.name)

        def unnamed(widget: Widget) -> bool:
            return (not named(widget) and widget.role in CONTROLS and widget.bounds[2] > 0
                    and not any(named(above) and above.role in CONTROLS for above in widget.ancestors()))

        return self.until(lambda: [[f"{w.role} in {[above.name for above in w.ancestors() if named(above)]}"
                                    for w in self.tree().walk() if unnamed(w)]])[0]

    def quit(self) -> None:
        self.press("ctrl+q")
        status = self.process.wait(PATIENCE)
        assert status == 0, f"the program ended with status {status}"

    def kill(self) -> None:
        self.process.kill()
        self.process.wait()
        # Otherwise the next start could hand its files to the dead program.
        owner = ["gdbus", "call", "--session", "--dest", "org.freedesktop.DBus", "--object-path", "/", "--method",
                 "org.freedesktop.DBus.NameHasOwner", APPLICATION_ID]
        until(lambda: b"false" in subprocess.check_output(owner), "the bus to drop the program")


def slow(test):
    """Leaves a test to `tests/long window`."""
    test.slow = True
    return test


class WindowTest(unittest.TestCase):
    """Each test has an empty home folder, which its programs share."""

    def setUp(self) -> None:
        self.home = Path(self.enterContext(tempfile.TemporaryDirectory(prefix="dcb-home-", ignore_cleanup_errors=True)))
        self.data = self.home / ".local/share/dots-cards-boxes"
        self.write(".config/gtk-4.0/settings.ini", TOOLKIT_SETTINGS)
        # No help viewer, whatever this machine has.
        viewers = "x-scheme-handler/ghelp=yelp.desktop;org.gnome.Yelp.desktop;org.kde.khelpcenter.desktop;"
        self.write(".config/mimeapps.list", f"[Removed Associations]\n{viewers}\n")
        self.prefer(sound="false")
        # Whichever test had the desktop before, the pointer starts in the same state.
        xdotool("mouseup", 1, "mousemove", 960, 540)

    def write(self, name: str, text: str) -> Path:
        path = self.home / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
        return path

    def prefer(self, **values: str) -> None:
        """Replaces the settings, before a start. Values are in GVariant text."""
        lines = [f"{key.replace('_', '-')}={value}" for key, value in ({"sound": "false"} | values).items()]
        self.write(".config/glib-2.0/settings/keyfile", "\n".join([f"[{APPLICATION_ID.replace('.', '/')}]", *lines, ""]))

    def start(self, *arguments: object, **options: Any) -> Program:
        program = Program(self.home, *arguments, **options)
        self.addCleanup(lambda: program.process.poll() is None and program.kill())
        return program
