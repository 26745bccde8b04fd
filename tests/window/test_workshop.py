"""Making cards, and painting the board."""
import json
import re

from driver import WindowTest, cli, slow, xdotool
from games import draft_for_everyone, play_to_the_end
from test_editor import choose, search, set_number


class Workshop(WindowTest):
    def edit(self, button):
        program = self.start()
        program.click("Variants", "button")
        program.activate(button, "button")
        program.place("Play This")
        return program

    def design_ambush(self):
        """Saves a variant of 4 × 4 dots with a draft, values, a cap and the card Ambush, and quits."""
        program = self.edit("Copy and Edit Standard")
        program.set_text("Name", "Ambushes", role=None)
        for name, value in (("Columns", 4), ("Rows", 4), ("Boxes in One Turn", 3)):
            set_number(program, name, value)
        search(program, "deal")
        set_number(program, "Cards Dealt", 4)
        choose(program, "Dealing", 2)
        program.find("Dealing: Random → Draft")

        program.click("Workshop", "tab")
        program.click("Start from Shadow", "button")
        program.set_text("Card Name", "Ambush", role=None)
        program.set_text("Card Text", "<b>Wait & see", role=None)
        program.click("Add a Condition", "button")
        program.activate("Lie on the board’s outline", "button")
        program.click("Must Not: Lie on the board’s outline", "button")
        program.click("Cap")
        set_number(program, "Boxes", 1)
        program.click("Teal", "button")
        set_number(program, "Copies", 9)
        self.assertEqual(program.unnamed_controls(), [])
        program.click("Done", "button")

        program.click("Paint", "tab")
        program.click("Values", "button")
        choose(program, "Symmetry", 5)
        set_number(program, "Points for a Box", -2)
        program.click("Box a1")
        set_number(program, "Points for a Box", 5)
        program.click("Box b2")
        program.find("9 boxes · 1 point in all")
        program.press("ctrl+s")
        program.find("Saved in your library")
        program.quit()

    @slow
    def test_build_save_restart_draft_and_play(self):
        self.prefer(preview="false")
        self.design_ambush()
        saved, = self.data.glob("variants/*")
        for part in ('dealing="draft"', 'turn-cap="3"', '<worth points="-2">a1 c1 a3 c3</worth>', '<worth points="5">b2</worth>',
                     'id="ambush" name="Ambush" count="9" if="join-last not-outline" effect="cap" boxes="1" colour="teal"'):
            self.assertIn(part, saved.read_text())

        program = self.edit("Edit Ambushes")
        for change in ("Dealing: Random → Draft", "Boxes in One Turn: Off → 3", "Box values changed", "Ambush added"):
            program.find(change, "button")
        program.click("Odds and Rules", "tab")
        program.find("The players draft their hands from 8 cards, so the deal has no odds")
        program.click("Paint", "tab")
        program.find("Box c3, worth -2 points")
        program.click("Workshop", "tab")
        program.click("Edit Ambush", "button")
        for name in ("Must: Touch the last line", "Must Not: Lie on the board’s outline", "Teal"):
            program.find(name, "button", state="pressed")
        program.find("Cap", state="checked")
        self.assertEqual(program.find("Card Text", "text").text, "<b>Wait & see")

        program.click("Done", "button")
        program.click("Play This", "button")
        program.click("Start", "button")
        program.find("Cards to Draft")
        draft_for_everyone(program, 2)
        program.find("0 of 3 boxes this turn")
        play_to_the_end(program, self.data)
        played, = self.data.glob("games/*.dcbg")
        self.assertIn('if="join-last not-outline"', played.read_text())
        self.assertEqual(sum(json.loads(cli("replay", played, "--json"))["score"]), 1)

    def test_try_duplicate_and_remove(self):
        program = self.edit("Copy and Edit Standard")
        program.click("Workshop", "tab")
        program.click("Start from Shadow", "button")
        program.click("Two Lines")
        program.click("Clear the Sample Board", "button")
        program.find("No effect: no line fits this card. Try it after another line.")
        program.click("a1-b1")
        program.find("Blue is left 3 lines. Blue owes a second line.")
        program.click("Play the Cards", "button")
        program.activate("e6-f6, not permitted")
        program.find("e6-f6 is not allowed: Shadow makes the line touch the last one drawn")
        program.click("a1-a2")
        program.click("e6-f6")
        program.find("e6-f6, drawn by Blue")
        program.find("Red draws next")

        program.click("Remove: Touch the last line", "button")
        program.find("Red owes a second line.")
        program.click("Play the Cards", "button")
        program.find("Played: Shadow. Red owes a second line.")

        program.click("Duplicate Card", "button")
        program.find(re.compile("call it “shadow-2”"))
        program.click("Remove Card", "button")
        program.find("Edit Shadow", "button")
        self.assertNotIn("Shadow 2 added", program.names())
        program.press("ctrl+z")
        program.click("Edit Shadow 2", "button")
        program.find("Two Lines", state="checked")
        program.press("ctrl+z")
        program.gone("Card Name")
        program.find("Shadow added", "button")

    @slow
    def test_sweep_across_a_mirror(self):
        program = self.edit("Copy and Edit Standard")
        program.click("Paint", "tab")
        choose(program, "Symmetry", 6)
        set_number(program, "Rows", 4)
        program.find(re.compile("paints as “Both Mirrors”"))
        window, (x, y, width, height) = program.place("Box a1")
        cell = program.place("Box b1")[1][0] - x
        for box in range(4):
            xdotool("mousemove", "--window", window, x + width // 2 + box * cell, y + height // 2)
            if box == 0:
                xdotool("mousedown", 1)
            program.settle()
        xdotool("mouseup", 1)
        program.find("5 boxes · 5 points in all")
        program.click("Undo", "button")
        program.find("15 boxes · 15 points in all")
        for line in ("b2-b3", "b2-c2"):
            program.click(line)
        program.find(re.compile("^The starting lines leave 2 boxes open"))
        program.click("Leave no box open", "button")
        program.gone("1 Warning")
