"""The CPU time, memory and size of each export of the largest game.

usage: bench_export.py DCB_CLI BENCH_OPEN
"""
import os
import subprocess
import sys
import tempfile
from pathlib import Path

EXPORTS = [["out.dcbg"], ["out.png", "--numbers", "--chains"], ["out.html"], ["out.html", "--chains"], ["out.pdf"]]

with tempfile.TemporaryDirectory() as folder:
    game = Path(folder) / "largest.dcbg"
    game.write_bytes(subprocess.check_output([sys.argv[2], "--print-largest"]))
    for name, *flags in EXPORTS:
        with subprocess.Popen([sys.argv[1], "convert", game, game.with_name(name), *flags]) as child:
            _, status, usage = os.wait4(child.pid, 0)
        if status != 0:
            sys.exit(f"{name} was not written")
        print(f"{' '.join([name, *flags]):28} {usage.ru_utime + usage.ru_stime:6.1f} s {usage.ru_maxrss >> 10:5} MiB, "
              f"a file of {game.with_name(name).stat().st_size / 2**20:.1f} MiB")
