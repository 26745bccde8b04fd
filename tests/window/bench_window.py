"""How soon the window shows another screen, and refuses a bad file."""
import sys
import time

from games import refused_files
from timing import WindowBenchmark, cost_ms

CLICK = "mousedown 1 sleep 0.06 mouseup 1"
RUNS = 5


class Speed(WindowBenchmark):
    def test_screens(self):
        """Each is opened for the first time in a new process, which is the slowest time."""
        for *way, last in (["New Game"], ["Learn to Play"], ["My Games"], ["Variants"], ["Variants", "Copy and Edit Standard"]):
            there, back = [], []
            for _ in range(RUNS):
                program = self.start()
                for name in way:
                    program.click(name, "button")
                program.hover(last, "button")
                there.append(cost_ms(program, CLICK))
                program.gone(last, "button")
                back.append(cost_ms(program, "key alt+Left"))
                program.find(last, "button")
                program.kill()
            self.report(last, there)
            self.report(f"back from {last}", back)

    def test_refusals(self):
        """By the clock, from the launch of a second process with the file until the message can be read."""
        program = self.start()
        for path, message in refused_files(self.home):
            start = time.monotonic()
            program.open(path)
            program.find(message, within="Could Not Open the File")
            print(f"{path.name}: {time.monotonic() - start:.2f} s (aim: 1)", file=sys.stderr)
            program.click("Close", "button", "Could Not Open the File")
            program.gone("Could Not Open the File")
