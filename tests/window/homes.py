"""Home folders as releases left them. Each was filled by using that release's window, as fill_home.py does."""
from pathlib import Path

from driver import APPLICATION_ID, SOURCE
from gi.repository import Gio

# The folder of release 1.0 is never changed, so its home lies beside it.
HOMES = {"1.0": SOURCE / "tests/released/1.0-home", "1.1": SOURCE / "tests/released/1.1/home"}
# Stands for the home folder in the addresses that drafts and settings hold.
PLACE = b"/home/player"
KEPT = (".config/glib-2.0", ".local/share/dots-cards-boxes", "Documents")


def copy_home(source: Path, target: Path, old: bytes, new: bytes) -> None:
    for file in (path for part in KEPT for path in (source / part).rglob("*") if path.is_file()):
        copy = target / file.relative_to(source)
        copy.parent.mkdir(parents=True, exist_ok=True)
        copy.write_bytes(file.read_bytes().replace(old, new))


def exported_actions() -> set[str]:
    """What a script can call over D-Bus. The windows export none."""
    bus, path = Gio.bus_get_sync(Gio.BusType.SESSION), "/" + APPLICATION_ID.replace(".", "/")
    actions = bus.call_sync(APPLICATION_ID, path, "org.gtk.Actions", "DescribeAll", None, None, 0, -1)[0]
    return {f"app.{name}({parameter})" for name, (_, parameter, _) in actions.items()}
