"""Steps on the screen that sets up a position."""
import re

from driver import Program

# On 3 × 3 boxes. Red has taken a1 from a chain of three, and wins 7–2 only by giving up the other two.
PROBLEM_LINES = "a1-b1 b1-c1 c1-d1 a2-b2 b2-c2 c2-d2 a1-a2 b1-b2 a3-b3 b3-c3 d2-d3 d3-d4 a4-b4 b4-c4 c4-d4"
WINNING_MOVE = "d1-d2"


def set_up_problem(program: Program) -> None:
    """From the start page."""
    program.click("Set Up a Position", "button")
    program.find("Red to move")
    for line in PROBLEM_LINES.split():
        program.click(line)
    program.find(re.compile("^Box a1 is complete, but nobody has won it"), "label")
    program.click("Box a1")
    program.find("Box a1, won by Red")
    program.find("Red 1 · Blue 0 · 9 lines left")


def solve_problem(program: Program) -> None:
    program.click("Solve", "button")
    program.find(f"With best play Red wins, 7–2. The only best move is {WINNING_MOVE}.")


def read_advice(program: Program) -> None:
    program.click("Analysis", "tab")
    program.find(re.compile(f"best moves:\n• {WINNING_MOVE}: "), "label")


def analyse_problem(program: Program) -> None:
    """Leaves a review of it on show."""
    program.click("Analyse", "button")
    read_advice(program)
