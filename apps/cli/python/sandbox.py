"""Keeps a program to its own folder, and within limits.

This stops mistakes and casual attempts. It shares a process with the
program, so it is no defence against one that sets out to remove it.
"""

from __future__ import annotations

import os
import sys
from typing import Any, NoReturn

MEBIBYTE = 1024 * 1024
WRITING = os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_TRUNC | os.O_APPEND

# Audit events are named MODULE.ACTION. Those of these modules are refused,
# unless they are listed below.
REFUSED = {
    "os", "subprocess", "pty", "socket", "ctypes", "sqlite3", "resource",
    "signal", "syslog", "webbrowser", "_thread", "_winapi", "winreg",
}
HARMLESS = {"os.putenv", "os.unsetenv", "os.walk"}
LISTING = {"os.listdir", "os.scandir"}
# By the number of paths that the event's arguments begin with.
CHANGING = {
    "os.remove": 1, "os.mkdir": 1, "os.rmdir": 1, "os.truncate": 1,
    "os.rename": 2,
}


def confine() -> None:
    """Holds for the rest of the process."""
    home = [os.path.realpath(os.getcwd())]
    readable = home + [os.path.realpath(path) for path in sys.path]

    def check_path(path: Any, folders: list[str]) -> None:
        if isinstance(path, int) or path == os.devnull:
            return
        name = os.fsdecode(path or ".")
        real = os.path.realpath(name) + os.sep
        if not any(real.startswith(folder + os.sep) for folder in folders):
            refuse(f"touch {name!r}, which is outside its folder")

    def check(event: str, args: tuple[Any, ...]) -> None:
        if event == "open":
            path, _, flags = args
            check_path(path, home if flags & WRITING else readable)
            # Paths relative to an open folder would escape the check.
            if not isinstance(path, int) and os.path.isdir(path):
                refuse("open a folder")
        elif event in LISTING:
            check_path(args[0], readable)
        elif event in CHANGING:
            for path in args[:CHANGING[event]]:
                check_path(path, home)
        elif event == "ctypes.dlopen" and args[0] is None:
            pass  # Merely importing ctypes does this.
        elif event.partition(".")[0] in REFUSED and event not in HARMLESS:
            refuse(f"use {event}")

    if sys.platform != "win32":
        set_limits()
        disable_unaudited_calls()
    os.environ.clear()
    sys.addaudithook(check)


def refuse(action: str) -> NoReturn:
    raise PermissionError(f"a program under test may not {action}")


def set_limits() -> None:
    import resource

    for kind, most in (
        (resource.RLIMIT_AS, 512 * MEBIBYTE),
        (resource.RLIMIT_FSIZE, MEBIBYTE),
        (resource.RLIMIT_NPROC, 0),
        (resource.RLIMIT_CORE, 0),
    ):
        try:
            resource.setrlimit(kind, (most, most))
        except (ValueError, OSError):
            pass  # It is lower already, or this is memory on macOS.


def disable_unaudited_calls() -> None:
    import _posixsubprocess
    import posix

    for module, name in (
        (_posixsubprocess, "fork_exec"),
        (os, "mkfifo"), (posix, "mkfifo"),
        (os, "mknod"), (posix, "mknod"),
    ):
        action = f"use {name}"
        setattr(module, name, lambda *_, action=action, **__: refuse(action))
