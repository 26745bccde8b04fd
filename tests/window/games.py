"""Game files for window tests, and playing a game on to its end."""
import os
import re
from collections.abc import Iterator
from pathlib import Path

from accessible import Widget
from driver import Program

LINE = re.compile(r"^[a-z]\d+-[a-z]\d+$")
RED = "north vertical force east south force"
BLUE = "west horizontal virgin north south east"
# Red is to draw, and a3-a4 would open three boxes that North keeps Blue from.
CHAIN_TO_OPEN = "a4-b4 b4-c4 c4-d4 a3-b3 b3-c3 c3-d3 pass"


def element(word: str) -> str:
    if LINE.match(word):
        return f'<line at="{word}"/>'
    if word == "pass":
        return "<pass/>"
    if word.startswith(">"):
        return f'<refill card="{word[1:]}"/>'
    return f'<play table="{word.replace("+", " ")}"/>'


def player(name: str, deal: str, more: str = "") -> str:
    """The first three cards of a deal are on the table, and the rest refill it in order."""
    cards = deal.split()
    return (f'<player name="{name}" {more}><deal>{deal}</deal><reveal>{" ".join(cards[:3])}</reveal>'
            f'<queue>{" ".join(cards[3:])}</queue></player>')


def game(moves: str = "", size: int = 4, red: str = RED, blue: str = BLUE, computer: str = "", rules: str = "") -> str:
    return (f'<game><variant name="Test"><board columns="{size}" rows="{size}"/><rules deal="6" {rules}/></variant>'
            + player("Red", red) + player("Blue", blue, f'computer="{computer}"' if computer else "")
            + f'<moves>{"".join(map(element, moves.split()))}</moves></game>')


def crowded_game(players: int, teams: bool = False) -> str:
    """Mid-game on 6 × 6 dots. The last seat has just played two cards, and the first must obey them."""
    deals = ["north vertical force east south west virgin force", "west horizontal virgin north south east east vertical"]
    lines = "a1-b1 a1-a2 e1-f1 c3-d3 c3-c4 f5-f6 b5-c5 e3-e4 a5-a6 d6-e6 c1-c2 e2-f2".split()
    names = ["Red", "Blue", "Green", "Amber", "Purple", "Cyan"]
    seats = "".join(player(names[seat], deals[seat % 2]) for seat in range(players))
    return (f'<game><variant name="Test"><deck north="9" south="9" east="12" west="9" vertical="9" virgin="9"/>'
            f'<rules players="{players}" teams="{"on" if teams else "off"}" deal="8"/></variant>{seats}'
            f'<moves>{"".join(map(element, [*lines, "west+horizontal", ">north"]))}</moves></game>')


def tricks_game(moves: str = "") -> str:
    """Blue is to play cards, and has three effects on the table. Red has a card of two conditions."""
    return f"""<game><variant name="Test"><board columns="5" rows="5"/><rules deal="4"/>
      <worth points="3">a1 c3</worth><worth points="-2">d1</worth>
      <card id="ration" name="Ration" count="1" effect="cap" boxes="2" colour="orange"/>
      <card id="encore" name="Encore" count="1" effect="two-lines" colour="green"/>
      <card id="shield" name="Shield" count="1" effect="shield" colour="blue"/>
      <card id="shadow" name="Shadow" count="1" if="join-last not-like-last" colour="purple" text="Stay close."/></variant>
      <player name="Red"><deal>shadow east west north</deal><reveal>shadow east west</reveal></player>
      <player name="Blue"><deal>ration encore shield south</deal><reveal>ration encore shield</reveal></player>
      <moves><position><drawn>c3-d3 c3-c4 d3-d4 c4-d4</drawn><won seat="2">c3</won></position>
      <line at="a5-b5"/><line at="d5-e5"/>{moves}</moves></game>"""


