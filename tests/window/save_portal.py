#!/usr/bin/python3
"""save_portal.py FILE: a desktop portal that can do one thing, which is to answer a Save dialog with that file."""
import sys

import gi

gi.require_version("Gio", "2.0")
from gi.repository import Gio, GLib  # noqa: E402

INTERFACE = """<node><interface name="org.freedesktop.portal.FileChooser">
  <method name="SaveFile"><arg type="s"/><arg type="s"/><arg type="a{sv}"/><arg type="o" direction="out"/></method>
  <property name="version" type="u" access="read"/>
</interface></node>"""
PLACE = "/org/freedesktop/portal/desktop"


def save_file(bus, sender, path, interface, method, arguments, call):
    request = f"{PLACE}/request/{sender[1:].replace('.', '_')}/{arguments[2]['handle_token']}"
    call.return_value(GLib.Variant("(o)", [request]))
    answer = {"uris": GLib.Variant("as", [GLib.filename_to_uri(sys.argv[1])])}
    bus.emit_signal(sender, request, "org.freedesktop.portal.Request", "Response", GLib.Variant("(ua{sv})", (0, answer)))


session = Gio.bus_get_sync(Gio.BusType.SESSION)
session.register_object(PLACE, Gio.DBusNodeInfo.new_for_xml(INTERFACE).interfaces[0], save_file, lambda *_: GLib.Variant("u", 3))
Gio.bus_own_name_on_connection(session, "org.freedesktop.portal.Desktop", 0, lambda *_: print("ready", flush=True))
GLib.MainLoop().run()
