"""One game is one document, on whatever pages it is open, and its hidden cards have one gate."""
import json
import re
import signal

from driver import WindowTest, cli
from games import game, stored

# Blue is to take the only box.
ENDING = game("a1-b1 a1-a2 b1-b2", size=2)


class OpenWork(WindowTest):
    def finish(self, program):
        program.click("Pass", "button")
        program.find("Blue must claim a box")
        program.activate("a2-b2")
        program.find("Blue Wins")

    def collected(self):
        return list(self.data.glob("games/*.dcbg"))

    def test_ways_to_hidden_cards_ask_first(self):
        program = self.start(self.write("game.dcbg", game("a1-b1 c4-d4 a2-b2")))
        program.menu("Review This Game")
        position = ("Make This a Puzzle…", "Edit This Position…", "Start from This Position")
        record = ("Replace This Move", "Remove This Move Only", "Tables and Hands…", "How the Game Ended…",
                  "Add Moves to the Game")
        for item in ("Play from Here…", "Replay This Deal…", "Add to a Study…", *position, *record):
            program.menu(item, submenu="This Position" if item in position else "Correct the Record" if item in record else None)
            program.click("Keep Them Hidden", "button", "Open the Hands?")
            program.gone("Open the Hands?")
            self.assertFalse(any(name.startswith("In hand") for name in program.names()))
        program.menu("Play from Here…")
        program.click("Everyone Agrees", "button")
        program.click("Start", "button")
        program.place("Hint")
        program.press("alt+Left")
        program.find("In hand: South, East and Force")
        program.menu("Play On")
        program.place("Hint")
        program.menu("Review This Game")
        program.find(re.compile("As the Public Saw It"))

    def test_game_that_is_taken_up_again(self):
        file = self.write("game.dcbg", ENDING)
        program = self.start(file)
        self.finish(program)
        program.click("Review", "button")
        program.find("In hand: South, East and Force")
        program.set_text("Comment", "A short one")
        program.press("ctrl+s")
        program.until(lambda: "A short one" in file.read_text(), "the save")
        program.press("alt+Left")
        program.place("Rematch")

        program.press("ctrl+z")
        program.click("Allow", "button")
        program.find("Blue must claim a box")
        self.assertEqual(self.collected(), [])
        program.menu("Review This Game")
        program.find(re.compile("As the Public Saw It"))
        self.assertFalse(any(name.startswith("In hand") for name in program.names()))
        program.press("alt+Left")
        program.place("Hint")
        program.press("alt+Left")
        program.click("Red vs Blue")
        program.activate("a2-b2")
        program.find("Blue Wins")
        program.quit()
        self.assertEqual(["A short one" in path.read_text() for path in self.collected()], [True])

    def test_saved_as_it_is_seen(self):
        options = '<play-options time-left="3600 7200"/><moves>'
        file = self.write("game.dcbg", game("a1-b1").replace("<moves>", options))
        program = self.start(file)
        program.click("c4-d4")
        program.click("a2-b2")
        program.find("a2-b2, drawn by Red")
        program.press("ctrl+z", "ctrl+z")
        program.find("c4-d4")
        program.menu("Preview Cards")
        program.press("ctrl+s")
        program.until(lambda: 'preview="off"' in file.read_text(), "the save")
        program.quit()
        self.assertEqual(len(json.loads(cli("replay", file, "--json"))["steps"]), 1)

        program = self.start(file)
        program.find("c4-d4")
        program.find(re.compile(r"^(60:00|[45]\d:\d\d)$"))
        program.press("1")
        program.find("West", "button", state="pressed")
        program.hover("c4-d4")
        self.assertFalse(any(" is left " in name for name in program.names()))

    def test_two_windows_share_a_game(self):
        file = self.write("game.dcbg", game("a1-b1"))
        program = self.start(file)
        program.click("c4-d4")
        program.find("c4-d4, drawn by Blue")
        program.open(file)
        program.until(lambda: len(list(program.matches("c4-d4, drawn by Blue"))) == 2, "the game in both windows")
        program.click("a2-b2")
        program.until(lambda: len(list(program.matches("a2-b2, drawn by Red"))) == 2, "the line in both windows")
        self.assertEqual(len(list(self.data.glob("drafts/games/*.xml"))), 1)
        program.press("m")
        program.click("Show My Hand")
        program.find("Refill Queue")
        self.assertEqual(len(list(program.matches("Refill Queue"))), 1)
        program.press("ctrl+w")
        program.gone("Refill Queue")

        program.place("Board")
        file.write_text(game("a1-a2"))
        program.press("ctrl+s")
        program.click("Overwrite", "button", "The File Has Changed")
        program.until(lambda: "a2-b2" in file.read_text(), "the save")

    def test_continue_in_a_second_window(self):
        program = self.start(self.write("game.dcbg", game("a1-b1")))
        program.click("c4-d4")
        program.click("a2-b2")
        program.press("ctrl+z", "alt+Left")
        program.place("Red vs Blue")
        program.press("ctrl+shift+n")
        program.until(lambda: len(list(program.matches("New Game", "button"))) == 2, "a second window")
        program.until(lambda: len({row.window.path for row in program.matches("Red vs Blue")}) == 2, "its list")
        program.click("Red vs Blue")
        program.click("a4-b4")
        program.until(lambda: "a4-b4" in stored(self.data), "the line")
        program.press("ctrl+w")
        program.gone("Board")
        program.click("Red vs Blue")
        program.find("a4-b4, drawn by Red")

    def test_file_leads_to_unsaved_work(self):
        program = self.start(self.write("game.dcbg", game("a1-b1")))
        program.click("c4-d4")
        program.find("c4-d4, drawn by Blue")
        program.press("alt+Left")
        program.click("game.dcbg")
        program.find("c4-d4, drawn by Blue")
        program.find("Continuing with your unsaved changes")

    def test_my_games_beside_an_open_game(self):
        program = self.start()
        program.click("My Games", "button")
        program.find("No Games Yet")
        program.open(self.write("game.dcbg", ENDING))
        self.finish(program)
        program.find("1 game")
        program.activate(re.compile("^Delete"), "button")
        program.find("It is open in another window. Close it there first.")
        self.assertEqual(len(self.collected()), 1)

    def test_told_to_end_while_typing(self):
        """The game is large enough to be stored only a moment after each key."""
        large = ENDING.replace('<line at="a1-b1"/>', f'<line at="a1-b1"><comment>{"x " * 200_000}</comment></line>')
        program = self.start(self.write("game.dcbg", large.replace("</moves>", '<line at="a2-b2"/></moves>')))
        for number in (signal.SIGTERM, signal.SIGHUP):
            program.set_text("Comment", f"Last words before {number.name}")
            program.process.send_signal(number)
            self.assertEqual(program.process.wait(), -number)
            program.kill()
            program = self.start()
            program.until(lambda: program.find("Comment", "text").text == f"Last words before {number.name}", "the words")
