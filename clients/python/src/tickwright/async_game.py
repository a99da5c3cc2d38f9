"""A game whose calls are awaited."""

from collections.abc import Callable, Coroutine, Generator, Mapping
from functools import partial
from typing import Any, Generic, Self, TypeVar, Unpack

from .batch import AsyncBatch
from .catalogue import Method
from .client import Client, connect_world, join_world, launch_world
from .host import START_SECONDS
from .link.deadline import Deadline
from .namespace import Invoke
from .offload import offload
from .recipe import Folder, Joining, Overrides, Settings
from .subscription import AsyncSubscription
from .world import World

T = TypeVar("T")
G = TypeVar("G", bound="AsyncGame", covariant=True)


class AsyncGame(Client):
    """As `Game`, for asyncio. Cancelling a task cuts its `world.step` short."""

    @classmethod
    def launch(cls, game: Folder, **settings: Unpack[Settings]) -> "Opening[Self]":
        """As `tickwright.launch_async`, giving this class."""
        return Opening(cls, partial(launch_world, game, settings))

    @classmethod
    def connect(
        cls, url: str, *, token: str | None = None, timeout: float | None = None
    ) -> "Opening[Self]":
        """As `tickwright.connect_async`, giving this class."""
        return Opening(cls, partial(connect_world, url, token, timeout))

    @classmethod
    def join(cls, invite: str, **settings: Unpack[Joining]) -> "Opening[Self]":
        """As `tickwright.join_async`, giving this class."""
        return Opening(cls, partial(join_world, invite, settings))

    @staticmethod
    def _invoker(world: World) -> Invoke:
        return partial(_invoke, world)

    async def call(self, method: str | Mapping[str, Any], /, **params: Any) -> Any:
        """Calls a method by name, or performs one of `world.actions()`."""
        return await self._call(method, params)

    async def fork(self, seed: int | None = None) -> Self:
        """A copy that goes its own way, with different luck if it is given a seed."""
        return type(self)(await self._run(partial(self._world.spawn, "world.fork", seed=seed)))

    async def new_world(
        self,
        *,
        seed: int | None = None,
        options: Mapping[str, Any] | None = None,
        content: Overrides | None = None,
        log: bool = True,
    ) -> Self:
        """As `Game.new_world`."""
        create = partial(self._world.create, content, seed=seed, options=options, log=log)
        return type(self)(await self._run(create))

    def batch(self, *, check: bool = True) -> AsyncBatch:
        """As `Game.batch`, for an `async with` block. The calls inside are not awaited."""
        return AsyncBatch(self._world, check)

    async def subscribe(self, *types: str) -> AsyncSubscription:
        """This world's events from now on: those of the given types, or all."""
        return await self._run(partial(AsyncSubscription, self._world, types))

    async def close(self) -> None:
        """Frees this world. Closing the one that was launched ends the engine, and all the rest."""
        import asyncio

        await asyncio.to_thread(self._world.close)

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *exception: object) -> None:
        await self.close()

    def _run(self, work: Callable[[Deadline], T]) -> Coroutine[Any, Any, T]:
        return offload(self._world.host.worker, self.timeout, work)


async def _invoke(world: World, method: Method, params: dict[str, Any]) -> Any:
    timeout = world.take_timeout(method, params)
    send = partial(world.send, world.request(method, params))
    return await offload(world.host.worker, timeout, send)


class Opening(Generic[G]):
    """A game that is yet to start. Await it, or enter it with `async with`."""

    def __init__(self, kind: type[G], start: Callable[[Deadline], World]) -> None:
        self._kind = kind
        self._start = start

    def __await__(self) -> Generator[Any, None, G]:
        return self._kind((yield from offload(None, START_SECONDS, self._start).__await__()))

    async def __aenter__(self) -> G:
        self._game = await self
        return self._game

    async def __aexit__(self, *exception: object) -> None:
        await self._game.close()
