"""What a transport must do, and how none outlives a fork of this process."""

import os
import threading
import weakref
from abc import ABC, abstractmethod
from typing import Any

from ..errors import Closed
from .deadline import Deadline
from .mail import Mail

# Held while a wire opens its descriptors, so that no fork copies them before they are known here.
opening = threading.RLock()
_wires: "weakref.WeakSet[Wire]" = weakref.WeakSet()


class Wire(ABC):
    """Messages to and from one engine. Notifications go to `mail`."""

    # The engine's process, if it is ours. Otherwise the engine outlives the wire.
    pid: int | None = None

    def __init__(self) -> None:
        self.mail = Mail()
        self.closed = False
        self.inherited = False

    @abstractmethod
    def send(self, message: bytes, deadline: Deadline | None) -> None:
        """Sends one message, which ends in a newline."""

    @abstractmethod
    def receive(self, deadline: Deadline | None) -> Any:
        """The next reply. Raises `ValueError` for one that is damaged."""

    @abstractmethod
    def _close(self) -> None: ...

    @abstractmethod
    def _let_go(self) -> None:
        """Closes a forked child's copies of the descriptors, and nothing else."""

    @property
    def alive(self) -> bool:
        return not self.closed and not self.mail.ended

    def close(self) -> None:
        """May be called from any thread, even during a call."""
        if not self.closed:
            self.closed = True
            self.mail.end()
            self._close()

    def closed_error(self) -> Closed:
        if not self.inherited:
            return Closed("The game is closed.")
        return Closed(
            "The game belongs to the parent process. Launch one here, or pass it through pickle."
        )

    def _guard_against_forks(self) -> None:
        _wires.add(self)


def _after_fork_in_child() -> None:
    # An engine ends with its input, which lasts as long as any process holds the pipe.
    for wire in list(_wires):
        wire.closed = wire.inherited = True
        wire._let_go()
    _wires.clear()
    opening.release()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(
        before=opening.acquire, after_in_parent=opening.release, after_in_child=_after_fork_in_child
    )
