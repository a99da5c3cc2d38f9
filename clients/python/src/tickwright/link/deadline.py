import math
import time

from ..errors import Timeout

_SLICE_SECONDS = 0.05


class Deadline:
    """When to stop waiting. Waits go in slices, so that another thread can bring it forward."""

    def __init__(self, seconds: float | None) -> None:
        self._seconds = seconds
        self._end = math.inf if seconds is None else time.monotonic() + seconds

    def expire(self) -> None:
        self._end = -math.inf

    def next_wait(self) -> float:
        """How many seconds to wait before asking again. Raises `Timeout` once time is up."""
        left = self._end - time.monotonic()
        if left <= 0:
            raise self.error()
        return min(left, _SLICE_SECONDS)

    def error(self) -> Timeout:
        return Timeout(f"Nothing came from the engine within {self._seconds} seconds.")


def deadline_in(seconds: float | None) -> Deadline | None:
    return None if seconds is None else Deadline(seconds)
