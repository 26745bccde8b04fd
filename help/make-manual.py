#!/usr/bin/env python3
"""make-manual.py DCB_CLI: prints the manual page, whose commands and options are those of the program's own --help."""
import os
import re
import subprocess
import sys

OPENING = """.TH DCB-CLI 6
.SH NAME
dcb-cli \\- referee, convert, solve and simulate games of Dots, Cards and Boxes
.SH SYNOPSIS
.B dcb-cli
.I COMMAND
.RI [ OPTION ]...\\& [ FILE ]...
.SH DESCRIPTION
Works on games (.dcbg) and variants (.dcbv), with no display. What a file holds is told by its content.
Results go to standard output, as text or with \\fB\\-\\-json\\fR as one JSON object.
Errors go to standard error, and so does progress, on a terminal only.
.SH COMMANDS"""
CLOSING = """.SH EXIT STATUS
0 on success, with or without warnings; 1 for bad input; 2 for a wrong call.
.SH FILES
.TP
.I $XDG_DATA_HOME/dots-cards-boxes/variants
Your own variants, which \\fB\\-\\-variant\\fR finds by name.
.SH EXAMPLES
.nf
dcb-cli convert game.dcbg game.html \\-\\-public
dcb-cli balance \\-\\-set deck.force=4 \\-\\-compare standard
.fi"""


def help_of(*command: str) -> str:
    return subprocess.check_output([sys.argv[1], *command, "--help"], encoding="utf-8", env=os.environ | {"LC_ALL": "C.UTF-8"})


def roff(text: str) -> str:
    plain = text.replace("\\", "\\e").replace("-", "\\-")
    return "\\&" + "".join(letter if letter.isascii() else f"\\[u{ord(letter):04X}]" for letter in plain)


print(OPENING)
for name, summary in re.findall(r"^  ([a-z]+)  +(.*)$", help_of(), re.MULTILINE):
    usage = help_of(name)
    print(".SS", roff(usage.splitlines()[1].strip()))
    print(f"{roff(summary)}.")
    for option, meaning in re.findall(r"^  (--\S+)  +(.*)$", usage, re.MULTILINE):
        print(f".TP\n.B {roff(option)}\n{roff(meaning)}.")
print(CLOSING)
