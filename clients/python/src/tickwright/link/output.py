"""What the engine writes to stderr."""

import logging
import threading
from collections import deque
from collections.abc import Callable
from typing import IO

log = logging.getLogger("tickwright.engine")

_KEPT_LINES = 40


class Output:
    """Reads all the time, so that the engine never waits on a full pipe.

    Lines are logged as warnings, the lowest level that Python shows by default. Until the game has
    started they are only kept, since they may be the text of a `LoadError`.
    """

    def __init__(self, stream: IO[bytes], on_end: Callable[[], None]) -> None:
        self._lines: deque[str] = deque()
        self._lock = threading.Lock()
        self.started = False
        self._thread = threading.Thread(
            target=self._read, args=(stream, on_end), name="tickwright-stderr", daemon=True
        )

    def listen(self) -> None:
        self._thread.start()

    def start_logging(self) -> None:
        with self._lock:
            for line in self._lines:
                log.warning("%s", line)
            self._lines = deque(self._lines, maxlen=_KEPT_LINES)
            self.started = True

    def finish(self) -> str:
        """The last lines of an engine that has ended."""
        # The garbage collector may close a game on any thread, even this one's.
        if self._thread is not threading.current_thread():
            self._thread.join(2)
        return "\n".join(self._lines.copy())

    def _read(self, stream: IO[bytes], on_end: Callable[[], None]) -> None:
        rest = b""
        with stream:
            while chunk := stream.read(1 << 16):
                *lines, rest = (rest + chunk).split(b"\n")
                for line in lines:
                    self._note(line)
        if rest:
            self._note(rest)
        on_end()

    def _note(self, raw: bytes) -> None:
        line = raw.decode(errors="replace")
        with self._lock:
            self._lines.append(line)
            started = self.started
        if started:
            log.warning("%s", line)
