"""A private desktop with no screen: X server, window manager, and session and accessibility buses."""
import contextlib
import os
import signal
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import TypeVar

Result = TypeVar("Result")

# Only a test that is going to fail waits this long.
PATIENCE = float(os.environ.get("DCB_PATIENCE", "120"))

# No service folders, so that nothing starts behind the tests' back.
BUS_CONFIG = """<busconfig>
  <type>session</type>
  <listen>unix:dir={folder}</listen>
  <policy context="default"><allow own="*"/><allow send_destination="*"/><allow receive_sender="*"/></policy>
</busconfig>"""

# No bindings: while the window manager holds a click, X refuses the grab of a popover, which then closes at once.
MANAGER_CONFIG = '<openbox_config xmlns="http://openbox.org/3.4/rc"><keyboard/><mouse/></openbox_config>'


def until(probe: Callable[[], Result | None], what: str = "a condition") -> Result:
    """The first true result of the probe."""
    start = time.monotonic()
    while not (result := probe()):
        waited = time.monotonic() - start
        if waited > PATIENCE:
            raise AssertionError(f"gave up waiting for {what}")
        # Probing takes the processor from what is waited for.
        time.sleep(min(0.03 + waited / 4, 0.5))
    return result


def stop(process: "subprocess.Popen[str]") -> None:
    with contextlib.suppress(ProcessLookupError):
        os.killpg(process.pid, signal.SIGTERM)
    process.communicate()


@contextlib.contextmanager
def desktop(size: str = "3840x2160" if "4k" in os.environ.get("DCB_LOOK", "") else "1920x1080") -> Iterator[None]:
    """Points this process's environment at a new desktop."""
    with contextlib.ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="dcb-desktop-", ignore_cleanup_errors=True)))

        def launch(*command: str, answers: bool = False) -> str:
            process = subprocess.Popen(command, stdout=subprocess.PIPE if answers else subprocess.DEVNULL,
                                       stderr=subprocess.DEVNULL, text=True, start_new_session=True)
            stack.callback(stop, process)
            return process.stdout.readline().strip() if process.stdout else ""

        for name in ("WAYLAND_DISPLAY", "AT_SPI_BUS_ADDRESS", "XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_STATE_HOME"):
            os.environ.pop(name, None)
        os.environ.update(HOME=str(folder), XDG_RUNTIME_DIR=str(folder), XDG_CACHE_HOME=str(folder / "cache"), GDK_BACKEND="x11",
                          GSK_RENDERER="cairo", GDK_DEBUG="gl-disable", GDK_DISABLE="gl,vulkan", GSETTINGS_BACKEND="keyfile",
                          GIO_USE_VFS="local", G_DEBUG="fatal-criticals")
        display = launch("Xvfb", "-displayfd", "1", "-screen", "0", f"{size}x24", "-noreset", "-nolisten", "tcp", answers=True)
        os.environ["DISPLAY"] = f":{display}"
        (folder / "bus.conf").write_text(BUS_CONFIG.format(folder=folder))
        os.environ["DBUS_SESSION_BUS_ADDRESS"] = launch("dbus-daemon", f"--config-file={folder}/bus.conf", "--print-address",
                                                        answers=True)
        launch("/usr/libexec/at-spi-bus-launcher", "--launch-immediately")
        (folder / "openbox.xml").write_text(MANAGER_CONFIG)
        launch("openbox", "--config-file", f"{folder}/openbox.xml", "--startup", f"touch {folder}/ready")
        subprocess.run(["gdbus", "wait", "--session", "--timeout", str(int(PATIENCE)), "org.a11y.Bus"], check=True)
        until((folder / "ready").exists, "the window manager")
        # A starved machine must not turn one key press into several.
        subprocess.run(["xset", "r", "off"], check=True)
        yield
