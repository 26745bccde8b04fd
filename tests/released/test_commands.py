"""A script written against a release keeps working: its commands, flags, JSON keys, exit codes and settings are all still there.

`test_commands.py --freeze` prints today's interface, for freeze.py.
"""
import json
import os
import re
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path
from xml.etree import ElementTree

SOURCE = Path(os.environ["DCB_SOURCE"])
RELEASES = [SOURCE / "tests/released" / name for name in ("1.0", "1.1")]
HOME = tempfile.TemporaryDirectory()
GAME = SOURCE / "data/learn/puzzles/01.dcbg"
SHARDS = [RELEASES[0] / "shards/1.json", RELEASES[0] / "shards/2.json"]
SMALL = ["--variant", "quick", "--games", "40"]
# For each command: a good call, and one with bad input.
CALLS = {
    "check": ([GAME], ["missing"]),
    "replay": ([GAME], ["missing"]),
    "convert": ([GAME, "out.txt"], ["missing", "out.txt"]),
    "variants": ([], None),
    "new": (["out.dcbv"], ["out.dcbv", "--set", "players=5"]),
    "solve": ([GAME], ["missing"]),
    "analyse": ([GAME, "out.dcbg", "--effort", "4"], ["missing", "out.dcbg"]),
    "suggest": ([GAME, "--effort", "10"], ["missing"]),
    "simulate": (SMALL, ["--variant", "missing"]),
    "merge": (SHARDS, SHARDS[:1]),
    "balance": (SMALL, ["--variant", "missing"]),
    "sweep": ([*SMALL, "--vary", "deck.force=2..3"], ["--variant", "missing", "--vary", "side"]),
    "tune": ([*SMALL, "--rounds", "1"], ["--variant", "missing"]),
    "cards": (["cards", "--variant", "quick"], ["cards", "--variant", "missing"]),
    "print": (["out.pdf", "--variant", "quick"], ["out.pdf", "--variant", "missing"]),
}


def run(*arguments):
    return subprocess.run([f"{os.environ['DCB_BUILD']}/dcb-cli", *map(str, arguments)],
                          cwd=HOME.name, capture_output=True, text=True, env=os.environ | {"XDG_DATA_HOME": HOME.name})


def key_paths(value, path=""):
    if isinstance(value, dict):
        return {inner for key, item in value.items() for inner in {f"{path}.{key}"} | key_paths(item, f"{path}.{key}")}
    return {inner for item in value for inner in key_paths(item, path)} if isinstance(value, list) else set()


def interface(command):
    good, bad = CALLS[command]
    flags = re.findall(r"^  (--[a-z-]+)", run(command, "--help").stdout, re.MULTILINE)
    result = run(command, *good, *["--json"] * ("--json" in flags))
    facts = {*flags, f"good call: {result.returncode}", f"wrong call: {run(command, '--no-such-flag').returncode}"}
    if bad:
        facts.add(f"bad input: {run(command, *bad).returncode}")
    # What a tuning run changes depends on the players, and only its top level is the same for all.
    paths = key_paths(json.loads(result.stdout)) if "--json" in flags else set()
    return facts | {path for path in paths if command != "tune" or path.count(".") == 1}


def today():
    keys = ElementTree.parse(SOURCE / "data/settings.gschema.xml.in").iter("key")
    settings = {f"{key.get('name')} {key.get('type')}" for key in keys}
    return {command: interface(command) for command in CALLS} | {"settings": settings}


class Promises(unittest.TestCase):
    def test_interface(self):
        now = today()
        for release in RELEASES:
            for line in (release / "interface.txt").read_text().splitlines():
                part, facts = line.split(" | ", 1)
                self.assertEqual(set(facts.split(" | ")) - now[part], set(), f"{part} of {release.name}")

    def test_two_shards_in_one_file_are_refused(self):
        Path(HOME.name, "both.json").write_text("".join(shard.read_text() for shard in SHARDS))
        self.assertIn("not one whole JSON object", run("merge", "both.json").stderr)

    def test_shards_of_two_versions_are_not_joined(self):
        shard = json.loads(SHARDS[1].read_text())
        shard["run"]["play_version"] = 2
        Path(HOME.name, "later.json").write_text(json.dumps(shard))
        self.assertIn("differ in play_version", run("merge", SHARDS[0], "later.json").stderr)

    def test_merged_shards_keep_their_version(self):
        result = run("merge", *SHARDS, "--json", "--examples", "examples")
        self.assertEqual(json.loads(result.stdout)["run"]["play_version"], 1)
        self.assertIn("may go otherwise", result.stderr)

    def test_shards_merge(self):
        for folder in (release / "shards" for release in RELEASES):
            merged = json.loads(run("merge", folder / "1.json", folder / "2.json", "--json").stdout)
            frozen = json.loads((folder / "merged.json").read_text())
            for key in ("games", "wins", "ties", "wins_by_player", "one_without_force"):
                self.assertEqual(merged[key], frozen[key], folder)


if "--freeze" in sys.argv:
    print(*(" | ".join([part, *sorted(facts)]) for part, facts in today().items()), sep="\n")
else:
    unittest.main()
