"""The flags, JSON keys, reports and exit codes of tune."""
import csv
import json
import unittest
from xml.etree import ElementTree

import test_lab_commands as lab

CAPPED = "--variant classic --goal close --unlock turn-cap --games 300"


class TuneCommand(unittest.TestCase):
    setUp, cli, refused = lab.LabCommands.setUp, lab.LabCommands.cli, lab.LabCommands.refused

    def tune(self, words):
        return json.loads(self.cli(f"tune --json --threads 2 {words}").stdout)

    def rules(self, path):
        return ElementTree.parse(self.folder / path).find("rules").attrib

    def test_tuned_variant_is_saved_and_compared(self):
        result = self.tune("--set columns=4 --set rows=4 --goal luck --unlock dealing --games 400 --rounds 1 --save t.dcbv")
        self.assertEqual((result["outcome"], result["changes"]), ("confirmed", {"dealing": "equal-force"}))
        forces = json.loads(self.cli("balance --compare t.dcbv --games 300 --json").stdout)["figures"]["measures"]["two_forces"]
        self.assertGreater(forces["value"]["low"], 0.6)
        self.assertEqual(forces["compared"]["n"], 0)

    def test_every_candidate_is_listed_and_can_be_saved(self):
        result = self.tune(f"{CAPPED} --save second.dcbv --candidate 2 --save-all all --report r.csv --report r.txt")
        caps = [candidate["changes"]["turn-cap"] for candidate in result["candidates"]]
        self.assertGreaterEqual(len(set(caps)), 3)
        self.assertEqual(result["changes"], {"turn-cap": caps[0]})
        self.assertEqual(result["candidates"][0]["goals"], {"close": "met"})
        self.assertEqual(result["figures"]["measures"]["margin"]["after"], result["figures"]["candidates"]["margin"]["1"])
        self.assertEqual(self.rules("second.dcbv")["turn-cap"], caps[1])
        self.assertEqual([self.rules(path)["turn-cap"] for path in sorted(self.folder.glob("all/*.dcbv"))], caps)
        rows = csv.DictReader((self.folder / "r.csv").read_text().splitlines())
        self.assertEqual([row["value"] for row in rows if row["table"] == "candidate_changes"], caps)
        self.assertIn(f"Candidate 2\n    • Boxes in One Turn: Off → {caps[1]} (for “Close games”)",
                      (self.folder / "r.txt").read_text())

    def test_goal_out_of_reach(self):
        words = "tune --variant classic --goal close --unlock sacrifice --games 300"
        self.assertIn("“Close games” could not be met under these locks.", self.cli(words).stdout)
        self.assertEqual(json.loads(self.cli(words, "--json").stdout)["unmet"], [{"goal": "close", "unlock": "turn-cap"}])

    def test_nothing_is_saved_unconfirmed(self):
        run = self.cli("tune --variant classic --goal close --unlock sacrifice --games 1 --save no.dcbv --save-all none")
        self.assertIn("no variant was saved", run.stderr)
        self.assertIn("Too few games were played to tell", run.stdout)
        self.assertEqual(list(self.folder.iterdir()), [])

    def test_refusals(self):
        (self.folder / "file").write_text("")
        for words, cause in (("--goal fun", "fun"), ("--candidate 2", "needs --save"), ("--save a.dcbv --candidate 6", "1 to 5")):
            self.refused(f"tune {words}", cause, 2)
        for words, cause in (("--unlock colour", "“colour” to unlock"), ("--lock deck.rim", "“deck.rim” to lock"),
                             ("--variant classic", "no deck"), ("--variant classic --goal luck --unlock komi", "about cards"),
                             ("--goal few-changes", "needs a goal"), ("--lock deck", "everything is locked"),
                             ("--unlock deck,komi --lock Deck,komi", "everything is locked"),
                             ("--save no/such.dcbv", "no such folder"), ("--save-all file", "not a folder")):
            self.refused(f"tune {words}", cause)


if __name__ == "__main__":
    unittest.main()
