"""A keyboard that types given lines, and a screen that records."""

from __future__ import annotations

import io
import sys
from typing import Any, Callable

MOST_OUTPUT = 1_000_000
# A pause for effect is skipped, up to this many seconds in all.
MOST_SLEEP = 60


class Console:
    """Takes the place of the standard streams."""

    def __init__(self, lines: list[str], stop: Callable[[str], None]) -> None:
        self.lines = lines
        # What is shown before the first line is typed, and after each.
        self.screens = [bytearray()]
        self.stop = stop
        self.written = 0
        self.slept = 0.0
        self.streams = (
            io.TextIOWrapper(io.BufferedReader(Keyboard(self)), "utf-8"),
            text_stream(Screen(self, shown=True)),
            text_stream(Screen(self, shown=False)),
        )
        sys.stdin, sys.stdout, sys.stderr = self.streams
        # A program that redirects its output may restore it from these.
        vars(sys).update(zip(("__stdin__", "__stdout__", "__stderr__"), self.streams))

    def next_line(self) -> bytes:
        flush()
        if not self.lines:
            self.stop("input")
        self.screens.append(bytearray())
        return self.lines.pop(0).encode() + b"\n"

    def write(self, data: bytes, shown: bool) -> None:
        self.written += len(data)
        if self.written > MOST_OUTPUT:
            self.stop("output")
        if shown:
            self.screens[-1] += data

    def sleep(self, seconds: float) -> None:
        self.slept += seconds
        if self.slept > MOST_SLEEP:
            self.stop("sleep")

    def has_typed(self) -> bool:
        return len(self.screens) > 1

    def take(self) -> bytearray:
        """Clears the screen, and gives what it showed."""
        flush()
        shown, self.screens[-1] = self.screens[-1], bytearray()
        return shown


def flush() -> None:
    """The program may have put a buffer of its own around the screen."""
    if not getattr(sys.stdout, "closed", True):
        sys.stdout.flush()


def text_stream(screen: Any) -> io.TextIOWrapper:
    return io.TextIOWrapper(
        screen, "utf-8", errors="replace", newline="\n", write_through=True
    )


class Keyboard(io.RawIOBase):
    def __init__(self, console: Console) -> None:
        self.console = console

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        line = self.console.next_line()
        buffer[:len(line)] = line
        return len(line)


class Screen(io.RawIOBase):
    def __init__(self, console: Console, shown: bool) -> None:
        self.console = console
        self.shown = shown

    def writable(self) -> bool:
        return True

    def write(self, data: Any) -> int:
        self.console.write(data, self.shown)
        return len(data)
