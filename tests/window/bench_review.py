"""How long review and the collection keep the main thread busy, painting included, by its own CPU time."""
import subprocess

from driver import BUILD, cli
from timing import WindowBenchmark


class Speed(WindowBenchmark):
    def test_largest_game(self):
        path = self.home / "largest.dcbg"
        path.write_bytes(subprocess.check_output([BUILD / "tests/bench/bench-open", "--print-largest"]))
        program = self.start(path)
        program.find("Red draws first.")
        self.measure(program, "a jump between the ends of a game of 200,000 moves", ["key End", "key Home"] * 4 + ["key End"])
        program.find("Comment on 1300. z25-z26")
        self.measure(program, "a step near its end", ["key Left"] * 7)
        program.press("c")
        self.measure(program, "a letter of a comment there", ["key x"] * 5)

    def test_large_collection(self):
        lines = [f"{a}{row}-{b}{row}" for a, b in zip("abcde", "bcdef") for row in range(1, 7)]
        lines += [f"{a}{row}-{a}{row + 1}" for a in "abcdef" for row in range(1, 6)]
        cli("convert", self.write("game.txt", "Player: Red\nPlayer: Blue\n" + " ".join(lines)), self.home / "game.dcbg")
        game = (self.home / "game.dcbg").read_text()
        for number in range(5000):
            self.write(f".local/share/dots-cards-boxes/games/{number}.dcbg", game.replace("Blue", f"Blue {number % 500}"))
        program = self.start()
        program.click("My Games", "button")
        program.find("5000 games")
        program.hover("Games")
        self.measure(program, "a notch of the wheel among 5,000 games", ["click 5"] * 9)
        self.measure(program, "a letter of a search", [f"key {key}" for key in ("b", "l", "u", "e", "space", "4", "2")])
        program.press("ctrl+a", "BackSpace", "Tab", "Tab")
        self.measure(program, "a jump between the ends of the list", ["key End", "key Home"] * 3 + ["key End"])
