"""Many calls in one round trip."""

from collections.abc import Mapping
from functools import partial
from typing import Any, Self

from .catalogue import Method
from .errors import CallError, error_from
from .link.deadline import Deadline, deadline_in
from .namespace import Namespaces
from .offload import offload
from .world import World

# The most requests that the engine takes in one message.
_MAX_REQUESTS = 10_000


class Pending:
    """The outcome of a call in a batch, once the batch has been sent."""

    def __init__(self) -> None:
        self._reply: Mapping[str, Any] | None = None

    @property
    def error(self) -> CallError | None:
        """What the call would have raised."""
        reply = self._answered()
        return error_from(reply["error"]) if "error" in reply else None

    def result(self) -> Any:
        """What the call returned. Raises its error, if it had one."""
        reply = self._answered()
        if "error" in reply:
            raise error_from(reply["error"])
        return reply["result"]

    def _answered(self) -> Mapping[str, Any]:
        if self._reply is None:
            raise RuntimeError("There is no result yet: a batch is sent when its block ends.")
        return self._reply


class _Queue:
    def __init__(self, world: World) -> None:
        self.world = world
        self.requests: list[bytes] = []
        self.outcomes: list[Pending] = []
        self.open = False

    def add(self, method: Method, params: dict[str, Any]) -> Pending:
        if not self.open:
            raise RuntimeError("A batch takes calls only inside its `with` block.")
        self.requests.append(self.world.request(method, params, len(self.requests)).rstrip())
        self.outcomes.append(Pending())
        return self.outcomes[-1]

    def send(self, check: bool, deadline: Deadline | None) -> None:
        for start in range(0, len(self.requests), _MAX_REQUESTS):
            message = b"[%b]\n" % b",".join(self.requests[start : start + _MAX_REQUESTS])
            replies = self.world.host.connection.exchange(message, deadline)
            if not isinstance(replies, list):
                raise error_from(replies["error"])
            for reply in replies:
                self.outcomes[reply["id"]]._reply = reply
        if check:
            for outcome in self.outcomes:
                outcome.result()


class _Gathering(Namespaces):
    """Has the game's methods, each giving a `Pending`.

    The calls run in order, each whole or not at all. One that fails does not stop the rest.
    """

    def __init__(self, world: World, check: bool) -> None:
        self._queue = _Queue(world)
        self._check = check
        super().__init__(world.host.catalogue, self._queue.add)

    def call(self, method: str | Mapping[str, Any], /, **params: Any) -> Pending:
        """Queues a method by name, or one of `world.actions()`."""
        outcome: Pending = self._call(method, params)
        return outcome

    @property
    def results(self) -> list[Any]:
        """Each call's result, or its error, in order."""
        return [outcome.error or outcome.result() for outcome in self._queue.outcomes]

    def _begin(self) -> Self:
        self._queue.requests, self._queue.outcomes, self._queue.open = [], [], True
        return self


class Batch(_Gathering):
    """What `Game.batch` gives. Nothing is sent if its block raises."""

    def __enter__(self) -> Self:
        return self._begin()

    def __exit__(self, raised: object, *details: object) -> None:
        self._queue.open = False
        if raised is None:
            self._queue.send(self._check, deadline_in(self._queue.world.timeout))


class AsyncBatch(_Gathering):
    """What `AsyncGame.batch` gives. Nothing is sent if its block raises."""

    async def __aenter__(self) -> Self:
        return self._begin()

    async def __aexit__(self, raised: object, *details: object) -> None:
        self._queue.open = False
        if raised is None:
            world = self._queue.world
            await offload(world.host.worker, world.timeout, partial(self._queue.send, self._check))
