"""Studies, puzzles of one's own and corrections, in the real window."""
import re

from driver import WindowTest, cli, slow
from games import game
from positions import WINNING_MOVE, analyse_problem, set_up_problem, solve_problem

# Red is to move. The upper chain of three is open, and the lower one is not.
TWO_CHAINS = """Title: Two chains
Variant: Classic
Set: columns=4 rows=3
Player: Red
Player: Blue
a1-b1 b1-c1 c1-d1 a2-b2 b2-c2 c2-d2 a3-b3 b3-c3 c3-d3 a1-a2
"""
ON_PAPER = """Title: Club night
Variant: Classic
Set: columns=3 rows=3
Player: Red
Player: Blue
a1-b1 b1-c1 a3-b3 {Quiet.} b3-c3 a1-a2
"""
WITH_CARDS = """Variant: Standard
Set: columns=4 rows=4 deal=3 table=2
Player: Red
Table: north force
Player: Blue
Table: west south
a1-b1 b1-c1 play south refill virgin a4-b4
"""
STUDY = f"""Study: Endings
About: For the second evening.

Chapter: 1
{ON_PAPER}
Chapter: 2
{TWO_CHAINS} {{Keep control.}} [puzzle turns 1]

Chapter: 3
Title: Far apart
Variant: Classic
Player: Red
Player: Blue
a1-b1 e6-f6 (a1-a2 {{Too close.}}) [puzzle after 1 check line]
"""


def saying(words):
    return re.compile(re.escape(words))


def solve_two_chains(program):
    program.find("Win 4 of the 6 boxes that are left")
    program.click("b1-b2")
    program.click("c1-c2")
    program.find(saying("You needed 4 boxes, and now win 3 at best."))
    program.click("Try Again", "button")
    program.click("d1-d2")


