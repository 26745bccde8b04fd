"""A game, a study and a worksheet as a PDF reader sees them, and the flags of dcb-cli that shape them."""
import re
import subprocess
import tempfile
import unittest
from pathlib import Path

from samples import CLI, GREED, OWN_LINE, POSITION, PUZZLE, STUDY, TITLE, TURNS


def squeeze(text):
    return " ".join(text.split())


class Pdf(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def run_in_folder(self, *command, status=0):
        done = subprocess.run(command, cwd=self.folder, capture_output=True, encoding="utf-8", check=False)
        self.assertEqual(done.returncode, status, done.stderr)
        return done.stdout + done.stderr

    def read_pages(self):
        return [squeeze(page) for page in self.run_in_folder("pdftotext", "-raw", "out.pdf", "-").split("\f")[:-1]]

    def pages(self, source, *flags):
        (self.folder / "in.txt").write_text(source, encoding="utf-8")
        self.run_in_folder(CLI, "convert", "in.txt", "out.pdf", *flags)
        return self.read_pages()

    def test_a_row_is_a_turn(self):
        [page] = self.pages(TURNS)
        for text in ("Ann (Red) Bob (Blue)", "1. Ann a1-b1 2. Bob b1-c1 4. Ann c1-d1", "16. Ann +3 boxes, b3-c3, North ",
                     "8. Ann b2-c2, Pass", "Bob should have played a card."):
            self.assertIn(text, page)
        self.assertNotRegex(page, r"\b[357]\. |c1-d1, Pass")

    def test_diagrams_are_where_the_author_asks(self):
        asked = TURNS.replace("a2-b2", "a2-b2 [diagram]")
        self.assertEqual(re.findall(r"After (\d+)", self.pages(asked)[0]), ["6", "8", "14", "20"])
        [page] = self.pages(asked, "--no-auto-diagrams")
        self.assertNotIn("long chain", page)
        self.assertIn("0 long chains, 4 safe lines.", self.pages(asked, "--chains")[0])
        self.assertEqual(re.findall(r"After.*?move\.", page), ["After 6. a2-b2 · Ann to move."])

    def test_a_position_says_who_is_to_move_and_what_they_hold(self):
        for flags, hands in ((["--no-auto-diagrams"], 2), (["--public"], 0)):
            [page] = self.pages(POSITION, *flags)
            self.assertRegex(page, r"Ann to move\. .*Ann has 0 boxes\. On the table: North and Force\.")
            self.assertEqual((page.count("In hand"), "Virgin" in page), (hands, hands > 0))
            self.assertNotIn("Unfinished", page)

    def test_the_computer_can_be_left_out(self):
        (self.folder / "greed.txt").write_text(GREED + "{Too greedy.}", encoding="utf-8")
        self.run_in_folder(CLI, "analyse", "greed.txt", "analysed.txt", "--effort", "40")
        analysed = (self.folder / "analysed.txt").read_text(encoding="utf-8")
        signs = ("Too greedy.", "Chance of Winning", "d1-d2??", "The better line", "to win")
        for flags, found in (([], [1, 1, 1, 1, 1]), (["--no-computer"], [1, 1, 0, 0, 0]), (["--no-summary"], [1, 0, 1, 1, 1])):
            text = " ".join(self.pages(analysed, *flags))
            self.assertEqual([sign in text for sign in signs], found, flags)
        self.run_in_folder(CLI, "convert", "analysed.txt", "bare.dcbg", "--no-computer")
        self.run_in_folder(CLI, "convert", "greed.txt", "plain.dcbg")
        self.assertEqual((self.folder / "bare.dcbg").read_text(), (self.folder / "plain.dcbg").read_text())
        self.run_in_folder(CLI, "analyse", "greed.txt", "out.pdf", "--effort", "40", "--no-summary")
        self.assertEqual([sign in " ".join(self.read_pages()) for sign in signs], [1, 0, 1, 1, 1])

    def test_a_study_has_contents_bookmarks_and_answers_at_the_back(self):
        pages = self.pages(STUDY)
        self.assertIn(squeeze(TITLE).replace(" ", ""), pages[0].replace(" ", ""))
        self.assertIn("For <b>Tuesday</b>", pages[0])
        described = self.run_in_folder("pdftohtml", "-xml", "-i", "-stdout", "out.pdf")
        outline = re.findall(r'<item page="(\d+)">(.*?)</item>', described)
        self.assertEqual([name for _, name in outline[1:]], ["2. Keep control", "3. Take them all", "4. From a book", "Answers"])
        for page, name in outline[1:]:
            self.assertIn(f"{name} {page} ", pages[0])
            self.assertIn(name, pages[int(page) - 1].rpartition(f"Answers {len(pages)} ")[2])
        questions = " ".join(pages[:-1])
        self.assertIn("Bob to move. Win 4 of the 6 boxes that are left", questions)
        self.assertIn("Do not be greedy.", questions)
        self.assertNotRegex(questions, "e1-e2|The rest is quiet")
        self.assertRegex(pages[-1], r"^Answers 2\. Keep control 16\. Bob e1-e2 17\. Ann ")
        self.assertIn("3. Take them all 11. Player 2 c1-c2, d1-d2, e1-e2, a3-b3", pages[-1])

    def test_a_worksheet_has_several_puzzles_on_a_page(self):
        pages = self.pages("Study: Homework\n" + f"Chapter:\n{POSITION}" + 5 * f"Chapter:\n{PUZZLE}", "--worksheet")
        sheets = [page for page in pages if "to move" in page]
        self.assertRegex(pages[0], "^Homework Name Date 1. Keep control Bob to move. Win 4 of the 6")
        self.assertGreaterEqual(pages[0].count("Answer "), 4)
        self.assertEqual(re.findall(r"(\d)\. Keep control", " ".join(sheets)), list("12345"))
        self.assertNotRegex(" ".join(sheets), "e1-e2|From a book")
        self.assertEqual(" ".join(pages[len(sheets):]).count("16. Bob e1-e2"), 5)

    def test_a_variation_is_told_from_the_answer(self):
        branching = OWN_LINE.replace("c1-c2 d1-d2", "c1-c2 (a3-b3? {Too kind.}) d1-d2")
        self.assertRegex(self.pages(branching, "--worksheet")[-1], r"If instead: 11\. Player 2 a3-b3\? Too kind")
        self.assertNotIn("If instead", self.pages(OWN_LINE, "--worksheet")[-1])

    def test_an_answer_keeps_its_diagram(self):
        chapters = ["Chapter:\n" + OWN_LINE.replace("quiet.", "quiet, and so on. " * times) for times in range(1, 40, 4)]
        count = len(self.pages("Study: Homework\n" + "".join(chapters), "--worksheet"))
        columns = [squeeze(self.run_in_folder("pdftotext", "-raw", "-f", str(page), "-l", str(page), "-x", left, "-y", "0",
                                              "-W", "297", "-H", "842", "out.pdf", "-"))
                   for page in range(1, count + 1) for left in ("0", "298")]
        found = [re.findall("Take them all|The answer", column) for column in columns if "to move" not in column]
        self.assertEqual(sum(map(len, found)), 2 * len(chapters))
        for parts in found:
            self.assertEqual(parts, ["Take them all", "The answer"] * (len(parts) // 2))

    def test_an_answer_without_lines_has_no_diagram(self):
        self.assertIn("numbered in order", self.pages(TURNS + "[puzzle after 18 check line]")[-1])
        answer = self.pages(TURNS + "[puzzle after 19 check line]")[-1]
        self.assertIn("20. Ann North", answer)
        self.assertNotIn("numbered in order", answer)

    def test_a_study_converts_whole(self):
        (self.folder / "in.txt").write_text(STUDY, encoding="utf-8")
        for source, target in (("in.txt", "a.dcbs"), ("a.dcbs", "b.txt"), ("b.txt", "c.dcbs"), ("c.dcbs", "c.dcbs")):
            self.assertEqual(self.run_in_folder(CLI, "convert", source, target), "")
        self.assertEqual((self.folder / "a.dcbs").read_bytes(), (self.folder / "c.dcbs").read_bytes())
        self.assertIn("first of its 4", self.run_in_folder(CLI, "convert", "a.dcbs", "one.dcbg"))
        self.run_in_folder(CLI, "convert", "a.dcbs", "out.pdf", "--game", "4")
        self.assertRegex(self.read_pages()[0], "^From a book")
        self.assertIn("would be lost", self.run_in_folder(CLI, "convert", "a.dcbs", "a.dcbs", "--game", "2", status=1))

    def test_what_cannot_be_done_is_refused(self):
        (self.folder / "in.txt").write_text(TURNS, encoding="utf-8")
        (self.folder / "empty.txt").write_text("Study: Nothing yet\n", encoding="utf-8")
        for arguments, status, cause in ((("in.txt", "a.html", "--worksheet"), 2, "--worksheet is only for .pdf"),
                                         (("in.txt", "a.txt", "--chains"), 2, ".html, .pdf, .png, .svg"),
                                         (("in.txt", "a.pdf", "--worksheet"), 1, "no puzzle"),
                                         (("empty.txt", "a.html"), 1, "no chapters")):
            self.assertIn(cause, self.run_in_folder(CLI, "convert", *arguments, status=status))
            self.assertFalse((self.folder / arguments[1]).exists())

    def test_a_comment_runs_over_pages(self):
        pages = self.pages(GREED + "{" + "Lorem ipsum. " * 2000 + "Finis}")
        self.assertEqual((" ".join(pages).count("ipsum"), "Finis" in pages[-1]), (2000, True))


if __name__ == "__main__":
    unittest.main()
