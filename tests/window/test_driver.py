"""The driver itself: a lost click must not go unnoticed."""
from unittest import mock

from driver import WindowTest, xdotool


class Driver(WindowTest):
    def test_lost_click_fails_and_is_not_repeated(self):
        program, presses = self.start(), []

        def losing_presses(*arguments):
            if "mousedown" not in arguments:
                return xdotool(*arguments)
            presses.append(arguments)
            # Nothing can come of it, so there is no need to wait long.
            self.enterContext(mock.patch("desktop.PATIENCE", 1))

        with mock.patch("driver.xdotool", losing_presses), self.assertRaisesRegex(AssertionError, "to change something"):
            program.click("New Game", "button")
        self.assertEqual(len(presses), 1)

    def test_click_that_is_meant_to_change_nothing(self):
        program = self.start()
        program.click("New Game", "button", button=2, changes=False)
        program.click("New Game", "button")
        program.find("Start", "button")
        program.press("alt+Left")
        program.find("My Games")
