"""The ways into a game: the start page, New Game, and the first pick of cards."""
import re
import subprocess

from driver import WindowTest, cli, slow
from games import focused, game, stored, tab_to
from stores import write_variants
from test_installed import make_locale

# As release 1.0 left them, with a computer in the seat that was Ben's.
PLAYERS = "[('Anna', 0, ''), ('Ben', 1, 'hard')]"


def players(text):
    return re.findall(r'<player name="([^"]*)"(?:[^>]* computer="(\w+)")?', text)


class Starting(WindowTest):
    def dealt(self, program):
        """The one game that there is, which is then forgotten."""
        text = program.until(lambda: stored(self.data))
        program.press("alt+Left")
        program.find("My Games")
        for path in self.data.glob("drafts/games/*"):
            path.unlink()
        return text

    def test_one_click_is_an_even_plain_game(self):
        self.prefer(players=PLAYERS, variant="'Party'", clock_minutes="5", match="'pairs'", preview="false",
                    choose_refills="true", handicaps="[('anna', 3, 2, 1, true)]")
        program = self.start()
        for button, names, landmark, seats in (
                ("Two Players", "Anna and Ben", "Ben, look away", [("Anna", ""), ("Ben", "")]),
                ("Play the Computer", "Anna · Level: Hard", "Pick for Me", [("Anna", ""), ("Computer", "hard")])):
            self.assertEqual(program.find(button, "button").description, names)
            program.click(button, "button")
            program.find(landmark)
            text = self.dealt(program)
            self.assertEqual(players(text), seats)
            self.assertIn('name="Standard"', text)
            self.assertEqual(re.findall("<play-options[^>]*>", text), ['<play-options preview="off" choose-refills="1 2"/>'])
            self.assertNotRegex(text, "<match|head-start")

    def test_people_and_their_records(self):
        won = game("a1-b1 a1-a2 b1-b2 a2-b2", size=2, red="", blue="").replace('deal="6"', 'deal="0" table="0"')
        self.write(self.data / "games/1.dcbg", won.replace('"Red"', '"Anna"').replace('"Blue"', '"&lt;b>Cleo"'))
        self.write(self.data / "games/2.dcbg", won.replace('"Red"', '"Anna"').replace('"Blue"', '"Ben" computer="hard"'))
        self.prefer(players=PLAYERS, people="['Typo']")
        program = self.start()
        program.click("My Games", "button")
        program.find("Computer: Hard vs Anna")
        program.press("ctrl+n")
        program.find("Won 0, lost 2, tied 0")
        self.assertNotIn("Ben", program.names())
        program.click("Who Plays Seat 2", "button")
        program.activate("Person", "button")
        program.until(lambda: program.find("Name of Player 2").text == "Ben", "Ben to have his seat back")
        program.set_text("Name of Player 2", "anna")
        program.find(re.compile("^Two players are called anna"))
        self.assertFalse(program.find("Start", "button").has("sensitive"))
        program.click("Choose Player 2", "button")
        program.activate("Forget Typo", "button")
        program.gone("Forget Typo")
        program.click("Choose Player 2", "button")
        self.assertEqual(program.find("<b>Cleo", "button").description, "Won 1, lost 0, tied 0")
        self.assertFalse({"Typo", "Ben"} & set(program.names()))
        program.activate("<b>Cleo", "button")
        program.activate("Partners", "button")
        program.find("Team Red: Anna with Red 2")
        program.find("Team Blue: <b>Cleo with Blue 2")
        self.assertEqual(program.unnamed_controls(), [])

    def test_terms_are_remembered_and_handicaps_seen(self):
        self.prefer(players=PLAYERS, window_size="(1024, 1000)", preview="false")
        program = self.start()
        program.click("New Game", "button")
        program.gone("Head Start")
        for fold in ("Handicaps", "Match"):
            program.click(fold, "label")
        program.click("Best of Several", "label")
        program.find("Best of 3 games")
        program.click("Head Start", "spin button", at=(0.1, 0.5))
        self.assertEqual(program.unnamed_controls(), [])
        program.press("ctrl+a", "4", "alt+s")
        text = self.dealt(program)
        self.assertIn('<match-play kind="best-of" length="3"', text)
        self.assertIn('<head-start seat="1" points="4"/>', text)
        self.assertIn('preview="off"', text)

        program.click("New Game", "button")
        for words in ("Best of 3 games", "Head start of 4 points", "For Anna"):
            program.find(words)
        program.set_text("Name of Player 1", "Dora")
        program.find("None: an even game")
        program.gone("Head start of 4 points")

    @slow
    def test_narrow_and_wide_by_turns(self):
        self.prefer(players=PLAYERS, handicaps="[('anna', 3, 7, 0, false), ('\\u0002hard', 0, 7, 0, false)]")
        program = self.start()
        program.click("New Game", "button")
        program.find("For Anna and Computer")
        self.assertFalse(program.find("Start", "button").has("sensitive"), "the deck has only seven Forces")
        program.click("Remove All Handicaps", "button")
        program.find("Start", "button", state="sensitive")
        program.resize(360, 600)
        program.click("Change", "button", changes=False)
        program.find("Standard", "button", state="focused")
        program.click("Forfeit", "button")
        program.resize(1024, 600)
        program.gone("Change")
        program.click("Quick", "button")
        program.find("Quick", within="Variant")

    @slow
    def test_gallery_by_keyboard(self):
        program = self.start()
        program.click("New Game", "button")
        program.find("Start", "button", state="focused")
        tab_to(program, "Standard")
        program.press("Right", "space")
        program.find("Close Call", within="Variant")
        program.gone("About the Force")
        self.assertEqual(tab_to(program, "Rules"), ["6 × 6 dots", "Rules"])
        program.click("Standard", "button")
        tab_to(program, "About the Force")
        for reading in ("Forfeit", "As Written"):
            program.find("About the Force", state="focused")
            program.press("space")
            program.activate(reading, "button", "Variant")
            program.find(reading, "button", state="pressed")
            program.gone(re.compile("^The game comes from"))
        program.click("6 × 6 dots", "button")
        program.find("Columns", "spin button")
        program.press("Up")
        program.find("7 × 6 dots")
        program.press("Escape")
        program.click("Start", "button")
        self.assertRegex(program.until(lambda: stored(self.data)), '(?s)name="As Written".*columns="7"')

    def test_first_pick(self):
        program = self.start()
        program.click("Play the Computer", "button")
        program.find("0 of 3 picked")
        cards = [card.name for card in program.matches(re.compile("."), "button", "Hand")]
        self.assertEqual(len(cards), 10)
        program.gone("Refill Queue")
        program.press("space", "Tab", "space", "Tab", "space")
        program.find("3 of 3 picked")
        program.click("Refill Order", "button")
        program.gone("Hand")
        program.find("The cards that stay in your hand")
        program.gone(re.compile("to lay face up$"))

        def queue():
            return [card.name for card in program.matches(re.compile("."), "button", "Refill Queue")]

        before = program.until(queue)
        self.assertEqual(sorted(before), sorted(cards[3:]))
        program.press("shift+Tab", "shift+Tab", "space")
        program.until(lambda: queue() == before[-1:] + before[:-1], "the last card to come first")
        self.assertEqual(program.unnamed_controls(), [])
        program.click("Done")
        program.find(re.compile("won the toss|Board"))

    @slow
    def test_hundreds_of_variants(self):
        write_variants(self.data, 300)
        self.prefer(variant="'House 0200'")
        program = self.start()
        program.click("New Game", "button")
        program.find("House 0200", "button", state="pressed")

        def tiles():
            return [tile.name for tile in program.matches(re.compile("^House"), "button")]

        self.assertEqual(len(tiles()), 12)
        program.activate("Show More (288 Left)", "button")
        program.until(lambda: len(tiles()) == 24, "more variants")
        self.assertRegex(focused(program).name, "^House")
        program.set_text("Search Your Variants", "house 0123", role=None)
        program.until(lambda: tiles() == ["House 0123"], "the one that matches")
        program.activate("House 0123", "button")
        program.click("Start", "button")
        self.assertIn('name="House 0123"', program.until(lambda: stored(self.data)))

    @slow
    def test_all_fits_the_smallest_window_in_german(self):
        def fits(landmark):
            window, _ = program.place(re.compile(landmark))
            size = subprocess.check_output(["xdotool", "getwindowgeometry", window], text=True)
            width, height = map(int, re.search(r"(\d+)x(\d+)", size).groups())
            # Without a compositor, GTK adds a frame of a few pixels.
            self.assertTrue(width <= 370 and height <= 610, f"{landmark} needs {width} × {height}")

        self.prefer(window_size="(360, 600)", players=PLAYERS, people="['Anna']")
        for changes in (["--variant=partners", "--set=hands=open"],
                        ["--variant=tricks", "--set=dealing=draft", "--set=opening=4"],
                        ["--set=deal=30", "--set=deck.north=40", "--set=hands=open"]):
            cli("new", self.home / "rules.dcbv", "--force", *changes)
            program = self.start("rules.dcbv", environment=make_locale(self.home, "de_DE"))
            fits("^Start")
            program.press("Return")
            fits("[Ff]ür mich")
            program.press("alt+Left")
            fits("lernen$")
            program.quit()
