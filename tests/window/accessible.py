"""The accessibility tree of a running program, read over D-Bus as a screen reader would."""
import contextlib
import functools
import re
from collections.abc import Callable, Iterator
from typing import Any

from dbus.bus import BusConnection
from dbus.exceptions import DBusException
from dbus.lowlevel import MethodCallMessage, MethodReturnMessage
from gi.repository import Gio, GLib

ROOT = "/org/a11y/atspi/accessible/root"
STATES = {"active": 1, "checked": 4, "editable": 7, "focusable": 11,
          "focused": 12, "pressed": 20, "selected": 23, "sensitive": 24}
WINDOW_COORDINATES = 1
ANSWER_SECONDS = 120
# Releases of GTK differ in what they call these.
SAME_ROLES = {"push button": "button", "toggle button": "button", "text box": "text", "search box": "text", "entry": "text",
              "checkbox": "check box", "switch": "check box", "radio": "radio button", "tab": "page tab",
              "menu item checkbox": "menu item", "menu item radio": "menu item", "check menu item": "menu item",
              "radio menu item": "menu item"}


def plain_text(text: str) -> str:
    """Without the marks of test_screens.py's pseudo-language."""
    return re.sub("«| ·*»", "", text)


def plain_role(role: str) -> str:
    return SAME_ROLES.get(role, role)


class Gone(Exception):
    """The widget was destroyed while it was being read."""


def bus_address() -> str:
    session = Gio.bus_get_sync(Gio.BusType.SESSION)
    return session.call_sync("org.a11y.Bus", "/org/a11y/bus", "org.a11y.Bus", "GetAddress", None, None, 0, -1, None)[0]


@functools.cache
def bus() -> Gio.DBusConnection:
    flags = Gio.DBusConnectionFlags.AUTHENTICATION_CLIENT | Gio.DBusConnectionFlags.MESSAGE_BUS_CONNECTION
    return Gio.DBusConnection.new_for_address_sync(bus_address(), flags, None, None)


@functools.cache
def quick_bus() -> BusConnection:
    """Through PyGObject, reading whole trees costs more than the program under test does."""
    return BusConnection(bus_address())


def call(name: str, path: str, interface: str, method: str, signature: str = "", *arguments: Any) -> Any:
    try:
        reply = bus().call_sync(name, path, interface, method, GLib.Variant(f"({signature})", arguments), None, 0,
                                ANSWER_SECONDS * 1000, None)
    except GLib.Error as error:
        raise Gone(error.message) from error
    return next(iter(reply.unpack()), None)


def registered_programs() -> list[str]:
    """GTK 4.8 fails when it is asked anything before it has registered."""
    return [name for name, _ in call("org.a11y.atspi.Registry", ROOT, "org.a11y.atspi.Accessible", "GetChildren")]


def connection_of(pid: int) -> str | None:
    daemon = ("org.freedesktop.DBus", "/org/freedesktop/DBus", "org.freedesktop.DBus")
    for name in registered_programs():
        try:
            if call(*daemon, "GetConnectionUnixProcessID", "s", name) == pid:
                return name
        except Gone:
            continue
    return None


def subscribe(connection: str, take: Callable[..., None]) -> int:
    subscription = bus().signal_subscribe(connection, "org.a11y.atspi.Event.Object", None, None, None,
                                          Gio.DBusSignalFlags.NONE, take)
    # Newer releases of GTK are silent until somebody registers.
    call("org.a11y.atspi.Registry", "/org/a11y/atspi/registry", "org.a11y.atspi.Registry", "RegisterEvent",
         "sass", "object:", [], "")
    return subscription


def take_events() -> None:
    while GLib.MainContext.default().iteration(False):
        pass


def listen(connection: str) -> Callable[[], list[str]]:
    """Returns a function that tells what the program has announced since, in either of GTK's ways."""
    said: list[str] = []

    def take(_bus: Any, _sender: str, _path: str, _interface: str, signal: str, values: GLib.Variant) -> None:
        detail, _, _, text = values.unpack()[:4]
        if signal == "Announcement" or detail == "accessible-description":
            said.append(text)

    def heard() -> list[str]:
        take_events()
        return said

    subscribe(connection, take)
    return heard


@contextlib.contextmanager
def listen_for_focus(connection: str) -> Iterator[Callable[[], str]]:
    """Gives a function that tells the path of the widget that last said that it has the focus."""
    paths = [""]

    def take(_bus: Any, _sender: str, path: str, _interface: str, _signal: str, values: GLib.Variant) -> None:
        if values.unpack()[:2] == ("focused", 1):
            paths.append(path)

    subscription = subscribe(connection, take)
    yield lambda: take_events() or paths[-1]
    bus().signal_unsubscribe(subscription)


