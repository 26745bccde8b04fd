"""The flags, JSON keys and exit codes of solve and analyse."""
import json
import os
import pty
import signal
import subprocess
import tempfile
import unittest
from pathlib import Path

CLI = Path(os.environ["DCB_BUILD"]) / "dcb-cli"
CORRIDOR = """Set: columns=5 rows=2 deal=2 table=2
Player: Red
Deal: east force
Table: east force
Player: Blue
Deal: north north
Table: north north
a1-b1 b1-c1 c1-d1 d1-e1 a2-b2 b2-c2 c2-d2 d2-e2 a1-a2
"""
SMALL = ("--variant", "classic", "--set", "columns=4", "--set", "rows=4")


class SolverCommands(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        (self.folder / "open.txt").write_text(CORRIDOR, encoding="utf-8")
        (self.folder / "over.txt").write_text(CORRIDOR + "b1-b2 c1-c2 d1-d2 e1-e2\n", encoding="utf-8")

    def cli(self, *arguments, status=0):
        environment = {**os.environ, "XDG_DATA_HOME": str(self.folder)}
        run = subprocess.run([CLI, *arguments], cwd=self.folder, env=environment, capture_output=True, encoding="utf-8")
        self.assertEqual(run.returncode, status, run.stderr)
        return run

    def result(self, *arguments):
        return json.loads(self.cli(*arguments, "--json").stdout)

    def test_solves_a_game(self):
        result = self.result("solve", "open.txt")
        self.assertEqual((result["value"], result["best"]), (4, '<play table="east force"/>'))
        self.assertGreater(result["nodes"], 0)
        self.assertIn("Red is to move, and wins 4 of the 4 boxes left", self.cli("solve", "open.txt").stdout)
        self.assertEqual(self.result("solve", "over.txt"), {"value": 0, "best": None, "nodes": 0})

    def test_solves_an_empty_board(self):
        for flags in ((), ("--threads", "1", "--memory", "1"), ("--threads", "4", "--memory", "32")):
            self.assertEqual(self.result("solve", *SMALL, *flags)["value"], -3)

    def test_value_is_in_points_whichever_score_wins(self):
        box = ("solve", "--variant", "classic", "--set", "columns=2", "--set", "rows=2", "--set", "worth.a1=7")
        self.assertEqual(self.result(*box)["value"], -7)
        self.assertEqual(self.result(*box, "--set", "goal=fewest", "--set", "komi=5")["value"], -7)
        self.assertIn("scores 7 points less than the opponent", self.cli(*box).stdout)
        # Komi has won this race before it starts, so the first line ends it.
        self.assertEqual(self.result(*box, "--set", "race=3", "--set", "komi=3")["value"], 0)

    def test_refusals(self):
        for call, words in (("solve", "dealt game"), ("solve --variant classic --set columns=26", "at most 64"),
                            ("solve --variant classic --set players=3", "two players"),
                            ("solve --variant classic --set opening=5", "opening=0"),
                            ("solve --variant classic --time 0.01", "time ran out"), ("solve nothing.dcbg", "nothing.dcbg"),
                            ("analyse nothing.dcbg out.dcbg", "nothing.dcbg"),
                            ("analyse over.txt no/out.dcbg", "out.dcbg: there is no such folder")):
            run = self.cli(*call.split(), status=1)
            self.assertIn(words, run.stderr)
            self.assertEqual(run.stdout, "")
        for call in ("solve open.txt --variant classic", "solve open.txt --threads 0", "solve open.txt --memory x",
                     "analyse over.txt", "analyse over.txt out.dcbg --effort 0"):
            self.assertTrue(self.cli(*call.split(), status=2).stderr)

    def test_analyses_a_game(self):
        result = self.result("analyse", "over.txt", "out.dcbg", "--effort", "50")
        self.assertEqual(result["evaluations"][-1], {"value": -4, "exact": True, "loss": 0, "chance": 0, "proved": True,
                                                     "eyes": "public", "analysed": True, "seat": 2})
        self.assertEqual(set(result["players"][0]), {"moves", "lost", "dubious", "mistake", "blunder", "luck", "luck_error",
                                                     "chance_lost", "good"})
        self.assertGreaterEqual(result["players"][0]["blunder"], 1)
        written = (self.folder / "out.dcbg").read_text(encoding="utf-8")
        self.assertIn('<variation by="computer">', written)
        text = self.cli("analyse", "out.dcbg", "out.dcbg", "--effort", "50").stdout
        self.assertIn("Better was to play East and Force. The next player is kept from the 4 boxes", text)
        self.assertEqual((self.folder / "out.dcbg").read_text(encoding="utf-8"), written)
        self.cli("analyse", "over.txt", "out.html", "--effort", "50")
        self.assertIn("<html", (self.folder / "out.html").read_text(encoding="utf-8"))

    def test_analysis_takes_its_options(self):
        result = self.result("analyse", "over.txt", "out.txt", "--effort", "50", "--time", "600", "--threads", "2")
        blunder = next(move for move in result["evaluations"] if move.get("mark") == "blunder")
        self.assertTrue(result["complete"])
        self.assertEqual(blunder["judgement"]["eyes"], "player")
        self.assertGreater(blunder["judgement"]["best_chance"], blunder["judgement"]["chance"])
        self.assertTrue(blunder["better"][0].startswith("<"))
        self.assertIn("eyes public] [judgement exact", (self.folder / "out.txt").read_text(encoding="utf-8"))
        self.assertIn("As everyone sees it", self.cli("analyse", "over.txt", "one.dcbg", "--move", "9").stdout)

    def test_printed_analysis_says_what_it_leaves_out(self):
        for options, partial in ((("--move", "9"), True), ((), False)):
            self.cli("analyse", "over.txt", "out.dcbg", "--effort", "50", *options)
            self.cli("convert", "out.dcbg", "out.pdf")
            self.cli("convert", "out.dcbg", "out.html")
            printed = subprocess.check_output(["pdftotext", self.folder / "out.pdf", "-"], encoding="utf-8")
            for text in (printed, (self.folder / "out.html").read_text(encoding="utf-8")):
                self.assertEqual("Some of these moves have not been analysed." in text, partial)
                self.assertEqual("The largest swing" in text, not partial)

    def test_analysis_is_written_when_the_time_is_up(self):
        self.assertFalse(self.result("analyse", "over.txt", "out.dcbg", "--time", "0.000001")["complete"])
        self.assertIn("<moves", (self.folder / "out.dcbg").read_text(encoding="utf-8"))

    def test_interrupted_analysis_is_written(self):
        """Progress shows only on a terminal, and tells when there is something to keep."""
        (self.folder / "long.txt").write_text("Variant: Classic\nSet: columns=9 rows=9\na1-b1 a1-a2", encoding="utf-8")
        reader, terminal = pty.openpty()
        command = [CLI, "analyse", "long.txt", "out.dcbg", "--move", "2", "--effort", "4"]
        with subprocess.Popen(command, cwd=self.folder, stdout=subprocess.DEVNULL, stderr=terminal) as program:
            os.close(terminal)
            os.read(reader, 1)
            program.send_signal(signal.SIGINT)
        os.close(reader)
        self.assertEqual(program.returncode, 0)
        self.assertIn('eyes="public"', (self.folder / "out.dcbg").read_text(encoding="utf-8"))


if __name__ == "__main__":
    unittest.main()
