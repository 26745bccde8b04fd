"""The way to every screen from the start page, for the monkey and the benchmark."""
import re
import shutil
from collections.abc import Callable
from dataclasses import dataclass

from driver import SOURCE, Name, Program, WindowTest, cli, xdotool
from games import crowded_game, game
from test_studies import ON_PAPER, STUDY, WITH_CARDS

EXAMPLE = SOURCE / "data/learn/examples/standard.dcbg"
Input = Callable[[], object]


@dataclass
class Click:
    name: Name
    role: str | None = "button"
    within: Name | None = None

    def aim(self, program: Program) -> Input:
        program.hover(self.name, self.role, self.within)
        return lambda: xdotool("mousedown", 1, "sleep", 0.06, "mouseup", 1)

    def take(self, program: Program) -> None:
        program.click(self.name, self.role, self.within)


@dataclass
class Key:
    key: str
    once_there_is: Name

    def aim(self, program: Program) -> Input:
        program.place(self.once_there_is)
        return lambda: xdotool("key", self.key)

    def take(self, program: Program) -> None:
        self.aim(program)()


@dataclass
class Activate:
    """For a button that may be scrolled out of view."""
    name: Name

    def aim(self, program: Program) -> Input:
        button = program.find(self.name, "button", state="sensitive")
        return lambda: button.ask("Action", "DoAction", "i", 0)

    def take(self, program: Program) -> None:
        self.aim(program)()


@dataclass
class Menu:
    item: Name
    button: Name = "Main Menu"
    submenu: Name | None = None

    def aim(self, program: Program) -> Input:
        item = program.open_menu(self.item, self.button, self.submenu)
        return lambda: item.ask("Action", "DoAction", "i", 0)

    def take(self, program: Program) -> None:
        program.menu(self.item, self.button, self.submenu)


Step = Click | Key | Activate | Menu


@dataclass
class Way:
    steps: list[Step]
    landmark: Name
    file: str = ""  # the one recent file
    games: int = 0  # in My Games

    def then(self, step: Step, landmark: Name) -> "Way":
        return Way([*self.steps, step], landmark, self.file, self.games)

    def furnish(self, test: WindowTest) -> None:
        """Leaves in the home folder what the way needs, and no drafts."""
        shutil.rmtree(test.data, ignore_errors=True)
        test.prefer(recent_files=str([(test.home / self.file).as_uri()]) if self.file else "@as []")
        if self.file == "study.dcbs":
            (test.home / self.file).unlink(missing_ok=True)
            cli("convert", test.write("study.txt", STUDY), test.home / self.file)
        elif self.file:
            test.write(self.file, FILES[self.file])
        annas = re.sub(r'<player name="[^"]*"( computer="\w+")?', '<player name="Anna"', FILES["example.dcbg"], count=1)
        for day in range(1, self.games + 1):
            test.write(test.data / f"games/{day}.dcbg",
                       re.sub(r' date="[^"]*"', "", annas).replace("<game ", f'<game date="2026-03-{day:02}" tags="Juniors" '))

    def follow(self, program: Program) -> None:
        for step in self.steps:
            step.take(program)
        program.place(self.landmark)


FILES = {
    "people.dcbg": game("a1-b1 c4-d4", size=6),
    "computer.dcbg": game("a1-b1", computer="hard"),
    "six.dcbg": crowded_game(6),
    "last-line.dcbg": game("a1-b1 a1-a2 b1-b2 pass", size=2),
    "example.dcbg": EXAMPLE.read_text(),
    "paper.txt": ON_PAPER,
    "cards.txt": WITH_CARDS,
}


def from_file(name: str, landmark: Name) -> Way:
    return Way([Click(name, None)], landmark, file=name)