class Widget:
    """Its name and children are as they were when the tree was read; everything else is asked afresh."""

    def __init__(self, connection: str, path: str, parent: "Widget | None" = None) -> None:
        self.connection, self.path, self.parent = connection, path, parent
        self.name = ""
        self.children: list[Widget] = []

    def ask(self, interface: str, method: str, signature: str = "", *arguments: Any) -> Any:
        return call(self.connection, self.path, f"org.a11y.atspi.{interface}", method, signature, *arguments)

    def get(self, interface: str, name: str) -> Any:
        return call(
            self.connection, self.path, "org.freedesktop.DBus.Properties", "Get", "ss", f"org.a11y.atspi.{interface}", name)

    @property
    def role(self) -> str:
        return plain_role(self.ask("Accessible", "GetRoleName"))

    @property
    def description(self) -> str:
        return self.get("Accessible", "Description")

    @property
    def bounds(self) -> tuple[int, int, int, int]:
        return self.ask("Component", "GetExtents", "u", WINDOW_COORDINATES)

    @property
    def text(self) -> str:
        return self.ask("Text", "GetText", "ii", 0, self.get("Text", "CharacterCount"))

    @property
    def window(self) -> "Widget":
        return self if self.parent.path == ROOT else self.parent.window

    def has(self, state: str) -> bool:
        return bool(self.ask("Accessible", "GetState")[0] >> STATES[state] & 1)

    def look(self) -> tuple[str, int]:
        """Its name and the states that a whole click can change. The focus moves even at half a click."""
        states = self.ask("Accessible", "GetState")[0]
        return self.get("Accessible", "Name"), states & sum(1 << STATES[state] for state in ("checked", "pressed", "sensitive"))

    def ancestors(self) -> Iterator["Widget"]:
        if self.parent:
            yield self.parent
            yield from self.parent.ancestors()

    def walk(self) -> Iterator["Widget"]:
        yield self
        for child in self.children:
            yield from child.walk()


@functools.cache
def plain_name(name: str) -> str:
    # GTK 4.8 names a button with a mnemonic twice over: "_Save Save".
    return plain_text(re.sub(r"^([^_]*)_(.*) \1\2$", r"\1\2", name))


def read_cache(connection: str) -> dict[str, tuple[str, int]]:
    """The name and number of children of each widget that has been asked about before.

    It keeps those that have been hidden since, so only a parent can tell who its children are.
    """
    try:
        items = quick_bus().call_blocking(connection, "/org/a11y/atspi/cache", "org.a11y.atspi.Cache", "GetItems", "", [],
                                          ANSWER_SECONDS)
    except DBusException:
        return {}
    return {str(item[0][1]): (str(item[6]), item[4]) for item in items if item[0][1] != ROOT}


def ask_each(widgets: list[Widget], interface: str, method: str, *numbers: int) -> list[Any]:
    """Asks them all before it waits. The answer is None where a widget has gone, or lacks the interface."""
    answers: list[Any] = [None] * len(widgets)

    def ask(index: int, widget: Widget) -> Any:
        def answered(reply: Any) -> None:
            if isinstance(reply, MethodReturnMessage):
                answers[index] = reply.get_args_list()[0]

        question = MethodCallMessage(widget.connection, widget.path, f"org.a11y.atspi.{interface}", method)
        question.append(*numbers, signature="u" * len(numbers))
        return quick_bus().send_message_with_reply(question, answered, ANSWER_SECONDS, require_main_loop=False)

    for question in [ask(index, widget) for index, widget in enumerate(widgets)]:
        question.block()
    return answers


def read_tree(connection: str) -> Widget:
    """Asks about a whole generation of widgets before it waits for an answer."""
    def ask(widget: Widget, take: Callable[[Widget, Any], None], interface: str, method: str, *arguments: str) -> Any:
        def answered(reply: Any) -> None:
            if isinstance(reply, MethodReturnMessage):
                take(widget, reply.get_args_list()[0])

        question = MethodCallMessage(connection, widget.path, interface, method)
        question.append(*arguments)
        return quick_bus().send_message_with_reply(question, answered, ANSWER_SECONDS, require_main_loop=False)

    def take_name(widget: Widget, name: str) -> None:
        widget.name = plain_name(str(name))

    def take_children(widget: Widget, children: list[tuple[str, str]]) -> None:
        widget.children = [Widget(connection, str(path), widget) for _, path in children]

    def questions_about(widget: Widget) -> Iterator[Any]:
        name, n_children = cache.get(widget.path, (None, None))
        if name is None:
            yield ask(widget, take_name, "org.freedesktop.DBus.Properties", "Get", "org.a11y.atspi.Accessible", "Name")
        else:
            take_name(widget, name)
        if n_children != 0:
            yield ask(widget, take_children, "org.a11y.atspi.Accessible", "GetChildren")

    cache = read_cache(connection)
    root = Widget(connection, ROOT)
    generation = [root]
    while generation:
        questions = [question for widget in generation for question in questions_about(widget)]
        for question in questions:
            question.block()
        generation = [child for widget in generation for child in widget.children]
    return root
