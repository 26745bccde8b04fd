"""Whatever goes wrong around the program, it says so and loses nothing."""
import os
import random
import re
import time

from driver import BUILD, WindowTest, cli, slow
from games import LINE, game, refused_files, stored

KILLS = int(os.environ.get("DCB_KILLS", "4"))


class Faults(WindowTest):
    def test_kill_shows_no_hand(self):
        program = self.start(self.write("game.dcbg", game("a1-b1")))
        program.click("c4-d4")
        program.click("Red’s hand")
        program.click("Show My Hand")
        program.find("Refill Queue")
        program.kill()
        program = self.start()
        program.find("c4-d4, drawn by Blue")
        self.assertFalse({"Refill Queue", "East", "South"} & set(program.names()))

    @slow
    def test_bad_files(self):
        self.write(".local/share/dots-cards-boxes/drafts/games/damaged.xml", "<game><vari")
        self.write(".local/share/dots-cards-boxes/drafts/games/damaged.lock", "")
        self.write(".local/share/dots-cards-boxes/variants/damaged.dcbv", "<variant")
        self.prefer(window_size="nonsense", players="[('x', 99, 'genius')]", recent_files="['', 'nowhere:']")
        program = self.start()
        program.find(re.compile(r"damaged\.xml:1: "))
        program.click("Close", "button", "Could Not Continue")
        program.click("New Game", "button")
        program.click("Start", "button")
        program.find("Blue, look away")
        self.assertTrue((self.data / "drafts/games/damaged.xml").exists())

        for path, message in refused_files(self.home):
            program.open(path)
            program.find(message, within="Could Not Open the File")
            program.click("Close", "button", "Could Not Open the File")
            program.gone("Could Not Open the File")
        program.find("Blue, look away")

    def test_full_disk(self):
        """A limit on file size fails writes just as a full disk does, even for root."""
        file = self.write("game.dcbg", game("a1-b1").replace("<moves>", f"<moves><comment>{'x' * 900_000}</comment>"))
        before = file.read_text()
        program = self.start(file, command=["prlimit", "--fsize=500000", BUILD / "dots-cards-boxes"])
        program.click("c4-d4")
        program.click("Close", "button", "The Game Is Not Being Kept")
        program.place("Board")
        program.press("ctrl+s")
        program.click("Cancel", "button", re.compile("^Could Not Save"))
        program.click("Back", "button")
        program.click("Stay", "button")
        program.find("c4-d4, drawn by Blue")
        self.assertEqual(file.read_text(), before)
        self.assertEqual([path.name for path in self.home.glob("*.dcbg*")] + list(self.home.glob(".goutput*")), ["game.dcbg"])


class Folders(WindowTest):
    def start_without_privilege(self, *arguments):
        """Root would write in a read-only folder."""
        humble = ["setpriv", "--bounding-set=-dac_override", "--inh-caps=-dac_override"] if os.geteuid() == 0 else []
        return self.start(*arguments, command=[*humble, BUILD / "dots-cards-boxes"])

    def protect(self, *paths):
        for path in paths:
            path.chmod(0o555)
            self.addCleanup(path.chmod, 0o755)

    def test_read_only_folder_and_one_that_has_gone(self):
        file = self.write("disc/game.dcbg", game("a1-b1"))
        self.protect(file, file.parent)
        program = self.start_without_privilege(file)
        program.click("c4-d4")
        program.find("c4-d4, drawn by Blue")
        program.press("ctrl+s")
        program.find(re.compile(r"game\.dcbg.*Permission denied"), within="Could Not Save the Game")
        program.click("Cancel", "button", "Could Not Save the Game")
        program.gone("Could Not Save the Game")
        self.assertEqual(file.read_text(), game("a1-b1"))

        file.parent.rename(self.home / "unmounted")
        self.addCleanup((self.home / "unmounted").rename, file.parent)
        program.place("Board")
        program.press("ctrl+s")
        program.click("Save As…", "button", "Could Not Save the Game")
        program.choose_file("Save Game", self.home / "safe.dcbg")
        program.until((self.home / "safe.dcbg").exists, "the save")
        self.assertIn("c4-d4", (self.home / "safe.dcbg").read_text())

    def test_game_that_ends_with_the_collection_read_only(self):
        (self.data / "games").mkdir(parents=True)
        self.protect(self.data / "games")
        program = self.start_without_privilege(self.write("game.dcbg", game("a1-b1 a1-a2 b1-b2", size=2)))
        program.click("Pass")
        program.find("Blue must claim a box")
        program.activate("a2-b2")
        program.find(re.compile("Permission denied"), within="Could Not Add the Game to My Games")
        self.assertIn("a2-b2", stored(self.data))

    @slow
    def test_closing_while_the_computer_thinks(self):
        program = self.start(self.write("game.dcbg", game("a1-b1 c4-d4 a2-b2", size=26, computer="expert")))
        program.click("Pass")
        program.until(lambda: stored(self.data).count("<pass/>") >= 2, "the pass")
        program.quit()
        program = self.start()
        program.click("Red vs Blue")
        program.find("a2-b2, drawn by Red")


class Kills(WindowTest):
    def drawn(self, program):
        return {name.split(",")[0] for name in program.names() if ", drawn by" in name}

    def test_kills_during_play_and_saving(self):
        """Every line that the window has shown is there after the kill, and the saved file is always whole."""
        dice = random.Random(1)
        file = self.write("game.dcbg", '<game><variant><board columns="12" rows="12"/><rules deal="0" table="0" sacrifice="on"/>'
                          '</variant><player name="Red"/><player name="Blue"/><moves><line at="a1-b1"/></moves></game>')
        shown = set()
        for _ in range(KILLS):
            program = self.start(*([] if list(self.data.glob("drafts/games/*.xml")) else [file]))
            program.until(lambda: "Board" in program.names() or "Continue" in program.names())
            if "Board" not in program.names():
                program.click("Red vs Blue")
            program.find("a1-b1, drawn by Red")
            self.assertLessEqual(shown, self.drawn(program))
            line = dice.choice([name for name in program.names() if LINE.match(name)])
            program.activate(line)
            program.find(re.compile(f"^{line}, drawn"))
            shown = self.drawn(program)
            if dice.random() < 0.5:
                program.press("ctrl+s")
            time.sleep(dice.random() * 0.05)
            program.kill()
            cli("check", file)
            # A kill between the save and the draft's removal leaves both, which is no loss.
            if all(line in file.read_text() for line in shown):
                for draft in self.data.glob("drafts/games/*"):
                    draft.unlink()

    @slow
    def test_kills_during_annotation(self):
        """No move that was shown is lost, nor any typing that the draft had time for."""
        dice = random.Random(2)
        program = self.start(self.write(
            "game.txt", "Variant: Classic\nSet: columns=12 rows=12\nPlayer: Red\nPlayer: Blue\na1-b1"))
        for number in range(KILLS):
            program.find("a1-b1, drawn by Red")
            line = dice.choice([name for name in program.names() if LINE.match(name)])
            program.activate(line)
            program.find(re.compile(f"^{line}, drawn"))
            shown, typed = self.drawn(program), ""
            if dice.random() < 0.6:
                typed = f"note {number}"
                program.set_text("Comment", typed)
                program.until(lambda: any(typed in path.read_text()
                              for path in self.data.glob("drafts/studies/*.xml")), "the draft")
                program.set_text("Comment", f"{typed} and more")
                time.sleep(dice.random() * 0.6)
            program.kill()
            program = self.start()
            program.until(lambda: self.drawn(program) == shown, "the lines to come back")
            self.assertTrue(program.find("Comment", "text").text.startswith(typed))
