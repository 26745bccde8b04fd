#!/usr/bin/python3
"""mutate.py [COUNT [SEED]]: breaks the rules, the readers and the secrecy of views on purpose, one place at a time,
in a copy of the project, and lists the breaks that no test noticed."""
import random
import re
import shutil
import subprocess
import sys
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[1]
COPY = SOURCE / "build-mutants"
FILES = ["rules/dcb-position.c", "rules/dcb-verdict.h", "rules/dcb-moves.c", "rules/dcb-setup.c", "rules/dcb-rules.c",
         "record/dcb-xml-game.c", "record/dcb-xml-moves.c", "record/dcb-xml-variant.c", "record/dcb-text-reader.c",
         "record/dcb-builder.c", "record/dcb-import-golem.c", "record/dcb-preamble.c",
         "rules/dcb-view.c", "record/dcb-game-copy.c", "work/play/dcb-hands.c", "work/dcb-gate.c"]
SWAPS = {" == ": " != ", " != ": " == ", " && ": " || ", " || ": " && ", " > ": " >= ", " >= ": " > ", " <= ": " < ", "(!": "("}
SUITES = ["rules", "record", "work"]


def quietly(*command):
    return subprocess.run(
        ["timeout", "300", *command],
        cwd=COPY, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL).returncode == 0


def passes():
    programs = [f"{suite}-{test.stem[5:]}" for suite in SUITES for test in (COPY / "tests" / suite).glob("test-*.c")]
    assert quietly("ninja", "-C", "build", *(f"tests/{program}" for program in programs)), "it does not build"
    return quietly("meson", "test", "-C", "build", "--no-rebuild", "--maxfail=1", "-t", "0.02", *(f"--suite={s}" for s in SUITES))


def places(text):
    code = re.sub(r'/\*.*?\*/|"(\\.|[^"\\])*"', lambda found: " " * len(found[0]), text, flags=re.DOTALL)
    return [(found.start(), old) for old in SWAPS for found in re.finditer(re.escape(old), code)]


def main(count=45, seed=1):
    shutil.copytree(SOURCE, COPY, ignore=shutil.ignore_patterns("build*", ".git", "node_modules"), dirs_exist_ok=True,
                    copy_function=shutil.copy)
    assert (COPY / "build").exists() or quietly("meson", "setup", "build", "-Dbuildtype=plain", "-Doptimization=0")
    assert passes(), "the tests fail as they are"
    dice, missed = random.Random(seed), 0
    for name in sorted(FILES * count, key=lambda name: FILES.index(name))[::len(FILES)]:
        path = COPY / "src" / name
        text = path.read_text()
        at, old = dice.choice(places(text))
        path.write_text(text[:at] + SWAPS[old] + text[at + len(old):])
        if passes():
            missed += 1
            print(f"src/{name}:{text.count(chr(10), 0, at) + 1}: nothing failed with “{SWAPS[old]}” for “{old}”", flush=True)
        path.write_text(text)
    print(f"{count - missed} of {count} breaks were noticed")


main(*map(int, sys.argv[1:]))
