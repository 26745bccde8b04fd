"""The CPU time and memory that dcb-cli takes to refuse the worst 16 MiB that each reader can be given, in 512 MiB.

usage: bench_limits.py DCB_CLI
"""
import os
import subprocess
import sys
import tempfile
from pathlib import Path

SIZE = 16 << 20
RUNS = 3
MOVES = ("<game xmlns:x='u'><variant><board columns='26' rows='26'/><rules deal='0' table='0'/></variant>"
         "<player/><player/><moves>")
END = "</moves></game>"
RUN = '{"run":{"games":1,"play_version":1,"variant":"<variant/>","seed":"1","shard":"1/1",'


def numbered(name: str, count: int) -> str:
    return "".join(f" {name}{number}='u'" for number in range(count))


# What comes first, what is repeated to fill the file, and what comes last.
SHAPES = {
    "drawings.xml": (MOVES, "<shade at='a1'/>", END),
    "drawings with foreign attributes.xml": (MOVES, "<shade at='a1' x:a=''/>", END),
    "drawings with foreign children.xml": (MOVES, "<shade at='a1'><x:a/></shade>", END),
    "drawings with namespaces.xml": (MOVES, "<shade at='a1' xmlns=''/>", END),
    "moves with foreign attributes.xml": (
        f"{MOVES}<line at='a1-b1'>", "<variation x:a=''><line at='a1-b1' x:a=''><comment x:a=''/></line></variation>", ""),
    "foreign elements.xml": ("<game>", "<a/>", ""),
    "warnings of libxml2.xml": ("<game>", "<a xmlns='u'/>", ""),
    "crowded attributes.xml": ("<game>", f"<a{numbered('a', 9000)}/>", ""),
    "crowded namespaces.xml": (f"<game{numbered('xmlns:a', 9000)}>", "<a/>", ""),
    "document type.xml": ("<!DOCTYPE game [<!ELEMENT a (a", ",a", ""),
    "chapters.xml": ("<study>", MOVES + "<shade at='a1'/>" * 1000 + END, ""),
    "chapters.txt": ("Study:\n", "Chapter:\nVariant: classic\nSet: columns=26 rows=26 players=6\n\n" + "{}\n" * 5500, "x"),
    "cover.txt": ("Study:\n", "x\n", ""),
    "drawings.txt": ("a1-b1", "[shade a1]", ""),
    "empty variations.txt": ("Variant: classic\nSet: columns=26 rows=26 players=6\na1-b1", "()", "x"),
    "empty comments.txt": ("a1-b1", "{}", "x"),
    "settings.txt": ("Set: ", "rows=5 ", "x"),
    "wrapped title.txt": ("Title: " + "x" * 40 + "\n", "Abcd\n", "Variant: classic"),
    "wrapped deal.txt": ("Player:\nDeal:\n", "west\n", "Player:"),
    "wrapped lines.txt": ("Drawn:\n", "a1-b1\n", "\n1. x"),
    "headings.txt": ("", "Set:\n", "x"),
    "quoted lines.txt": (">a1-b1\n", ">\n", ">a1-b1"),
    "signature.txt": ("a1-b1\n", "\nx\n", "2. a1-b1"),
    "greeting.txt": ("", "Abc " * 40 + "\n", ""),
    "comments.dbl": ("5,5\n", "#\n", "x"),
    "tags.golem": ("", '[Size"5"]\n', "x"),
    "games.golem": ("", "b[x]\n", ""),
    "values.json": ('{"a":[', "{},", "0]}"),
    "players.json": (RUN + '"players":"', ",", '"}}'),
}


def refuse(path: Path) -> tuple[float, float]:
    command = "merge" if path.suffix == ".json" else "check"
    with subprocess.Popen(["prlimit", f"--as={512 << 20}", sys.argv[1], command, path], stderr=subprocess.DEVNULL) as child:
        _, status, usage = os.wait4(child.pid, 0)
    if os.waitstatus_to_exitcode(status) != 1:
        sys.exit(f"{path.name} was not refused")
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        for name, (first, piece, last) in SHAPES.items():
            path = Path(folder, name)
            path.write_text(first + piece * ((SIZE - len(first + last)) // len(piece)) + last)
            seconds, mebibytes = min(refuse(path) for _ in range(RUNS))
            print(f"{name:40}{seconds:5.2f} s (aim: 1){mebibytes:5.0f} MiB", flush=True)
            path.unlink()


main()
