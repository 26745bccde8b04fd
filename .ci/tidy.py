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
LEAN = f"-include{ROOT}/.ci/lean-headers.h"


def flags_by_file() -> dict[Path, list[str]]:
    """The libraries' headers become the system's, which spares running every check over them."""
    def is_library(flag: str) -> bool:
        return flag.startswith("-I/") and not Path(flag[2:]).is_relative_to(ROOT)

    def flags(command: str) -> list[str]:
        words = shlex.split(command)
        first = next(index for index, word in enumerate(words) if word.startswith("-"))
        # A precompiled header serves only code of its own kind, so all is compiled as a library is.
        return [f"-isystem{word[2:]}" if is_library(word) else word for word in words[first:words.index("-MD")]] + ["-fPIC"]

    commands = json.loads((BUILD / "compile_commands.json").read_text())
    return {(BUILD / entry["file"]).resolve(): flags(entry["command"]) for entry in commands}


def precompile(flags: list[str], folder: Path) -> Path:
    (folder / "gtk.h").write_text("#include <gtk/gtk.h>\n")
    subprocess.run([f"clang-{VERSION}", *flags, LEAN, "-Xclang", "-setup-static-analyzer", "-xc-header", folder / "gtk.h",
                    "-o", folder / "gtk.pch"], cwd=BUILD, check=True)
    return folder / "gtk.pch"


def main(folder: Path) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--quick", action="store_true", help=f"the analyzer follows {QUICK_STATES} states a function, not "
                        "clang's usual 225000, and files that use GTK share one precompiled copy of its header")
    parser.add_argument("names", nargs="*", metavar="FILE", help="from the top of the project; by default, all")
    options = parser.parse_args()
    flags = flags_by_file()
    names = options.names or subprocess.check_output(["git", "ls-files", "*.c"], cwd=ROOT, text=True).splitlines()
    # The largest first, so that no core is left with one at the end.
    files = sorted((ROOT / name for name in names), key=os.path.getsize, reverse=True)
    depth, gtk = [], [LEAN]
    if options.quick:
        depth = ["-Xclang", "-analyzer-config", "-Xclang", f"max-nodes={QUICK_STATES}"]
        gtk = ["-include-pch", str(precompile(flags[ROOT / "src/app/shell/dcb-window.c"], folder))]

    def passes(file: Path) -> bool:
        if file not in flags:
            print(f"{file} is not part of the build")
            return False
        headers = gtk if any(flag.endswith("/gtk-4.0") for flag in flags[file]) else [LEAN]
        run = subprocess.run([f"clang-tidy-{VERSION}", "--quiet", file, "--", *headers, *flags[file], *depth], cwd=BUILD,
                             capture_output=True, text=True)
        if run.returncode != 0:
            print(run.stdout + run.stderr, end="", flush=True)
        return run.returncode == 0

    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        return 0 if all(list(pool.map(passes, files))) else 1


if __name__ == "__main__":
    # Huge pages spare the analyzer some of its page faults.
    os.environ["GLIBC_TUNABLES"] = "glibc.malloc.hugetlb=1"
    with tempfile.TemporaryDirectory() as scratch:
        sys.exit(main(Path(scratch)))
