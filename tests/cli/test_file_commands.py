"""The flags, JSON keys and exit codes of check, replay, convert, variants and new."""
import json
import os
import re
import subprocess
import tempfile
import unittest
from pathlib import Path

CLI = Path(os.environ["DCB_BUILD"]) / "dcb-cli"
GAME = """Set: columns=2 rows=2 deal=2 table=1
Seed: 5
Player: Rød
Deal: north virgin
Table: north
Player: Blue
Deal: force south
Table: force
a1-b1 a1-a2 play force refill south a2-b2 {Forced, in effect} b1-b2
"""
MANY = '[Size "2"]\n;b[haa]\n\n' * 3


class FileCommands(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        (self.folder / "game.txt").write_text(GAME, encoding="utf-8")

    def cli(self, *arguments, status=0):
        environment = {**os.environ, "XDG_DATA_HOME": str(self.folder), "LC_ALL": "C"}
        run = subprocess.run([CLI, *arguments], cwd=self.folder, env=environment, capture_output=True, encoding="utf-8")
        self.assertEqual(run.returncode, status, run.stderr)
        return run

    def read(self, name):
        return (self.folder / name).read_bytes()

    def test_replay_of_a_game_that_ended_early(self):
        (self.folder / "resigned.txt").write_text("Player: Ann\nPlayer: Bo\na1-b1 a1-a2 a2-b2 b1-b2 [resignation 2]")
        self.assertEqual(self.cli("replay", "resigned.txt").stdout.splitlines()[-2:],
                         ["Bo resigned.", "Ann won by resignation, 0\N{EN DASH}1"])
        self.cli("convert", "resigned.txt", "resigned.dcbg")
        match = '<match-play kind="best-of" length="3"><earlier-game winners="1" points="14 11"/></match-play></game>'
        (self.folder / "match.dcbg").write_text(self.read("resigned.dcbg").decode().replace("</game>", match))
        found = json.loads(self.cli("replay", "match.dcbg", "--json").stdout)
        del found["steps"]
        self.assertEqual(found, {"over": True, "score": [0, 1], "winners": [1], "ending": {"by": "resignation", "seat": 2},
                                 "match": {"kind": "best-of", "game": 2, "games": 3, "wins": [2, 0], "points": [38, 12],
                                           "over": True, "winners": [1]}})
        self.assertIn("Ann won the match 2\N{EN DASH}0", self.cli("replay", "match.dcbg").stdout)
        self.cli("convert", "resigned.dcbg", "resigned.html", "--public")
        self.assertIn(b"Ann won by resignation", self.read("resigned.html"))

    def test_limits_within_512_mib(self):
        start = '<game><variant><rules deal="0" table="0"/></variant><player/><player/><moves>'
        line = '<line at="a1-b1">'
        files = {"16 MiB": start.ljust(17 << 20), "100 deep": start + f"{line}<variation>" * 102,
                 "200,000": start + line + '<variation><line at="a1-b1"/></variation>' * 200_001,
                 "1 MiB": start + f"<comment>{'x' * (15 << 20)}</comment>",
                 "4 KiB": start.replace("<game", f'<game title="{"x" * 5000}"'),
                 "entity": '<!DOCTYPE game [<!ENTITY a "b">]><game/>'}
        # AddressSanitizer reserves far more address space than that.
        cap = [] if b"__asan_init" in CLI.read_bytes() else ["prlimit", f"--as={512 << 20}"]
        os.mkfifo(self.folder / "pipe")
        (self.folder / "folder").mkdir()
        for cause, text in files.items():
            (self.folder / cause).write_text(text)
        for cause in [*files, "pipe", "folder"]:
            run = subprocess.run([*cap, CLI, "check", cause], cwd=self.folder, capture_output=True, encoding="utf-8")
            self.assertEqual((run.returncode, run.stderr.count(cause) > 1), (1, True), run.stderr)

    def test_help_and_wrong_calls(self):
        self.assertRegex(self.cli("--version").stdout, r"^dcb-cli \d")
        commands = re.findall(r"^  (\S+) ", self.cli("--help").stdout, re.M)
        self.assertLessEqual({"check", "replay", "convert", "variants", "new"}, set(commands))
        for command in commands:
            self.assertIn(f"dcb-cli {command}", self.cli(command, "--help").stdout)
        for call in ("", "dance", "check", "replay a b", "replay game.txt --loud", "convert game.txt out.doc",
                     "convert game.txt a.png --move x", "convert game.txt a.txt --move 1", "new a.dcbv --set columns"):
            run = self.cli(*call.split(), status=2)
            self.assertTrue(run.stderr and not run.stdout)

    def test_replay(self):
        result = json.loads(self.cli("replay", "game.txt", "--json").stdout)
        self.assertEqual((result["over"], result["score"], result["winners"]), (True, [0, 1], [2]))
        self.assertEqual([step["kind"] for step in result["steps"]], ["line", "line", "play", "refill", "line", "pass", "line"])
        self.assertEqual(result["steps"][2],
                         {"seat": 2, "kind": "play", "move": '<play table="force"/>', "verdict": "lone-force", "score": [0, 0]})
        self.assertEqual(sorted(result["steps"][4]["legal"]), ["a2-b2", "b1-b2"])
        self.assertIn("1. Rød drew a1-b1.", self.cli("replay", "game.txt").stdout)

    def test_check(self):
        (self.folder / "-bad.txt").write_text("a1-b1\nb1-a1")
        self.cli("new", "odd.dcbv", "--set", "deck.force=1")
        run = self.cli("check", "--json", "--", "odd.dcbv", "-bad.txt", ".", status=1)
        odd, bad, folder = json.loads(run.stdout)["files"]
        message = "-bad.txt:2: move 2: a1-b1 is not allowed: it is already drawn"
        self.assertEqual(bad, {"path": "-bad.txt", "ok": False, "errors": [message], "warnings": []})
        self.assertIn(message, run.stderr)
        self.assertIn("folder", folder["errors"][0])
        self.assertTrue(odd["ok"] and odd["warnings"])
        self.assertIn("warning", self.cli("check", "odd.dcbv").stdout)

    def test_convert(self):
        for source, target in (("game.txt", "a.dcbg"), ("a.dcbg", "b.txt"), ("b.txt", "c.dcbg"), ("c.dcbg", "d.dcbv"),
                               ("d.dcbv", "e.dcbv"), ("d.dcbv", "f.svg"), ("a.dcbg", "g.pdf"), ("a.dcbg", "end.png")):
            self.cli("convert", source, target)
        self.assertEqual((self.read("a.dcbg"), self.read("d.dcbv")), (self.read("c.dcbg"), self.read("e.dcbv")))
        text = subprocess.run(["pdftotext", self.folder / "g.pdf", "-"], capture_output=True, encoding="utf-8").stdout
        self.assertTrue("Forced, in effect" in text and "Blue won" in text, text)
        self.cli("convert", "a.dcbg", "start.png", "--move", "0")
        self.assertNotEqual(self.read("start.png"), self.read("end.png"))
        self.assertIn("no move 8", self.cli("convert", "a.dcbg", "x.png", "--move", "8", status=1).stderr)
        self.cli("convert", "a.dcbg", "public.txt", "--public")
        self.assertNotRegex(self.read("public.txt").decode(), "virgin|Seed")
        self.assertEqual(self.cli("replay", "public.txt").stdout, self.cli("replay", "a.dcbg").stdout)
        self.assertIn("not saved", self.cli("convert", "a.dcbg", "missing/a.dcbg", status=1).stderr)

    def test_convert_picks_a_game(self):
        (self.folder / "many").write_text(";b[haa]\n\n;b[vbb]\n")
        self.assertIn("--game", self.cli("convert", "many", "a.txt").stderr)
        self.cli("convert", "many", "a.txt", "--game", "2")
        self.assertIn(b"1. b2-b3", self.read("a.txt"))
        self.cli("convert", "many", "a.txt", "--game", "3", status=1)

    def test_only_the_first_game_is_said(self):
        (self.folder / "many").write_text(MANY)
        for call in ("replay many", "replay many --json", "suggest many --effort 1", "solve many",
                     "analyse many out.dcbg --effort 1", "new out.dcbv --variant many"):
            self.assertIn("only the first of its 3 games", self.cli(*call.split()).stderr, call)
        self.assertEqual(self.cli("replay", "game.txt").stderr, "")

    def assert_needs_force(self, call, name, content):
        (self.folder / name).write_bytes(content)
        run = self.cli(*call.split(), status=1)
        self.assertEqual((self.read(name), run.stdout, "--force" in run.stderr), (content, "", True), call)
        self.cli(*call.split(), "--force")

    def test_a_game_is_not_replaced_by_what_is_no_game(self):
        self.cli("convert", "game.txt", "game.dcbg")
        (self.folder / "link.dcbv").symlink_to("kept.txt")
        small = "--variant quick --games 20"
        for content in (self.read("game.dcbg"), self.read("game.dcbg")[:200], GAME.encode(), MANY.encode()):
            for call in ("new kept.txt", "new link.dcbv", "convert game.txt link.dcbv", f"simulate {small} --report kept.txt"):
                self.assert_needs_force(call, "kept.txt", content)
                self.assertNotEqual(self.read("kept.txt"), content)
        self.assert_needs_force(f"tune {small} --rounds 1 --save kept.txt", "kept.txt", GAME.encode())

    def test_other_games_of_the_input_are_not_lost(self):
        (self.folder / "many.txt").touch()
        (self.folder / "link.txt").symlink_to("many.txt")
        for target in ("many.txt", "./many.txt", f"../{self.folder.name}/many.txt", "link.txt"):
            for call in ("convert many.txt {}", "convert many.txt {} --game 2", "analyse many.txt {} --effort 1"):
                self.assert_needs_force(call.format(target), "many.txt", MANY.encode())
                self.assertIn(b"Variant: Classic", self.read("many.txt"))
        (self.folder / "hard.txt").hardlink_to(self.folder / "many.txt")
        self.assert_needs_force("convert many.txt hard.txt", "many.txt", MANY.encode())

    def test_other_overwriting_needs_no_force(self):
        (self.folder / "many.txt").write_text(MANY)
        (self.folder / "notes.txt").write_text("Dear diary,\n")
        small = "--variant quick --games 20 --report report.txt"
        for call in 2 * ("new a.dcbv", "convert game.txt a.dcbv", "new notes.txt", "convert game.txt game.txt",
                         "analyse game.txt game.txt --effort 1", "convert game.txt many.txt", "convert game.txt a.dcbg",
                         f"simulate {small}", f"balance {small}", f"sweep {small} --vary deal=5,6", f"tune {small} --rounds 1"):
            self.cli(*call.split())
        self.assertEqual(self.read("many.txt"), self.read("game.txt"))

    def test_a_study_is_analysed_whole(self):
        chapter = "Variant: Classic\nSet: columns=3 rows=2\n\na1-b1 b1-c1 a2-b2 b1-b2\n"
        (self.folder / "study.txt").write_text(f"Study: Two\nChapter: 1\n{chapter}Chapter: 2\n{chapter}[puzzle after 3]\n")
        self.cli("convert", "study.txt", "study.dcbs")
        chapters = json.loads(self.cli("analyse", "study.dcbs", "study.dcbs", "--json").stdout)["chapters"]
        self.assertEqual([each["evaluations"][4]["analysed"] for each in chapters], [True, False])
        self.assertRegex(self.read("study.dcbs").decode(), '(?s)<study format="1" title="Two".*<evaluation.*<as-puzzle')
        (self.folder / "one.txt").write_text(f"Study: One\nChapter: 1\n{chapter}")
        self.assertIn("title and description", self.cli("analyse", "one.txt", "one.txt", "--move", "2", status=1).stderr)

    def test_new_and_variants(self):
        library = self.folder / "dots-cards-boxes" / "variants"
        library.mkdir(parents=True)
        (library / "broken.dcbv").write_text("<variant")
        self.cli("new", library / "big.dcbv", "--variant", "As Written", "--set", "players=5", "--set", "deal=8",
                 "--name", "Grün")
        self.cli("new", "copy.dcbv", "--variant", "grün")
        self.assertRegex(self.read("copy.dcbv").decode(), '(?s)name="Grün".*players="5".*surrender="complete"')
        listed = {entry["id"]: entry for entry in json.loads(self.cli("variants", "--json").stdout)["variants"]}
        self.assertEqual(set(listed["big"]), {"id", "built_in", "ok", "path", "name", "description"})
        self.assertEqual((listed["quick"]["built_in"], listed["broken"]["ok"], len(listed)), (True, False, 22))
        self.assertRegex(self.cli("variants").stdout, "broken +broken: ")
        self.assertIn("2 to 26", self.cli("new", "x.dcbv", "--set", "rows=27", status=1).stderr)
        self.assertIn("no variant", self.cli("new", "x.dcbv", "--variant", "nothing", status=1).stderr)
        self.assertFalse((self.folder / "x.dcbv").exists())


if __name__ == "__main__":
    unittest.main()
