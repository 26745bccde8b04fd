"""The exported page, in a real browser."""
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.ui import Select, WebDriverWait

from samples import CLI, GREED, STUDY, TITLE, TURNS

NAME = "שלום \"Red\" </script><!--"
COMMENT = "</script><script>document.body.remove()</script> 'مرحبا' &amp;\nsecond line"
GAME = f"""Title: {TITLE}
Variant: Quick
Set: deal=3 table=2
Player: {NAME}
Deal: north force virgin
Table: north force
Player: Blue
Deal: west force south
Table: west south
a1-b1 a1-a2 play west refill force a2-b2 ?? {{{COMMENT}}} [arrow a1 c3 red] [circle b2] [shade a1] [highlight b1-b2]
(a3-b3 {{Safer than A2-B2, and y8-y9 is no line}}) b1-b2
"""
HOUSE_RULES = """Variant: Classic
Set: columns=4 rows=3 worth.a1=5 worth.b1=-2 worth.c2=0 komi=1 turn-cap=2
Opening: a1-b1 a1-a2 a2-b2 b1-c1
Player: Red
Start-lines: b1-b2
Start-boxes: a1
Player: Blue
Head-start: 3
c1-c2 b2-c2
"""


class WebPage(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.folder = Path(cls.enterClassContext(tempfile.TemporaryDirectory(ignore_cleanup_errors=True)))
        options = webdriver.ChromeOptions()
        for flag in ("--headless", "--no-sandbox", "--disable-gpu", "--disable-dev-shm-usage", "--window-size=1100,760",
                     "--disable-background-networking", "--host-resolver-rules=MAP * ~NOTFOUND"):
            options.add_argument(flag)
        options.set_capability("goog:loggingPrefs", {"browser": "ALL"})
        cls.browser = webdriver.Chrome(service=Service(shutil.which("chromedriver")), options=options)
        cls.addClassCleanup(cls.browser.quit)
        for name, text in (("game", GAME), ("turns", TURNS), ("study", STUDY), ("greed", GREED + "{Too greedy.}")):
            (cls.folder / f"{name}.txt").write_text(text, encoding="utf-8")
        subprocess.run([CLI, "analyse", cls.folder / "greed.txt", cls.folder / "greed.dcbg", "--effort", "40"], check=True,
                       stdout=subprocess.DEVNULL)

    def tearDown(self):
        self.assertEqual(self.browser.get_log("browser"), [])
        self.browser.execute_cdp_cmd("Emulation.clearDeviceMetricsOverride", {})

    def open(self, name, *flags, game="game.txt"):
        subprocess.run([CLI, "convert", self.folder / game, self.folder / name, *flags], check=True)
        self.browser.get((self.folder / name).as_uri())

    def texts(self, selector):
        return [found.get_attribute("textContent") for found in self.browser.find_elements(By.CSS_SELECTOR, selector)]

    def press(self, *keys):
        self.browser.find_element(By.TAG_NAME, "body").send_keys(*keys)

    def click(self, selector):
        self.browser.find_element(By.CSS_SELECTOR, selector).click()

    def wait_for(self, condition):
        WebDriverWait(self.browser, 60, 0.05).until(lambda _: condition())

    def use_phone(self):
        self.browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride",
                                     {"width": 360, "height": 740, "deviceScaleFactor": 1, "mobile": True})

    def assert_in_sight(self, *selectors):
        self.assertTrue(self.browser.execute_script("return document.documentElement.scrollWidth <= outerWidth"))
        for selector in selectors:
            self.assertTrue(self.browser.execute_script(
                "const box = document.querySelector(arguments[0]).getBoundingClientRect();"
                "return box.height > 0 && box.top >= 0 && box.bottom <= innerHeight && box.right <= innerWidth",
                selector), selector)

    def test_steps_through_the_game(self):
        self.open("whole.html")
        self.assertEqual(self.texts("h1") + self.texts(".seat bdi"), [TITLE, NAME, "Blue"])
        self.assertEqual(self.browser.title, TITLE)
        self.assertEqual(self.texts(".hand span"), ["Virgin", "Force"])
        self.press(Keys.RIGHT, Keys.RIGHT)
        self.assertEqual(len(self.texts("#board .permitted")), 8)
        self.assertIn("Blue played West", self.texts("#sentence")[0])
        self.press(Keys.END)
        self.assertEqual((self.texts(".score"), len(self.texts("#board .drawn"))), (["0", "1"], 4))
        self.press(Keys.LEFT)
        self.assertEqual(self.texts(".current .number, [aria-current]") + self.texts("#comment"), ["5.", "a2-b2??", COMMENT])
        self.assertEqual(len(self.texts(".arrow, .circle, .shade, .highlight")), 4)
        self.browser.find_element(By.CSS_SELECTOR, ".variation .pieces button").click()
        self.assertEqual(self.texts("#comment"), ["Safer than A2-B2, and y8-y9 is no line"])
        self.assertEqual((self.texts("#comment .mention"), self.texts("#board .lit")), (["A2-B2"], []))
        mention = self.browser.find_element(By.CSS_SELECTOR, "#comment .mention")
        self.browser.execute_script("arguments[0].dispatchEvent(new MouseEvent('mouseenter'))", mention)
        lit = self.browser.find_element(By.CSS_SELECTOR, "#board .lit")
        self.assertEqual([lit.get_dom_attribute(end) for end in ("x1", "y1", "x2", "y2")], ["0", "1", "1", "1"])
        self.assertEqual(self.browser.find_element(By.ID, "forward").get_dom_attribute("aria-disabled"), "true")

        self.assertEqual(self.texts("img, link, iframe, [src], [href]"), [])
        self.assertEqual(self.browser.execute_script("return performance.getEntriesByType('resource')"), [])
        self.assertEqual(self.browser.get_log("browser"), [])

    def test_values_and_a_starting_position(self):
        (self.folder / "house.txt").write_text(HOUSE_RULES, encoding="utf-8")
        self.open("house.html", game="house.txt")
        self.assertEqual((self.texts(".value"), self.texts(".score")), (["5", "−2", "0"], ["5", "4"]))
        self.assertEqual([len(self.texts(f"#board .{kind}")) for kind in ("starting", "drawn", "won")], [4, 1, 1])
        self.press(Keys.END)
        self.assertEqual((self.texts(".score"), self.texts("#status")), (["5", "2"], ["1 of 2 boxes this turn"]))

    def test_public_page_shows_no_hand(self):
        self.open("public.html", "--public")
        self.assertEqual(self.texts(".hand span"), ["", ""])
        self.assertEqual(self.texts(".table span"), ["North", "Force", "West", "South"])

    def test_analysis_has_charts_and_turning_points(self):
        self.open("greed.html", game="greed.dcbg")
        self.assertIn("Player 1’s Chance of Winning · As everyone sees it", self.texts(".chart figcaption")[0])
        self.assertEqual(self.texts(".turning-point h3")[-1], "16. d1-d2?? by Player 2")
        self.assertEqual(self.texts(".turning-point:last-child .plate")[:4], ["?", "!", "1", "2"])
        self.assertIn("With the better move: 100% to win", self.texts(".turning-point .figures")[-1])
        self.assertEqual(self.browser.get_log("browser"), [])
        self.open("public.html", "--public", game="greed.dcbg")
        self.assertEqual(self.texts("#report"), [""])

    def test_a_row_is_a_turn_that_opens(self):
        self.open("turns.html", game="turns.txt")
        self.assertEqual(self.texts(".turn .number"), ["1.", "2.", "4.", "6.", "8.", "10.", "12.", "14.", "16."])
        self.assertEqual(self.texts(".turn bdi")[:2] + self.texts(".seat small"), ["Ann", "Bob", "Red", "Blue"])
        self.assertEqual([text for text in self.texts(".pieces") if "Pass" in text], ["b2-c2Pass"])
        self.press(*[Keys.RIGHT] * 8)
        self.assertEqual(self.texts("#comment"), ["This opens the chain."])
        self.click("#forward")
        self.assertEqual(self.texts(".current .pieces button"), ["+3 boxes", "b3-c3", "North"])
        self.assertEqual((self.texts(".score"), len(self.texts("#board .latest"))), (["3", "0"], 4))
        self.assertIn("Ann completed 3 boxes. Ann drew b3-c3", self.texts("#sentence")[0])
        self.press("o", Keys.LEFT, Keys.LEFT, Keys.LEFT, Keys.LEFT)
        self.assertEqual((self.texts("[aria-current]"), self.texts(".score")), (["17. c1-c2"], ["2", "0"]))
        self.assertEqual(self.texts(".opened button")[-1], "21. Refill Virgin")
        self.click(".current .opener")
        self.assertEqual(self.texts(".opened") + self.texts("[aria-current]"), ["+3 boxes"])
        self.press(Keys.SHIFT, Keys.LEFT)
        self.assertEqual(self.texts(".score"), ["1", "0"])
        self.click("#back")
        self.assertEqual(self.texts("[aria-current]"), ["a1-a2"])

    def test_the_keyboard_reaches_a_variation(self):
        self.open("keys.html")
        self.click("#start")
        self.browser.switch_to.active_element.send_keys(*[Keys.DOWN] * 4)
        self.assertEqual(self.browser.switch_to.active_element.text, "a3-b3")
        self.wait_for(lambda: self.browser.current_url.endswith("#step=8"))
        self.browser.refresh()
        self.assertEqual(self.texts("[aria-current]"), ["a3-b3"])

    def test_overlays_and_diagrams(self):
        (self.folder / "asked.txt").write_text(TURNS.replace("a1-a2", "a1-a2 [diagram]"), encoding="utf-8")
        self.open("overlays.html", "--numbers", "--chains", game="asked.txt")
        self.assertEqual(self.texts("#moves figcaption") + self.texts("#moves .length"), ["14. a1-a2", "3", "1"])
        self.press(*[Keys.RIGHT] * 6)
        self.assertEqual((self.texts("#board .plate"), self.texts("#board .length")), (["1", "2", "4", "6", "8", "10"], ["3"]))
        self.assertIn("1 long chain", self.texts("#status")[0])
        self.click("#numbers")
        self.click("#chains")
        self.assertEqual(self.texts("#board .plate, #board .length, #status"), [""])

    def test_the_graph_is_in_sight_with_the_comments(self):
        for name in ("wide.html", "phone.html"):
            self.open(name, game="greed.dcbg")
            self.click('#graph .badge[data-number="16"] text')
            self.assertEqual(self.texts("#comment p")[0], "Too greedy.")
            self.assert_in_sight("#board", "#forward", "#graph .badge", "#story")
            self.use_phone()
        self.open("own.html", "--no-computer", game="greed.dcbg")
        self.press(Keys.END)
        self.assertEqual((self.texts(".analysis, .badge, .variation, .turning-point"), self.texts("#figures")), ([], [""]))
        self.assertEqual(len(self.texts("#graph svg")), 1)

    def test_a_better_line_unfolds_when_it_is_entered(self):
        self.open("folded.html", game="greed.dcbg")
        self.assertEqual(len(self.texts(".folded .turn")), len(self.texts(".folded")))
        self.click(".folded:last-child .pieces button")
        self.press(Keys.END)
        self.assertGreater(len(self.texts(".entered .turn")), 1)
        self.assertTrue(self.browser.find_element(By.CSS_SELECTOR, ".entered [aria-current]").is_displayed())

    def test_a_study_on_a_phone(self):
        self.use_phone()
        self.open("study.html", game="study.txt")
        self.assertEqual(self.texts("h1, #description"), [TITLE, "For <b>Tuesday</b>"])
        self.assertEqual(self.texts("option")[:2],
                         ["1. </option></select><script>document.body.remove()</script>", "2. Keep control"])
        self.click("#last")
        self.assertEqual(self.texts(".score"), ["3", "0"])
        self.assert_in_sight("#chooser", "#board", "#forward", "#story")
        self.click("#later")
        self.wait_for(lambda: self.texts("#goal") == ["Bob to move. Win 4 of the 6 boxes that are left"])
        self.press(Keys.RIGHT, Keys.END)
        self.assertEqual((self.texts("#prompt, #moves"), len(self.texts("#board .drawn"))), (["Do not be greedy.", ""], 15))
        self.assert_in_sight("#reveal", "#board")
        self.click("#reveal")
        self.assertEqual(self.texts("[aria-current]"), ["e1-e2"])
        self.press(Keys.HOME)
        self.assertEqual(len(self.texts("#board .drawn")), 15)
        Select(self.browser.find_element(By.ID, "chooser")).select_by_index(3)
        self.wait_for(lambda: self.texts(".seat.moving bdi") == ["Ann"])
        self.assertEqual((self.texts(".table span"), self.texts(".turn")), (["North", "Force", "West", "South"], []))

    def test_links_into_a_study(self):
        self.open("links.html", game="study.txt")
        for ending, lines, answer in (("chapter=3", 10, []), ("chapter=3&move=2", 10, []),
                                      ("chapter=3&move=14", 14, ["+3 boxes", "a3-b3"]),
                                      ("chapter=99&move=length", 0, ["a1-b1", "b1-c1"]), ("move=4", 3, ["a1-b1", "b1-c1"])):
            self.browser.get("about:blank")
            self.browser.get(f"{(self.folder / 'links.html').as_uri()}#{ending}")
            self.assertEqual((len(self.texts("#board .drawn")), self.texts(".pieces button")[:2]), (lines, answer), ending)


if __name__ == "__main__":
    unittest.main()
