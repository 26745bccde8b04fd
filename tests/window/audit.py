"""What a machine can check of any screen: names, text for pictures, that all is inside the window, and the way of Tab.

Each check returns its faults in words.
"""
import re
from collections import Counter
from dataclasses import dataclass

from accessible import STATES, WINDOW_COORDINATES, Widget, ask_each, listen_for_focus, plain_role
from driver import CONTROLS, Bounds, Program, in_x_window, xdotool

# Without a compositor, GTK adds a frame of a few pixels.
FRAME = 10
MOST_STOPS = 200
# GTK gives this role's number, but not its name.
SCROLL_PANE = 49
CONTROLLER_FOR = 3
NO_ROLES = {"filler", "generic", "invalid", "none", "unknown", "widget"}
# Orca says their names as the focus enters them.
SETS = {"list", "list box", "grid", "tab list", "page tab list", "radio group", "tree"}
# The window manager has keys for the first three, and a game's row takes Delete and Space for the others.
WITH_OWN_KEYS = {"Minimize", "Maximize", "Close", "Delete Game", "Selected"}
TWICE = re.compile(r"(.{3,}) \1")
SEAT = re.compile(r", [-−]?\d+ (box|point)")
# Two copies of a card rightly sound the same.
CARD = re.compile(r"^(North|South|East|West|Horizontal|Vertical|Virgin|Join Own|Join Opponent|Force)\b")
BOARD_PART = re.compile(r"^([a-z]\d+-[a-z]\d+|(Box|Dot) [a-z]\d+)\b")


def is_named(widget: Widget) -> bool:
    # For want of a label, GTK 4.8 gives the widget's type.
    return not re.fullmatch(r"((Gtk|Adw|Dcb)[A-Z]\w+)?", widget.name)


@dataclass
class Facts:
    role: str
    states: int
    bounds: Bounds

    def has(self, state: str) -> bool:
        return bool(self.states >> STATES[state] & 1)


