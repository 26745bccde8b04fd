#!/usr/bin/env python3
"""make-manual.py DCB_CLI: prints the manual page, whose commands and options are those of the program's own --help."""
import os
import re
import subprocess
import sys

OPENING = """.TH DCB-CLI 6
.SH NAME
dcb-cli \\- check, convert, analyse and simulate games of Dots, Cards and Boxes
.SH SYNOPSIS
.B dcb-cli
.I COMMAND
.RI [ OPTION ]...\\& [ FILE ]...
.SH DESCRIPTION
Works on games (.dcbg), studies (.dcbs), variants (.dcbv) and move lists (.txt), with no display.
It also reads the records of Little Golem and the .dbl files of KSquares. What a file holds is told by its content.
Results go to standard output, as text or with \\fB\\-\\-json\\fR as one JSON object.
Errors go to standard error, and so does progress, on a terminal only.
.SH COMMANDS"""
CLOSING = r""".SH VARIANTS
A command that needs rules starts from \fB\-\-variant\fR, a name or a file, and applies each \fB\-\-set\fR in turn.
.TP
.B \-\-set turn\-cap=3
Changes a setting, by its name in a variant's file.
.TP
.B \-\-set deck.force=10
Sets the copies of a card.
.TP
.B \-\-set worth.c3=5
Sets the points of a box.
.TP
.B \-\-set card.ration.boxes=3
Sets a part of one of the variant's own cards: \fBif\fR, \fBmatch\fR, \fBeffect\fR, \fBboxes\fR or \fBcolour\fR.
.SH EXIT STATUS
0 on success, with or without warnings; 1 for bad input, or work that was stopped or could not be saved; 2 for a wrong call.
.SH FILES
.TP
.I $XDG_DATA_HOME/dots\-cards\-boxes/variants
Your own variants, which \fB\-\-variant\fR finds by name.
.SH EXAMPLES
.TP
Analyse a game, and write it as a web page:
dcb\-cli analyse game.dcbg game.html
.TP
Print the puzzles of a study:
dcb\-cli convert club.dcbs homework.pdf \-\-worksheet
.TP
Ask whether a cap makes a better game:
dcb\-cli balance \-\-set turn\-cap=3 \-\-compare standard
.TP
Search for a better variant:
dcb\-cli tune \-\-unlock turn\-cap,dealing \-\-save tuned.dcbv
.TP
Make it a paper game:
dcb\-cli print tuned.pdf \-\-variant tuned.dcbv
.SH SEE ALSO
The game itself is \fBdots\-cards\-boxes\fR, where F1 opens the help."""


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
