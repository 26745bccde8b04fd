"""Matches, endings, clocks and the pause, in the real window."""
import json
import re
import time

from driver import WindowTest, cli, slow
from games import game, pick_for_everyone, stored

ONE_BOX = ("a1-b1", "a1-a2", "a2-b2", "b1-b2")
CLOCK = re.compile(r"\b\d+:\d\d\b")


def cardless(columns: int, rows: int, moves: str = "", more: str = "", worth: str = "", computer: str = "") -> str:
    level = f'computer="{computer}"' if computer else ""
    lines = "".join(f'<line at="{line}"/>' for line in moves.split())
    return (f'<game><variant name="Test"><board columns="{columns}" rows="{rows}"/><rules deal="0" table="0"/>{worth}</variant>'
            f'<player name="Red" {level}/><player name="Blue" {level}/>{more}<moves>{lines}</moves></game>')


def having(more: str, moves: str = "a1-b1") -> str:
    return game(moves).replace("<moves>", more + "<moves>")


class Evening(WindowTest):
    def filed(self):
        return [json.loads(cli("replay", path, "--json")) for path in self.data.glob("games/*.dcbg")]

    def draw(self, program, lines):
        for line in lines:
            before = stored(self.data)
            program.activate(line)
            program.until(lambda: stored(self.data) != before, f"{line} to be kept")

    def test_match_across_kills(self):
        program = self.start(self.write("match.dcbg", cardless(2, 2, more='<match-play kind="best-of" length="3"/>')))
        program.find("Game 1 of 3")
        self.draw(program, ONE_BOX)
        program.find("Blue Wins")
        program.kill()

        program = self.start()
        program.find("Blue leads the match 1–0")
        program.find("Blue starts the next game.")
        program.click("Next Game", "button")
        program.find("Game 2 of 3 · Blue leads the match 1–0")
        self.draw(program, ONE_BOX[:2])
        program.kill()

        program = self.start()
        program.find("Game 2 of 3 · Blue leads the match 1–0")
        self.draw(program, ONE_BOX[2:])
        program.find("The match is level at 1–1")
        program.find("Next Game", "button", state="focused")
        program.press("Return")
        program.find("Game 3 of 3 · The match is level at 1–1")
        self.draw(program, ONE_BOX)
        program.find("Blue Wins the Match")
        self.assertEqual(program.unnamed_controls(), [])
        self.assertEqual(sorted((found["match"]["wins"], found["match"]["winners"]) for found in self.filed()),
                         [([0, 1], []), ([1, 1], []), ([1, 2], [2])])
        self.assertEqual(list(self.data.glob("drafts/*/*.xml")), [])

    def test_resign_review_and_swap_seats(self):
        program = self.start(self.write("game.dcbg", game("a1-b1")))
        program.place("c4-d4")
        program.press("ctrl+r")
        program.click("Red Resigns", "button", "Who Resigns?")
        program.find("Blue Wins")
        program.press("ctrl+z")
        program.click("Allow", "button", "Blue, do you allow this undo?")
        program.gone("Blue Wins")
        self.assertEqual(self.filed(), [])
        program.menu("Resign…")
        program.click("Blue Resigns", "button")
        program.find("Red Wins")
        self.assertEqual([found["ending"] for found in self.filed()], [{"by": "resignation", "seat": 2}])

        program.click("Review", "button")
        program.find("Comment")
        program.press("End")
        program.find(re.compile("Red won by resignation"))
        program.press("alt+Left")
        program.click("Same Deal, Swap Seats", "button")
        program.find("Blue vs Red")
        self.assertRegex(next(self.data.glob("drafts/games/*.xml")).read_text(),
                         r'"Blue" colour="2">\s*<deal>north vertical force east south force</deal>')

    def test_no_game_outside_the_match_is_offered_until_it_is_over(self):
        program = self.start(self.write("match.dcbg", having('<match-play kind="best-of" length="3"/>')))
        program.menu("Resign…")
        program.click("Red Resigns", "button")
        program.find("Next Game", "button")
        program.find(re.compile(r"^\d Forces? in hand$"))
        self.assertNotIn("Same Deal, Swap Seats", program.names())
        program.click("Next Game", "button")
        for name in ("Show My Hand", "Pick for Me", "Done") * 2:
            program.click(name)
        program.menu("Resign…")
        program.click("Red Resigns", "button")
        program.find("Blue Wins the Match")
        program.find("Same Deal, Swap Seats", "button", state="sensitive")

    def test_enter_does_not_resign_in_a_narrow_window(self):
        self.prefer(window_size="(360, 720)")
        program = self.start(self.write("game.dcbg", game("a1-b1")))
        program.place("c4-d4")
        program.press("ctrl+r")
        program.find("Cancel", "button", state="focused")
        program.press("Return")
        program.gone("Who Resigns?")
        program.find("Blue to draw")

    @slow
    def test_offer_to_end(self):
        program = self.start(self.write("game.dcbg", cardless(3, 2, " ".join(ONE_BOX[:3]), worth='<worth points="2">a1</worth>')))
        self.draw(program, (ONE_BOX[3], "b1-c1"))
        program.find("Blue can no longer be caught.")
        program.click("Play On", "button")
        program.gone("End Game")
        program.menu("End the Decided Game")
        program.find("The game was stopped early. The score was 2–0.")

    @slow
    def test_pair_with_cards(self):
        self.prefer(match="'pairs'", match_length="1", clock_minutes="50")
        program = self.start()
        program.click("New Game", "button")
        program.click("Start", "button")
        pick_for_everyone(program, 2)
        second = "Red" if "Blue to draw" in program.names() else "Blue"
        program.menu("Resign…")
        program.click("Red Resigns", "button")
        program.find(f"Next: the same deal with the seats swapped. {second} starts.")
        program.click("Review", "button")
        program.find("Comment")
        program.click("Back", "button")
        program.place("Next Game", "button")
        program.press("alt+Left")
        program.click(re.compile("^After game 1 · Blue leads"))
        program.click("Next Game", "button")
        for _ in range(2):
            program.click("Show My Hand")
            program.click("Pick for Me")
            program.click("Done")
        program.find(f"{second} to draw")
        program.find(CLOCK)
        program.menu("Resign…")
        program.click("Blue Resigns", "button")
        program.find("The Match Is a Tie")

    def test_loss_on_time(self):
        program = self.start(self.write("game.dcbg", having('<play-options time-left="60 0.3" lose-on-time="on"/>')))
        program.find("Blue ran out of time. The score was 0–0.")
        self.assertEqual([(found["winners"], found["ending"]["by"]) for found in self.filed()], [([1], "time")])

    def test_dialogs_stop_the_clock(self):
        def clocks():
            return program.until(lambda: [widget.name for widget in program.matches(CLOCK)], "the clocks")

        program = self.start(self.write("game.dcbg", having('<play-options time-left="3000 3000"/>')))
        for key, landmark in (("ctrl+r", "Red Resigns"), ("ctrl+shift+s", "Cancel"), ("ctrl+comma", "Preferences"),
                              ("k", "Resume")):
            before = clocks()
            program.until(lambda: clocks() != before, f"the clock to run before {key}")
            program.press(key)
            program.place(landmark)
            before = clocks()
            time.sleep(1.5)
            self.assertEqual(clocks(), before, key)
            program.press("Escape")
        program.until(lambda: clocks() != before, "the clock to run")

    @slow
    def test_computers_pause(self):
        program = self.start(self.write("game.dcbg", cardless(12, 12, computer="expert")))
        program.place("Pause", "button")
        program.press("k")
        program.find("Paused")
        before = stored(self.data)
        time.sleep(1.5)
        self.assertEqual(stored(self.data), before)
        program.click("Resume", "button")
        program.until(lambda: stored(self.data) != before, "the computers to go on")
