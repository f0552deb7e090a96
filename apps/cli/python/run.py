"""One run of a program: it starts afresh, and what it does is recorded."""

from __future__ import annotations

import os
import sys
from time import process_time
from types import CodeType, FrameType, ModuleType
from typing import Any, Callable, NoReturn

from console import Console

# Longer texts are cut. No right answer comes near this.
LONGEST_TEXT = 10_000

compiled: dict[str, CodeType] = {}


class Stop(BaseException):
    """Unwinds a program that may not go on."""


class Run:
    def __init__(
        self, program: str, lines: list[str], give_up: Callable[[], NoReturn]
    ) -> None:
        self.program = program
        self.give_up = give_up
        self.started = process_time()
        self.console = Console(lines, self.stop)
        self.modules: list[ModuleType] = []
        # For each turn or call: what it showed, and what it returned.
        self.shown: list[bytearray] = []
        self.returned: list[str] = []
        # Why the run ended early, if it did.
        self.fault: dict[str, Any] | None = None

    def load(self, file: str, name: str) -> ModuleType:
        """Runs a file as a new module, with nothing left of earlier runs."""
        if file not in compiled:
            with open(file, encoding="utf-8") as source:
                text = source.read()
            compiled[file] = compile(text, file, "exec", dont_inherit=True)
        module = sys.modules[name] = ModuleType(name)
        module.__file__ = os.path.abspath(file)
        self.modules.append(module)
        exec(compiled[file], vars(module))
        return module

    def import_program(self) -> ModuleType:
        """Its functions are wanted even if it plays a game as it loads."""
        try:
            self.load(self.program, self.program[:-len(".py")])
        except SystemExit:
            pass
        except (Exception, Stop):
            overran = self.fault and self.fault["kind"] != "input"
            if overran or not self.console.has_typed():
                raise
            self.fault = None
        return self.modules[-1]

    def call(self, setup: str, expressions: list[str]) -> None:
        names = dict(vars(self.import_program()))
        self.console.lines.clear()
        exec(setup, names)
        for expression in expressions:
            self.console.take()
            value = repr(plain(eval(expression, names)))
            self.shown.append(self.console.take())
            self.returned.append(value)

    def stop(self, kind: str) -> None:
        if self.fault:
            # The program caught the first Stop, as a bare "except:" does.
            self.give_up()
        frame: FrameType | None = sys._getframe()
        while frame and frame.f_code.co_filename != self.program:
            frame = frame.f_back
        self.fault = {"kind": kind, "line": frame and frame.f_lineno}
        raise Stop

    def record(self, error: BaseException) -> None:
        line = None
        message = str(error)
        trace = error.__traceback__
        while trace:
            if trace.tb_frame.f_code.co_filename == self.program:
                line = trace.tb_lineno
            trace = trace.tb_next
        if isinstance(error, SyntaxError) and error.filename == self.program:
            line, message = error.lineno, error.msg
        kinds: dict[type, str] = {MemoryError: "memory", SystemExit: "exit"}
        self.fault = self.fault or {
            "kind": kinds.get(type(error), "error"),
            "line": line,
            "message": f"{type(error).__name__}: {message}"[:LONGEST_TEXT],
        }

    def report(self) -> dict[str, Any]:
        return {
            "shown": [
                each[:LONGEST_TEXT].decode(errors="replace")
                for each in self.shown
            ],
            "returned": [each[:LONGEST_TEXT] for each in self.returned],
            "fault": self.fault,
            "seconds": process_time() - self.started,
        }


def plain(value: Any) -> Any:
    """Named tuples and numpy's numbers count as what they equal."""
    if isinstance(value, tuple):
        return tuple(map(plain, value))
    if isinstance(value, list):
        return list(map(plain, value))
    return value.item() if getattr(value, "ndim", None) == 0 else value
