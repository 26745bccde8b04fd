"""On every control that leads to a curtain or a hand, a double click or a held key shows no hand and plays no card.

The gaps are made by sleeping, which a busy machine stretches. So the desktop's double-click time, which the program
follows, is set long. `tests/long tails` tries every manner with the usual one, and needs an idle machine.
"""
import os
import re
import subprocess
import time

from driver import TOOLKIT_SETTINGS, WindowTest, xdotool
from games import game, stored, tab_to

EVERY_MANNER = "DCB_EVERY_TAIL" in os.environ
HAND = re.compile("^(Hand|Refill Queue|Pick for Me|Play Without)$")
CHOOSING = '<play-options choose-refills="1 2"/><moves>'


def double_click(gap, slip):
    def act(program, name, role):
        program.hover(name, role)
        program.settle()
        click = ("mousedown", 1, "sleep", 0.06, "mouseup", 1)
        xdotool(*click, "sleep", gap, "mousemove_relative", "--", slip, -slip, *click)

    return act


def enter_twice(gap):
    def act(program, name, role):
        tab_to(program, name)
        xdotool("key", "Return", "sleep", gap, "key", "Return")

    return act


def hold_enter(program, name, role):
    tab_to(program, name)
    subprocess.run(["xset", "r", "on", "r", "rate", "400", "30"], check=True)
    try:
        xdotool("keydown", "Return", "sleep", 0.9, "keyup", "Return")
    finally:
        subprocess.run(["xset", "r", "off"], check=True)


class Walk:
    """Goes through the controls in one manner."""

    def setUp(self):
        super().setUp()
        if not EVERY_MANNER:
            self.write(".config/gtk-4.0/settings.ini", TOOLKIT_SETTINGS + "gtk-double-click-time=60000\n")

    def afresh(self):
        """Another key, and a click far away on nothing, end any tail."""
        window = self.program.until(lambda: xdotool("getactivewindow"), "an active window")
        xdotool("key", "F12", "mousemove", "--window", window, 14, 120, "click", 2)

    def act(self, name, then, role="button"):
        """Returns the names on the screen, once even a button that a key has pressed has had time to act."""
        self.program.place(name, role)
        self.afresh()
        type(self).manner(self.program, name, role)
        self.program.find(then)
        self.program.settle()
        time.sleep(0.3)
        self.program.settle()
        names = self.program.until(self.program.names)
        self.assertIn(then, names, f"after {name!r}")
        self.afresh()
        return names

    def meet_curtain(self, name, words="Blue, look away", role="button"):
        self.assertEqual([shown for shown in self.act(name, words, role) if HAND.match(shown)], [], f"after {name!r}")

    def assert_moves(self, plays):
        text = stored(self.data)
        self.assertEqual((text.count("<play "), text.count("<refill ")), (plays, 0))
        self.assertIn(text.count("<line "), (0, 3))

    def test_picking(self):
        program = self.program = self.start()
        program.click("New Game", "button")
        self.meet_curtain("Start")
        self.act("Show My Hand", "Pick for Me")
        self.assertFalse(any(card.has("pressed") for card in program.find("Hand").walk()))
        program.activate("Pick for Me", "button")
        self.meet_curtain("Done", "Red, look away")
        program.press("alt+Left")
        self.meet_curtain("Red vs Blue", "Red, look away", role=None)

    def test_backing_and_refilling(self):
        program = self.program = self.start(self.write("game.dcbg", game("a1-b1 c4-d4 a2-b2").replace("<moves>", CHOOSING)))
        self.meet_curtain("Red’s hand")
        program.press("Escape", "1")
        self.meet_curtain("Back It with a Force from My Hand")
        self.act("Cancel", "Play Cards")
        program.press("f")
        self.act("Show My Hand", "Play Without")
        self.assert_moves(plays=0)
        self.meet_curtain("Play with the Force")
        self.act("Show My Hand", "Red, click the card that refills your table")
        self.assert_moves(plays=1)

    def test_cards_that_bring_a_refill(self):
        program = self.program = self.start(self.write("game.dcbg", game("a1-b1 c4-d4 a2-b2").replace("<moves>", CHOOSING)))
        program.place("Board")
        program.press("1")
        self.meet_curtain("Play Cards")
        program.press("ctrl+z")
        self.meet_curtain("Redo")
        program.press("ctrl+z")
        program.find("North", "button", state="pressed")
        program.press("1", "3")
        program.find("Force", "button", state="pressed")
        program.activate("Play Cards", "button")
        self.meet_curtain("Play Anyway")
        self.assert_moves(plays=2)

    def test_asking_to_open_the_hands(self):
        program = self.program = self.start(self.write("game.dcbg", game("a1-b1 c4-d4 a2-b2")))
        program.menu("Review This Game")
        program.click("Analysis", "page tab")
        names = self.act("Analyse the Game", "Everyone Agrees")
        self.assertEqual([name for name in names if name.startswith("In hand")], [])

    def test_games_that_follow_a_game(self):
        program = self.program = self.start(self.write("game.dcbg", game("a1-b1 a1-a2 b1-b2", size=2)))
        program.activate("Pass", "button")
        program.find("Blue must claim a box")
        program.activate("a2-b2")
        program.activate("Review", "button")
        program.place("Move Tree")
        program.menu("Replay This Deal…")
        self.meet_curtain("Play")
        program.press("alt+Left")
        program.place("Move Tree")
        program.press("alt+Left")
        self.meet_curtain("Rematch")


MANNERS = {"DoubleClick": double_click(0.3, 3), "HeldEnter": hold_enter}
if EVERY_MANNER:
    MANNERS |= {f"DoubleClick{int(gap * 1000)}": double_click(gap, slip) for gap, slip in ((0.02, 0), (0.15, 1), (0.4, 8))}
    MANNERS |= {f"EnterTwice{int(gap * 1000)}": enter_twice(gap) for gap in (0.05, 0.25, 0.4)}
for title, manner in MANNERS.items():
    globals()[title] = type(title, (Walk, WindowTest), {"manner": manner, "__module__": __name__})
