"""Visits every screen at 1024 × 600. Each must fit, and have no control that a screen reader could not name.

For looking at them: DCB_SCREENSHOTS=FOLDER saves a picture of each, and DCB_LOOK is any of dark, contrast, phone, full-hd,
4k, large-text, right-to-left and pseudo (a made-up language with long words, in which untranslated text stands out).
"""
import os
import re
import subprocess
import time

from driver import BUILD, SOURCE, WindowTest, cli, slow
from games import CHAIN_TO_OPEN, crowded_game, game, pick_for_everyone, tab_to, tricks_game
from positions import set_up_problem, solve_problem
from test_editor import set_number
from test_installed import make_locale
from test_studies import STUDY, WITH_CARDS

LOOK = os.environ.get("DCB_LOOK", "").split()
SIZES = {"phone": (360, 720), "full-hd": (1920, 1080), "4k": (3840, 2160)}
SIZE = next((SIZES[look] for look in LOOK if look in SIZES), (1024, 600))


def write_pseudo_catalogue(language):
    """accessible.py takes the brackets off again."""
    folder = BUILD / "po" / language / "LC_MESSAGES"
    folder.mkdir(parents=True, exist_ok=True)
    english = subprocess.check_output(["msginit", "--no-translator", "-l", "en_US.UTF-8", "-o", "-", "--no-wrap", "-i",
                                       SOURCE / "po/dots-cards-boxes.pot"], text=True)
    longer = re.sub(r'^(msgstr\S* )"([^\\\n]+)"$', lambda found: f'{found[1]}"«{found[2]} {"·" * (len(found[2]) // 2)}»"',
                    english, flags=re.MULTILINE)
    subprocess.run(["msgfmt", "-o", folder / "dots-cards-boxes.mo", "-"], input=longer, text=True, check=True)