START = Way([], "My Games")
NEW_GAME = START.then(Click("New Game"), "Name of Player 2")
TABLE = from_file("people.dcbg", "Board")
REVIEW = from_file("example.dcbg", "Previous Move")
LEARN = START.then(Click("Learn to Play"), "Puzzle 1")
STUDY_PAGE = from_file("study.dcbs", "Solve the Puzzles")
MY_GAMES = Way([Click("My Games")], "25 games", games=25)
SELECTION = MY_GAMES.then(Click("Select Games"), "Select All").then(Click("Select All"), "25 selected")
PLAYER = MY_GAMES.then(Click("Anna", None, "Players"), "Recurring Errors")
VARIANTS = START.then(Click("Variants"), "Copy and Edit Standard")
EDITOR = VARIANTS.then(Click("Copy and Edit Standard"), "Play This")
GALLERY = EDITOR.then(Click("Workshop", "tab"), "Start from Corner")
POSITION = START.then(Click("Set Up a Position"), "Red to move")
CURTAIN = NEW_GAME.then(Click("Start"), "Show My Hand")

# A short run of the monkey gets only as far as the first few.
WAYS = {
    "table": TABLE,
    "review": REVIEW,
    "editor": EDITOR,
    "position": POSITION,
    "player": PLAYER,
    "study": STUDY_PAGE,
    "table_with_computer": from_file("computer.dcbg", "Board"),
    "new_game": NEW_GAME,
    "puzzle": LEARN.then(Activate("Puzzle 3"), "Hint"),
    "workshop": GALLERY.then(Activate("Start from Corner"), "Done"),
    "correction": from_file("paper.txt", "Previous Move").then(Key("End", "Previous Move"), "Previous Move")
                                                         .then(Key("ctrl+r", "Previous Move"), "Correction"),
    "table_from_new_game": CURTAIN,
    "table_at_once": START.then(Click("Two Players"), re.compile("^(Board|Show My Hand)$")),
    "table_of_six": from_file("six.dcbg", "Board"),
    "pick": CURTAIN.then(Click("Show My Hand"), "Pick for Me"),
    "rules": TABLE.then(Key("r", "Board"), re.compile("^Deck|^Cards$|^The [Cc]ards")),
    "result": from_file("last-line.dcbg", "Board").then(Click("a2-b2", None), "Rematch"),
    "learn": LEARN,
    "lesson": LEARN.then(Click("Several Cards at Once", None), "Hint"),
    "record_a_game": START.then(Click("Record a Game"), "Cancel"),
    "game_details": REVIEW.then(Key("ctrl+i", "Previous Move"), "Cancel"),
    "tables_and_hands": from_file("cards.txt", "Previous Move").then(
        Menu("Tables and Hands…", submenu="Correct the Record"), "Apply"),
    "export_options": REVIEW.then(Menu("PDF Document…", "Share"), "Automatic Diagrams"),
    "new_study": START.then(Click("New Study"), "No Chapters Yet"),
    "chapter": STUDY_PAGE.then(Click("1. Club night", None), "Next Chapter"),
    "own_puzzle": STUDY_PAGE.then(Click("Solve the Puzzles"), "Hint"),
    "my_games": MY_GAMES,
    "tags": SELECTION.then(Click("Tag…"), "New Tags"),
    "batch_analysis": SELECTION.then(Click("Analyse…"), "Effort"),
    "errors": PLAYER.then(Click(re.compile("."), "list item", "Recurring Errors"), "Positions"),
    "variants": VARIANTS,
    "gallery": GALLERY,
    "paint": EDITOR.then(Click("Paint", "tab"), "Values"),
    "odds": EDITOR.then(Click("Odds and Rules", "tab"), re.compile("^Deck|^Cards$|^The [Cc]ards")),
    "balance": EDITOR.then(Click("Balance", "tab"), "Wins by Turn Order"),
    "sweep": EDITOR.then(Click("Sweep", "tab"), "Start Sweep"),
    "tune": EDITOR.then(Click("Tune", "tab"), "Fair seats"),
    "history": EDITOR.then(Click("History", "tab"), "Play This"),
    "who_plays": EDITOR.then(Click("Play This"), "Start"),
    "print_options": EDITOR.then(Menu("Export for Printing…"), "Cancel"),
    "preferences": START.then(Key("ctrl+comma", "My Games"), "Preview Cards"),
    "shortcuts": START.then(Key("ctrl+question", "My Games"), "Help"),
    "help": START.then(Key("F1", "My Games"), "The Game"),
    "about": START.then(Menu("About Dots, Cards and Boxes"), re.compile(r"^\d+\.\d+")),
}
