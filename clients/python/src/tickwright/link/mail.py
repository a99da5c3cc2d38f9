"""Sorts `world.update` notifications into the mailboxes of those who wait for events."""

import threading
import weakref
from collections import deque
from collections.abc import Callable, Collection

from ..record import Record

MAX_UNREAD = 100_000


class Mailbox:
    """One subscriber's unread events. The oldest give way when it is full."""

    def __init__(self, world: str, types: Collection[str]) -> None:
        self.world = world
        self.events: deque[Record] = deque(maxlen=MAX_UNREAD)
        self.dropped = 0
        self.ended = False
        self.error: Exception | None = None
        # Called, on any thread, when an event comes or the mailbox ends.
        self.wakers: set[Callable[[], object]] = set()
        self._types = frozenset(types)

    def put(self, update: Record) -> None:
        types = self._types
        events = [event for event in update["events"] if not types or event["type"] in types]
        overflow = max(len(self.events) + len(events) - MAX_UNREAD, 0)
        self.dropped += update.get("dropped", 0) + overflow
        self.events.extend(events)
        self._wake()

    def end(self, error: Exception | None = None) -> None:
        if not self.ended:
            self.error, self.ended = error, True
            self._wake()

    def _wake(self) -> None:
        for waker in self.wakers.copy():
            waker()


class Mail:
    """One connection's mailboxes. It keeps none of them alive."""

    def __init__(self) -> None:
        self._boxes: set[weakref.ref[Mailbox]] = set()
        self.ended = False
        # Keeps a new subscriber from coming in while the last one is unsubscribing.
        self.lock = threading.RLock()

    def add(self, box: Mailbox) -> None:
        self._boxes.add(weakref.ref(box, self._boxes.discard))

    def boxes(self, world: str | None = None) -> list[Mailbox]:
        """Those still open: one world's, or all."""
        boxes = (reference() for reference in self._boxes.copy())
        return [box for box in boxes if box and not box.ended and world in (None, box.world)]

    def deliver(self, notification: Record) -> None:
        if notification["method"] == "world.update":
            update = notification["params"]
            for box in self.boxes(update["world"]):
                box.put(update)

    def end(self, error: Exception | None = None) -> None:
        self.ended = True
        for box in self.boxes():
            box.end(error)