class Screens(WindowTest):
    def begin(self, *arguments):
        environment = {"ADW_DEBUG_COLOR_SCHEME": "prefer-dark" if "dark" in LOOK else "default",
                       "ADW_DEBUG_HIGH_CONTRAST": str(int("contrast" in LOOK))}
        if {"pseudo", "right-to-left"} & set(LOOK):
            # GTK turns a program round only if that has a catalogue in the language.
            language = "he_IL" if "right-to-left" in LOOK else "eo"
            write_pseudo_catalogue(language)
            environment |= make_locale(self.home, language)
        if "large-text" in LOOK:
            subprocess.run(["xrdb", "-nocpp", "-merge"], input=b"Xft.dpi: 192\n", check=True)
        self.prefer(window_size=str(SIZE))
        self.program = self.start(*arguments, environment=environment)
        return self.program

    def inspect(self, screen, landmark):
        window, _ = self.program.place(landmark)
        if folder := os.environ.get("DCB_SCREENSHOTS"):
            time.sleep(1)
            self.program.screenshot(f"{folder}/{screen}.png")
        if not LOOK:
            self.assertEqual(self.program.unnamed_controls(), [], screen)
            geometry = subprocess.check_output(["xdotool", "getwindowgeometry", window], text=True)
            width, height = map(int, re.search(r"(\d+)x(\d+)", geometry).groups())
            # Without a compositor, GTK adds a frame of a few pixels.
            self.assertTrue(width <= SIZE[0] + 10 and height <= SIZE[1] + 10, f"{screen} needs {width} × {height}")

    def visit(self, screen, button, landmark):
        self.program.activate(button)
        self.inspect(screen, landmark)

    def leave(self, landmark, key="alt+Left"):
        self.program.press(key)
        self.program.gone(landmark)

    def test_sharing(self):
        program = self.begin(SOURCE / "data/learn/examples/classic.dcbg")
        program.menu("PDF Document…", "Main Menu" if "phone" in LOOK else "Share")
        self.inspect("export-options", "Automatic Diagrams")

    def test_position(self):
        program = self.begin()
        self.inspect("position-start", "My Games")
        set_up_problem(program)
        solve_problem(program)
        self.inspect("position-solved", "Open the Best Line")
        self.visit("position-who-plays", "Play…", "Change Sides")
        self.leave("Change Sides", "Escape")
        program.click("c1-c2")
        self.inspect("position-impossible", "This position is impossible")
        program.open(self.write("game.dcbg", game(CHAIN_TO_OPEN + " a3-a4 north+force >east")))
        program.menu("Review This Game")
        program.menu("Edit This Position…", submenu="This Position")
        program.click("Everyone Agrees", "button")
        self.inspect("position-cards", "Solve")
        program.activate("Remove Vertical from Red’s table")
        program.activate("Remove East from Red’s table")
        self.inspect("position-no-table", "This position is impossible")

    def test_start_and_learn(self):
        program = self.begin()
        self.inspect("start", "My Games")
        for screen, key, landmark in (("preferences", "ctrl+comma", "Preview Cards"), ("shortcuts", "ctrl+question", "Help")):
            program.place("My Games")
            program.press(key)
            self.inspect(screen, landmark)
            self.leave(landmark, "Escape")
        self.visit("learn", "Learn to Play", "Puzzle 1")
        program.click("Several Cards at Once")
        self.inspect("lesson", "Hint")
        self.leave("Hint")
        self.visit("puzzle", "Puzzle 12", "Hint")
        program.press("h", "h")
        self.inspect("puzzle-hint", re.compile("^Hint 2"))
        self.leave("Hint")
        self.visit("puzzle-1", "Puzzle 1", "Hint")
        program.press("p")
        self.inspect("puzzle-refuted", "Try Again")

    @slow
    def test_tables(self):
        for players in (2, 4, 6):
            terms = f'<play-options time-left="{"900 " * (players - 1)}18" minutes="{"15 " * players}"/>'
            text = crowded_game(players, teams=players == 4).replace("<moves>", f"{terms}<moves>")
            program = self.begin(self.write(f"{players}.dcbg", text))
            program.place("Board")
            program.press("1")
            program.hover("a3-b3")
            self.inspect(f"table-{players}", "Board")
            program.press("ctrl+r")
            program.click(re.compile("Resigns?$"), "button")
            self.inspect(f"result-{players}", "Rematch")
            program.quit()

    @slow
    def test_match_against_the_computer(self):
        text = game(CHAIN_TO_OPEN, computer="easy").replace("<moves>", '<match-play kind="best-of" length="3"/><moves>')
        program = self.begin(self.write("game.dcbg", text))
        program.click("North", "button")
        self.visit("match", "a3-a4", "Pass")
        program.press("ctrl+r")
        program.click("Resign", "button")
        self.inspect("match-result", "Next Game")

    @slow
    def test_six_players(self):
        cli("new", self.home / "party.dcbv", "--variant", "party")
        program = self.begin("party.dcbv")
        self.inspect("new-game", "Name of Player 6")
        self.visit("curtain", "Start", "Show My Hand")
        self.visit("pick", "Show My Hand", "Pick for Me")
        self.visit("refill-order", "Refill Order", "Choose each refill myself")
        self.leave("Pick for Me", "Escape")
        pick_for_everyone(program, 6)
        self.inspect("six-players", "Board")
        program.press("r")
        self.inspect("rules", re.compile("^Deck|^Cards$|^The [Cc]ards"))

    def test_play(self):
        program = self.begin(self.write("game.dcbg", game("a1-b1 c4-d4 west+horizontal >north a2-b2", size=26)))
        program.place("Board")
        program.press("F9", "1")
        self.inspect("large-board", "Play Cards")
        program.press("f")
        self.visit("hand", "Show My Hand", "Play Without")

    @slow
    def test_house_rules(self):
        cli("new", self.home / "draft.dcbv", "--variant", "tricks", "--set=dealing=draft", "--set=deal=7", "--set=opening=14",
            "--set=worth.c3=5", "--set=worth.a1=-2")
        program = self.begin("draft.dcbv")
        program.click("Start", "button")
        for _ in range(5):
            program.click("Take One for Me")
        self.inspect("draft", "Take One for Me")
        while "Take One for Me" in program.names():
            program.click("Take One for Me")
        self.inspect("open-pick", "Pick for Me")
        for _ in range(2):
            program.click("Pick for Me")
            program.click("Done")
        self.inspect("open-hands", "Board")
        program.open(self.write("game.dcbg", tricks_game('<play table="ration encore shield"/><refill card="south"/>')))
        self.inspect("effects", "Cards in Force")

    def test_result_and_review(self):
        program = self.begin(self.write("game.dcbg", game("a1-b1 a1-a2 b1-b2", size=2)))
        program.click("Pass")
        program.find("Blue must claim a box")
        self.visit("result", "a2-b2", "Rematch")
        self.leave("Rematch")
        self.visit("collection", "My Games", "Search Games")
        self.leave("Search Games")
        program.open(SOURCE / "data/learn/examples/standard.dcbg")
        program.place("Previous Move")
        program.press("End", *["Left"] * 6)
        self.inspect("review", "Draw on the Board")

    @slow
    def test_reading_by_turns(self):
        program = self.begin(SOURCE / "data/learn/examples/standard.dcbg")
        program.place("Previous Move")
        program.press("m", "m")
        self.inspect("turns", "Move Tree")
        program.press("c")
        self.inspect("comments", "The Computer’s Comment")
        program.press("Escape")
        program.press("End", *["Left"] * 5, "l", "o")
        self.inspect("turn-opened", "Move Tree")
        program.press("Menu")
        self.inspect("move-menu", "Move Tree")

    @slow
    def test_studies(self):
        cli("convert", self.write("study.txt", STUDY), self.home / "study.dcbs")
        program = self.begin(self.home / "study.dcbs")
        self.inspect("study", "Solve the Puzzles")
        self.visit("study-details", "Study Details", "Description")
        self.leave("Apply", "Escape")
        self.visit("own-puzzle", "Solve the Puzzles", "Win 4 of the 6 boxes that are left")
        self.leave("Hint")
        program.click("1. Club night")
        program.place("Next Chapter")
        program.press("Right", "Right", "ctrl+r")
        self.inspect("correcting", "Correction")
        program.click("a1-a2")
        self.inspect("corrected", "Correction")
        program.press("ctrl+u")
        self.inspect("make-puzzle", "Keep It In")

    @slow
    def test_coaching(self):
        example = (SOURCE / "data/learn/examples/standard.dcbg").read_text()
        example = re.sub(r'<player name="[^"]*"( computer="\w+")?', '<player name="Anna"', example, count=1)
        for day in range(10, 22):
            self.write(self.data / f"games/{day}.dcbg",
                       re.sub(r' date="[^"]*"', "", example).replace("<game ", f'<game date="2026-03-{day}" tags="Juniors" '))
        self.write(self.data / "games/hidden.dcbg", game("a1-b1").replace('"Red"', '"Anna"'))
        program = self.begin()
        self.visit("my-games", "My Games", "13 games")
        self.visit("selection", "Select Games", "Select All")
        program.activate("Select All", "button")
        program.find("13 selected")
        self.visit("tags", "Tag…", "New Tags")
        self.leave("New Tags", "Escape")
        self.visit("batch-analysis", "Analyse…", "Effort")
        self.leave("Effort", "Escape")
        self.leave("Select None", "Escape")
        program.click("Anna", within="Players")
        self.inspect("player", "Score")
        tab_to(program, "Analyse…")
        program.press("Tab", "Return")
        self.inspect("kind-of-error", "Positions")

    def test_record_forms(self):
        program = self.begin(self.write("paper.txt", WITH_CARDS))
        program.click("Main Menu", "button")
        self.inspect("review-menu", "Draw on the Board")
        self.leave("Correct the Record", "Escape")
        program.menu("Tables and Hands…", submenu="Correct the Record")
        self.inspect("tables-and-hands", "Apply")
        self.leave("Apply", "Escape")
        program.press("alt+Left")
        self.inspect("start-with-draft", "New Study")
        self.visit("study-empty", "New Study", "No Chapters Yet")

    @slow
    def test_editor(self):
        program = self.begin()
        self.visit("library", "Variants", "New Variant")
        self.visit("editor", "New Variant", "Play This")
        for tab in ("Workshop", "Paint", "Odds and Rules", "Balance", "Sweep", "Tune", "History"):
            program.click(tab, "tab")
            self.inspect(f"editor-{tab.split()[0].lower()}", "Play This")
        self.visit("who-plays", "Play This", "Start")

    @slow
    def test_balance(self):
        program = self.begin()
        program.activate("Variants")
        program.activate("New Variant")
        program.click("Balance", "tab")
        program.find("Disputed")
        self.inspect("balance", "Try It")

    @slow
    def test_workshop(self):
        program = self.begin()
        program.activate("Variants")
        program.activate("Copy and Edit Tricks")
        program.click("Workshop", "tab")
        self.inspect("workshop-gallery", "Edit Ration")
        self.visit("workshop-blank", "Start from a Blank Card", "Done")
        self.leave("Done")
        self.visit("workshop", "Start from Corner", "Done")
        program.click("Cap")
        program.set_text("Card Text", "Mind the step.", role=None)
        program.click("Add a Condition", "button")
        self.inspect("workshop-conditions", "Lie in the north")
        self.visit("workshop-region", "Lie in a region that you paint…", "Symmetry")
        self.leave("Done")
        program.click("Paint", "tab")
        program.click("Values", "button")
        program.click("Box c3")
        program.set_text("Search settings and cards", "score", role=None)
        set_number(program, "Race", 99)
        program.click("3 Warnings", "button")
        self.inspect("editor-values", "Race to 14 points")
