#!/usr/bin/python3
"""drag_source.py FILE: a window from which that file can be dragged, as from a file manager."""
import sys

import gi

gi.require_versions({"Gdk": "4.0", "Gtk": "4.0"})
from gi.repository import Gdk, GLib, Gtk  # noqa: E402

uris = GLib.Bytes.new(f"{GLib.filename_to_uri(sys.argv[1])}\r\n".encode())
window = Gtk.Window(title="Drag Source", default_width=200, default_height=200, child=Gtk.Label(label=sys.argv[1], wrap=True))
window.get_child().add_controller(Gtk.DragSource(content=Gdk.ContentProvider.new_for_bytes("text/uri-list", uris)))
window.present()
GLib.MainLoop().run()
