import json
import re
import time

from accessible import call
from gi.repository import GLib
from driver import WindowTest, cli, slow, xdotool
from games import pick_for_everyone, play_to_the_end


def set_value(spinner, value):
    call(spinner.connection, spinner.path, "org.freedesktop.DBus.Properties", "Set", "ssv", "org.a11y.atspi.Value",
         "CurrentValue", GLib.Variant("d", value))


def set_number(program, name, value):
    spinner = program.find(name, "spin button")
    set_value(spinner, value)
    program.until(lambda: spinner.get("Value", "CurrentValue") == value, f"{name} to be {value}")


def search(program, text):
    program.set_text("Search settings and cards", text, role=None)


def set_setting(program, name, value):
    """For a number in a folded group."""
    search(program, name)
    set_number(program, name, value)


def choose(program, name, steps, within=None):
    """Picks the choice so many below a drop-down's first, which must be the present one."""
    program.click(name, "combo box", within)
    program.settle()
    program.press(*["Down"] * steps, "Return")


def move(program, keys, name, role=None):
    """Presses the keys, and waits until the widget of that name is laid out and has the focus."""
    def focused(widget):
        # Releases of GTK differ in which part of these has it.
        parts = widget.walk() if widget.role in ("spin button", "text") else [widget]
        return widget.bounds[2] > 0 and any(part.has("focused") for part in parts)

    program.press(*keys.split())
    program.until(lambda: any(map(focused, program.matches(name, role))), f"{keys} to lead to {name!r}")


def new_variant(test, **numbers):
    program = test.start()
    program.click("Variants", "button")
    program.click("New Variant", "button")
    for name, value in numbers.items():
        set_number(program, name, value)
    return program


