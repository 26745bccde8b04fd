"""Review and the collection, in the real window."""
import itertools
import re
import time

from driver import SOURCE, WindowTest, cli, slow, xdotool
from games import focused, tab_to

HEADING = """Title: <b>Cup & final</b>
Variant: Standard
Set: columns=3 rows=3 deal=3 table=2
Player: Red
Deal: north force virgin
Table: north force
Player: Blue
Deal: west force south
Table: west south
"""
OPENING = "a1-b1 b1-c1 play south refill force a3-b3 "
FINISHED = OPENING + "b3-c3 a1-a2 a2-a3 c1-c2 c2-c3 a2-b2 b1-b2 b2-b3 b2-c2"
# Blue gives all four boxes away, where c2-c3 would have made Red do so.
BLUNDERED = "Variant: Classic\nSet: columns=3 rows=3\nPlayer: Red\nPlayer: Blue\n" \
            "a1-b1 b1-c1 a1-a2 a2-a3 a3-b3 b3-c3 c1-c2 a2-b2 b1-b2 b2-c2 b2-b3 c2-c3"


def saying(words):
    return re.compile(re.escape(words))


def focus_by(program, key, name):
    program.press(key)
    return program.find(name, state="focused")


class Review(WindowTest):
    def game_file(self, text):
        path = self.home / "game.dcbg"
        cli("convert", self.write("game.txt", text), path)
        return path

    def moves(self, path):
        cli("convert", path, self.home / "read.txt")
        return (self.home / "read.txt").read_text().split("First: 1\n")[1]

    def drafted(self, program, text):
        program.until(lambda: any(text in path.read_text() for path in self.data.glob("drafts/studies/*.xml")), "the draft")

    def save(self, program):
        program.press("ctrl+s")
        program.until(lambda: not any(self.data.glob("drafts/studies/*.xml")), "the draft to give way to the file")

    @slow
    def test_annotate_save_and_reopen(self):
        path = self.game_file(HEADING + FINISHED)
        program = self.start(path)
        program.find("Red draws first.")
        self.assertEqual(program.unnamed_controls(), [])
        program.press("Right", "Right")
        program.find(saying("Blue drew b1-c1. Blue played South."))
        program.click("Previous Move", "button")
        program.find(re.compile("^Blue played South."))
        program.find("South", within="Cards in Force")

        program.click("Dubious", "button")
        program.find("3. South?!")
        program.click("Comment", "text box")
        program.until(lambda: program.find("Comment", "text box").has("focused"))
        program.type("Why not a2-b2")
        self.drafted(program, "Why not a2-b2")
        program.click("Draw on the Board", "button")
        program.hover("Dot a1")
        xdotool("mousedown", 1)
        program.hover("Dot b2")
        program.hover("Dot c3")
        xdotool("mouseup", 1)
        self.drafted(program, '<arrow from="a1" to="c3"/>')
        program.click("Draw on the Board", "button")

        program.click("2. b1-c1")
        program.click("West", "button")
        program.click("With Force", "button")
        program.find("3. West and Force")
        program.press("ctrl+m")
        self.drafted(program, '<play table="west" hand="force">')
        program.press("ctrl+z")
        program.press("Delete")
        program.gone("3. West and Force")
        program.press("ctrl+z")
        program.find("3. West and Force")
        program.click("1. a1-b1")
        program.find("Red drew a1-b1.")
        program.click("b2-c2")
        program.find("2. b2-c2")

        program.kill()
        program = self.start()
        program.find("Blue drew b2-c2.")
        program.press("ctrl+f")
        program.type("WHY")
        program.press("Return")
        program.find(saying("Blue played South."))
        program.press("Escape", "ctrl+i")
        program.set_text("Event", "Club night", role="text box")
        program.click("Apply", "button")
        self.drafted(program, "Club night")
        program.gone("Apply")
        program.place("Board")
        self.save(program)
        self.assertTrue(self.moves(path).startswith(
            "\n1. a1-b1\n2. b1-c1\n   (2. b2-c2)\n"
            "3. play south ?! {Why not a2-b2} [arrow a1 c3]\n   (3. play west + force)\n4. refill"))

        program.press("ctrl+c")
        # GTK 4.8 announces through the description, which outlasts the toast.
        program.until(lambda: "Move list copied" in " ".join([program.find("Move Tree").description, *program.names()]))
        program.press("ctrl+v")
        program.find("Red draws first.")
        program.press("m")
        program.until(lambda: program.find("Comment", "text box").text == "Why not a2-b2")
        program.menu("Web Page…", "Share")
        program.click("Export…", "button", "Web Page")
        program.choose_file("Export", self.home / "out.html", re.compile("Save$"))
        program.until((self.home / "out.html").exists, "the export")
        self.assertIn("Why not a2-b2", (self.home / "out.html").read_text())
        program.quit()

        program = self.start(path)
        program.click("2. b1-c1, South?!")
        program.until(lambda: program.find("Comment", "text box").text == "Why not a2-b2")
        program.press("Home", "bracketright")
        program.find("Red drew a1-b1.")
        program.hover("Board")
        xdotool("click", 5)
        program.find(saying("Blue drew b1-c1. Blue played South."))
        program.menu("Fast Autoplay", "View")
        program.click("Autoplay", "button")
        program.find(re.compile("won, |A tie, "))
        program.menu("As the Public Saw It", "View")
        program.menu("PNG Picture…", "Share")
        program.choose_file("Export", self.home / "seen.png", re.compile("Save$"))
        cli("convert", path, self.home / "public.png", "--public")
        cli("convert", path, self.home / "open.png")
        seen, public, whole = (self.home / f"{name}.png" for name in ("seen", "public", "open"))
        self.assertNotEqual(public.read_bytes(), whole.read_bytes())
        program.until(lambda: seen.exists() and seen.read_bytes() == public.read_bytes(), "a picture without the hands")
        program.menu("Replay This Deal…")
        program.click("Play", "button", "Replay This Deal")
        program.find(saying("look away"))
        program.quit()

    def test_unfinished_game_stays_public(self):
        seen = []
        for card in ("virgin", "east"):
            program = self.start(self.write("open.txt", HEADING.replace("virgin", card) + OPENING))
            program.find("Red drew a3-b3.")
            program.click("c2-c3")
            program.find("7. c2-c3")
            program.press("g")
            program.find("Red drew a3-b3.")
            seen.append([widget.name for widget in program.tree().walk()
                         if all(part.name != "GtkTooltipWindow" for part in (widget, *widget.ancestors()))])
            program.menu("As Blue Saw It", "View")
            program.click(saying("Everyone Agrees"), "button")
            program.find(saying("Standard · As Blue Saw It"))
            self.assertNotIn(card.title(), " ".join(program.names()))
            program.gone(saying("Everyone Agrees"))
            program.menu("All Hands Open", "View")
            program.find(saying(card.title()))
            program.menu("Play On")
            program.find("Hint")
            program.menu("Review This Game")
            program.place("Move Tree")
            program.menu("Play On")
            program.place("Hint")
            program.press("alt+Left")
            program.find("My Games")
            program.quit()
        self.assertEqual(seen[0], seen[1])
        self.assertNotIn("Virgin", " ".join(seen[0]))

    @slow
    def test_analysis_and_retry(self):
        path = self.game_file(BLUNDERED)
        program = self.start(path)
        program.find("Red draws first.")
        program.press("ctrl+e")
        program.find("Retry Blue’s Mistakes")
        program.press(*["Right"] * 7)
        program.find(saying("The largest swing"))
        program.click(saying("Red’s Chance of Winning"), at=(0.9, 0.5))
        program.find(re.compile("^Red drew (b2-c2|b2-b3|c2-c3)"))
        program.click(saying("Red’s Chance of Winning"), at=(0.05, 0.5))
        program.find("Red draws first.")
        program.press("h")
        program.find(saying("As everyone sees it, Red’s best moves"))
        program.press("k")
        program.find("Keep Thinking", "button", state="pressed")
        program.find("These figures are exact.")
        program.activate("Retry Blue’s Mistakes", "button")
        count = int(program.find(saying("Mistake 1 of")).name.split()[-1])
        for number in range(2, count + 1):
            program.click("Next Mistake", "button")
            program.find(f"Mistake {number} of {count}")
        program.find("Blue chose a2-b2 here. Find a better move.")
        program.click("b1-b2")
        program.find(saying("b1-b2 is still an error"))
        program.click("Show the Better Move", "button")
        program.find(re.compile("c2-c3 |c2-c3[.,:]"), "label")
        program.click("c2-c3")
        program.find(saying("Well found"))
        program.click("Back to the Review", "button")
        program.gone("Next Mistake")
        self.save(program)
        self.assertIn("[computer] (", self.moves(path))

        analysed = path.read_text()
        program.menu("Play from Here…")
        program.click("Start", "button")
        program.find("Blue to draw")
        program.click("c2-c3")
        program.find("c2-c3, drawn by Blue")
        self.assertEqual(sum(", drawn by" in name for name in program.names()), 8)
        program.quit()
        self.assertEqual(path.read_text(), analysed)

    def test_narrow_window_reaches_everything(self):
        self.prefer(window_size="(360, 720)")
        program = self.start(self.game_file(HEADING + FINISHED))
        program.click("2. b1-c1, South")
        program.press("Return", "Up")
        program.find("Blue drew b1-c1.")
        program.click("Players", "tab")
        program.click("West", "button")
        program.click("With Force", "button")
        program.click("Moves", "tab")
        program.find("3. West and Force")
        program.menu("Undo")
        program.gone("3. West and Force")
        program.click("Analysis", "tab")
        program.place("Analyse the Game", "button")
        self.assertEqual(program.unnamed_controls(), [])
        window, (_, top, width, height) = program.place("Board")
        self.assertGreater(min(width, height), 260)
        self.assertGreater(program.place("Analysis", "tab")[1][1], top + height)
        self.assertRegex(xdotool("getwindowgeometry", window), r" 3[67]\dx7[23]\d")

        program.resize(1100, 700)
        program.place("Share", "button")
        program.gone("Players", "tab")
        program.place("West", "button")

    @slow
    def test_cards_can_be_retried_in_a_narrow_window(self):
        self.prefer(window_size="(360, 720)")
        program = self.start(SOURCE / "data/learn/examples/standard.dcbg")
        program.click("Analysis", "tab")
        program.activate("Retry Blue’s Mistakes", "button")
        program.click("South", "button")
        program.find("South", "button", state="pressed")
        program.click("Back to the Review", "button")
        program.click("Players", "tab")
        program.place("South", "button")

    @slow
    def test_leaving_an_analysis(self):
        """The whole analysis would take many times longer than the few steps before the test leaves it."""
        lines = [f"{a}{row}-{b}{row}" for a, b in itertools.pairwise("abcdefghijklmnopqrst") for row in range(1, 21)]
        heading = HEADING.replace("columns=3 rows=3", "columns=20 rows=20 goal=fewest")
        self.prefer(analysis_effort="uint32 2")
        program = self.start(self.write("long.txt", heading + " ".join(lines)))

        def agree():
            program.activate(saying("Everyone Agrees"), "button")
            program.gone("Open the Hands?")

        def comment_while_analysing(note, asks):
            program.place("Move Tree")
            program.press("ctrl+e")
            if asks:
                agree()
            program.place("Stop", "button")
            program.click("Moves", "tab")
            program.set_text("Comment", note)

        comment_while_analysing("Before going back", asks=True)
        program.press("alt+Left")
        program.click("A review with unsaved notes")
        program.click("Show Hidden Notes…", "button")
        agree()
        program.until(lambda: program.find("Comment", "text").text == "Before going back")
        comment_while_analysing("Before quitting", asks=False)
        program.quit()
        self.assertIn("Before quitting", next(self.data.glob("drafts/studies/*.xml")).read_text())

    def test_typing_without_pause_is_kept(self):
        """What was typed a second ago is due by now, so two more turns of the main loop must have stored it."""
        program = self.start(self.game_file(BLUNDERED))
        comment, typed = program.find("Comment", "text"), ""

        def type_letter():
            nonlocal typed
            comment.ask("EditableText", "InsertText", "isi", len(typed), "x", 1)
            typed += "x"

        for _ in range(2):
            type_letter()
            due, deadline = typed, time.monotonic() + 1
            while time.monotonic() < deadline:
                type_letter()
                time.sleep(0.02)
            type_letter()
            type_letter()
        program.kill()
        self.assertIn(due, self.start().find("Comment", "text").text)

    @slow
    def test_keyboard_alone(self):
        games = self.data / "games"
        games.mkdir(parents=True)
        path = self.game_file("Date: 2000-01-01\n" + HEADING + FINISHED).rename(games / "cup.dcbg")
        self.write(games / "damaged.dcbg", "<game><vari")
        program = self.start()
        program.place("My Games")
        tab_to(program, "My Games")
        program.press("Return")
        program.find("2 games")
        focus_by(program, "Tab", "Sort Order")
        program.press("Tab")
        program.find(re.compile(" · "), "grid cell", state="focused")
        focus_by(program, "Home", saying("damaged.dcbg · This file cannot be read"))
        program.press("Return")
        program.find(re.compile(r"damaged\.dcbg:1: "))
        program.place("Close", "button", "Could Not Open the File")
        program.press("Escape")
        program.gone("Could Not Open the File")
        program.place("Games")
        for key, count in (("Delete", "1 game"), ("Delete", "0 games"), ("ctrl+z", "2 games")):
            program.press(key)
            program.find(count)
        self.assertEqual((games / "damaged.dcbg").read_text(), "<game><vari")
        program.type("cup")
        program.find("1 game")
        program.press("Return")

        program.find("Move Tree", state="focused")
        program.press(*["shift+Right"] * 4)
        program.find("Blue put Force on the table.")
        stops = tab_to(program, "Move Tree")
        landmarks = ["Blunder", "Comment", "Back", "Share", "a1-b1, drawn by Red", "Next Move", "Search Comments", "Move Tree"]
        self.assertEqual([stop for stop in stops if stop in landmarks], landmarks)
        tab_to(program, "Good")
        program.press("space")
        program.find("4. Refill Force!")
        focus_by(program, "c", "Comment")
        program.type("Bold")
        self.drafted(program, "Bold")
        focus_by(program, "Escape", "Move Tree")
        program.press("d")
        program.find("Dot a1")
        for key, spot in (("Right", "Dot b1"), ("Return", "Dot b1"), ("Down", "b1-b2, not permitted"), ("Down", "Dot b2")):
            focus_by(program, key, spot)
        program.press("Return")
        self.drafted(program, '<arrow from="b1" to="b2"/>')
        # Later releases of GTK announce by an event instead.
        self.assertIn(focused(program).description,
                      ("Blue put Force on the table.\nGood\nBold\nAn arrow points from b1 to b2.", ""))
        focus_by(program, "Escape", "Move Tree")
        program.press("shift+Left", "shift+Left", "1", "ctrl+Return")
        program.find("3. West")

        path.write_text(theirs := path.read_text().replace("final", "semi-final"))
        program.press("alt+Left")
        program.find(saying("your work waits on the start page"))
        self.drafted(program, '<play table="west"')
        self.assertEqual(path.read_text(), theirs)
        program.quit()

    @slow
    def test_record_and_collection(self):
        pairs = [("Red", "<Blue>"), ("Red", "<Blue>"), ("<Blue>", "Red"), ("Red", "Green")]
        download = "".join(f'[Size "1"]\n[Yellow "{first}"]\n[Red "{second}"]\n[Event "{event}"]\n'
                           ';b[haa];r[vaa];b[hba];r[vab]\n\n'
                           for event, (first, second) in enumerate(pairs))
        program = self.start(self.write("download.txt", download))
        program.find("4 games")
        program.find("Won 2, lost 1, tied 0")
        program.type("green")
        program.find("1 game")
        program.activate("Delete Game", "button")
        program.find("No Game Matches")
        program.activate(saying("Undo"), "button")
        program.click("Red vs Green", within="Games")
        program.find("Red draws first.")
        program.press("End")
        program.click("Brilliant", "button")
        program.find("4. b1-b2 (1 box)!!")
        program.press("alt+Left")
        program.find("1 game")
        self.assertEqual(program.unnamed_controls(), [])
        self.assertEqual(sum("brilliant" in path.read_text() for path in self.data.glob("games/*.dcbg")), 1)

        program.menu("Record a Game…")
        for side in ("Columns", "Rows"):
            program.set_text(side, "2", role="spin button")
        program.click("Record", "button")
        for number, line in ((1, "a1-b1"), (2, "a1-a2")):
            program.click(line)
            program.find(f"{number}. {line}")
        program.click("Horizontal", "button", at=(0.8, 0.8))
        program.click(re.compile("^Play( Cards)?$"), "button")
        program.activate("Refill North", "button")
        program.find("Comment on 4. Refill North")
        for number, line in ((5, "a2-b2"), (7, "b1-b2")):
            program.click(line)
            program.find(f"Comment on {number}. {line}")
        program.press("alt+Left")
        program.set_text("Search Games", "standard", role="search box")
        program.find(saying("Standard · Player 2 won, 1–0"))
        program.quit()
