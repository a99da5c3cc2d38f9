"""Workers on this machine.

They are plain subprocesses: `multiprocessing` would either fork a process that has threads, or run
the caller's script again, and its workers outlive a parent that is killed.
"""

import contextlib
import os
import signal
import subprocess
import sys
import threading
from collections.abc import Iterator, Sequence
from multiprocessing.connection import Connection, Pipe, wait
from typing import cast

from .runner import Chunk, Failure, Outcome, Runner

_START = f"import sys; sys.path[:] = sys.argv[2:]; from {__name__} import serve; serve()"


class LocalWorkers:
    def __init__(self, most: int | None) -> None:
        affinity = getattr(os, "sched_getaffinity", None)
        self.count = most or (len(affinity(0)) if affinity else os.cpu_count() or 1)
        self._processes: dict[Connection, subprocess.Popen[bytes]] = {}

    def run(self, plan: bytes, chunks: Sequence[Chunk]) -> Iterator[tuple[int, Outcome]]:
        """Each chunk's place and outcome, as they come."""
        waiting = iter(range(len(chunks)))
        busy: dict[Connection, int] = {}

        def employ(line: Connection, *first: bytes) -> None:
            if (index := next(waiting, None)) is not None:
                busy[line] = index
                # A worker that has died is found out when its answer is awaited.
                with contextlib.suppress(OSError):
                    for message in (*first, chunks[index]):
                        line.send(message)

        for line in [self._start() for _ in range(min(self.count, len(chunks)))]:
            employ(line, plan)
        while busy:
            for line in cast(list[Connection], wait(busy)):
                index = busy.pop(line)
                try:
                    outcome = line.recv()
                except (EOFError, OSError):
                    status = self._processes[line].wait()
                    outcome = Failure(None, f"its worker ended with status {status}")
                else:
                    employ(line)
                yield index, outcome

    def close(self) -> None:
        for process in self._processes.values():
            # With all that the function started. An engine ends when its worker does.
            with contextlib.suppress(ProcessLookupError, PermissionError):
                os.killpg(process.pid, signal.SIGKILL)
        for line, process in self._processes.items():
            process.communicate()
            line.close()

    def _start(self) -> Connection:
        ours, theirs = Pipe()
        with theirs:
            self._processes[ours] = subprocess.Popen(
                [sys.executable, "-u", "-c", _START, str(theirs.fileno()), *map(str, sys.path)],
                stdin=subprocess.PIPE,
                pass_fds=[theirs.fileno()],
                # Ctrl-C is then the caller's alone to handle.
                start_new_session=True,
            )
        return ours


def serve() -> None:
    """A worker's life."""
    line: Connection = Connection(int(sys.argv[1]))
    os.set_inheritable(line.fileno(), False)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    with contextlib.suppress(EOFError, OSError):
        runner = Runner(line.recv())
        while True:
            line.send(runner.run(line.recv()))


def _end_with_parent() -> None:
    os.read(0, 1)
    os.killpg(0, signal.SIGKILL)
