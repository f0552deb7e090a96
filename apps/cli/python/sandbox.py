"""Keeps a program to its own folder, and within limits.

This stops mistakes and casual attempts. It shares a process with the
program, so it is no defence against one that sets out to remove it.
"""

from __future__ import annotations

import os
import sys
from typing import Any, NoReturn

MEBIBYTE = 1024 * 1024
MEMORY_IN_USE = "/proc/self/statm"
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
    "os.chdir": 1, "os.rename": 2,
}


def confine() -> None:
    """Holds for the rest of the process."""
    home = [os.getcwd()]
    readable = [os.path.abspath(path) for path in sys.path]
    readable += [os.path.realpath(path) for path in sys.path]

    def check_path(path: Any, folders: list[str]) -> None:
        if isinstance(path, int) or path == os.devnull:
            return
        name = os.fsdecode(path or ".")
        # The program can make no link, and a library's links lead to more of
        # that library. So only ".." needs them followed.
        followed = os.path.realpath(name) if ".." in name else name
        whole = os.path.abspath(followed) + os.sep
        if not any(whole.startswith(folder + os.sep) for folder in folders):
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
    setattr(os, "system", only_clear_screen)
    os.environ.clear()
    sys.addaudithook(check)


def only_clear_screen(command: str) -> int:
    """Does nothing. The empty command is how Windows is asked for colour."""
    if command.strip() not in ("cls", "clear", ""):
        refuse("use os.system")
    return 0


def refuse(action: str) -> NoReturn:
    raise PermissionError(f"a program under test may not {action}")


def set_limits() -> None:
    import resource

    limits = {
        resource.RLIMIT_FSIZE: MEBIBYTE,
        resource.RLIMIT_NPROC: 0,
        resource.RLIMIT_CORE: 0,
    }
    if os.path.exists(MEMORY_IN_USE):
        # Some builds of numpy reserve more than the whole allowance.
        with open(MEMORY_IN_USE) as pages:
            in_use = int(pages.read().split()[0]) * resource.getpagesize()
        limits[resource.RLIMIT_AS] = in_use + 512 * MEBIBYTE
    for kind, most in limits.items():
        try:
            resource.setrlimit(kind, (most, most))
        except (ValueError, OSError):
            pass  # It is lower already.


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
