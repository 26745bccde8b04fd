#!/usr/bin/python3
"""run.py test_play[.Class.test_name]…: runs window tests on a private desktop, and reports in TAP."""
import os
import sys
import unittest
from collections.abc import Iterator
from pathlib import Path

from desktop import desktop


def cases(suite: unittest.TestSuite) -> Iterator[unittest.TestCase]:
    for member in suite:
        yield from cases(member) if isinstance(member, unittest.TestSuite) else [member]


def main() -> int:
    source = os.environ.setdefault("DCB_SOURCE", str(Path(__file__).resolve().parents[2]))
    os.environ.setdefault("DCB_BUILD", f"{source}/build")
    os.environ["LC_ALL"] = "C.UTF-8"
    failures = 0
    with desktop():
        tests = list(cases(unittest.defaultTestLoader.loadTestsFromNames(sys.argv[1:])))
        print(f"1..{len(tests)}")
        for number, test in enumerate(tests, 1):
            result = unittest.TestResult()
            test.run(result)
            for _, trace in result.errors + result.failures:
                print(f"{test.id()}\n{trace}", file=sys.stderr)
            failures += not result.wasSuccessful()
            skipped = "".join(f" # SKIP {reason}" for _, reason in result.skipped)
            print(f"{'ok' if result.wasSuccessful() else 'not ok'} {number} {test.id()}{skipped}", flush=True)
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
