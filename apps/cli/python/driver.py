"""Runs one student's program, a case at a time, and judges nothing.

Each line of standard input is a case as JSON, without its answers. Each line
of standard output tells what the program did. driver.ts is the other end.
"""

from __future__ import annotations

import json
import os
import sys
import time
from typing import Any, NoReturn

from clock import Clock, leave
from run import Run
from sandbox import confine


def serve(game_id: str, program: str) -> NoReturn:
    game = __import__(game_id)
    # The program gets the standard streams, so these two move aside.
    requests, replies = open(os.dup(0), "rb"), open(os.dup(1), "wb")
    nowhere = os.open(os.devnull, os.O_RDWR)
    clock = Clock()

    def reply(message: dict[str, Any]) -> None:
        replies.write(json.dumps(message).encode() + b"\n")
        replies.flush()

    def run_case(case: dict[str, Any]) -> None:
        def give_up() -> NoReturn:
            clock.stop()
            reply({**run.report(), "last": True})
            leave(0)

        run = Run(program, case["input"], give_up)
        setattr(time, "sleep", run.console.sleep)
        for name, text in case["files"].items():
            # Some disks wait for a file that is overwritten to be stored.
            if os.path.exists(name):
                os.remove(name)
            with open(name, "w", encoding="utf-8") as file:
                file.write(text)
        try:
            clock.start(case["seconds"], lambda: run.stop("time"))
            game.prepare(run)
            if "calls" in case:
                run.call(case["setup"], case["calls"])
            else:
                game.play(run)
        except BaseException as error:
            run.record(error)
        clock.stop()
        reply(run.report())
        # Frees at once whatever the program has heaped up.
        for module in run.modules:
            vars(module).clear()

    import_numpy_for(program)
    confine()
    for stream in range(3):
        os.dup2(nowhere, stream)
    sys.argv = [program]
    setattr(os, "_exit", sys.exit)
    reply({})
    for request in requests:
        run_case(json.loads(request))
    leave(0)


def import_numpy_for(program: str) -> None:
    """That takes longer than every case, so it is done off the clock."""
    with open(program, encoding="utf-8") as source:
        if "numpy" not in source.read():
            return
    # Otherwise it starts a thread for each core, with memory of its own.
    os.environ["OPENBLAS_NUM_THREADS"] = os.environ["OMP_NUM_THREADS"] = "1"
    try:
        __import__("numpy")
    except ImportError:
        pass  # The program's own import reports it.
