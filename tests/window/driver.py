"""Drives the real program as a person would. Every step waits for what it needs, so none depends on speed.

A name is a widget's exact accessible name, or a compiled pattern to search for in it. Input is asynchronous:
after a click or key, wait for its effect (find, gone, until) before relying on it.
"""
import contextlib
import os
import re
import subprocess
import sys
import tempfile
import time
import unittest
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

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

Name = str | re.Pattern[str]


def xdotool(*arguments: object) -> str:
    return subprocess.run(["xdotool", *map(str, arguments)], capture_output=True, text=True).stdout.strip()


def cli(*arguments: object) -> str:
    return subprocess.run([BUILD / "dcb-cli", *map(str, arguments)], stdout=subprocess.PIPE, text=True, check=True).stdout


class Program:
    def __init__(self, home: Path, *arguments: object, environment: dict[str, str] | None = None,
                 command: list[str] | None = None) -> None:
        self.home = home
        # The toolkit frees little at exit; tests/window/test_endurance.py watches the window's memory instead.
        sanitizer = {"ASAN_OPTIONS": "detect_leaks=0:handle_sigtrap=1"}
        self.environment = os.environ | {"HOME": str(home)} | sanitizer | (environment or {})
        self.process = subprocess.Popen([*(command or [BUILD / "dots-cards-boxes"]), *map(str, arguments)], env=self.environment,
                                        cwd=home, stdout=subprocess.DEVNULL)
        self.connection = self.until(lambda: connection_of(self.process.pid), "the program to start")
        self.until(lambda: self.tree().children, "a window")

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

    def find(self, name: Name, role: str | None = None, within: Name | None = None, state: str | None = None) -> Widget:
        try:
            return self.until(lambda: next((w for w in self.matches(name, role, within) if state is None or w.has(state)), None),
                              f"{role or 'a widget'} named {name!r}")
        except AssertionError as error:
            raise AssertionError(f"{error}; there is: {list(dict.fromkeys(self.names()))}") from None

    def gone(self, name: Name, role: str | None = None, within: Name | None = None) -> None:
        self.until(lambda: not any(self.matches(name, role, within)), f"{name!r} to go")

    def place(self, name: Name, role: str | None = None, within: Name | None = None) -> tuple[str, tuple[int, int, int, int]]:
        """The X window and bounds of a sensitive widget, once it is laid out, at rest, and in the active window."""
        def at_rest() -> Any:
            for widget in self.matches(name, role, within):
                bounds = widget.bounds
                # The label in an insensitive button calls itself sensitive.
                if bounds[2] <= 0 or not widget.has("sensitive") or (widget.parent.name == widget.name and widget.parent.parent
                                                                     and not widget.parent.has("sensitive")):
                    continue
                window = xdotool("getactivewindow")
                if not window or widget.window.name not in ("", plain_text(xdotool("getwindowname", window))):
                    continue
                self.settle()
                # GTK 4.22 takes the window's frame off a position twice; for 4.8 this corner is at zero.
                left, top = (2 * min(corner, 0) for corner in widget.window.bounds[:2])
                return (window, (bounds[0] - left, bounds[1] - top, *bounds[2:])) if widget.bounds == bounds else None
            return None

        self.find(name, role, within)
        return self.until(at_rest, f"{name!r} to be ready for the pointer")

    def hover(self, name: Name, role: str | None = None, within: Name | None = None,
              at: tuple[float, float] = (0.5, 0.5)) -> None:
        window, (x, y, width, height) = self.place(name, role, within)
        xdotool("mousemove", "--window", window, int(x + width * at[0]), int(y + height * at[1]))

    def click(self, name: Name, role: str | None = None, within: Name | None = None, at: tuple[float, float] = (0.5, 0.5),
              button: int = 1) -> None:
        """With the pointer, so the widget must be in view.

        The button is held as long as a finger would hold it, since GTK 4.8 can drop a click of no duration. Should a
        click on a button or a line still change nothing at all, it is reported and made again, twice at most.
        """
        for attempt in range(3):
            self.hover(name, role, within, at)
            self.until(lambda: self.settle() or True)
            before = self.outlook(name, role, within)
            xdotool("mousedown", button)
            with contextlib.suppress(Gone):
                self.ping()
            xdotool("sleep", 0.06, "mouseup", button)
            if before is None or self.changes_from(before, name, role, within):
                return
            print(f"click {attempt + 1} on {name!r} changed nothing", file=sys.stderr)

    def outlook(self, name: Name, role: str | None, within: Name | None) -> object:
        """What a click on that widget should change; None unless it is a button, or a name in a list row."""
        try:
            widget = next(self.matches(name, role, within), None)
            if widget is None or not {widget.role, widget.parent.role} & {"button", "list item"}:
                return None
            return widget.path, widget.has("pressed"), widget.has("checked"), self.names()
        except Gone:
            return None

    def changes_from(self, before: object, name: Name, role: str | None, within: Name | None) -> bool:
        deadline = time.monotonic() + 8
        while self.process.poll() is None and self.outlook(name, role, within) == before:
            if time.monotonic() > deadline:
                return False
            time.sleep(0.03)
        return True

    def activate(self, name: Name, role: str | None = None, within: Name | None = None) -> None:
        """Through the widget's first accessible action: for what is scrolled out of view or in a popover."""
        self.until(lambda: self.find(name, role, within, "sensitive").ask("Action", "DoAction", "i", 0), f"{name!r} to act")

    def menu(self, item: Name, button: Name = "Main Menu") -> None:
        def opened() -> bool:
            self.click(button, "button")
            self.settle()
            return any(self.matches(item))

        self.until(opened, f"a menu with {item!r}")
        chosen = self.find(item).path
        self.activate(item)
        # Until the menu has closed, it would swallow the next click or key.
        patience = time.monotonic() + 4

        def closed() -> bool:
            still_open = any(widget.path == chosen for widget in self.tree().walk())
            # Some choices leave it open.
            if still_open and time.monotonic() > patience:
                self.press("Escape")
                time.sleep(1)
            return not still_open

        self.until(closed, "the menu to close")

    def set_text(self, name: Name, text: str, role: str | None = "text", within: Name | None = None) -> None:
        self.until(lambda: self.find(name, role, within).ask("EditableText",
                   "SetTextContents", "s", text), f"{name!r} to take text")

    def press(self, *keys: str) -> None:
        self.until(lambda: xdotool("getactivewindow", "getwindowpid") != "", "an active window")
        self.until(lambda: self.settle() or True)
        xdotool("key", *keys)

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

        def accepted() -> bool:
            # The chooser ignores its button until it has looked at the folder.
            for widget in self.matches(button, "button", title):
                widget.ask("Action", "DoAction", "i", 0)
                time.sleep(0.4)
                return False
            return True

        self.until(accepted, "the file chooser to close")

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
