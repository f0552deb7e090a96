"""Starts `tileturn env`, and exchanges messages with it."""

import contextlib
import io
import os
import shlex
import shutil
import struct
import subprocess
import weakref
from typing import cast

# A letter for the message's kind, and the length of its body.
HEAD = struct.Struct("<cI")


class TileturnError(RuntimeError):
    """The `tileturn` command could not be started, or has gone."""


def command() -> list[str]:
    """The words that start Tileturn: those in TILETURN_COMMAND, or `tileturn` from the path."""
    text = os.environ.get("TILETURN_COMMAND", "").strip() or "tileturn"
    # On Windows a backslash is part of a path, and no escape.
    program, *words = shlex.split(text.replace("\\", "\\\\") if os.name == "nt" else text)
    found = shutil.which(program)
    if found is None:
        raise TileturnError(
            f"The command {program!r} was not found. Install Tileturn, or set TILETURN_COMMAND "
            "to the words that start it, such as: node /path/to/apps/cli/dist/tileturn.js"
        )
    return [found, *words]


class Connection:
    """One `tileturn env` process, which ends when this is closed or collected, or Python exits."""

    def __init__(self, words: list[str]) -> None:
        self.process = subprocess.Popen(
            [*command(), "env", *words],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            # Ctrl-C at a prompt is for Python alone.
            start_new_session=True,
        )
        self._requests = cast(io.BufferedWriter, self.process.stdin)
        self._replies = cast(io.BufferedReader, self.process.stdout)
        self._stop = weakref.finalize(self, _stop, self.process, os.getpid())
        self._why_closed = "This environment is closed."

    def ask(self, kind: bytes | None, body: bytes = b"") -> bytearray:
        """Sends a request, if there is one, and gives the body of the next reply in a new buffer.

        Raises ValueError if the request was refused, which changes no game.
        """
        if not self._stop.alive:
            raise TileturnError(self._why_closed)
        try:
            if kind is not None:
                self._requests.write(HEAD.pack(kind, len(body)) + body)
                self._requests.flush()
            status, length = HEAD.unpack(self._read(HEAD.size))
            if status not in b"KE":
                raise TileturnError("The command that was started is not `tileturn env`.")
            reply = self._read(length)
        except (EOFError, OSError):
            self.close()
            code = self.process.returncode
            ending = f"was killed by signal {-code}" if code < 0 else f"exited with code {code}"
            self._why_closed = f"`tileturn env` {ending}. Any message of its own is on stderr."
            raise TileturnError(self._why_closed) from None
        except BaseException:
            # Half a message may be left in a pipe, so no later reply could be trusted.
            self._why_closed = "This environment was interrupted in a call; make a new one."
            self.process.kill()
            self.close()
            raise
        if status == b"E":
            raise ValueError(reply.decode())
        return reply

    def close(self) -> None:
        self._stop()

    def _read(self, length: int) -> bytearray:
        buffer = bytearray(length)
        if self._replies.readinto(buffer) < length:
            raise EOFError
        return buffer


def _stop(process: "subprocess.Popen[bytes]", owner: int) -> None:
    # A forked child has a copy of the connection, but the process is still its parent's.
    if os.getpid() != owner:
        return
    # If the process has gone, both the write and the close of its pipe may fail.
    with contextlib.suppress(OSError), cast(io.BufferedWriter, process.stdin) as requests:
        requests.write(HEAD.pack(b"Q", 0))
    try:
        process.wait(timeout=5)
    except subprocess.TimeoutExpired:
        process.kill()
        process.wait()
    cast(io.BufferedReader, process.stdout).close()
