"""The flags, JSON keys, reports and exit codes of tune."""
import json
import unittest

import test_lab_commands as lab


class TuneCommand(unittest.TestCase):
    setUp, cli, refused = lab.LabCommands.setUp, lab.LabCommands.cli, lab.LabCommands.refused

    def test_tuned_variant_is_saved_and_compared(self):
        words = "tune --set columns=4 --set rows=4 --goal luck --unlock dealing --games 400 --rounds 1 --save t.dcbv --json"
        result = json.loads(self.cli(words).stdout)
        self.assertEqual((result["outcome"], result["changes"]), ("confirmed", {"dealing": "equal-force"}))
        forces = json.loads(self.cli("balance --compare t.dcbv --games 300 --json").stdout)["figures"]["measures"]["two_forces"]
        self.assertGreater(forces["value"]["low"], 0.6)
        self.assertEqual(forces["compared"]["n"], 0)


if __name__ == "__main__":
    unittest.main()
