"""Many games at once: importing, tagging, analysing and exporting them, and a player's record."""
import codecs
import csv
import re

from driver import SOURCE, WindowTest, slow
from games import game, tab_to

# The small boards are solved exactly, so no verdict is in doubt.
GIFT = "a1-b1 a1-a2 a2-b2 b1-b2 b1-c1 b2-c2 c1-c2 c1-d1 c2-d2 d1-d2"


def record(day, opponent="Ben", moves=GIFT, columns=4):
    return f"Date: {day} March 2020\nVariant: Classic\nSet: columns={columns} rows=2\nPlayer: Anna\nPlayer: {opponent}\n{moves}\n"


def saying(words):
    return re.compile(re.escape(words))


class Coaching(WindowTest):
    def my_games(self):
        program = self.start()
        program.click("My Games", "button")
        program.find("Search Games")
        return program

    def collect(self, name, text):
        return self.write(self.data / "games" / f"{name}.dcbg", text)

    def test_ten_games_to_a_recurring_error(self):
        # Anna opens the chain of four at move 15, where she could give a pair.
        moves = ("a1-b1 b1-c1 b2-c2 c1-d1 d1-e1 a2-b2 d2-e2 c2-d2 c2-c3 a3-b3 d3-e3 b3-c3 b2-b3 a2-a3 "
                 "a1-a2 b1-b2 c1-c2 d1-d2 e1-e2 d2-d3 c3-d3 e2-e3")
        for day in range(1, 11):
            self.write(f"club/{day}.txt", record(day, "Ben" if day % 2 else "Cleo", moves, 5).replace("rows=2", "rows=3"))
        self.write("club/torn.txt", "a1-b1 a1-b1")
        program = self.my_games()
        program.menu("Import a Folder…")
        program.choose_file("Import Games", self.home / "club", "Open")
        program.find("10 games")
        program.find("Imported 10 new games · 1 skipped")
        program.click("Show Skipped", "button")
        self.assertRegex(program.find("What Was Skipped", "text").text, r"^club/torn\.txt:1: move 2: ")
        program.press("Escape")
        program.click("Dismiss", "button")

        program.click("Anna", within="Players")
        program.find(saying("10 games are not analysed yet"))
        program.click("Analyse…", "button")
        program.click("Analyse", "button", "Analyse 10 Games")
        program.gone(saying("not analysed yet"))
        program.click("Opened the wrong chain", within="Recurring Errors")
        program.find("Anna · 10 errors")
        program.click(re.compile(r"^15\. a1-a2\?\? · Anna vs Cleo · 10 March 2020"))
        program.find(re.compile("^Anna drew a1-a2"))
        program.find("a1-a2, drawn by Anna")
        self.assertNotIn("b1-b2, drawn by Cleo", program.names())

        program.press("alt+Left")
        program.click("Practise", "button")
        program.find(saying("Anna vs Cleo, move 15"))
        program.press("alt+Left")
        program.place("Positions")
        program.press("alt+Left")
        program.click("Errors a Game", "image", at=(0.15, 0.5))
        program.find(saying("Anna vs Ben"))
        program.find("Anna draws first.")

    def test_an_error_names_its_players_cards(self):
        example = (SOURCE / "data/learn/examples/standard.dcbg").read_text()
        self.collect("example", re.sub(r'<player name="[^"]*"( computer="\w+")?', '<player name="Anna"', example, count=1))
        program = self.my_games()
        program.click("Anna", within="Players")
        program.place("Score")
        tab_to(program, "Analyse…")
        program.press("Tab", "Return")
        program.place(re.compile(r"^Anna has \d+ box(es)?\. On the table: \w+"), "label")

    @slow
    def test_select_tag_search_and_export(self):
        for day, opponent in enumerate(("Ben", "Cleo", "<b>Dan"), 1):
            self.collect(opponent[-3:], record(day, opponent, GIFT.replace("a2-b2", "a2-b2 {Far too generous.}", day == 2)))
        program = self.my_games()
        program.click("Select Games", "button")
        program.click(saying("Anna vs Ben ·"), "grid cell")
        program.find("1 selected")
        program.press("Up", "shift+space")
        program.find("2 selected")
        program.click("Tag…", "button")
        program.set_text("New Tags", "Club Night, <i>")
        program.click("Apply", "button", "Tag 2 Games")
        program.find(re.compile("^Anna vs Cleo.*#Club Night  #<i>$"))
        program.click("Select All", "button")
        program.press("ctrl+t")
        program.click("<i>", "check box")
        program.click("Apply", "button", "Tag 3 Games")
        program.find(re.compile("^Anna vs <b>Dan.*#<i>$"))
        program.click("Export", "button")
        program.find(saying("Export as a Spreadsheet…"))
        program.press("Escape")
        program.gone(saying("Export as a Spreadsheet…"))
        program.find("3 selected")
        program.press("Escape")
        program.gone("Select None")

        program.menu("Club Night (2)", "Tags")
        program.find("2 games")
        program.menu("Export as a Spreadsheet…")
        program.choose_file("Export", self.home / "club.csv")
        program.until((self.home / "club.csv").exists, "the spreadsheet")
        self.assertTrue((self.home / "club.csv").read_bytes().startswith(codecs.BOM_UTF8))
        with open(self.home / "club.csv", newline="", encoding="utf-8-sig") as table:
            self.assertEqual([(row["player"], row["result"]) for row in csv.DictReader(table)],
                             [("Anna", "lost"), ("Cleo", "won"), ("Anna", "lost"), ("Ben", "won")])
        program.press("ctrl+shift+e")
        program.click("Cancel", "button", "Export as One File")
        program.set_text("Search Games", "generous", role=None)
        program.click(saying("Move 3: “Far too generous.”"), "grid cell")
        program.until(lambda: program.find("Comment", "text").text == "Far too generous.", "the comment")

    def test_a_mended_game_ends_the_report_of_it(self):
        self.write("club/1.txt", record(1, moves="a1-b1 a1-b1"))
        program = self.my_games()
        program.menu("Import a Folder…")
        program.choose_file("Import Games", self.home / "club", "Open")
        program.find("Show Skipped", "button")
        self.write("club/1.txt", record(1))
        program.menu("Import a Folder…")
        program.choose_file("Import Games", self.home / "club", "Open")
        program.find("1 game")
        program.gone("Show Skipped", "button")

    @slow
    def test_analysis_goes_on_and_can_be_stopped(self):
        """At the deepest effort, the hundred openings would take many minutes."""
        lines = [f"{a}{row}-{b}{row}" for a, b in zip("abcde", "bcdef") for row in range(1, 7)]
        self.collect("hidden", game("a1-b1 b1-c1").replace("<game", '<game date="2021-01-01"'))
        self.collect("small", record(9))
        opening = record(1, moves=" ".join(lines), columns=6).replace("rows=2", "rows=6")
        for number in range(1, 101):
            self.collect(number, opening.replace("2020", str(1900 + number)))
        self.prefer(analysis_effort="uint32 2")
        program = self.my_games()
        program.find("102 games")
        program.press("ctrl+e")
        program.click("Analyse", "button", "Analyse 102 Games")
        program.find(re.compile(r"^Analysing game ([3-9]|\d\d) of 102…"))
        program.press("alt+Left")
        program.click("My Games", "button")
        program.click("Stop", "button")
        program.click("Show Skipped", "button")
        self.assertIn("its hands are hidden", program.find("What Was Skipped", "text").text)
        program.press("Escape")
        program.find(re.compile("^Anna vs Ben · 9 March 2020.*Analysed"))
        self.assertNotIn("evaluation", (self.data / "games/1.dcbg").read_text())
        program.press("ctrl+e")
        program.click("Analyse", "button", "Analyse 102 Games")
        program.find("Stop", "button")
        program.quit()
        self.assertNotIn("evaluation", (self.data / "games/1.dcbg").read_text())