class Editor(WindowTest):
    def open_library(self, *arguments):
        program = self.start(*arguments)
        program.click("Variants", "button")
        program.find("Built In")
        return program

    @slow
    def test_copy_change_save_restart_and_play(self):
        self.prefer(preview="false")
        program = self.open_library()
        self.assertEqual(program.unnamed_controls(), [])
        program.click("Copy and Edit Standard", "button")
        program.click("North", "button", "Cards to Try")
        program.find("Red is left 27 lines.")
        program.find("a6-b6, not permitted")
        program.click("a1-b1")
        program.find("Blue is left 26 lines.")
        self.assertEqual(program.unnamed_controls(), [])
        program.click("Odds and Rules", "tab")
        program.find(re.compile(r"no force in 23\.69%"))

        set_number(program, "Players", 5)
        program.activate("Deal 8 cards instead", "button")
        program.find("Each player is dealt 8 cards from a deck of 42.")
        program.click("Undo", "button")
        program.find(re.compile("^The deck is too small"))
        program.click("Players: 2 → 5", "button")
        program.find("The same rules as Standard")
        set_setting(program, "Force", 1)
        program.find(re.compile("^A force can never be doubled"))

        program.set_text("Name", "../<b>R&d", role=None)
        for name, value in (("Columns", 3), ("Rows", 4), ("Force", 4), ("Join Opponent", 2), ("Join Own", 3)):
            set_setting(program, name, value)
        search(program, "")
        program.activate("Sacrifice", "switch")
        program.find("Sacrifice: Off → On")
        program.click("Paint", "tab")
        program.click("Box a1")
        program.find("Box a1, cut out")
        program.click("c3-c4")
        program.find("c3-c4, drawn at the start")
        program.click("Workshop", "tab")
        program.click("Start from a Blank Card", "button")
        program.set_text("Card Name", "Moat", role=None)
        program.click("Paint a Region", "button")
        program.click("Box b2")
        program.find("b2-c2, painted")
        self.assertEqual(program.unnamed_controls(), [])
        program.kill()

        program = self.start()
        program.find("Moat added")
        program.press("ctrl+s")
        program.find("Saved in your library")
        program.quit()
        saved, = self.data.glob("variants/*")
        for part in ('columns="3"', 'rows="4"', 'force="4"', 'join-own="3"', 'sacrifice="on"', "<cut>a1</cut>", 'name="Moat"'):
            self.assertIn(part, saved.read_text())

        program = self.open_library()
        program.click("Edit ../<b>R&d", "button")
        program.click("Play This", "button")
        program.click("Start", "button", "Who Plays?")
        pick_for_everyone(program, 2)
        play_to_the_end(program, self.data)
        game, = program.until(lambda: list(self.data.glob("games/*.dcbg")))
        self.assertEqual(sum(json.loads(cli("replay", game, "--json"))["score"]), 5)

    def test_board_by_drag_keys_and_zoom(self):
        program = self.open_library()
        program.activate("Copy and Edit Classic", "button")
        window, (x, y, width, height) = program.place("a1-b1")
        cell = program.place("b1-c1")[1][0] - x
        x, y = x + width // 2, y + height // 2
        xdotool("mousemove", "--window", window, x - cell // 2, y, "mousedown", 1, "mousemove", "--window", window, x, y + 3,
                "mousemove", "--window", window, x + cell // 2, y, "mouseup", 1)
        program.find("a1-b1, drawn by Red", state="focused")
        program.press("Down", "Right", "Return")
        program.find("b1-b2, drawn by Blue")
        program.press("ctrl+plus", "ctrl+plus")
        program.until(lambda: program.find("b1-c1").bounds[2] > 1.5 * width, "the board to grow")
        program.press(*["Down"] * 9, *["Right"] * 3)
        program.find("e6-f6", state="focused")
        program.click("e6-f6")
        program.find("e6-f6, drawn by Red")

    @slow
    def test_click_right_after_typing_a_number(self):
        def type_in(name, *keys):
            program.click(name, "spin button", at=(0.15, 0.5))
            program.press(*keys)

        program = self.start()
        program.click("Variants", "button")
        program.click("New Variant", "button")
        type_in("Columns", "ctrl+a", "1", "2")
        program.find("Columns: 6 → 12")
        program.click("North", "button", "Cards to Try")
        program.find("Red is left 57 lines.")
        type_in("Rows", "ctrl+a", "9", "9")
        program.find("Rows: 6 → 26")
        program.click("Columns: 6 → 12", "button")
        program.gone("Columns: 6 → 12")
        self.assertEqual(program.find("Rows", "spin button").text, "26")
        type_in("Rows", "ctrl+a", "1")
        program.click("Rows: 6 → 26", "button")
        program.find("The same rules as Standard")
        self.assertEqual(program.find("Boxes in One Turn", "spin button").text, "Off")
        type_in("Boxes in One Turn", "3")
        program.find("Boxes in One Turn: Off → 3")
        program.press("Down", "Down", "Down")
        program.until(lambda: program.find("Boxes in One Turn", "spin button").text == "Off", "the cap to be off")
        program.click("Tune", "tab")
        program.click("Few changes", "check box")
        program.press("Tab", "Tab", "Tab", "Tab", "shift+Tab", "shift+Tab", "shift+Tab")
        program.settle()
        program.find("Start Tuning")

    @slow
    def test_by_keyboard_alone(self):
        self.write(self.data / "variants/a.dcbv", '<variant name="Spare"/>')
        self.write(self.data / "variants/b.dcbv", '<variant name="Trio"><rules players="3"/></variant>')
        program = self.start()
        program.activate("Variants", "button")
        program.place("Edit Spare", "button")
        move(program, "ctrl+f", "Search variants")
        move(program, "Tab", "Spare", "list item")
        move(program, "Delete", "Trio", "list item")
        move(program, "ctrl+z", "Spare", "list item")
        move(program, "Down", "Trio", "list item")
        program.press("Return")
        program.place("a1-b1")

        move(program, "alt+1", "Try Cards", "tab")
        move(program, "shift+Tab " * 5, "Deck of 42 Cards", "button")
        program.press("space")
        program.find("Table Cards", "spin button")
        move(program, "Tab", "Cards Dealt", "spin button")
        program.press("ctrl+a", "1", "5", "Return")
        program.place("Deal 14 cards instead", "button")
        # The button that Tab would reach goes away with the error.
        move(program, "ctrl+a 9 Tab", "Table Cards", "spin button")
        program.gone("Deal 14 cards instead")
        move(program, "shift+Tab", "Cards Dealt", "spin button")
        program.press("ctrl+a", "1", "5", "Return")
        program.place("Deal 14 cards instead", "button")
        move(program, "Tab", "Deal 14 cards instead", "button")
        move(program, "Return", "Cards Dealt", "spin button")
        program.find("Cards Dealt: 10 → 14")

        move(program, "alt+2", "Workshop", "tab")
        move(program, "Tab " * 7, "Start from a Blank Card", "button")
        move(program, "Return", "Card Name")
        program.press("M", "o", "a", "t")
        program.find(re.compile("call it “moat”"))
        move(program, "Tab Tab Tab", "Pink", "button")
        move(program, "Tab " * 9, "Add a Condition")
        move(program, "Return", "Lie in the north", "button")
        move(program, "Down Return", "Must: Lie in the south", "button")
        move(program, "Tab space", "Must Not: Lie in the south", "button")
        program.find("Must Not: Lie in the south", "button", state="pressed")
        move(program, "Tab Tab Tab", "No Effect")
        program.press("Down")
        program.find(re.compile("turn ends at 2 boxes"))
        program.press("alt+r")
        move(program, "Tab Tab", "a1-b1")
        move(program, "Return", "a1-b1, painted")
        program.press(*["ctrl+z"] * 6)
        program.gone("Card Name")

        move(program, "alt+3", "Paint", "tab")
        move(program, "alt+v", "Values", "button")
        move(program, "Tab Tab Tab Down Right Right", "Box b1")
        move(program, "7 minus Return", "Box b1, worth -7 points")
        move(program, "alt+h", "Shape", "button")
        move(program, "Tab Tab Tab Left Left", "Box a1")
        move(program, "Return", "Box a1, cut out")
        program.place("Shape changed", "button")
        move(program, "Tab", "Players: 2 → 3", "button")
        move(program, "Tab", "Cards Dealt: 10 → 14", "button")
        move(program, "Return", "Shape changed", "button")

        move(program, "alt+4", "Odds and Rules", "tab")
        program.place("The Game", "list item")
        move(program, "Tab " * 7, "The Game", "list item")
        self.assertIn("3 players take turns", program.find("The Game", "list item").description)
        program.press("ctrl+s")
        program.find("Saved in your library")
        saved = (self.data / "variants/b.dcbv").read_text()
        for part in ('players="3"', 'deal="10"', "<cut>a1</cut>", '<worth points="-7">b1</worth>'):
            self.assertIn(part, saved)
        self.assertNotIn("Moat", saved)

    def test_card_pressed_as_the_variant_goes_wrong(self):
        """A button that is activated without the pointer acts a quarter of a second later."""
        program = self.open_library()
        program.click("Copy and Edit Standard", "button")
        program.place("North", "button", "Cards to Try")
        players, card = program.find("Players", "spin button"), program.find("North", "button", "Cards to Try")
        card.ask("Action", "DoAction", "i", 0)
        set_value(players, 6)
        program.find(re.compile("^The deck is too small"))
        time.sleep(0.5)
        set_number(program, "Players", 2)
        program.find("The same rules as Standard")

    @slow
    def test_parts_first_shown_while_the_variant_is_wrong(self):
        program = self.open_library()
        program.click("Copy and Edit Standard", "button")
        set_number(program, "Players", 6)
        program.find(re.compile("^The deck is too small"))
        for tab in ("Tune", "Sweep", "Balance", "Workshop", "Paint", "Odds and Rules"):
            program.click(tab, "tab")
        move(program, "alt+1", "Try Cards", "tab")
        move(program, "shift+Tab shift+Tab", "Hands and Refills", "button")
        program.press("space")
        program.activate("Draw from the Stock", "switch")
        program.find("Draw from the Stock: Off → On")
        set_number(program, "Players", 2)
        program.click("Odds and Rules", "tab")
        program.find(re.compile(r"no force in 23\.69%"))
        self.assertEqual(program.unnamed_controls(), [])

    @slow
    def test_search_and_problems_out_of_sight(self):
        program = self.open_library()
        program.click("Copy and Edit Standard", "button")
        self.assertNotIn("Komi", program.names())
        move(program, "ctrl+f", "Search settings and cards")
        program.type("starting points")
        program.gone("Columns")
        move(program, "Tab", "Komi", "spin button")
        program.press("ctrl+a", "minus", "1", "2")
        program.find("Komi: 0 → -12")
        set_setting(program, "Race", 20)
        search(program, "zebra")
        program.find(re.compile("^No setting or card matches.*under Paint"))
        set_setting(program, "Columns", 3)
        program.find(re.compile("^Komi outweighs"), within="Teams and Scoring")
        move(program, "ctrl+f Escape", "Search settings and cards")
        program.find("Rows", "spin button")
        program.find(re.compile("^The race can never be won"), within="Teams and Scoring")
        program.click("2 Warnings", "button")
        program.activate("Give no komi", "button", "2 Warnings")
        program.activate("Race to 6 points", "button", "1 Warning")
        program.find("Race: Off → 6")
        program.gone("1 Warning")

    @slow
    def test_copy_paste_and_play_a_computer(self):
        program = self.open_library()
        program.activate("Copy and Edit Classic", "button")
        program.set_text("Name", "Tiny: rules: mine", role=None)
        for name, value in (("Columns", 2), ("Rows", 2), ("Players", 3)):
            set_number(program, name, value)
        program.menu("Copy as Text")
        move(program, "alt+1", "Try Cards", "tab")
        set_number(program, "Columns", 3)
        program.press("ctrl+v")
        program.find("Columns: 6 → 2")
        program.press("alt+Left")
        program.find("Columns: 6 → 3")

        program.press("F5")
        program.click("Who Plays Seat 2", "button", "Who Plays?")
        program.activate("Computer: Random", "button")
        program.find("Computer", within="Who Plays?")
        self.assertEqual(program.unnamed_controls(), [])
        program.click("Start", "button", "Who Plays?")
        program.place("Board")
        game, = program.until(lambda: list(self.data.glob("drafts/games/*.xml")))
        players = re.findall("<player[^>]*>", game.read_text())
        self.assertEqual([" computer=" in player for player in players], [False, True, False])
        program.press("alt+Left")
        program.place("Play This")
        program.press("alt+Left")

        program.menu("Paste a Variant")
        program.find("Added to your variants")
        saved, = self.data.glob("variants/*")
        self.assertRegex(saved.read_text(), '(?s)name="Tiny: rules: mine".*columns="2".*players="3"')
        program.set_text("Search variants", "Set: columns=99", role=None)
        program.press("ctrl+f", "ctrl+a", "ctrl+x")
        program.find("Edit Tiny: rules: mine")
        program.menu("Paste a Variant")
        program.find(re.compile("columns must be a whole number from 2 to 26"), within="Could Not Paste the Variant")

    def test_menu_that_is_scrolled_out_of_sight(self):
        self.prefer(window_size="(1024, 600)")
        program = self.open_library()
        program.place("More for Standard", "button")
        move(program, "ctrl+f", "Search variants")
        move(program, "Tab", "Standard", "list item")
        move(program, "Tab Tab Tab", "More for Standard")
        xdotool("getactivewindow", "windowmove", 0, 0)
        program.hover("Close Call", "list item")
        program.until(lambda: xdotool("click", "--repeat", 3, 5) or program.find("More for Standard").bounds[1] < -200,
                      "the list to scroll")
        program.press("Return")
        program.until(lambda: program.find("More for Standard").bounds[1] > 0, "the button to come back into sight")
        program.press("Return")
        program.find("Duplicate")

    @slow
    def test_library(self):
        folder = self.data / "variants"
        self.write(folder / "broken.dcbv", '<variant><board columns="99"/></variant>')
        self.write(folder / "long.dcbv", f'<variant name="{"🎲" * 500}"/>')
        mine = self.write(folder / "mine.dcbv", '<variant name="Mine"><board columns="4"/></variant>')
        program = self.open_library()
        program.find(re.compile("columns must be a whole number from 2 to 26"))
        program.find("🎲" * 500)
        program.set_text("Search variants", "mine", role=None)
        program.gone("Play Standard")

        program.menu("Rename", "More for Mine")
        program.find("New Name")
        program.set_text("New Name", "Mine <i>a/b", role=None)
        program.press("Return")
        program.menu("Duplicate", "More for Mine <i>a/b")
        program.find("Edit Copy of Mine <i>a/b")
        renamed = mine.read_text()
        program.menu("Delete", "More for Mine <i>a/b")
        program.gone("Edit Mine <i>a/b")
        self.assertFalse(mine.exists())
        program.click(re.compile("Undo"), "button")
        program.find("Edit Mine <i>a/b")
        self.assertEqual(mine.read_text(), renamed)

        exported = self.home / "out.dcbv"
        program.menu("Export…", "More for Mine <i>a/b")
        program.choose_file("Export Variant", exported)
        program.until(exported.exists)
        self.assertEqual(exported.read_text(), renamed)
        program.click("Import…", "button")
        program.choose_file("Import Variant", exported, "Open")
        program.find("You have this variant already")
        for answer, outcome in (("Keep Both", "Added to your variants"), ("Replace", "Replaced your variant")):
            exported.write_text(renamed.replace('columns="4"', 'columns="5"'))
            program.click("Import…", "button")
            program.choose_file("Import Variant", exported, "Open")
            program.click(answer, "button")
            program.find(outcome)
            program.find("Edit Mine <i>a/b 2", "button")
            self.assertEqual('columns="5"' in mine.read_text(), answer == "Replace")
        self.assertEqual(len(list(program.matches("Edit Mine <i>a/b", "button"))), 1)

        program.click("Edit Copy of Mine <i>a/b", "button")
        program.menu("Export for Printing…")
        program.choose_file("Export for Printing", self.home / "cards.pdf")
        program.until((self.home / "cards.pdf").exists)
        self.assertEqual((self.home / "cards.pdf").read_bytes()[:5], b"%PDF-")
        program.quit()
