import json
import re
from urllib.parse import unquote

from dragging import drop_on_start_page
from driver import BUILD, WindowTest, cli, slow, xdotool
from games import game, pick_for_everyone, play_to_the_end, stored
from test_installed import make_locale


class Play(WindowTest):
    @slow
    def test_whole_game_by_pointer(self):
        self.prefer(preview="false", variant="'Quick'")
        program = self.start()
        self.assertEqual(program.unnamed_controls(), [])
        program.click("New Game", "button")
        program.set_text("Name of Player 1", "<b>R&d")
        self.assertEqual(program.unnamed_controls(), [])
        program.click("Start", "button")
        program.find("Blue, look away")
        program.find("The next screen is for <b>R&d alone.")
        pick_for_everyone(program, 2)
        self.assertEqual(program.unnamed_controls(), [])
        play_to_the_end(program, self.data)
        program.find(re.compile("^(<b>R&d|Blue) Wins$"))

        saved = self.home / "saved.dcbg"
        program.press("ctrl+s")
        program.choose_file("Save Game", saved)
        program.until(saved.exists)
        replay = json.loads(cli("replay", saved, "--json"))
        self.assertTrue(replay["over"])
        self.assertIn("play", {step["kind"] for step in replay["steps"]})
        self.assertEqual(len(list(self.data.glob("games/*.dcbg"))), 1)
        program.activate("Rematch", "button")
        program.find("Blue, look away")
        program.quit()

        program = self.start()
        program.find("Continue")
        program.click("saved.dcbg")
        program.find("Board")
        program.find(re.compile("<b>R&d vs Blue"))

    @slow
    def test_team_game_by_keyboard(self):
        self.prefer(preview="false")
        cli("new", self.home / "teams.dcbv", "--variant", "partners", "--set", "columns=3", "--set", "rows=4")
        program = self.start("teams.dcbv")
        program.find("Start", "button", state="focused")
        program.press("Return")
        for _ in range(4):
            program.find("Curtain", state="focused")
            program.press("Tab", "Return")
            program.find("Pick for Me")
            program.press("space", "Tab", "space", "Tab", "space")
            program.find("Done", "button", state="sensitive")
            program.press("ctrl+Return")
            program.gone("Done")
        program.find(re.compile("won the toss"))
        play_to_the_end(program, self.data, keyboard=True)
        program.find(re.compile(r"^\w+ and \w+ Win$|Tie$"))
        self.assertIn("<play ", stored(self.data))

    @slow
    def test_turns_cards_and_undo(self):
        program = self.start(self.write("game.dcbg", game("a1-b1")))
        program.click("c4-d4")
        program.find("Red to draw")
        program.click("Blue: Play Cards After All")
        program.find("Blue to play cards or pass")
        program.click("West", "button")
        program.find("Red is left 9 lines.")
        program.click("Play Cards")
        program.find("West", within="Cards in Force")
        program.click("c1-d1, not permitted")
        program.find("c1-d1 is not allowed: West keeps the line in columns a to b")

        program.press("ctrl+z")
        program.find("Red, do you allow this undo?")
        program.click("Allow", "button")
        program.find("West", "button", state="pressed")
        program.click("Redo")
        program.click("Force", "button")
        program.click("a1-a2")
        program.find("West", within="Discards")
        program.click("Play Cards")
        program.find("These Cards Would Be Wasted")
        program.click("Cancel", "button")
        program.click("Back It with a Force from My Hand")
        program.click("Show My Hand")
        program.click("Play with the Force")
        program.find("Blue to draw one of the marked lines")
        self.assertEqual([w.name for w in program.matches(re.compile(r"^[a-d]\d-[a-d]\d$"))], ["b1-b2", "a2-b2"])
        program.click("Move List")
        program.find(re.compile(r"^\d+\. Red played Force, backed"))
        program.click("Hint", "button")
        program.find(re.compile("^Hint: .*(b1-b2|a2-b2)"))
        program.press("F1")
        program.find("Standard")

    @slow
    def test_examples_and_painted_cards_in_german(self):
        program = self.start(environment=make_locale(self.home, "de_DE"))
        program.activate(re.compile("lernen$"), "button")
        program.click("Der lachende Dritte")
        program.find("Standard zu dritt")
        program.find(re.compile("^Grün, 0 Kästchen"))
        program.until(lambda: program.find("Kommentar", "text").text.startswith("Zu dritt treffen"), "the first comment")
        cli("new", self.home / "yard.dcbv", "--variant", "courtyard")
        program.open(self.home / "yard.dcbv")
        program.click(re.compile("^Start"), "button")
        program.click("Regeln", "button")
        program.find("Kreuzgang")

    def test_dropped_game_with_a_spent_card(self):
        file = self.write("game.dcbg", game("a1-b1 c1-d1 a2-b2 c2-d2 a4-b4 c4-d4 a3-b3 c3-d3"))
        program = self.start()
        window = drop_on_start_page(self, program, file)
        program.find("Board")
        xdotool("windowactivate", window)
        program.activate("Virgin, spent", "button")
        program.activate("Discard and Refill", "button")
        program.find("Virgin", within="Discards")

    def test_screen_reader_hears_the_curtain_and_choices(self):
        program = self.start(self.write("game.dcbg", game("a1-b1 c4-d4 a2-b2")))
        heard = program.listen()
        program.place("Board")
        for key, words in (("1", "Blue is left 8 lines."), ("f", "Blue, look away"),
                           ("Tab Return", "Red’s hand. South, East and Force")):
            program.press(*key.split())
            program.until(lambda: any(words in said for said in heard()), f"{words!r} to be announced")
        program.press("ctrl+n")
        self.assertEqual(program.find("Who Plays Seat 1", "button").description, "Person")
        program.find("Standard", "button", state="pressed")

    def test_help_opens_at_the_screen(self):
        viewer = self.write("viewer", f'#!/bin/sh\necho "$1" > {self.home}/asked\n')
        viewer.chmod(0o755)
        self.write(".local/share/applications/viewer.desktop", f"[Desktop Entry]\nType=Application\nName=V\nExec={viewer} %u\n")
        self.write(".config/mimeapps.list", "[Default Applications]\nx-scheme-handler/ghelp=viewer.desktop\n")
        asked = self.write("asked", "")
        program = self.start(self.write("game.dcbg", game()))
        program.place("Board")
        program.press("F1")
        program.until(lambda: asked.read_text().endswith("\n"), "the help viewer")
        self.assertEqual(unquote(asked.read_text()), f"ghelp:{BUILD.resolve()}/help/C/playing.page\n")

    def test_against_the_computer(self):
        program = self.start(self.write("game.dcbg", game("a1-b1 a2-b2 pass", size=6, computer="expert")))
        program.find(re.compile("^Red to draw"))
        program.find("In hand: South, East and Force")
        self.assertEqual(len(list(program.matches(re.compile("^In hand")))), 1)
        program.click([w.name for w in program.matches(re.compile(r"^[a-z]\d-[a-z]\d$"))][-1])
        program.until(lambda: stored(self.data).count("<line ") > 3, "the computer’s reply")
        program.click("Red: Play Cards After All")
        program.find("Red to play cards or pass")
        program.press("p")
        program.quit()
