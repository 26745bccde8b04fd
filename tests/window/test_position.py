"""Setting up a position, and all that leads to and from it."""
import re

from driver import WindowTest, cli, slow, xdotool
from games import game
from positions import WINNING_MOVE, analyse_problem, read_advice, set_up_problem, solve_problem
from test_editor import set_number


class Position(WindowTest):
    def test_book_problem(self):
        program = self.start()
        set_up_problem(program)
        solve_problem(program)
        program.click("Open the Best Line", "button")
        read_advice(program)
        program.press("alt+Left")
        analyse_problem(program)
        program.press("alt+Left")
        program.click("Play…", "button")
        program.click("Change Sides", "button")
        program.click("Change Sides", "button")
        program.click("Start", "button")
        program.click(WINNING_MOVE)
        program.find("c1-c2, drawn by Computer")

    def test_impossible_position_outlasts_a_crash(self):
        program = self.start()
        program.click("Set Up a Position", "button")
        program.hover("a1-b1")
        xdotool("mousedown", 1)
        program.hover("b1-c1")
        program.hover("c1-d1")
        xdotool("mouseup", 1)
        program.find("Red 0 · Blue 0 · 21 lines left")
        program.press("ctrl+z")
        program.find("a1-b1")
        program.press("ctrl+shift+z", "ctrl+t")
        program.find("Blue to move")
        for line in ("a1-a2", "a2-b2", "b1-b2"):
            program.click(line)
        program.find("This position is impossible")
        program.kill()
        program = self.start()
        program.find("This position is impossible")
        program.find("c1-d1, drawn at the start")

    def test_keys_and_another_variant(self):
        program = self.start()
        program.click("Set Up a Position", "button")
        program.find("a1-b1", state="focused")
        program.press("Return", "2", "Right", "Return")
        program.find("a1-b1, drawn at the start")
        program.find("b1-c1, drawn by Blue")
        program.press("Down", "Return")
        program.find("Box b1, won by Blue")
        program.click("Variant", "combo box")
        program.find("Standard")
        program.press("Home", "Return")
        program.find("Add a Card to Red’s table")
        program.find("b1-c1, drawn by Blue")

    def test_too_large_to_solve(self):
        program = self.start()
        program.click("Set Up a Position", "button")
        set_number(program, "Columns of dots", 6)
        set_number(program, "Rows of dots", 6)
        program.click("Solve", "button")
        program.click("Stop", "button")
        program.find("The search was stopped. Analyse gives an estimate.")
        set_number(program, "Rows of dots", 9)
        program.click("Solve", "button")
        program.find(re.compile("^This position is too large to solve"))

    @slow
    def test_cards_from_a_review(self):
        program = self.start(self.write("game.dcbg", game("a1-b1 c4-d4 pass")))
        program.menu("Review This Game")
        program.menu("Edit This Position…", submenu="This Position")
        program.click("Everyone Agrees", "button")
        program.find("Set Up a Position")
        for card in ("North", "Vertical", "Force"):
            program.activate(f"Remove {card} from Red’s table")
        program.find(re.compile("^Red has cards in hand, so the table would have been refilled"))
        program.click("Add a Card to Red’s table", "button")
        program.activate("Add West to Red’s table")
        program.find("Remove West from Red’s table")
        program.press("Escape")
        program.gone("Add West to Red’s table")
        program.menu("Copy as Text")
        program.menu("Clear the Position")
        program.gone("Remove West from Red’s table")
        program.menu("Paste")
        program.find("Remove Force from Red’s hand")
        program.click("Analyse", "button")
        program.find("In hand: South, East and Force")

    def test_position_for_a_study(self):
        program = self.start()
        program.activate("New Study")
        program.menu("Set Up a Position", button="Add a Chapter")
        program.click("a1-b1")
        program.click("Add", "button")
        program.find("1. Position 1")
        self.assertEqual(list(self.data.glob("drafts/positions/*.xml")), [])

    def test_imported_problem(self):
        path = self.write("problem.dbl", "2,2\n(0, 0) - (1, 0)\n(0, 0) - (0, 1)\n(1, 0) - (2, 0)\n")
        program = self.start(path)
        program.click("Take as Position", "button")
        program.find("Blue to move")
        program.find("a1-a2, drawn at the start")
        cli("convert", "--position", "last", path, path.with_suffix(".txt"))
        self.assertIn("Opening: a1-b1 b1-c1 a1-a2\n", path.with_suffix(".txt").read_text())
