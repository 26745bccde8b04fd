"""Reading by turns, the author's word on the computer's notes, and notes that hide with the hands."""
import re

from driver import SOURCE, WindowTest, cli
from test_review import BLUNDERED, HEADING, OPENING, saying

EXAMPLE = SOURCE / "data/learn/examples/standard.dcbg"
CORRIDOR = "Variant: Classic\nSet: columns=5 rows=2\nPlayer: Red\nPlayer: Blue\n" \
           "a1-b1 b1-c1 c1-d1 d1-e1 a2-b2 b2-c2 c2-d2 d2-e2 a1-a2 b1-b2 c1-c2 d1-d2 e1-e2"


class Reading(WindowTest):
    def convert(self, text):
        path = self.home / "game.dcbg"
        cli("convert", self.write("game.txt", text), path)
        return path

    def save(self, program, path, words):
        program.press("ctrl+s")
        program.until(lambda: words in path.read_text(), "the file to be saved")

    def choose(self, program, item):
        """From the menu that is open."""
        entry = program.until(lambda: next((w for match in program.matches(item) for w in (match, *match.ancestors())
                                            if w.role == "menu item"), None), f"a menu with {item!r}")
        program.settle()
        entry.ask("Action", "DoAction", "i", 0)
        program.gone("Delete from Here", "label")

    def test_the_comments_share_their_room(self):
        def heights():
            widgets = (("Board",), ("Move Tree",), ("The Computer’s Comment", "text"), ("Comment", "text"))
            return [program.place(*widget)[1][3] for widget in widgets]

        program = self.start(EXAMPLE)
        *stage, figures, own = heights()
        self.assertGreater(own, 2 * figures)
        program.press("m")
        program.place("Adopt the Computer’s Notes", "button")
        *same_stage, sentence, _ = heights()
        self.assertEqual(same_stage, stage)
        self.assertGreater(sentence, figures)

    def test_a_narrow_window_has_a_tab_for_the_comments(self):
        self.prefer(window_size="(360, 720)")
        program = self.start(EXAMPLE)
        self.assertGreater(program.place("Move Tree")[1][2], 320)
        board = program.place("Board")
        program.press("m", "c")
        program.find("Comment", "text", state="focused")
        self.assertGreater(program.place("The Computer’s Comment", "text")[1][2], 290)
        program.place("Adopt the Computer’s Notes", "button")
        self.assertEqual(program.place("Board"), board)
        program.resize(1100, 700)
        program.gone("Comment", "tab")
        program.place("Move Tree")
        program.place("Adopt the Computer’s Notes", "button")

    def test_turns_chains_and_the_menu(self):
        path = self.convert(CORRIDOR)
        program = self.start(path)
        self.assertEqual(program.find("10. +4 boxes").description, "Blue")
        program.press("End")
        program.find("Blue completed 4 boxes.")
        _, (_, top, width, height) = program.place("Move Tree")
        _, (_, row_top, _, row_height) = program.place("10. +4 boxes")
        program.click("Move Tree", at=(1 - 28 / width, (row_top + row_height / 2 - top) / height))
        program.click("12. d1-d2")
        program.find("Blue drew d1-d2 and completed 1 box.")
        program.click("11. c1-c2", button=3)
        self.choose(program, "Diagram Here")
        program.find("10. +1 box, c1-c2 (1 box), +2 boxes")
        program.press("Left", "Left", "l")
        program.gone("12. d1-d2")
        program.find("1 long chain, 0 safe lines. The parity is settled, and gives Blue control.")
        program.click("e1-e2")
        program.click("Claim 4 Boxes", "button")
        program.gone("Claim 4 Boxes")
        program.press("ctrl+z")
        program.find("Claim 4 Boxes")
        program.press("Escape", "shift+F10")
        self.choose(program, "Make This the Main Line")
        self.save(program, path, "<diagram/>")
        self.assertRegex(path.read_text(), r'<line at="e1-e2">\s*<variation>')

    def test_the_author_decides(self):
        path = self.convert(BLUNDERED)
        cli("analyse", path, path)
        program = self.start(path)
        program.click(saying("8. a2-b2??"))
        sentence = program.until(lambda: program.find("The Computer’s Comment").text.split("\n")[0])
        program.place(saying("Red’s Chance of Winning"))
        program.click("Edit the Computer’s Sentence", "button")
        program.until(lambda: program.find("Comment", "text").text == sentence)
        program.press("Escape", "ctrl+z")
        program.until(lambda: program.find("Comment", "text").text == "")
        program.click("Blunder", "button")
        program.find("8. a2-b2")
        program.gone("8. c2-c3")
        program.press("ctrl+e")
        program.find(re.compile("^Blue (made no error|lost about)"))
        program.click("Moves", "tab")
        self.assertNotIn(sentence, program.find("The Computer’s Comment").text)
        self.save(program, path, "<rejected")
        cli("analyse", path, self.home / "again.txt")
        self.assertRegex((self.home / "again.txt").read_text(), r"8\. a2-b2 \[rejected mark sentence line\] \[exact")
        program.click("Let the Computer Comment Again", "button")
        program.find("8. a2-b2??")
        program.menu("Diagram Here", "Menu of This Move")
        self.save(program, path, "<diagram/>")

    def test_notes_hide_with_the_hands(self):
        old = OPENING.replace("a1-b1", "a1-b1 [computer] ?? [computer] {Hush one} [estimate 3 chance 0.9 eyes public]")
        path = self.convert(HEADING + old)
        program = self.start(path)
        program.menu("Review This Game")
        program.click("Show Hidden Notes…", "button")
        program.click(saying("Everyone Agrees"), "button")
        program.find("1. a1-b1??")
        program.set_text("Comment", "Hush two")
        program.click("c2-c3")
        program.find("7. c2-c3")
        self.save(program, path, "c2-c3")
        program.quit()

        program = self.start(path)
        program.menu("Review This Game")
        program.find("1. a1-b1")
        program.press("ctrl+f")
        program.type("hush")
        program.press("Return")
        program.until(lambda: "No comment has" in " ".join([program.find("Search Comments").description, *program.names()]))
        self.assertEqual(program.find("Comment", "text").text, "")
        self.assertNotRegex(" ".join(program.names()), r"Hush|b1\?\?|7\. c2-c3|Chance of Winning")
        program.activate("Show Hidden Notes…", "button")
        program.click(saying("Everyone Agrees"), "button")
        program.find("7. c2-c3")
        program.until(lambda: program.find("Comment", "text").text == "Hush two")

    def test_asking_for_a_refill_covers_nothing(self):
        program = self.start(self.write("game.txt", "Variant: Standard\nSet: columns=3 rows=3 deal=3 table=2\nPlayer: Red\n"
                                        "Table: north force\nPlayer: Blue\nTable: west south\na1-b1 b1-c1 play south"))
        program.click(re.compile("^a3-b3"))
        _, (_, top, _, height) = program.place(saying("must be refilled"))
        self.assertLessEqual(top + height, program.place("Board")[1][1])
        program.click("Refill North", "button")
        program.gone(saying("must be refilled"))
