"""The exported page, in a real browser."""
import os
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys

CLI = Path(os.environ["DCB_BUILD"]) / "dcb-cli"
TITLE = "</title><img src=x onerror=\"document.title='broken'\"> {{data}}"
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
GREED = """Variant: Classic
Set: columns=5 rows=3
a1-b1 b1-c1 c1-d1 d1-e1 a2-b2 b2-c2 c2-d2 d2-e2 a3-b3 b3-c3 c3-d3 d3-e3 a1-a2 b1-b2 c1-c2 d1-d2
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
        (cls.folder / "game.txt").write_text(GAME, encoding="utf-8")

    def open(self, name, *flags, game="game.txt"):
        subprocess.run([CLI, "convert", self.folder / game, self.folder / name, *flags], check=True)
        self.browser.get((self.folder / name).as_uri())

    def texts(self, selector):
        return [found.get_attribute("textContent") for found in self.browser.find_elements(By.CSS_SELECTOR, selector)]

    def press(self, *keys):
        self.browser.find_element(By.TAG_NAME, "body").send_keys(*keys)

    def test_steps_through_the_game(self):
        self.open("whole.html")
        self.assertEqual(self.texts("h1") + self.texts(".seat bdi"), [TITLE, NAME, "Blue"])
        self.assertEqual(self.browser.title, TITLE)
        self.assertEqual(self.texts(".hand span"), ["Virgin", "Force"])
        self.press(Keys.RIGHT, Keys.RIGHT, Keys.RIGHT)
        self.assertEqual(len(self.texts("#board .permitted")), 8)
        self.assertIn("Blue played West", self.texts("#sentence")[0])
        self.press(Keys.END)
        self.assertEqual((self.texts(".score"), len(self.texts("#board .drawn"))), (["0", "1"], 4))
        self.press(Keys.LEFT)
        self.browser.find_element(By.ID, "back").click()
        self.assertEqual(self.texts("[aria-current]") + self.texts("#comment"), ["5. a2-b2??", COMMENT])
        self.assertEqual(len(self.texts(".arrow, .circle, .shade, .highlight")), 4)
        self.browser.find_element(By.CSS_SELECTOR, ".variation button").click()
        self.assertEqual(self.texts("#comment"), ["Safer than A2-B2, and y8-y9 is no line"])
        self.assertEqual((self.texts("#comment .mention"), self.texts("#board .lit")), (["A2-B2"], []))
        mention = self.browser.find_element(By.CSS_SELECTOR, "#comment .mention")
        self.browser.execute_script("arguments[0].dispatchEvent(new MouseEvent('mouseenter'))", mention)
        lit = self.browser.find_element(By.CSS_SELECTOR, "#board .lit")
        self.assertEqual([lit.get_dom_attribute(end) for end in ("x1", "y1", "x2", "y2")], ["0", "1", "1", "1"])
        self.assertFalse(self.browser.find_element(By.ID, "forward").is_enabled())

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
        (self.folder / "greed.txt").write_text(GREED, encoding="utf-8")
        subprocess.run([CLI, "analyse", self.folder / "greed.txt", self.folder / "greed.dcbg", "--effort", "40"], check=True,
                       stdout=subprocess.DEVNULL)
        self.open("greed.html", game="greed.dcbg")
        self.assertIn("Player 1’s Chance of Winning · As everyone sees it", self.texts(".chart figcaption")[0])
        self.assertEqual(self.texts(".turning-point h3")[-1], "16. d1-d2?? by Player 2")
        self.assertEqual(self.texts(".turning-point:last-child .plate")[:4], ["?", "!", "1", "2"])
        self.assertIn("With the better move: 100% to win", self.texts(".turning-point .figures")[-1])
        self.assertEqual(self.browser.get_log("browser"), [])
        self.open("public.html", "--public", game="greed.dcbg")
        self.assertEqual(self.texts("#report"), [""])


if __name__ == "__main__":
    unittest.main()
