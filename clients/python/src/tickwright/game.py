"""A game whose calls block."""

from collections.abc import Mapping
from typing import Any, Self, Unpack

from .batch import Batch
from .client import Client, connect_world, launch_world
from .link.deadline import deadline_in
from .recipe import Folder, Overrides, Settings
from .subscription import Subscription


class Game(Client):
    """One world of a game. Each plugin and mod is an attribute: `game.player.move(...)`.

    Every method also takes `actor=` and `timeout=`. A game may be shared between threads, and
    pickled; `copy.deepcopy` forks it.
    """

    @classmethod
    def launch(cls, game: Folder, **settings: Unpack[Settings]) -> Self:
        """As `tickwright.launch`, giving this class."""
        return cls(launch_world(game, settings))

    @classmethod
    def connect(cls, url: str, *, token: str | None = None, timeout: float | None = None) -> Self:
        """As `tickwright.connect`, giving this class."""
        return cls(connect_world(url, token, timeout))

    def call(self, method: str | Mapping[str, Any], /, **params: Any) -> Any:
        """Calls a method by name, or performs one of `world.actions()`."""
        return self._call(method, params)

    def fork(self, seed: int | None = None) -> Self:
        """A copy that goes its own way, with different luck if it is given a seed."""
        return type(self)(self._world.spawn("world.fork", deadline_in(self.timeout), seed=seed))

    def new_world(
        self,
        *,
        seed: int | None = None,
        options: Mapping[str, Any] | None = None,
        content: Overrides | None = None,
        log: bool = True,
    ) -> Self:
        """A fresh world in the same engine.

        content: changes for this world alone, such as `{"item": {"turnip": {"price": 40}}}`.
        log: whether to keep the commands that a replay needs.
        """
        deadline = deadline_in(self.timeout)
        start = {"seed": seed, "options": options, "log": log}
        return type(self)(self._world.create(content, deadline, **start))

    def batch(self, *, check: bool = True) -> Batch:
        """Gathers the calls in a `with` block, and sends them together as it ends.

        check: whether to raise the first of their errors then.
        """
        return Batch(self._world, check)

    def subscribe(self, *types: str) -> Subscription:
        """This world's events from now on: those of the given types, or all."""
        return Subscription(self._world, types, deadline_in(self.timeout))

    def close(self) -> None:
        """Frees this world. Closing the one that was launched ends the engine, and all the rest."""
        self._world.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()
