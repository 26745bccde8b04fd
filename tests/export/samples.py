"""Games and a study for the tests of the web page and the PDF."""
import os
from pathlib import Path

CLI = Path(os.environ["DCB_BUILD"]) / "dcb-cli"
TITLE = "</title><img src=x onerror=\"document.title='broken'\"> {{data}}"

# Bob opens the top row, and Ann takes three boxes in one turn.
TURNS = """Variant: Quick
Set: columns=4 rows=3 deal=3 table=2
Player: Ann
Deal: north force virgin
Table: north force
Player: Bob
Deal: west force south
Table: west south
a1-b1 b1-c1 pass c1-d1 pass a2-b2 pass b2-c2 pass {Bob should have played a card.} c2-d2 pass
a3-b3 pass a1-a2 {This opens the chain.} pass b1-b2 c1-c2 d1-d2 b3-c3 play north refill virgin
"""
GREED = """Variant: Classic
Set: columns=5 rows=3
a1-b1 b1-c1 c1-d1 d1-e1 a2-b2 b2-c2 c2-d2 d2-e2 a3-b3 b3-c3 c3-d3 d3-e3 a1-a2 b1-b2 c1-c2 d1-d2
"""
# The solver finds that two boxes must be declined.
PUZZLE = """Title: Keep control
Variant: Classic
Set: columns=5 rows=3
Player: Ann
Player: Bob
a1-b1 b1-c1 c1-d1 d1-e1 a2-b2 b2-c2 c2-d2 d2-e2 a3-b3 b3-c3 c3-d3 d3-e3 a1-a2 b1-b2 c1-c2 {Do not be greedy.}
[puzzle]
"""
# Its position lies in the middle of a run of captures, and its answer is the author's.
OWN_LINE = """Title: Take them all
Variant: Classic
Set: columns=5 rows=3
a1-b1 b1-c1 c1-d1 d1-e1 a2-b2 b2-c2 c2-d2 d2-e2 a1-a2 b1-b2 c1-c2 d1-d2 e1-e2 a3-b3 {The rest is quiet.}
[puzzle after 10 check line]
"""
POSITION = """Title: From a book
Variant: Quick
Set: columns=4 rows=3 deal=3 table=2
Opening: a1-b1 a1-a2 b1-c1
Player: Ann
Deal: north force virgin
Table: north force
Player: Bob
Deal: west force south
Table: west south
{What now?}
"""
STUDY = f"""Study: {TITLE}
About: For <b>Tuesday</b>
Chapter:
Title: </option></select><script>document.body.remove()</script>
{TURNS}
Chapter:
{PUZZLE}
Chapter:
{OWN_LINE}
Chapter:
{POSITION}"""
