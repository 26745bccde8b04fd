import re

from driver import WindowTest, slow


class CardExport(WindowTest):
    @slow
    def test_sheet_and_pictures_get_folders_of_their_own(self):
        program = self.start()
        program.click("Variants", "button")
        program.activate("Copy and Edit Tricks")
        program.place("Play This", "button")
        place = self.home / "out"
        place.mkdir()
        for title, told in (("Export Tabletop Sheet", r"7 columns \(width\), 6 rows \(height\), 41 cards"),
                            ("Export Card Pictures", "10-ration.png: 5 copies")):
            program.menu(title + "…")
            program.choose_file(title, place, "Open")
            program.find(re.compile(told))
            program.click("Close", "button", "Cards Exported")
            program.gone("Cards Exported")
        sheet, pictures = sorted(place.iterdir())
        self.assertEqual(sorted(path.name for path in sheet.iterdir()), ["back.png", "sheet-1.png"])
        self.assertEqual(len(list(pictures.glob("*.png"))), 13)
