"""The editor and its workshop as their window narrows and widens."""
from driver import WindowTest
from test_editor import move, new_variant, set_number


class NarrowEditor(WindowTest):
    def test_settings_become_a_tab_and_keep_the_focus(self):
        program = new_variant(self, Columns=5)
        program.place("Cards to Try")
        move(program, "alt+0", "Name", "text")
        program.resize(360, 720)
        program.find("Settings", "tab", state="selected")
        move(program, "Tab", "Description", "text")
        move(program, "alt+3", "Paint", "tab")
        program.gone("Columns", "spin button")
        move(program, "ctrl+f", "Search settings and cards", "text")
        set_number(program, "Rows", 4)
        program.menu("Save")
        program.find("Saved in your library")
        saved, = self.data.glob("variants/*")
        self.assertIn('columns="5" rows="4"', saved.read_text())

        move(program, "alt+3", "Paint", "tab")
        program.resize(1024, 700)
        program.gone("Settings", "tab")
        program.place("Columns", "spin button")
        program.place("Symmetry")

    def test_the_workshop_shows_one_thing_at_a_time(self):
        self.prefer(window_size="(360, 720)")
        program = new_variant(self)
        program.click("Workshop", "tab")
        program.click("Start from Shadow", "button")
        program.place("Card Name")
        self.assertNotIn("Cards to Try", program.names())
        program.click("Try It", "button")
        program.find("Cards to Try")
        program.gone("Card Name")
        program.menu("Duplicate Card")
        program.place("Card Name")
        program.resize(1024, 700)
        program.place("Done", "button")
        program.find("Cards to Try")
        program.find("Card Name")