class Audit:
    """Of the active window, as it is now."""

    def __init__(self, program: Program) -> None:
        self.program = program
        self.size = tuple(map(int, re.findall(r"(\d+)x(\d+)", xdotool("getactivewindow", "getwindowgeometry"))[0]))
        program.until(self.read, "the screen to be read")

    def read(self) -> bool:
        windows = self.program.tree().children
        self.window = next((window for window in reversed(windows) if window.has("active")), windows[-1])
        widgets = list(self.window.walk())
        answers = zip(ask_each(widgets, "Accessible", "GetRoleName"), ask_each(widgets, "Accessible", "GetState"),
                      ask_each(widgets, "Component", "GetExtents", WINDOW_COORDINATES),
                      ask_each(widgets, "Accessible", "GetRole"))
        self.facts = {widget: Facts("scroll pane" if number == SCROLL_PANE else plain_role(str(role)),
                                    int(states[0]) if states else 0, tuple(map(int, bounds or [0] * 4)))
                      for widget, (role, states, bounds, number) in zip(widgets, answers)}
        # GTK 4.8 also tells of the pages whose tabs are not chosen.
        other_tabs = [widget for widget, facts in self.facts.items() if facts.role == "page tab" and not facts.has("selected")]
        pages = [Widget(self.program.connection, str(path)) for relations in ask_each(other_tabs, "Accessible", "GetRelationSet")
                 for kind, targets in relations or [] if kind == CONTROLLER_FOR for _, path in targets]
        other_pages = {path for children in ask_each(pages, "Accessible", "GetChildren") for _, path in children or []}
        self.shown = [widget for widget in widgets if min(self.facts[widget].bounds[2:]) > 0
                      and not any(above.path in other_pages for above in self.lineage(widget))]
        return True

    def lineage(self, widget: Widget) -> list[Widget]:
        return [widget, *(above for above in widget.ancestors() if above in self.facts)]

    def tell(self, widget: Widget) -> str:
        place = [above.name for above in self.lineage(widget)[1:] if above.name]
        return f"{self.facts[widget].role} {widget.name!r} in {place[:3]}"

    def control_of(self, widget: Widget) -> Widget:
        """An entry, a spin button or a menu button may give the focus to a part of itself."""
        return next((w for w in reversed(self.lineage(widget)[:3]) if self.facts[w].role in CONTROLS), widget)

    def is_for_tab(self, widget: Widget) -> bool:
        has_own_key = widget.name in WITH_OWN_KEYS and all(child.name != widget.name for child in widget.children)
        return (self.facts[widget].role in CONTROLS and not has_own_key
                and all(self.facts[above].has("sensitive") for above in self.lineage(widget)))

    def unnamed(self) -> list[str]:
        controls = [widget for widget in self.shown if self.facts[widget].role in CONTROLS]
        return ([f"no name: {self.tell(widget)}" for widget in controls
                 if not any(is_named(w) and self.facts[w].role in CONTROLS for w in self.lineage(widget))]
                + [f"named twice: {self.tell(widget)}" for widget in controls if TWICE.fullmatch(widget.name)])

    def mute_pictures(self) -> list[str]:
        """A picture has a name, or is part of a control that has. A chart takes the focus, and has its figures as text."""
        pictures = [widget for widget in self.shown if self.facts[widget].role == "image"]
        return [f"no text: {self.tell(widget)}" for widget in pictures
                if (not widget.description if self.facts[widget].has("focusable")
                    else not any(is_named(w) and self.facts[w].role in CONTROLS | {"image", "list item", "grid cell"}
                                 for w in self.lineage(widget)))]

    def is_inside(self, bounds: Bounds) -> bool:
        x, y, width, height = in_x_window(self.window, bounds)
        return min(x, y) >= -FRAME and x + width <= self.size[0] and y + height <= self.size[1]

    def overflow(self, screen: tuple[int, int]) -> list[str]:
        """What scrolls may lie outside, and so may a zoomed board."""
        def is_fixed(widget: Widget) -> bool:
            return not any(self.facts[w].role == "scroll pane" or w in tables | with_own_bar for w in self.lineage(widget)[1:])

        with_own_bar = {widget.parent for widget in self.shown if self.facts[widget].role == "scroll bar"}
        # GTK tells the sizes of what is magnified as if it were not.
        tables = {widget.parent for widget in self.shown if SEAT.search(widget.name)}
        if any(needed > room + FRAME for needed, room in zip(self.size, screen)):
            return [f"the window needs {self.size[0]} × {self.size[1]}"]
        return [f"outside the window: {self.tell(widget)}" for widget in self.shown
                if self.facts[widget].role in CONTROLS | {"label", "scroll pane"} and is_fixed(widget)
                and not BOARD_PART.match(widget.name) and not self.is_inside(self.facts[widget].bounds)][:3]

    def is_in_view(self, widget: Widget) -> bool:
        x, y, width, height = widget.bounds
        frames = [w.bounds for w in self.lineage(widget)[1:] if self.facts[w].role == "scroll pane" or w is self.window]
        return all(x < left + across and left < x + width and y < top + down and top < y + height
                   for left, top, across, down in frames)

    def walk_by_tab(self) -> list[str]:
        """Once round, so the focus ends where it was."""
        by_path = {widget.path: widget for widget in self.facts}
        start = [widget for widget, facts in self.facts.items() if facts.has("focused")][-1:]
        path = start[0].path if start else ""
        faults = [] if start else ["nothing has the focus"]
        controls = [widget for widget in self.shown if self.is_for_tab(widget)]
        # Tab has nowhere to go from the only control.
        if controls in ([], start):
            return faults + self.obscure(start)
        stops: list[Widget] = []
        with listen_for_focus(self.program.connection) as focus:
            while len(stops) < MOST_STOPS:
                xdotool("key", "Tab")
                path = self.program.until(lambda: focus() not in ("", path) and focus(),
                                          f"Tab to go on from {[stop.name for stop in stops]}")
                if path not in by_path:
                    # A list makes its rows as it scrolls.
                    known = dict(self.facts)
                    self.program.until(self.read)
                    self.facts |= known
                    by_path = {widget.path: widget for widget in self.facts} | by_path
                assert path in by_path, f"Tab goes from {[stop.name for stop in stops]} to what no screen reader is told of"
                if (stop := by_path[path]) in stops:
                    break
                stops.append(stop)
                if not self.is_in_view(stop) and not (self.program.settle() or self.is_in_view(stop)):
                    faults.append(f"the focus is out of sight: {self.tell(stop)}")
                if stop in start:
                    break
        if missed := self.missed(stops, controls):
            faults += [*missed, f"It stops at {[stop.name for stop in stops]}"]
        return faults + self.obscure(stops)

    def obscure(self, stops: list[Widget]) -> list[str]:
        """A screen reader says a stop's name, role and description, and the name of a group as it enters one."""
        def speech(stop: Widget) -> tuple[str, ...]:
            return self.facts[stop].role, stop.description, *(w.name for w in self.lineage(stop) if is_named(w))

        def has_name(stop: Widget) -> bool:
            # GTK 4.22 lets the scroll pane of a status page have none but the page's.
            return is_named(stop) or (self.facts[stop].role == "scroll pane" and is_named(stop.parent))

        controls = list(dict.fromkeys(map(self.control_of, stops)))
        said = {stop: speech(stop) for stop in controls}
        times = Counter(said.values())
        return ([f"no role or name: {self.tell(stop)}" for stop in controls
                 if self.facts[stop].role in NO_ROLES or not has_name(stop)]
                + [f"described twice: {self.tell(stop)}" for stop in stops if TWICE.fullmatch(stop.description)]
                + [*{f"sounds like another: {self.tell(stop)}" for stop in controls
                     if times[said[stop]] > 1 and not CARD.match(stop.name)}]
                + [*{f"no name: {self.tell(above)}" for stop in controls for above in self.lineage(stop)
                     if self.facts[above].role in SETS and not is_named(above)}])

    def missed(self, stops: list[Widget], controls: list[Widget]) -> list[str]:
        """Tab stops at one of a set of choices or of a board's lines, and the arrow keys reach the others."""
        reached = {above for stop in stops for above in self.lineage(stop)}

        def is_reached(widget: Widget) -> bool:
            role = self.facts[widget].role
            if role == "radio button":
                siblings = next((w for w in self.lineage(widget) if self.facts[w].role in SETS), widget.parent)
            elif role == "page tab" or self.facts[widget.parent].role == "radio group" or BOARD_PART.match(widget.name):
                siblings = widget.parent
            else:
                siblings = None
            return self.control_of(widget) in reached or siblings in reached

        return [f"Tab misses {self.tell(widget)}" for widget in controls if not is_reached(widget)]
