#!/usr/bin/python3
"""freeze.py RELEASE: fills the new folder tests/released/RELEASE from the build, which must be that release."""
import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path
from xml.etree import ElementTree

HERE = Path(__file__).resolve().parent
SOURCE = Path(os.environ.setdefault("DCB_SOURCE", str(HERE.parents[1])))
BUILD = Path(os.environ.setdefault("DCB_BUILD", str(SOURCE / "build")))
SCHEMA = ElementTree.parse(SOURCE / "data/schema/dcb.rng")
DEFINITIONS = {part.get("name"): part for part in SCHEMA.iterfind(".//{*}define")}
FOLDERS = {".dcbv": "variants", ".dcbg": "games", ".dcbs": "studies"}
# What the random games lack.
UNUSUAL = {
    "drafting": "Set: dealing=draft deal=2 table=1\nDraft-pool: east east west\nDraft-first: 1\nPlayer: Red\nDeal: north\n"
                "Player: Blue\n",
    "picking": "Set: deal=2 table=1\nPlayer: Red\nDeal: north force\nTable: north\nPlayer: Blue\nDeal: east west\n",
    "unseen": "Set: deal=3 table=1\nPlayer: Red\nTable: north\nPlayer: Blue\nTable: west\na1-b1 b1-c1 play west refill east\n",
    "drawings": "a1-b1 " + " ".join(f"[circle a{row} {pen}] [highlight b{row}-c{row} {pen}] [shade d{row} {pen}]"
                                    for row, pen in enumerate(("green", "red", "blue", "yellow"), 1)),
    "mid-turn": "Variant: Tricks\nSet: dealing=random\nOpening: a1-b1 c3-d3\n"
                "Discards: squeeze force\nFirst-round: over\nTurn-cards: squeeze\nTurn-backed: yes\nSecond-line: yes\n"
                "Last-line: a1-b1\nPlayer: Red\nStart-table: north\nStart-hand: east unknown\nPlayer: Blue\nStart-table: west\n"
                "Forces-spent: 1\ne5-f5\n",
}
# An element, one of its attributes, or one of the values that the schema lists for that.
Feature = tuple[str, ...]
NEVER_WRITTEN = {("card", "colour", "slate"), ("card", "match", "all"), ("rules", "goal", "most"), ("rules", "hands", "hidden")}


def cli(*arguments: object) -> str:
    return subprocess.check_output([BUILD / "dcb-cli", *map(str, arguments)], text=True)


def features_allowed(pattern: ElementTree.Element, place: Feature, seen: set[tuple[str, Feature]]) -> set[Feature]:
    kind, name = pattern.tag.split("}")[1], pattern.get("name", "")
    if kind == "value":
        return {(*place, pattern.text or "")} if len(place) == 2 else set()
    if kind == "ref":
        if (name, place) in seen:
            return set()
        seen.add((name, place))
        pattern = DEFINITIONS[name]
    place = {"element": (name,), "attribute": (*place[:1], name)}.get(kind, place)
    return {place}.union(*(features_allowed(part, place, seen) for part in pattern)) - {()}


def features_used(file: Path) -> set[Feature]:
    found: set[Feature] = set()
    for element in ElementTree.parse(file).iter():
        found.add((element.tag,))
        for name, value in element.items():
            found |= {(element.tag, name), *((element.tag, name, word) for word in value.split())}
    return found


def choose(samples: list[Path]) -> list[Path]:
    """A few small files that use all that the schema allows, with at least three of each kind."""
    missing = features_allowed(SCHEMA.find("{*}start"), (), set()) - NEVER_WRITTEN
    used = {file: features_used(file) & missing for file in sorted(samples)}
    chosen = [file for file in used if file.stem in UNUSUAL]
    for suffix in FOLDERS:
        chosen += [file for file in used if file.suffix == suffix and file not in chosen][:3]
    while missing := missing.difference(*(used[file] for file in chosen)):
        chosen.append(max(used, key=lambda file: (len(used[file] & missing), -file.stat().st_size)))
        if not used[chosen[-1]] & missing:
            sys.exit(f"No sample uses {sorted(missing)}")
    return chosen


def freeze_files(release: Path) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        subprocess.run([BUILD / "tests/released/write-samples", scratch], check=True)
        for name, text in UNUSUAL.items():
            Path(scratch, f"{name}.txt").write_text(text)
            cli("convert", f"{scratch}/{name}.txt", f"{scratch}/{name}.dcbg")
        for file in choose(list(Path(scratch).glob("*.dcb?"))):
            frozen = release / FOLDERS[file.suffix] / file.name
            frozen.write_bytes(file.read_bytes())
            if file.suffix != ".dcbv":
                cli("convert", frozen, frozen.with_suffix(".txt"))
    for variant in json.loads(cli("variants", "--json"))["variants"]:
        if variant["built_in"]:
            cli("new", release / f"built-in/{variant['id']}.dcbv", "--variant", variant["id"], "--name", variant["name"])


def freeze_shards(folder: Path) -> None:
    for part in (1, 2):
        (folder / f"{part}.json").write_text(cli("simulate", "--variant=tricks", "--games=20", f"--shard={part}/2", "--json"))
    (folder / "merged.json").write_text(cli("merge", folder / "1.json", folder / "2.json", "--json"))


def main() -> None:
    release = HERE / sys.argv[1]
    for name in (*FOLDERS.values(), "built-in", "shards"):
        (release / name).mkdir(parents=True)
    freeze_files(release)
    freeze_shards(release / "shards")
    (release / "interface.txt").write_bytes(subprocess.check_output([sys.executable, HERE / "test_commands.py", "--freeze"]))
    subprocess.run([SOURCE / "tests/window/run.py", "fill_home"], env=os.environ | {"DCB_FROZEN": str(release)}, check=True)


main() if len(sys.argv) == 2 else sys.exit(__doc__)
