"""Requests and their replies, one exchange at a time."""

import contextlib
import json
import threading
import weakref
from collections import deque
from collections.abc import Callable, Mapping
from typing import Any

from ..errors import TickwrightError
from .deadline import Deadline
from .wire import Wire

# The newline ends a request that was only partly written.
_CANCEL = b'\n{"jsonrpc":"2.0","id":0,"method":"rpc.cancel"}\n'
_FENCE = b'{"jsonrpc":"2.0","id":%d,"method":"world.status"}\n'
_PARTING_SECONDS = 0.2

Meanwhile = Callable[[], object] | None


class Connection:
    """Safe to share between threads, and to interrupt at any point. Dropping it closes the wire."""

    def __init__(self, wire: Wire) -> None:
        self.wire = wire
        # The worlds that this connection opened and has yet to close.
        self.worlds: set[str] = set()
        self._deferred: deque[bytes] = deque()
        self._lock = threading.RLock()
        self._calling = False
        self._unsettled = False
        self._fence = 0
        self.close = weakref.finalize(self, _hang_up, wire, self.worlds, self._deferred)

    def exchange(
        self, message: bytes, deadline: Deadline | None, meanwhile: Meanwhile = None
    ) -> Any:
        """Sends a request or a batch, and returns the reply. `meanwhile` runs between the two."""
        wire = self.wire
        # Before the lock, which a forked child may find held by a thread that it does not have.
        if wire.closed:
            raise wire.closed_error()
        if deadline is None:
            with self._lock:
                return self._exchange(message, None, meanwhile)
        while not self._lock.acquire(timeout=deadline.next_wait()):
            pass
        try:
            return self._exchange(message, deadline, meanwhile)
        finally:
            self._lock.release()

    def defer(self, method: str, world: str) -> None:
        """Sends a notification ahead of the next request. A finalizer may call this at any time."""
        self.defer_call(method, {"world": world})

    def defer_call(self, method: str, params: Mapping[str, Any]) -> None:
        self._deferred.append(_notification(method, params))

    def release(self, world: str) -> None:
        self.worlds.discard(world)
        self.defer("world.close", world)

    def _exchange(self, message: bytes, deadline: Deadline | None, meanwhile: Meanwhile) -> Any:
        if self._calling:
            raise RuntimeError("A signal handler or finalizer called the game during another call.")
        wire = self.wire
        try:
            self._calling = True
            if self._unsettled:
                self._settle(deadline)
            self._unsettled = True
            while self._deferred:
                wire.send(self._deferred[0], deadline)
                self._deferred.popleft()
            wire.send(message, deadline)
            if meanwhile:
                meanwhile()
            reply = wire.receive(deadline)
            self._unsettled = False
            return reply
        except BaseException:
            with contextlib.suppress(TickwrightError):
                wire.send(_CANCEL, Deadline(_PARTING_SECONDS))
            raise
        finally:
            self._calling = False

    def _settle(self, deadline: Deadline | None) -> None:
        """Reads past all that an abandoned exchange left, up to the reply to a new request.

        An interrupt may have lost the end of a line, which then ruins the next one too. That one is
        at worst the reply to the cancellation.
        """
        self._fence -= 1
        self.wire.send(_CANCEL, deadline)
        self.wire.send(_FENCE % self._fence, deadline)
        while True:
            with contextlib.suppress(ValueError, KeyError, TypeError):
                reply = self.wire.receive(deadline)
                if reply["id"] == self._fence and "jsonrpc" in reply:
                    return


def _notification(method: str, params: Mapping[str, Any]) -> bytes:
    message = {"jsonrpc": "2.0", "method": method, "params": params}
    return json.dumps(message).encode() + b"\n"


def _hang_up(wire: Wire, worlds: set[str], deferred: deque[bytes]) -> None:
    try:
        # A server keeps a world until it is told otherwise.
        if wire.pid is None and not wire.closed:
            closings = [_notification("world.close", {"world": world}) for world in worlds.copy()]
            with contextlib.suppress(TickwrightError):
                for message in [*deferred.copy(), *closings]:
                    wire.send(message, None)
    finally:
        wire.close()
