"""Visits every screen at 1024 × 600, and puts each to the checks of audit.py.

For looking at them: DCB_SCREENSHOTS=FOLDER saves a picture of each, and DCB_LOOK is any of dark, contrast, phone, full-hd,
4k, large-text (200%, on a laptop's screen), right-to-left and pseudo (a made-up language with long words, in which
untranslated text stands out). With the look "keyboard", Tab goes once round each screen.
"""
import os
import re
import subprocess
import time

from audit import Audit
from driver import BUILD, SOURCE, WindowTest, cli, slow
from games import CHAIN_TO_OPEN, crowded_game, game, pick_for_everyone, tab_to, tricks_game
from positions import set_up_problem, solve_problem
from test_editor import set_number
from test_installed import make_locale
from test_studies import STUDY, WITH_CARDS

SIZES = {"phone": (360, 720), "full-hd": (1920, 1080), "4k": (3840, 2160), "large-text": (1366, 768)}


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
    look = os.environ.get("DCB_LOOK", "").split()

    def begin(self, *arguments):
        self.size = next((size for look, size in SIZES.items() if look in self.look), (1024, 600))
        environment = {"ADW_DEBUG_COLOR_SCHEME": "prefer-dark" if "dark" in self.look else "default",
                       "ADW_DEBUG_HIGH_CONTRAST": str(int("contrast" in self.look))}
        if {"pseudo", "right-to-left"} & set(self.look):
            # GTK turns a program round only if that has a catalogue in the language.
            language = "he_IL" if "right-to-left" in self.look else "eo"
            write_pseudo_catalogue(language)
            environment |= make_locale(self.home, language)
        if "large-text" in self.look:
            # Twice the usual 96, which leaves all but the text as it is.
            subprocess.run(["xrdb", "-nocpp", "-merge"], input=b"Xft.dpi: 192\n", check=True)
            self.addCleanup(subprocess.run, ["xrdb", "-remove"], check=True)
        self.prefer(window_size=str(self.size))
        self.program = self.start(*arguments, environment=environment)
        return self.program

    def inspect(self, screen, landmark, popover=False):
        """A popover keeps the keyboard to itself, and may reach out of the window."""
        self.program.place(landmark)
        if folder := os.environ.get("DCB_SCREENSHOTS"):
            time.sleep(0.3)
            self.program.screenshot(f"{folder}/{screen}.png")
        audit = Audit(self.program)
        faults = audit.unnamed() + audit.mute_pictures()
        if not popover:
            faults += audit.overflow(self.size) + (audit.walk_by_tab() if "keyboard" in self.look else [])
        with self.subTest(screen):
            self.assertFalse(faults, "\n".join([screen, *faults]))

    def show(self, screen, item, landmark, **place):
        """A dialog that a menu opens."""
        self.program.menu(item, **place)
        self.inspect(screen, landmark)
        self.leave(landmark, "Escape")

    def reach(self, name):
        """Presses what may have to be scrolled into view first."""
        tab_to(self.program, name)
        self.program.press("space")

    def visit(self, screen, button, landmark):
        self.program.activate(button)
        self.inspect(screen, landmark)

    def leave(self, landmark, key="alt+Left"):
        self.program.press(key)
        self.program.gone(landmark)

    def design(self, button, dots=None):
        program = self.begin()
        program.activate("Variants")
        program.activate(button)
        for name in ("Columns", "Rows") if dots else ():
            set_number(program, name, dots)
        return program

    def test_sharing(self):
        program = self.begin(SOURCE / "data/learn/examples/classic.dcbg")
        program.place("Previous Move")
        place = {"button": "Share"} if "Share" in program.names() else {"submenu": "Share"}
        self.show("export-options", "PDF Document…", "Automatic Diagrams", **place)

    @slow
    def test_review_dialogs(self):
        program = self.begin(SOURCE / "data/learn/examples/classic.dcbg")
        program.place("Previous Move")
        program.press("End", "Left", "Left", "Left")
        self.show("game-details", "Game Details…", "Apply")
        self.show("add-to-study", "Add to a Study…", "Cancel")
        self.show("play-from-here", "Play from Here…", "Cancel")
        program.click("Analysis", "tab")
        self.inspect("analysis", "Previous Move")

    @slow
    def test_new_game(self):
        self.begin()
        self.visit("new-game-gallery", "New Game", "Which Variant")
        for terms in ("Match", "Clock", "Handicaps"):
            self.reach(terms)
            self.inspect(f"new-game-{terms.lower()}", "Which Variant")

    @slow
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
            if players == 2:
                self.show("pause", "Pause", "The clocks stand still until you go on.")
            program.press("ctrl+r")
            self.inspect(f"resign-{players}", re.compile("Resigns?$"))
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

    @slow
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
        self.inspect("move-menu", "Move Tree", popover=True)

    @slow
    def test_studies(self):
        cli("convert", self.write("study.txt", STUDY), self.home / "study.dcbs")
        program = self.begin(self.home / "study.dcbs")
        self.inspect("study", "Solve the Puzzles")
        self.visit("study-details", "Study Details", "Description")
        self.leave("Apply", "Escape")
        self.show("study-export", "Export…", "Format")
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
        self.show("record-a-game", "Record a Game…", "Cancel")
        program.menu("Juniors (12)", "Tags")
        program.find("12 games")
        program.menu("All Games", "Tags")
        program.find("13 games")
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

    @slow
    def test_record_forms(self):
        program = self.begin(self.write("paper.txt", WITH_CARDS))
        program.click("Main Menu", "button")
        self.inspect("review-menu", "Draw on the Board", popover=True)
        self.leave("Correct the Record", "Escape")
        self.show("tables-and-hands", "Tables and Hands…", "Apply", submenu="Correct the Record")
        self.show("game-ending", "How the Game Ended…", "Apply", submenu="Correct the Record")
        program.press("alt+Left")
        self.inspect("start-with-draft", "New Study")
        self.visit("study-empty", "New Study", "No Chapters Yet")

    @slow
    def test_editor(self):
        program = self.begin()
        self.visit("library", "Variants", "New Variant")
        self.visit("editor", "New Variant", "Play This")
        for tab in ("Try Cards", "Workshop", "Paint", "Odds and Rules", "Sweep", "Tune", "History"):
            program.click(tab, "tab")
            self.inspect(f"editor-{tab.split()[0].lower()}", "Play This")
        self.visit("who-plays", "Play This", "Start")

    @slow
    def test_settings_that_do_not_apply(self):
        program = self.design("Copy and Edit Classic")
        for group in ("Teams and Scoring", "Hands and Refills"):
            program.activate(group, "button")
        self.inspect("editor-inert-settings", "Search settings and cards")

    @slow
    def test_lab(self):
        """On a small board, so that each search is soon over."""
        program = self.design("New Variant", 3)
        program.click("Balance", "tab")
        program.find("All Figures")
        program.gone(re.compile(r"^\d+ games.*…$|^Looking for|has yet to check"))
        self.inspect("balance", "All Figures")
        self.reach("All Figures")
        self.inspect("balance-figures", re.compile("^The 95 percent interval"))
        program.click("Sweep", "tab")
        self.visit("sweep", "Start Sweep", re.compile("^Use Force cards"))
        program.click("Tune", "tab")
        self.reach("What May Change")
        self.inspect("tune-locks", "Cards in the Deck")

    @slow
    def test_tuning_and_history(self):
        """Without cards, for the same reason."""
        program = self.design("Copy and Edit Classic", 3)
        program.click("Tune", "tab")
        self.visit("tune", "Start Tuning", "Candidate 1: Apply")
        program.click("History", "tab")
        self.inspect("history", "Clear History")
        for tick in list(program.matches(re.compile("^Columns"), "check box"))[:2]:
            self.reach(tick.name)
        self.visit("history-comparison", "Compare", "Comparison")
        self.visit("history-question", "Clear History", "Clear the History?")

    @slow
    def test_workshop(self):
        program = self.design("Copy and Edit Tricks")
        program.click("Workshop", "tab")
        self.inspect("workshop-gallery", "Edit Ration")
        self.visit("workshop-blank", "Start from a Blank Card", "Card Name")
        self.leave("Card Name")
        self.visit("workshop", "Start from Corner", "Card Name")
        tab_to(program, "No Effect")
        program.press("Down", "space")
        program.find("Cap", state="checked")
        program.set_text("Card Text", "Mind the step.", role=None)
        self.reach("Add a Condition")
        self.inspect("workshop-conditions", "Lie in the north", popover=True)
        self.visit("workshop-region", "Lie in a region that you paint…", "Symmetry")
        self.leave("Paint a Region")
        program.click("Paint", "tab")
        program.click("Values", "button")
        program.click("Box c3")
        program.press("alt+0")
        program.set_text("Search settings and cards", "score", role=None)
        set_number(program, "Race", 99)
        program.click("3 Warnings", "button")
        self.inspect("editor-values", "Race to 14 points", popover=True)
