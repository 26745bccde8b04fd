"""The tour of test_screens.py for people who have no pointer, weak eyes or a small screen."""
import test_screens
from driver import slow


@slow
class Keyboard(test_screens.Screens):
    look = ["keyboard"]


@slow
class LargeText(test_screens.Screens):
    look = ["contrast", "large-text"]


@slow
class Phone(test_screens.Screens):
    look = ["phone"]
