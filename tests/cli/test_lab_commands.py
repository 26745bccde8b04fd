"""The flags, JSON keys, reports and exit codes of suggest, simulate, merge, balance and sweep."""
import csv
import json
import os
import pty
import signal
import subprocess
import tempfile
import unittest
from pathlib import Path
from xml.etree import ElementTree

CLI = Path(os.environ["DCB_BUILD"]) / "dcb-cli"
RUN = "--games 1001 --players medium,easy --seed 18446744073709551615 --set columns=4"
GAME = """<game><variant><board columns="5" rows="3"/><rules deal="3" table="1"/></variant>
<player><deal>south force north</deal><reveal>south</reveal></player>
<player><deal>east {}</deal><reveal>east</reveal></player>
<moves><line at="a1-b1"/><line at="b1-c1"/><line at="a2-b2"/><line at="b2-c2"/><pass/></moves></game>"""


class LabCommands(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.environment = {**os.environ, "XDG_DATA_HOME": str(self.folder), "LC_ALL": "C"}

    def cli(self, words, *more, status=0):
        run = subprocess.run([CLI, *words.split(), *more], cwd=self.folder, env=self.environment, capture_output=True,
                             encoding="utf-8")
        self.assertEqual(run.returncode, status, run.stderr)
        return run

    def refused(self, words, cause, status=1):
        run = self.cli(words, status=status)
        self.assertIn(cause, run.stderr)
        self.assertEqual(run.stdout, "")

    def save(self, name, text):
        (self.folder / name).write_text(text, encoding="utf-8")

    def read(self, name):
        return (self.folder / name).read_text(encoding="utf-8")

    def test_suggest_ignores_hidden_cards(self):
        for player in ("random", "easy", "medium", "hard", "expert"):
            moves = set()
            for hand in ("force force", "west virgin", "unknown unknown"):
                self.save("game.dcbg", GAME.format(hand))
                run = self.cli(f"suggest game.dcbg --player {player} --seed 3 --effort 300 --json")
                moves.add(json.loads(run.stdout)["move"])
            self.assertEqual([ElementTree.fromstring(move).tag for move in moves], ["line"])
        self.assertRegex(self.cli("suggest game.dcbg --time 0.01").stdout, r'^<line at="(.*)"/>\nDraw \1\. ')
        self.refused("suggest game.dcbg --player wizard", "wizard", status=2)
        self.refused("suggest game.dcbg --effort 0", "--effort", status=2)

    def test_examples_are_finished_games(self):
        self.cli("simulate --games 50 --variant partners --players medium,random --examples games")
        self.assertTrue(json.loads(self.cli("replay games/widest.dcbg --json").stdout)["over"])
        self.refused("suggest games/typical.dcbg", "the game is over")

    def test_threads_and_parallel_shards(self):
        single = self.cli(f"simulate {RUN} --threads 1 --json").stdout
        result = json.loads(single)
        self.assertEqual((result["games"], sum(result["wins"]) + result["ties"]), (1001, 1001))
        self.assertGreater(result["wins_by_player"][0], 5 * result["wins_by_player"][1])
        self.assertEqual(self.cli(f"simulate {RUN} --threads 7 --json").stdout, single)
        self.environment.update(DCB_CLI=str(CLI), PARALLEL_HOME=str(self.folder), PARALLEL_SHELL="/bin/sh")
        job = f'"$DCB_CLI" simulate {RUN} --threads 1 --shard {{}}/3 --json'
        subprocess.run(["parallel", "--jobs", "2", "--results", "shard-{}.out", job, ":::", "1", "2", "3"], cwd=self.folder,
                       env=self.environment, check=True, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL)
        self.assertEqual(self.cli("merge shard-3.out shard-1.out shard-2.out --json").stdout, single)

    def test_more_shards_than_games(self):
        for part in (1, 2, 3):
            self.save(f"{part}.json", self.cli(f"simulate --games 2 --shard {part}/3 --json").stdout)
        self.assertEqual(self.cli("merge 1.json 2.json 3.json").stdout, self.cli("simulate --games 2").stdout)

    def test_merge_refusals(self):
        self.save("a.json", self.cli(f"simulate {RUN} --shard 1/3 --json").stdout)
        self.save("b.json", self.read("a.json"))
        self.refused("merge a.json", "missing: 2/3, 3/3")
        self.refused("merge a.json b.json", "b.json: shard 1/3 is repeated: it is in a.json")
        for other, option in (("--seed 2", "--seed"), ("--games 9", "--games"), ("--players easy", "--players"),
                              ("--set rows=3", "--variant"), ("--shard 2/4", "--shard")):
            self.save("b.json", self.cli(f"simulate {RUN} --shard 2/3 {other} --json").stdout)
            self.refused("merge a.json b.json", f"b.json: this shard is of a different run than a.json: they differ in {option}")
        good = json.loads(self.read("a.json"))
        damages = ({"wins": [1, 2]}, {"ties": -1}, {"games": "many"}, {"wins": [None, {}]}, {"tally": None}, {"run": []},
                   {"more": [0] * 200_000}, {"run": good["run"] | {"players": "," * 5000}})
        for text in ("", "[]", "{}", "[" * 100000, self.read("a.json")[:-9], *(json.dumps(good | damage) for damage in damages)):
            self.save("b.json", text)
            self.refused("merge b.json", "b.json: this is not a result of")

    def test_balance_names_the_problem_and_a_remedy(self):
        result = json.loads(self.cli("balance --set columns=5 --set rows=5 --games 1000 --json --charts charts").stdout)
        self.assertEqual((result["largest_problem"], list(result["remedy"])), ("routs", ["turn-cap"]))
        self.assertEqual((result["verdicts"]["routs"], result["verdicts"]["skill"], result["disputed"]), ("bad", "good", []))
        self.assertLess(result["figures"]["remedy"]["routs"]["after"]["high"], 0.25)
        self.assertNotIn("check", result["figures"])
        ElementTree.fromstring(self.read("charts/course.svg"))

    def test_balance_is_checked_alike_on_any_threads(self):
        call = "balance --variant classic --set columns=4 --set rows=4 --games 900 --check --json --threads"
        result = json.loads(self.cli(call, "1").stdout)
        self.assertEqual(result, json.loads(self.cli(call, "3").stdout))
        self.assertIn("seats", result["disputed"])
        second = result["figures"]["checked_seats"]["2"]
        self.assertEqual(second["solver"]["low"], 1)
        self.assertGreater(second["hard"]["low"], 0.8)
        self.assertLess(result["figures"]["turn_order"]["2"]["wins"]["high"], 0.65)

    def test_interrupt(self):
        terminal, child_end = pty.openpty()
        self.addCleanup(os.close, terminal)
        with subprocess.Popen([CLI, *"simulate --games 99999999999 --threads 1 --json".split()], env=self.environment,
                              stdout=subprocess.PIPE, stderr=child_end, encoding="utf-8") as process:
            os.close(child_end)
            shown = b""
            while shown.count(b"done") < 2:
                shown += os.read(terminal, 100)
            process.send_signal(signal.SIGINT)
            self.save("part.json", process.stdout.read())
        result = json.loads(self.read("part.json"))
        self.assertEqual((process.returncode, result["complete"]), (1, False))
        self.assertTrue(0 < result["games"] == sum(result["wins"]))
        self.refused("merge part.json", "stopped before its end")

    def test_bad_input(self):
        for words, cause in (("simulate --games 0", "--games"), ("simulate --players medium,wizard", "wizard"),
                             ("simulate --players easy,easy,easy", "2 seats"), ("simulate --players=", "2 seats"),
                             ("simulate --players hard:x", "hard:x"), ("simulate --shard 0/2", "0/2"),
                             ("simulate --shard 3/2", "3/2"), ("simulate --threads 0", "--threads"),
                             ("balance --report a.doc", "a.doc"), ("sweep", "--vary")):
            self.refused(words, cause, status=2)
        for words, cause in (("simulate --set colour=red", "colour"), ("sweep --vary colour=1", "colour"),
                             ("sweep --vary columns=1..3", "from 2 to 26"), ("sweep --vary deal=9..3", "“3”"),
                             ("sweep --vary players=5,6", "none of these"), ("sweep --vary rows=3,3", "twice"),
                             ("sweep --vary rows --vary size=3", "the same thing"), ("sweep --vary deck.force", "which values"),
                             ("sweep --vary deck.force=0..99 --vary rows", "at most 1024"),
                             ("balance --report no/such.csv", "no such folder")):
            self.refused(words, cause)

    def test_sweep_reports(self):
        name = '=1+2,"<b>"'
        self.cli("new odd.dcbv --set columns=3 --name", name)
        run = self.cli("sweep --variant odd.dcbv --vary players=4,5 --games 40 --json --report s.csv --report s.html --charts c")
        cells = json.loads(run.stdout)["figures"]["sweep"]
        self.assertIn("players=5 cannot be played: " + cells["players=5"]["note"], run.stderr)
        self.assertEqual((cells["players=4"]["ties"]["n"], cells["players=5"]["ties"]["value"]), (40, None))
        rows = list(csv.DictReader(self.read("s.csv").splitlines()))
        self.assertEqual({row["variant"] for row in rows}, {"'" + name})
        self.assertAlmostEqual(float(rows[0]["low"]), cells["players=4"]["first_player"]["low"], places=4)
        self.assertEqual(rows[-1]["note"], cells["players=5"]["note"])
        self.assertEqual(ElementTree.fromstring(self.read("s.html")).findtext("body/h1"), "A sweep of " + name)
        self.assertTrue(ElementTree.fromstring(self.read("c/ties.svg")).tag.endswith("svg"))

    def test_sweeps_house_rules(self):
        words = "sweep --variant classic --set columns=2 --set rows=2 --vary komi=-2..0:2 --vary worth.a1=-1,1 --games 20 --json"
        cells = json.loads(self.cli(words).stdout)["figures"]["sweep"]
        # The second player always takes the only box.
        self.assertEqual({name: (cell["first_player"]["value"], cell["margin"]["value"]) for name, cell in cells.items()},
                         {"komi=-2 worth.a1=-1": (1, 3), "komi=0 worth.a1=-1": (1, 1),
                          "komi=-2 worth.a1=1": (1, 1), "komi=0 worth.a1=1": (0, 1)})


if __name__ == "__main__":
    unittest.main()
