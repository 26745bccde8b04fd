#!/usr/bin/env python3
"""clang-tidy on the project's C, by the commands of the build folder."""
import argparse
import json
import os
import shlex
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

VERSION = 22
ROOT = Path(__file__).resolve().parents[1]
BUILD = ROOT / "build"
QUICK_STATES = 50000
BATCH = 12
LEAN = f"-include{ROOT}/.ci/lean-headers.h"


def flags_by_file() -> dict[Path, list[str]]:
    """The libraries' headers become the system's, which spares running every check over them."""
    def is_library(flag: str) -> bool:
        return flag.startswith("-I/") and not Path(flag[2:]).is_relative_to(ROOT)

    def flags(command: str) -> list[str]:
        words = shlex.split(command)
        first = next(index for index, word in enumerate(words) if word.startswith("-"))
        own = [f"-isystem{word[2:]}" if is_library(word) else word for word in words[first:words.index("-MD")]]
        # A precompiled header serves only code of its own kind, so all is compiled alike.
        return [*own, "-fPIC", "-pthread", "-fmath-errno"]

    commands = json.loads((BUILD / "compile_commands.json").read_text())
    return {(BUILD / entry["file"]).resolve(): flags(entry["command"]) for entry in commands}


def precompile(header: str, flags: list[str], folder: Path) -> list[str]:
    """Returns the flags that use it."""
    source = folder / f"shared-{Path(header).name}"
    source.write_text(f"#include <{header}>\n")
    subprocess.run([f"clang-{VERSION}", *flags, LEAN, "-Xclang", "-setup-static-analyzer", "-xc-header", source,
                    "-o", f"{source}.pch"], cwd=BUILD, check=True)
    return ["-include-pch", f"{source}.pch"]


def write_commands(flags: dict[Path, list[str]], quick: bool, folder: Path) -> None:
    depth = ["-Xclang", "-analyzer-config", "-Xclang", f"max-nodes={QUICK_STATES}"] if quick else []
    shared = {"/gtk-4.0": precompile("gtk/gtk.h", flags[ROOT / "src/app/shell/dcb-window.c"], folder),
              "/glib-2.0": precompile("glib.h", flags[ROOT / "src/rules/dcb-error.c"], folder)} if quick else {}

    def headers(own: list[str]) -> list[str]:
        return next((use for library, use in shared.items() if any(flag.endswith(library) for flag in own)), [LEAN])

    (folder / "compile_commands.json").write_text(json.dumps([
        {"directory": str(BUILD), "file": str(file), "arguments": ["clang", *headers(own), *own, *depth, "-c", str(file)]}
        for file, own in flags.items()]))


def main(folder: Path) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--quick", action="store_true", help=f"the analyzer follows {QUICK_STATES} states a function, not "
                        "clang's usual 225000, and the headers of GLib and GTK are precompiled")
    parser.add_argument("names", nargs="*", metavar="FILE", help="from the top of the project; by default, all")
    options = parser.parse_args()
    flags = flags_by_file()
    names = options.names or subprocess.check_output(["git", "ls-files", "*.c"], cwd=ROOT, text=True).splitlines()
    # The largest first, so that no core is left with one at the end.
    files = sorted((ROOT / name for name in names), key=os.path.getsize, reverse=True)
    if strays := [str(file) for file in files if file not in flags]:
        print("Not part of the build:", *strays)
        return 1
    write_commands(flags, options.quick, folder)

    def passes(start: int) -> bool:
        """Several files to a process, since starting one costs a tenth of a file."""
        run = subprocess.run([f"clang-tidy-{VERSION}", "--quiet", "-p", folder, *files[start:start + BATCH]],
                             capture_output=True, text=True)
        if run.returncode != 0:
            print(run.stdout + run.stderr, end="", flush=True)
        return run.returncode == 0

    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        return 0 if all(list(pool.map(passes, range(0, len(files), BATCH)))) else 1


if __name__ == "__main__":
    # Huge pages spare the analyzer some of its page faults.
    os.environ["GLIBC_TUNABLES"] = "glibc.malloc.hugetlb=1"
    with tempfile.TemporaryDirectory() as scratch:
        sys.exit(main(Path(scratch)))
