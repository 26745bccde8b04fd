"""The turn at the table: how many clicks it takes, what is lit, and what pointing shows."""
import re

from driver import WindowTest
from games import CHAIN_TO_OPEN, crowded_game, game, stored, tab_to

QUIET = "a1-b1 f5-f6 pass"
BACK = "Back It with a Force from My Hand"
BACKED_NORTH = '<play table="north" hand="force"/>'


class Turn(WindowTest):
    def sit_down(self, text):
        program = self.start(self.write("game.dcbg", text))
        program.place("Board")
        return program

    def count_clicks(self, program, names, then):
        """Clicks on each, and returns how many clicks that took once the moves are in the game."""
        before = program.clicks
        for name in names:
            program.click(name, "button")
        program.until(lambda: then in re.sub(r">\s+<", "><", stored(self.data)), then)
        return program.clicks - before

    def lit(self, program):
        return [w.name.split(",")[0] for w in program.matches(re.compile(", on turn$"))]

    def test_clicks_between_people(self):
        program = self.sit_down(game(QUIET, size=6))
        self.assertEqual(self.count_clicks(program, ["c3-d3"], '<line at="c3-d3"/><pass/>'), 1)
        self.assertEqual(self.lit(program), ["Blue"])
        self.assertEqual([w.name for w in program.matches(re.compile("."), "button", "Table Cards")],
                         ["West", "Horizontal", "Virgin"])
        self.assertEqual(self.count_clicks(program, ["West", "a5-a6"], '<line at="a5-a6"/><play table="west"/><refill'), 2)
        program.find("Red to draw one of the marked lines")

    def test_clicks_for_a_backed_limit_between_people(self):
        program = self.sit_down(game(CHAIN_TO_OPEN))
        names = ["North", "a3-a4", BACK, "Show My Hand", "Play with the Force"]
        self.assertEqual(self.count_clicks(program, names, BACKED_NORTH), 5)
        program.find("Blue to draw one of the marked lines")

    def test_clicks_against_the_computer(self):
        for moves, size, names, then, clicks in (
                (QUIET, 6, ["c3-d3"], '<line at="c3-d3"/><pass/><line', 1),
                (QUIET, 6, ["North", "c3-d3"], '<line at="c3-d3"/><play table="north"/><refill card="east"/><line', 2),
                (CHAIN_TO_OPEN, 4, ["North", "Force from My Hand", "a3-a4"], f'<line at="a3-a4"/>{BACKED_NORTH}', 3),
                (CHAIN_TO_OPEN, 4, ["North", "a3-a4", BACK], f'<line at="a3-a4"/>{BACKED_NORTH}', 3)):
            self.data = self.home / f"{len(names)}{names[-1]}/dots-cards-boxes"
            program = self.start(self.write("game.dcbg", game(moves, size, computer="easy")),
                                 environment={"XDG_DATA_HOME": str(self.data.parent)})
            self.assertEqual(self.count_clicks(program, names, then), clicks)
            program.kill()

    def test_pointing_previews_and_nothing_moves(self):
        program = self.sit_down(game(CHAIN_TO_OPEN))
        board = program.place("Board")
        program.hover("Horizontal", within="Table Cards")
        program.find("Horizontal would leave Red 6 lines.")
        program.click("North", "button")
        program.hover("a1-b1")
        program.find("Blue is left 9 lines.")
        program.hover("a3-a4")
        program.find("Only with a Force: Blue is left 10 lines, and cannot reach an open box.")
        program.click("a3-a4")
        buttons = [program.place(name, "button") for name in ("Pass", BACK, "Play Cards")]
        program.click("Force", "button")
        program.find("Blue is left 10 lines, and cannot reach an open box.")
        self.assertEqual([program.place(name, "button") for name in ("Pass", BACK, "Play Cards")], buttons)
        program.click(BACK)
        program.click("Show My Hand")
        program.find("Play Without")
        program.find(re.compile(r"^You would play North and Double Force\. Blue is left"))
        self.assertEqual(program.place("Board"), board)

    def test_a_planned_turn_by_keyboard_and_screen_reader(self):
        program = self.sit_down(game(CHAIN_TO_OPEN, computer="easy"))
        heard = program.listen()

        def hear(words):
            program.until(lambda: any(words in said for said in heard()), f"{words!r} to be announced")

        tab_to(program, "Virgin")
        hear("Virgin would leave Red")
        tab_to(program, "a1-b1")
        for keys, words in (("1", "Blue is left 9 lines."),
                            ("Down Down Down Down Down Left", "Only with a Force: Blue is left 10")):
            program.press(*keys.split())
            hear(words)
        program.press("Return")
        program.find("Pass", "button")
        # The main button is the one that backs.
        program.press("ctrl+Return")
        hear("Red played North, backed by a Force from the hand.")

    def test_partners_table_is_the_one_that_responds(self):
        program = self.sit_down(crowded_game(4, teams=True))
        self.assertEqual(self.lit(program), ["Red"])
        owners = {next(above.name for above in w.ancestors() if "box" in above.name)
                  for w in program.matches(re.compile("."), "button", "Table Cards")}
        self.assertEqual(owners, {"Green, 0 boxes"})

    def test_a_warning_before_giving_a_box_away(self):
        program = self.sit_down(game(CHAIN_TO_OPEN).replace("<moves>", '<play-options warn="1"/><moves>'))
        program.click("a3-a4")
        program.click("Cancel", "button", "Give a Box Away?")
        program.click("a3-a4")
        program.click("Draw Anyway", "button")
        program.find("a3-a4, drawn by Red")

    def test_every_discard_shows_at_the_narrowest(self):
        self.prefer(window_size="(360, 720)")
        moves = "a1-b1 f5-f6 west+horizontal+virgin >north a6-b6 north+vertical >east c1-c2 north >south d1-d2"
        program = self.sit_down(game(moves, size=6))
        _, (left, _, width, _) = program.place("Discards")
        cards = [w.bounds for w in program.find("Discards").walk() if w.role == "image"]
        program.find("6 used")
        self.assertEqual(len({x for x, _, _, _ in cards}), 5)
        self.assertLessEqual(left + width, 370)
        self.assertLessEqual(max(x + card_width for x, _, card_width, _ in cards), program.find("Discards").bounds[0] + width)
