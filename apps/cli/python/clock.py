"""Limits processor time, which other work on the machine does not use up."""

from __future__ import annotations

import _thread
import os
import signal
import sys
from time import process_time, sleep
from typing import Callable

TICK = 0.02
IDLE_TICKS = 250
# The exit code of a process that only waits. driver.ts knows it too.
BLOCKED = 75
# A loop inside one built-in call cannot be interrupted, so the system ends
# the process some time after the deadline. Its timers only sample, and on a
# busy machine can run 60% fast.
MARGIN = 2
GRACE = 0.1

leave = os._exit


class Clock:
    def __init__(self) -> None:
        self.deadline: float | None = None
        self.on_overrun: Callable[[], None] = lambda: None
        signal.signal(signal.SIGINT, lambda *_: self.interrupt())
        if sys.platform != "win32":
            signal.signal(signal.SIGVTALRM, lambda *_: self.interrupt())
        _thread.start_new_thread(self.watch, ())

    def start(self, seconds: float, on_overrun: Callable[[], None]) -> None:
        self.on_overrun = on_overrun
        self.deadline = process_time() + seconds
        set_timers(seconds)

    def stop(self) -> None:
        self.deadline = None
        set_timers(0)

    def is_overrun(self) -> bool:
        deadline = self.deadline
        return deadline is not None and process_time() > deadline

    def interrupt(self) -> None:
        # The case may have ended since the watcher looked.
        if self.is_overrun():
            self.on_overrun()

    def watch(self) -> None:
        idle = 0
        while idle < IDLE_TICKS:
            before = process_time()
            sleep(TICK)
            waits = self.deadline and process_time() - before < TICK / 20
            idle = idle + 1 if waits else 0
            if self.is_overrun():
                _thread.interrupt_main()
        leave(BLOCKED)


def set_timers(seconds: float) -> None:
    """In processor time. 0 cancels.

    The first interrupts the program, as on a busy machine the watcher may
    not run in time. The second ends the process.
    """
    if sys.platform != "win32":
        signal.setitimer(signal.ITIMER_VIRTUAL, seconds, TICK)
        latest = seconds and MARGIN * seconds + GRACE
        signal.setitimer(signal.ITIMER_PROF, latest)