class Studies(WindowTest):
    def converted(self, text, name):
        cli("convert", self.write("typed.txt", text), self.home / name)
        return self.home / name

    def as_text(self, path):
        cli("convert", path, self.home / "read.txt")
        return (self.home / "read.txt").read_text()

    def save(self, program):
        program.press("ctrl+s")
        program.until(lambda: not any(self.data.glob("drafts/*/*.xml")), "the draft to give way to the file")

    def review(self, path):
        program = self.start(path)
        program.menu("Review This Game")
        program.find("Draw on the Board")
        return program

    def test_correct_move_two_and_keep_the_rest(self):
        path = self.converted(ON_PAPER, "game.dcbg")
        program = self.review(path)
        program.press("Home", "Right", "Right", "ctrl+r")
        program.find("Make the move that was played in place of 2. b1-c1.")
        program.click("c1-c2")
        program.find("The move is replaced. The rest of the game is kept.")
        self.assertEqual(program.unnamed_controls(), [])
        program.activate("Close", "button", within="Correction")
        program.menu("How the Game Ended…", submenu="Correct the Record")
        program.click("Apply", "button")
        program.find(saying("Blue resigned."))
        self.save(program)
        self.assertIn("1. a1-b1\n2. c1-c2\n3. a3-b3 {Quiet.}\n4. b3-c3\n5. a1-a2\n[resignation 2]", self.as_text(path))
        program.press("ctrl+z", "ctrl+z")
        program.find(saying("Not saved"))
        self.save(program)
        self.assertIn("2. b1-c1\n3. a3-b3 {Quiet.}\n4. b3-c3\n5. a1-a2\n", self.as_text(path))

    def test_fill_in_a_hand(self):
        program = self.start(self.write("paper.txt", WITH_CARDS))
        program.menu("Tables and Hands…", submenu="Correct the Record")
        program.find(saying("Virgin"), within="Blue’s hand")
        program.click(saying("North"), within="Red’s table")
        program.click("Apply", "button")
        program.find("Red must start with 2 cards on the table.")
        self.assertEqual(program.unnamed_controls(), [])
        program.click("Add a Card to Red’s table", "button")
        program.activate("Add East to Red’s table")
        program.activate("Apply", "button")
        program.find(saying("The cards are changed."))
        draft, = self.data.glob("drafts/studies/*.xml")
        self.assertRegex(self.as_text(draft), "Table: force east\nPlayer: Blue\nDeal: west south virgin")

    def test_a_study_is_built_saved_and_solved(self):
        program = self.start(self.write("position.txt", TWO_CHAINS))
        program.find("Draw on the Board")
        program.menu("Add to a Study…")
        program.click("Add", "button")
        program.click("1. Two chains")
        program.find("Chapter 1 of 1 · Untitled Study")
        program.press("End", "ctrl+u")
        program.find(saying("Win 4 of the 6 boxes that are left. The solver checks it: 1 of the 7 first moves is right."))
        self.assertEqual(program.unnamed_controls(), [])
        program.set_text("Title", "Your turn")
        program.click("Make", "button")
        program.find("Chapter 1 of 2 · Untitled Study")
        program.press("alt+Left")
        program.find("2. Your turn", state="focused")
        program.press("alt+Up")
        program.find("1. Your turn", state="focused")
        self.assertEqual(program.unnamed_controls(), [])
        program.press("ctrl+s")
        program.choose_file("Save Study", self.home / "club.dcbs")
        program.find("Study saved")
        self.assertRegex(self.as_text(self.home / "club.dcbs"), r"(?s)Your turn.*\[puzzle after 10 .*Two chains")

    def test_a_puzzle_joins_the_study_being_gathered(self):
        program = self.start(self.write("position.txt", TWO_CHAINS))
        program.find("Draw on the Board")
        program.menu("Add to a Study…")
        program.find(saying("A copy of the whole game"))
        program.click("Add", "button")
        program.find("1. Two chains")
        program.press("alt+Left")
        program.find("Draw on the Board")
        program.press("End", "ctrl+u")
        program.find(saying("The solver checks it"))
        program.find(saying("Untitled Study"), within="Keep It In")
        program.click("Make", "button")
        program.find(saying("Added to “Untitled Study”"))

    @slow
    def test_a_book_problem_becomes_a_puzzle(self):
        program = self.start()
        set_up_problem(program)
        solve_problem(program)
        analyse_problem(program)
        program.menu("Make This a Puzzle…", submenu="This Position")
        program.find(saying("Win 6 of the 8 boxes that are left. The solver checks it: 1 of the 9 first moves is right."))
        program.set_text("Task", "Think twice.")
        program.click("Make", "button")
        program.click("Cancel", "button", "Save Puzzle")
        program.gone("Save Puzzle")
        self.assertEqual(program.find("Task", "text").text, "Think twice.")
        program.click("Make", "button")
        program.choose_file("Save Puzzle", self.home / "problem.dcbg")
        program.find("Puzzle saved")
        program.quit()

        program = self.start(self.home / "problem.dcbg")
        program.find("Win 6 of the 8 boxes that are left")
        program.find(saying("Think twice."))
        program.click("c1-c2")
        program.click("Try Again", "button")
        program.click(WINNING_MOVE)

        def take_a_box():
            program.find(re.compile("^Win|^Solved"), "label")
            program.press("h", "h", "h")
            program.click(re.search(r"Draw (\S+)\.", program.find(saying("Hint 3 of 3")).name)[1])

        for left in range(6, 0, -1):
            program.find(re.compile(f"^Win (all|the) {left} box"))
            take_a_box()
        program.find("Solved!")

    def test_puzzles_of_a_study(self):
        program = self.start(self.converted(STUDY, "study.dcbs"))
        program.click("Solve the Puzzles", "button")
        program.find(saying("Keep control."))
        solve_two_chains(program)
        program.click("Next Puzzle", "button")
        program.find(saying("You are Blue."))
        program.click("a1-a2")
        program.find("Too close.")
        program.click("Try Again", "button")
        program.click("e6-f6")
        program.click("Done", "button")
        program.find("Solved", within="3. Far apart")
        self.assertEqual(list(self.data.glob("drafts/*/*.xml")), [])

    def test_a_crash_loses_no_chapter(self):
        program = self.start(self.converted(STUDY, "study.dcbs"))
        program.click("1. Club night")
        program.find("Chapter 1 of 3 · Endings")
        program.press("c")
        program.type("From the club")
        program.until(lambda: any("From the club" in draft.read_text() for draft in self.data.glob("drafts/books/*.xml")))
        program.kill()
        program = self.start()
        program.click("1. Club night")
        program.until(lambda: program.find("Comment", "text box").ask("Text", "GetText", "ii", 0, -1) == "From the club")

    def test_chapters_from_my_games(self):
        (self.data / "games").mkdir(parents=True)
        self.converted(ON_PAPER, self.data / "games/night.dcbg")
        program = self.start()
        program.activate("New Study")
        program.menu("From My Games…", button="Add a Chapter")
        program.click(saying("Club night"), "grid cell")
        program.click("Add to the Study", "button")
        program.find("1. Club night", state="focused")

    def test_an_unfinished_game_keeps_its_hands(self):
        program = self.start()
        program.activate("New Study")
        program.menu("Games from Files…", button="Add a Chapter")
        program.choose_file("Add to a Study", self.write("game.dcbg", game("a1-b1")), "Open")
        program.activate("Keep Them Hidden", "button")
        program.find("1. Red vs Blue")
        draft, = self.data.glob("drafts/books/*.xml")
        self.assertIn("Deal: north vertical force unknown unknown unknown", self.as_text(draft))
