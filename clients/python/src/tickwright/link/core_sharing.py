"""Keeps a run of short calls on one core.

Linux wakes each side of a pipe on an idle core, and in a virtual machine waking a core takes
several times as long as a short call does. So the engine's thread is held to the caller's core,
and the caller yields to it instead of sleeping. Nothing spins while there is no call to answer,
and the caller's own affinity is never touched.
"""

import contextlib
import os
import select
import sys
from collections.abc import Callable
from pathlib import Path
from time import perf_counter

# A call that takes longer gains little, and might rather run beside the caller's other work.
_SHORT_SECONDS = 400e-6
# After a long call, some are left to the scheduler: more each time, until short ones prevail again.
_FIRST_REST = 32
_LONGEST_REST = 8192
_STREAK = 50
# Deno's name for the thread in which the engine runs.
_THREAD_PREFIX = "worker-"


class CoreSharing:
    def __init__(self, pid: int, replies: int) -> None:
        self._pid = pid
        self._rest = _FIRST_REST if sys.platform == "linux" else sys.maxsize
        self._next_rest = 0
        self._streak = 0
        self._thread = 0
        self._cores: set[int] = set()
        self._core: int | None = None
        self._current_core: Callable[[], int] = int
        self._deadline = 0.0
        poll = select.poll()
        poll.register(replies, select.POLLIN)
        self._poll = poll.poll

    def before_sending(self) -> None:
        if self._rest:
            self._rest -= 1
            return
        try:
            if not self._thread:
                self._find_thread()
            if (core := self._current_core()) != self._core:
                os.sched_setaffinity(self._thread, (core,))
                self._core = core
        except (OSError, AttributeError, ValueError):
            self._release(sys.maxsize)
        self._deadline = perf_counter() + _SHORT_SECONDS

    def before_reading(self) -> None:
        """Returns once there is something to read, or it is time to sleep."""
        if self._core is None:
            return
        while not self._poll(0) and perf_counter() < self._deadline:
            os.sched_yield()
        if perf_counter() < self._deadline:
            self._streak += 1
            return
        longer = min(4 * self._next_rest + 1, _LONGEST_REST)
        self._next_rest = 0 if self._streak >= _STREAK else longer
        self._streak = 0
        self._release(self._next_rest)

    def _release(self, rest: int) -> None:
        if self._core is not None:
            with contextlib.suppress(OSError):
                os.sched_setaffinity(self._thread, self._cores)
        self._core, self._rest = None, rest

    def _find_thread(self) -> None:
        import ctypes

        threads = Path(f"/proc/{self._pid}/task").iterdir()
        (found,) = (it for it in threads if (it / "comm").read_text().startswith(_THREAD_PREFIX))
        self._thread = int(found.name)
        self._cores = os.sched_getaffinity(self._thread)
        if len(self._cores) == 1:
            raise ValueError("there is only one core")
        self._current_core = ctypes.PyDLL(None).sched_getcpu
