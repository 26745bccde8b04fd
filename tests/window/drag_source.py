#!/usr/bin/python3
"""drag_source.py FILE FOLDER COPY|MOVE: a window from which that file can be dragged, as from a file manager.

It creates FOLDER/agreed once another window has offered to take the file, and FOLDER/ended when the drag is over.
It deletes a file that has been moved.
"""
import sys
from pathlib import Path

import gi

gi.require_versions({"Gdk": "4.0", "Gtk": "4.0"})
from gi.repository import Gdk, GLib, Gtk  # noqa: E402

uris = GLib.Bytes.new(f"{GLib.filename_to_uri(sys.argv[1])}\r\n".encode())
window = Gtk.Window(title="Drag Source", default_width=200, default_height=200, child=Gtk.Label(label=sys.argv[1], wrap=True))
source = Gtk.DragSource(content=Gdk.ContentProvider.new_for_bytes("text/uri-list", uris),
                        actions=getattr(Gdk.DragAction, sys.argv[3]))
source.connect("drag-begin", lambda _, drag: drag.connect(
    "notify::selected-action", lambda *_: drag.get_selected_action() and Path(sys.argv[2], "agreed").touch()))
source.connect("drag-end", lambda _, drag, moved: moved and Path(sys.argv[1]).unlink())
source.connect("drag-end", lambda *_: Path(sys.argv[2], "ended").touch())
window.get_child().add_controller(source)
window.present()
GLib.MainLoop().run()
