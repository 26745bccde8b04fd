#!/usr/bin/python3
"""Runs window tests on private desktops, and reports in TAP."""
import argparse
import multiprocessing
import os
import sys
import unittest
from collections.abc import Iterator
from pathlib import Path

from desktop import desktop

FOLDER = Path(__file__).resolve().parent


def cases(suite: unittest.TestSuite) -> Iterator[unittest.TestCase]:
    for member in suite:
        yield from cases(member) if isinstance(member, unittest.TestSuite) else [member]


def work(tests: list[unittest.TestCase], begun, ended) -> None:
    """Takes tests until none is left. All workers share the two counters."""
    def take() -> unittest.TestCase | None:
        with begun.get_lock():
            begun.value += 1
            return tests[begun.value - 1] if begun.value <= len(tests) else None

    failures = 0
    with desktop():
        while test := take():
            result = unittest.TestResult()
            before = sum(os.times()[:4])
            test.run(result)
            failures += not result.wasSuccessful()
            skipped = "".join(f" # SKIP {reason}" for _, reason in result.skipped)
            with ended.get_lock():
                ended.value += 1
                for _, trace in result.errors + result.failures:
                    print(f"{test.id()}\n{trace}", file=sys.stderr)
                print(f"# {sum(os.times()[:4]) - before:.1f} s of processor: {test.id()}")
                print(f"{'ok' if result.wasSuccessful() else 'not ok'} {ended.value} {test.id()}{skipped}", flush=True)
    sys.exit(1 if failures else 0)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="test_play[.Class[.test_name]]", help="by default, every test_*.py")
    parser.add_argument("--parallel", action="store_true", help="on several desktops at once")
    parser.add_argument("--quick", action="store_true", help="without the tests that are marked @slow")
    options = parser.parse_args()
    source = os.environ.setdefault("DCB_SOURCE", str(FOLDER.parents[1]))
    os.environ.setdefault("DCB_BUILD", f"{source}/build")
    os.environ["LC_ALL"] = "C.UTF-8"

    names = options.names or sorted(path.stem for path in FOLDER.glob("test_*.py"))
    tests = list(cases(unittest.defaultTestLoader.loadTestsFromNames(names)))
    if options.quick:
        tests = [test for test in tests
                 if not hasattr(test, "slow") and not hasattr(getattr(test, test.id().split(".")[-1]), "slow")]
    print(f"1..{len(tests)}", flush=True)
    # A test waits for about half of its time.
    desktops = min(2 * len(os.sched_getaffinity(0)), 8, len(tests)) if options.parallel else 1
    forking = multiprocessing.get_context("fork")
    counters = forking.Value("i"), forking.Value("i")
    workers = [forking.Process(target=work, args=(tests, *counters)) for _ in range(desktops)]
    for worker in workers:
        worker.start()
    for worker in workers:
        worker.join()
    return 1 if any(worker.exitcode for worker in workers) else 0


if __name__ == "__main__":
    sys.exit(main())
