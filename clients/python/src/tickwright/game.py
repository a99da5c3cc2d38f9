"""A game whose calls block."""

import os
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, Self, Unpack

from .batch import Batch
from .client import Client, connect_world, join_world, launch_world
from .extras import need
from .link.deadline import deadline_in
from .notebook import pictures, sampling, tables
from .notebook.episode import Episode
from .recipe import Folder, Joining, Overrides, Settings
from .subscription import Subscription

if TYPE_CHECKING:
    from pandas import DataFrame
    from PIL.Image import Image

    from .notebook.view import View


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

    @classmethod
    def join(cls, invite: str, **settings: Unpack[Joining]) -> Self:
        """As `tickwright.join`, giving this class."""
        return cls(join_world(invite, settings))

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

    def picture(self, *, scale: int = 1, whole: bool = False, actor: str | None = None) -> "Image":
        """The current frame: the camera's view, or the `whole` place."""
        return pictures.picture(self._world, scale=scale, whole=whole, actor=actor)

    def view(
        self,
        *,
        playing: bool = False,
        speed: float = 1,
        height: int = 480,
        actor: str | None = None,
    ) -> "View":
        """The live viewer, as a Jupyter widget. Time runs only while it is `playing`."""
        need("anywidget", "game.view()")
        from .notebook.view import View

        return View(self, actor, playing=playing, speed=speed, height=height)

    def entities(self, *components: str) -> "DataFrame":
        """A row for each entity that has all of these components, by id."""
        return tables.entity_table(self._world, components)

    def run(self, ticks: int, *, progress: bool | None = None) -> list[Any]:
        """Steps the world, with a progress bar if that takes long. Gives the latest events."""
        return sampling.run(self, ticks, progress)

    def history(
        self,
        readings: sampling.Readings,
        *,
        ticks: int,
        every: int = 1,
        progress: bool | None = None,
    ) -> "DataFrame":
        """Steps the world, and takes readings now and after every so many ticks. A row for each.

        readings: expressions such as `item.count("gold")`, or a dict that gives each column an
            expression or a function of the game.
        """
        return sampling.history(sampling.stepping(self, ticks, every, progress), readings)

    def episode(self, replay: Mapping[str, Any] | str | os.PathLike[str] | None = None) -> Episode:
        """This world's play so far; or that in a `with` block; or a replay's, or a replay file's.

        It gives a GIF, a history or its events.
        """
        return Episode(self, replay)

    def close(self) -> None:
        """Frees this world. Closing the one that was launched ends the engine, and all the rest."""
        self._world.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()
