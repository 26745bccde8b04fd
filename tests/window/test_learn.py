"""Lessons, puzzles and the coached game, in the real window."""
import re

from driver import TOOLKIT_SETTINGS, WindowTest, slow, xdotool
from games import tab_to

PHONE = "(360, 720)"


def starting(words):
    return re.compile(f"^{re.escape(words)}")


def width_of_window():
    return int(re.search(r"(\d+)x\d+", xdotool("getactivewindow", "getwindowgeometry"))[1])


def quietest_line(program):
    """A free line whose dots the fewest lines touch."""
    lines = [name for name in program.names() if re.match(r"\w\d-\w\d($|,)", name)]
    drawn = " ".join(line for line in lines if ", drawn by" in line)
    return min((line for line in lines if "," not in line), key=lambda line: drawn.count(line[:2]) + drawn.count(line[3:]))


def follow_coach(program, on_advice=None):
    """Plays a coached game to its end by doing what the banner says, and by the quietest line where it names none."""
    def advice():
        names = program.names()
        if "Rematch" in names:
            return "over", "", 0
        title = next((at for at, name in enumerate(names) if re.match("Red (to|draws|must)", name)), None)
        return title is not None and (names[title], names[title + 1], sum(", drawn by" in name for name in names))

    program.hover("Red to draw")
    while (now := program.until(advice, "the coach"))[0] != "over":
        title, words, _ = now
        if on_advice:
            on_advice(words)
        if cards := re.search(r"(?:Click|Play) ([A-Z][\w, ]+? and Force)", words):
            for card in re.split(", | and ", cards[1]):
                program.activate(starting(card), "button", starting("Red, "))
                program.find(starting(card), "button", starting("Red, "), "pressed")
        if "or pass" in title:
            program.press("ctrl+Return" if cards else "p")
        else:
            named = re.findall(r"\w\d-\w\d", words)
            program.activate(starting(named[-1] if named else quietest_line(program)), "button")
        program.until(lambda now=now: advice() not in (False, now) and advice()[::2] != now[::2], "the next turn")
    program.find(re.compile("^Well done!|^Not this time|^It could not"))


def solve_by_hints(program):
    """The first puzzle, once its cards are played."""
    program.find(starting("Blue drew"))
    while "Solved!" not in program.names():
        program.press("h", "h", "h")
        hint = program.find(starting("Hint 3 of 3: Draw")).name
        program.activate(starting(re.search(r"\w\d-\w\d", hint)[0]))
        program.gone(hint)


class Learn(WindowTest):
    def begin(self, entry, role=None, **settings):
        self.prefer(**settings)
        program = self.start()
        program.activate("Learn to Play", "button")
        (program.activate if role else program.click)(entry, role)
        program.place("Hint", "button")
        return program

    def test_first_lesson_and_progress(self):
        program = self.begin("Lines and Boxes", solved="['lessons/07']")
        program.activate("b2-c2")
        program.find("For this lesson, draw the highlighted line, a1-b1")
        self.assertEqual(program.unnamed_controls(), [])
        for words, line in (("You are", "a1-b1"), ("The corner", "c2-c3"), ("Blue has drawn", "a2-b2"), ("The box", "b3-c3")):
            program.find(starting(words))
            program.activate(starting(line))
        program.activate("Next Lesson", "button")
        program.find(starting("A safe line"))
        program.press("alt+Left")
        program.find("Finished", within="Lines and Boxes")
        program.find("Finished", within="Wasted Cards")
        self.assertEqual(program.names().count("Finished"), 2)
        self.assertEqual(program.unnamed_controls(), [])

    def test_planning_with_armed_cards(self):
        program = self.begin("Plan, Then Draw", window_size=PHONE)
        program.activate(starting("c4-d4"))
        program.find("Before you draw, click North and Force and no other card")
        program.press("1", "2")
        program.hover(starting("c4-d4"))
        program.find("Blue is left 8 lines, and cannot reach an open box.")
        program.activate(starting("c1-d1"))
        program.find(starting("Not that one."))
        program.press("1", "h")
        program.find("Hint: Draw c4-d4, with North and Force ready to play. Blue is left 8 lines, and cannot reach an open box.")
        program.click(starting("c4-d4"))
        program.find(starting("One click drew the line"))
        # Without a compositor, GTK adds a frame of a few pixels.
        self.assertLessEqual(width_of_window(), 370)

    def test_puzzle_by_keyboard(self):
        program = self.begin("Puzzle 1", "button")
        program.press("p")
        program.find("Blue takes 5 boxes. You needed 5 boxes, and now win none.")
        program.find("a2-b2, drawn by Blue")
        program.find("Try Again", "button", state="focused")
        program.press("Return")
        program.find("Win all 5 boxes that are left")
        program.gone("a2-b2, drawn by Blue")
        for hint in ("Hint 1 of 3: A box is open", "Hint 2 of 3: You need 2 cards", "Hint 3 of 3: Play Vertical and Force."):
            program.press("h")
            program.find(starting(hint))
        program.find("Vertical", "button", state="pressed")
        program.press("ctrl+Return")
        solve_by_hints(program)
        tab_to(program, "Back")
        program.press("Return")
        program.find("Finished", within="Puzzle 1")

    @slow
    def test_wrong_move_is_answered_in_motion(self):
        self.write(".config/gtk-4.0/settings.ini", TOOLKIT_SETTINGS.replace("animations=false", "animations=true"))
        program = self.begin("Puzzle 1", "button")
        program.press("p")
        program.find("a1-b1, drawn by Blue")
        program.activate("Try Again", "button")
        program.find("Win all 5 boxes that are left")
        # The second key comes before any of the answer.
        program.press("p", "h")
        program.find(starting("Hint 1 of 3"))
        self.assertIn("a1-b1", program.names())

    @slow
    def test_every_lesson_by_its_hints(self):
        program = self.begin("Lines and Boxes")

        def next_step():
            buttons = ("Continue", "Next Lesson", "Play with a Coach", "Hint")
            return next((name for name in buttons if any(w.has("sensitive") for w in program.matches(name, "button"))), None)

        while (step := program.until(next_step, "the learner's turn")) != "Play with a Coach":
            before = program.names()
            if step == "Hint":
                program.press("h")
                hint = program.find(starting("Hint: ")).name
                if line := re.match(r"Hint: Draw (\w\d-\w\d)", hint):
                    program.activate(starting(line[1]), "button")
                else:
                    program.activate("Play Cards", "button")
                program.gone(hint)
            else:
                program.activate(step, "button")
                program.until(lambda before=before: program.names() != before, "the lesson to go on")
        program.activate(step, "button")
        program.find(starting("Click between two dots"))
        program.press("alt+Left")
        program.place("Lines and Boxes")
        self.assertEqual(program.names().count("Finished"), 10)

    @slow
    def test_coached_game(self):
        program = self.start()
        program.activate("Learn to Play", "button")
        program.click("A Game with a Coach")
        follow_coach(program)
        program.press("alt+Left")
        program.find("Finished", within="A Game with a Coach")
