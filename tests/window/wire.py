"""Just enough of the D-Bus wire format to read a tree of widgets, which through PyGObject costs more than the program does."""
import functools
import os
import socket
import struct
from collections.abc import Callable
from urllib.parse import unquote

METHOD_CALL, METHOD_RETURN = 1, 2
PATH, INTERFACE, MEMBER, REPLY_SERIAL, DESTINATION, SIGNATURE = 1, 2, 3, 5, 6, 8


def aligned(offset: int, size: int) -> int:
    return offset + -offset % size


def number_at(data: bytes, offset: int) -> int:
    return int.from_bytes(data[offset:offset + 4], "little")


def string_at(data: bytes, offset: int) -> tuple[str, int]:
    """The string, and where it ends."""
    start = aligned(offset, 4) + 4
    end = start + number_at(data, start - 4)
    return data[start:end].decode(), end + 1


def variant_string(body: bytes) -> str:
    return string_at(body, 3)[0]


def object_paths(body: bytes) -> list[str]:
    """From a body of the type a(so)."""
    paths, offset = [], 8
    while offset < len(body):
        _, offset = string_at(body, aligned(offset, 8))
        path, offset = string_at(body, offset)
        paths.append(path)
    return paths


def add_string(data: bytes, text: str) -> bytes:
    encoded = text.encode()
    return data + bytes(-len(data) % 4) + struct.pack("<I", len(encoded)) + encoded + b"\0"


@functools.lru_cache(maxsize=20_000)
def method_call(destination: str, path: str, interface: str, method: str, *strings: str) -> tuple[bytes, bytes]:
    """What comes before the message's serial number, and what after."""
    body = functools.reduce(add_string, strings, b"")
    fields = bytes([SIGNATURE, 1, ord("g"), 0, len(strings)]) + b"s" * len(strings) + b"\0"
    for code, kind, value in ((PATH, "o", path), (INTERFACE, "s", interface), (MEMBER, "s", method),
                              (DESTINATION, "s", destination)):
        fields = add_string(fields + bytes(-len(fields) % 8) + bytes([code, 1, ord(kind), 0]), value)
    return (struct.pack("<cBBBI", b"l", METHOD_CALL, 0, 1, len(body)),
            struct.pack("<I", len(fields)) + fields + bytes(-len(fields) % 8) + body)


def reply_serial(fields: bytes) -> int | None:
    offset = 0
    while offset < len(fields):
        code, kind, offset = fields[offset], chr(fields[offset + 2]), offset + 4
        if code == REPLY_SERIAL:
            return number_at(fields, offset)
        length = 4 if kind == "u" else fields[offset] + 2 if kind == "g" else number_at(fields, offset) + 5
        offset = aligned(offset + length, 8)
    return None


class Pipeline:
    """Sends its questions in batches, without waiting for each answer."""

    def __init__(self, address: str, patience: float) -> None:
        keys = dict(pair.split("=") for pair in address.removeprefix("unix:").split(","))
        self.socket = socket.socket(socket.AF_UNIX)
        self.socket.connect(unquote(keys["path"] if "path" in keys else "\0" + keys["abstract"]))
        self.socket.settimeout(patience)
        self.socket.sendall(b"\0AUTH EXTERNAL %s\r\n" % str(os.geteuid()).encode().hex().encode())
        greeting = self.socket.recv(256)
        assert greeting.startswith(b"OK "), greeting
        self.serial = 0
        self.unsent = [b"BEGIN\r\n"]
        self.unread = b""
        self.waiting: dict[int | None, Callable[[bytes], object]] = {}
        self.ask(len, "org.freedesktop.DBus", "/org/freedesktop/DBus", "org.freedesktop.DBus", "Hello")

    def ask(self, take: Callable[[bytes], object], *call: str) -> None:
        """`take` gets the body of the answer, unless that is an error. It may ask more."""
        self.serial += 1
        before, after = method_call(*call)
        self.unsent += before, struct.pack("<I", self.serial), after
        self.waiting[self.serial] = take

    def finish(self) -> None:
        try:
            while self.waiting:
                if self.unsent:
                    self.socket.sendall(b"".join(self.unsent))
                    self.unsent.clear()
                received = self.socket.recv(1 << 16)
                assert received, "the bus has closed"
                self.unread = self.deliver(self.unread + received)
        finally:
            self.waiting.clear()

    def deliver(self, data: bytes) -> bytes:
        """Returns what is not yet a whole message."""
        start = 0
        while len(data) - start >= 16:
            order, kind, body_size, fields_size = struct.unpack_from("<cB2xI4xI", data, start)
            assert order == b"l", "only little-endian messages are read"
            body = start + 16 + aligned(fields_size, 8)
            if body + body_size > len(data):
                break
            take = self.waiting.pop(reply_serial(data[start + 16:start + 16 + fields_size]), None)
            if take and kind == METHOD_RETURN:
                take(data[body:body + body_size])
            start = body + body_size
        return data[start:]
