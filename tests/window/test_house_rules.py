"""Playing house rules: the draft, open hands, effects and values."""
import json
import re

from driver import WindowTest, cli, slow
from games import draft_for_everyone, play_to_the_end, stored, tricks_game


class HouseRules(WindowTest):
    def new_game(self, *settings):
        cli("new", self.home / "mine.dcbv", "--variant", "quick", *(f"--set={setting}" for setting in settings))
        self.prefer(preview="false")
        program = self.start("mine.dcbv")
        program.click("Start", "button")
        return program

    @slow
    def test_a_draft_has_no_curtain_and_outlasts_a_crash(self):
        cards = "north south east west horizontal vertical virgin join-own force".split()
        program = self.new_game("dealing=draft", "deal=4", "opening=12", "worth.b2=5", *(f"deck.{card}=1" for card in cards))
        first = program.find(re.compile(" takes a card$")).name.split()[0]
        second = "Blue" if first == "Red" else "Red"
        self.assertEqual(program.unnamed_controls(), [])
        one, other = [w.name for w in program.find("Cards to Draft").walk() if w.role.endswith("button")][:2]
        program.click(one, within="Cards to Draft")
        program.find(f"{first} took {one}.")
        program.find(one, within=f"{first}’s hand")
        program.press("ctrl+z")
        program.find(f"{first} takes a card")
        program.click(other, within="Cards to Draft")
        program.find(f"{second} takes a card")
        opening = re.search("<drawn>.*</drawn>", stored(self.data))[0]
        program.kill()

        program = self.start()
        program.find(f"{second} takes a card")
        program.find(other, within=f"{first}’s hand")
        program.place("Take One for Me")
        program.press("Return")
        program.find(f"{second} took {one}.")
        program.find(f"{second} takes a card")
        draft_for_everyone(program, 2)
        self.assertEqual(len(list(program.matches(re.compile("^In hand: ")))), 2)
        self.assertIn(opening, stored(self.data))
        play_to_the_end(program, self.data)
        replay = json.loads(cli("replay", next(self.data.glob("games/*.dcbg")), "--json"))
        self.assertEqual(sum(replay["score"]), 8 + 5)

    def test_the_table_tells_of_a_cap_a_shield_and_an_owed_line(self):
        program = self.start(self.write("game.dcbg", tricks_game()))
        self.assertEqual(program.find("a2-b2").description, "Box a1, worth 3 points")
        program.press("1", "2", "3")
        program.find("Red’s turn ends at 2 boxes. Red owes a second line. The shield holds until its player’s next turn.")
        program.click("Play Cards")
        program.find("0 of 2 boxes this turn · A second line is owed · Blue is shielded")
        self.assertEqual([w.name for w in program.find("Cards in Force").walk() if w.role == "image"], ["Ration", "Encore"])
        program.click("a1-b1")
        program.find("Red draws again")
        program.find("0 of 2 boxes this turn · Blue is shielded")
        program.press("1")
        program.hover("a1-a2")
        program.find("No effect: Blue is shielded.")

    def test_a_refusal_names_the_condition(self):
        moves = '<pass/><line at="b2-c2"/><play table="shadow"/><refill card="north"/>'
        program = self.start(self.write("game.dcbg", tricks_game(moves)))
        program.click("c2-d2, not permitted")
        program.find("c2-d2 is not allowed: Shadow makes the line run the other way from the last one drawn")

    def test_a_paper_game_starts_from_its_opening(self):
        self.data.joinpath("variants").mkdir(parents=True)
        cli("new", self.data / "variants/open.dcbv", "--variant", "classic", "--set=opening=3")
        program = self.start()
        program.click("My Games", "button")
        program.menu("Record a Game…")
        program.click("Variant", "combo box")
        program.find("Classic")
        program.choose_last("open")
        program.set_text("Opening Lines", "a1-b1, c3-c4 b1-a1")
        program.click("Record", "button")
        program.find(re.compile("lists the line a1-b1 twice"))
        program.set_text("Opening Lines", "a1-b1, c3-c4")
        program.click("Record", "button")
        program.find("c3-c4, drawn at the start")