def refused_files(folder: Path) -> Iterator[tuple[Path, re.Pattern[str]]]:
    """Makes a file past each limit, and some other things that are no game. Gives each with its message."""
    def with_moves(moves: str) -> str:
        return game().replace("<moves>", "<moves>" + moves)

    for name, cause, text in (
            ("illegal.dcbg", "move 2: a1-b1 is not allowed", game("a1-b1 a1-b1")),
            ("large.dcbg", "16 MiB", game().ljust(17 << 20)),
            ("entity.dcbg", "entity declarations", '<!DOCTYPE game [<!ENTITY a "b">]>' + game()),
            ("deep.dcbg", "100", with_moves('<line at="a1-b1"><variation>' * 102)),
            ("name.dcbg", "4 KiB", game().replace("Red", "R" * 5000)),
            ("comment.dcbg", "1 MiB", with_moves(f"<comment>{'x' * 1_100_000}</comment>")),
            ("moves.dcbg", "200,?000",
             with_moves('<line at="a1-b1">' + '<variation><line at="a1-b1"/></variation>' * 200_001 + "</line>"))):
        (folder / name).write_text(text)
        yield folder / name, re.compile(f"{re.escape(name)}.*{cause}")
    os.mkfifo(folder / "fifo")
    yield folder / "fifo", re.compile("fifo")
    (folder / "directory").mkdir()
    yield folder / "directory", re.compile("directory.*folder")


def stored(data: Path) -> str:
    """The drafts and the collection, as they are on disk now."""
    try:
        return "".join(path.read_text() for path in sorted([*data.glob("drafts/games/*.xml"), *data.glob("games/*.dcbg")]))
    except FileNotFoundError:
        return stored(data)


def pick_for_everyone(program: Program, people: int) -> None:
    for _ in range(people):
        program.click("Show My Hand")
        program.click("Pick for Me")
        program.click("Done")
    program.find(re.compile("won the toss"))


def draft_for_everyone(program: Program, people: int) -> None:
    """The picks too, for which no curtain falls."""
    while "Take One for Me" in program.names():
        program.click("Take One for Me")
    for _ in range(people):
        program.click("Pick for Me")
        program.click("Done")
    program.find(re.compile("won the toss"))


def focused(program: Program) -> Widget:
    """Each window has a focus of its own, and a dialog comes after the window under it."""
    return program.until(lambda: [w for w in program.tree().walk() if w.has("focused")], "the focus")[-1]


def tab_to(program: Program, name: str) -> list[str]:
    """Returns the names of the stops on the way. A trap fails it."""
    stops: list[str] = []
    last = focused(program).path
    while name not in stops:
        assert len(stops) < 60, f"Tab never reaches {name!r}: {stops}"
        program.press("Tab")
        stop = program.until(lambda: (now := focused(program)).path != last and now, f"Tab to go on from {stops}")
        stops.append(stop.name)
        last = stop.path
    return stops


def focused_line(program: Program) -> str:
    return next((w.name for w in program.matches(re.compile(r"^[a-z]\d+-")) if w.has("focused")), "")


def draw_by_key(program: Program) -> None:
    before = program.until(lambda: focused_line(program), "the board to have the focus")
    if not LINE.match(before):
        program.press("Next")
        program.until(lambda: LINE.match(focused_line(program)), "the focus to reach a permitted line")
    program.press("Return")


def play_to_the_end(program: Program, data: Path, keyboard: bool = False) -> None:
    """Between people, with previews off: plays a card with each turn, and draws the first permitted line."""
    while "Rematch" not in (names := program.names()):
        before = stored(data)
        card = next((w for w in program.matches(re.compile("."), "button", "Table Cards")), None)
        if card and not card.has("pressed"):
            program.press("1")
            program.until(lambda: card.has("pressed"), "the card to be selected")
        if "Pass" in names:
            button = program.find(re.compile("^(Play Cards|Discard and Refill)$"), "button", state="sensitive")
            program.press("ctrl+Return") if keyboard else program.click(button.name, "button")
        elif claim := next((name for name in names if name.startswith("Claim ")), None):
            program.press("c") if keyboard else program.click(claim, "button")
        elif keyboard:
            draw_by_key(program)
        else:
            program.click(next(name for name in names if LINE.match(name)))
        # A move is on disk before the window answers again.
        program.until(lambda: stored(data) != before, "the move to be kept")
