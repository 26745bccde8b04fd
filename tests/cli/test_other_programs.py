"""Every command tells what it skipped in a Little Golem file, and warns of a .dbl file that may be Dabble's."""
import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

CLI = Path(os.environ["DCB_BUILD"]) / "dcb-cli"
FILES = {
    "many.txt": "".join(f'[Event "{event}"]\n[Size "2"]\n;b[haa];r[{line}]\n\n'
                        for event, line in (("First", "vaa"), ("Second", "haa"), ("Third", "vab"))),
    "coins.dbl": "2,2\n(0, 1) - (1, 1)\n(1, 1) - (1, 2)\n",
    "dots.dbl": "2,2\n(0, 1) - (1, 1)\n(2, 1) - (2, 2)\n",
}
FAULT = r"many\.txt:7: game 2: move 2: .*already drawn"
CALLS = ("replay {}", "suggest {}", "solve {}", "convert {} out.dcbg", "analyse {} out.dcbg --effort 1")


class OtherPrograms(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        for name, text in FILES.items():
            (self.folder / name).write_text(text)

    def cli(self, call, status=0):
        environment = {**os.environ, "XDG_DATA_HOME": str(self.folder), "LC_ALL": "C"}
        run = subprocess.run([CLI, *call.split()], cwd=self.folder, env=environment, capture_output=True, encoding="utf-8")
        self.assertEqual(run.returncode, status, run.stderr)
        return run

    def test_every_command_tells(self):
        for call in CALLS:
            with self.subTest(call):
                self.assertRegex(self.cli(call.format("many.txt")).stderr, FAULT + "\nmany.txt: warning: 1 game was skipped\n")
                self.assertRegex(self.cli(call.format("coins.dbl")).stderr, "^coins.dbl: warning: .*Dabble")
                self.assertNotIn("warning", self.cli(call.format("dots.dbl")).stderr)

    def test_games_keep_their_numbers(self):
        self.cli("convert many.txt out.txt --game 3")
        self.assertIn("Event: Third", (self.folder / "out.txt").read_text())
        self.assertRegex(self.cli("convert many.txt out.txt --game 2", 1).stderr.splitlines()[-1], FAULT)
        self.assertIn("there is no game 4: the last is 3", self.cli("convert many.txt out.txt --game 4", 1).stderr)
        self.cli("convert many.txt out.dcbs")
        study = (self.folder / "out.dcbs").read_text()
        self.assertEqual([event in study for event in ("First", "Second", "Third")], [True, False, True])

    def test_check(self):
        many, coins = json.loads(self.cli("check many.txt coins.dbl --json", 1).stdout)["files"]
        self.assertEqual((many["ok"], len(many["errors"]), coins["ok"]), (False, 1, True))
        self.assertRegex(many["errors"][0], FAULT)
        self.assertIn("Dabble", coins["warnings"][0])
        self.assertEqual(self.cli("check many.txt", 1).stdout, "")
        self.assertRegex(self.cli("check coins.dbl").stdout, "^coins.dbl: warning: .*Dabble")

    def test_a_skipped_game_is_not_written_over(self):
        text = ";b[haa]\n\n;b[haa];r[haa]\n"
        for name in ("two.txt", "two.dcbs"):
            (self.folder / name).write_text(text)
            self.assertIn("--force", self.cli(f"convert {name} {name}", 1).stderr)
            self.assertEqual((self.folder / name).read_text(), text)
        (self.folder / "many.dcbs").write_text(FILES["many.txt"])
        self.assertIn("--force", self.cli("convert many.dcbs many.dcbs", 1).stderr)


if __name__ == "__main__":
    unittest.main()
