"""The real document portal, on the private desktop's bus and in its runtime folder."""
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

import dbus
from desktop import stop, until

DOCUMENTS = "org.freedesktop.portal.Documents"
STORE = "org.freedesktop.impl.portal.PermissionStore"


class DocumentPortal:
    def __init__(self, test: unittest.TestCase, home: Path) -> None:
        self.home = home
        self.mount = Path(os.environ["XDG_RUNTIME_DIR"], "doc")
        self.bus = dbus.bus.BusConnection(os.environ["DBUS_SESSION_BUS_ADDRESS"])
        self.services: list[tuple[str, subprocess.Popen[str]]] = []
        test.addCleanup(self.bus.close)
        test.addCleanup(self.log_out)
        self.log_in()

    def launch(self, program: str, name: str) -> None:
        with tempfile.TemporaryFile("w+") as log:
            process = subprocess.Popen([f"/usr/libexec/{program}"], env=os.environ | {"HOME": str(self.home), "G_DEBUG": ""},
                                       stderr=log, text=True, start_new_session=True)
            self.services.append((name, process))
            until(lambda: process.poll() is not None or (self.bus.name_has_owner(name)
                                                         and (name == STORE or os.path.ismount(self.mount))), program)
            log.seek(0)
            complaint = log.read().strip().replace("\n", " ")
        if process.poll() is not None and "fuse" in complaint.lower():
            raise unittest.SkipTest(f"FUSE cannot be mounted here: {complaint}")
        assert process.poll() is None, complaint

    def log_in(self) -> None:
        self.launch("xdg-permission-store", STORE)
        self.launch("xdg-document-portal", DOCUMENTS)

    def log_out(self) -> None:
        while self.services:
            name, process = self.services.pop()
            stop(process)
            until(lambda: not self.bus.name_has_owner(name), f"the bus to drop {name}")
        until(lambda: f" {self.mount} " not in Path("/proc/self/mounts").read_text(), "the portal to unmount")

    def log_out_and_in(self) -> None:
        self.log_out()
        self.log_in()

    def lend(self, path: Path, persistent: bool = False) -> Path:
        """As Flatpak does with a file that is double-clicked or, if `persistent`, as the portal's file chooser does."""
        with open(path, "rb") as file:
            document = self.bus.call_blocking(DOCUMENTS, "/org/freedesktop/portal/documents", DOCUMENTS, "Add", "hbb",
                                              (dbus.types.UnixFd(file), False, persistent))
        return self.mount / str(document) / path.name
