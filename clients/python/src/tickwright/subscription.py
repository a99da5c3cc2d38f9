"""A world's events, as they happen."""

import contextlib
import re
import threading
from collections.abc import Collection
from typing import Any, Self

from .errors import Closed
from .link.deadline import Deadline
from .link.mail import Mailbox
from .world import World


class _Listening:
    def __init__(self, world: World, types: Collection[str], deadline: Deadline | None) -> None:
        self._world = world
        self._mail = world.host.connection.wire.mail
        camel_case = (re.sub("_(.)", lambda found: found[1].upper(), name) for name in types)
        self._box = Mailbox(world.id, {*types, *camel_case})
        with self._mail.lock:
            self._mail.add(self._box)
        # Subscribing again would lose the events that a running server has yet to send.
        if not world.subscribed or world.closed or self._mail.ended:
            world.ask("world.subscribe", deadline)
            world.subscribed = True

    @property
    def dropped(self) -> int:
        """How many events were lost because too many were waiting."""
        return self._box.dropped

    def take(self) -> list[Any]:
        """The events that have come, without waiting. A call's own come before it returns."""
        events = []
        while (event := self._pop()) is not None:
            events.append(event)
        return events

    def close(self) -> None:
        """Ends the subscription. What has come can still be read."""
        self._box.end()
        with self._mail.lock:
            if self._world.subscribed and not self._mail.boxes(self._world.id):
                self._world.host.connection.defer("world.unsubscribe", self._world.id)
                self._world.subscribed = False

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def _pop(self) -> Any:
        try:
            return self._box.events.popleft()
        except IndexError:
            return None

    def _poll(self) -> Any:
        """The next event, or `None` if one may yet come."""
        ended = self._box.ended
        event = self._pop()
        if event is None and ended:
            raise self._box.error or Closed("The subscription is closed.")
        return event


class Subscription(_Listening):
    """Events, each with `type`, `tick`, `actor` and `data`. Iterating waits, until it is closed."""

    def next(self, timeout: float | None = None) -> Any:
        """Waits for the next event."""
        deadline = Deadline(timeout)
        news = threading.Event()
        self._box.wakers.add(news.set)
        try:
            while (event := self._poll()) is None:
                news.wait(deadline.next_wait())
                news.clear()
            return event
        finally:
            self._box.wakers.discard(news.set)

    def __iter__(self) -> Self:
        return self

    def __next__(self) -> Any:
        try:
            return self.next()
        except Closed:
            raise StopIteration from None


class AsyncSubscription(_Listening):
    """As `Subscription`, for `async for`."""

    async def next(self, timeout: float | None = None) -> Any:
        """Waits for the next event."""
        import asyncio

        loop = asyncio.get_running_loop()
        news = asyncio.Event()

        def wake() -> None:
            # The loop may close between an event's coming and this call.
            with contextlib.suppress(RuntimeError):
                loop.call_soon_threadsafe(news.set)

        self._box.wakers.add(wake)
        try:
            async with asyncio.timeout(timeout):
                while (event := self._poll()) is None:
                    await news.wait()
                    news.clear()
                return event
        except TimeoutError:
            raise Deadline(timeout).error() from None
        finally:
            self._box.wakers.discard(wake)

    def __aiter__(self) -> Self:
        return self

    async def __anext__(self) -> Any:
        try:
            return await self.next()
        except Closed:
            raise StopAsyncIteration from None

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *exception: object) -> None:
        self.close()
