"""Drives a1.py, which asks for its own input."""

from console import flush
from run import Run


def prepare(run: Run) -> None:
    run.load("a1_support.py", "a1_support")


def play(run: Run) -> None:
    run.shown = run.console.screens
    try:
        program = run.load(run.program, "__main__")
        # The course's own tests call main, so a program need not.
        if not run.console.has_typed():
            program.main()
    except SystemExit:
        pass
    flush()
