"""A running engine: the connection to it, its methods, and how it was launched."""

import os
import weakref
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Self

from .catalogue import Catalogue
from .errors import LoadError, error_from
from .link.connection import Connection
from .link.deadline import Deadline
from .link.pipe import Pipe
from .link.wire import Wire
from .recipe import Recipe
from .runtime import engine_command, engine_environment

# A checkout's first launch downloads the engine's dependencies.
START_SECONDS = 300

_DISCOVER = b'{"jsonrpc":"2.0","id":1,"method":"rpc.discover"}\n'
_shared: "weakref.WeakValueDictionary[Recipe, Host]" = weakref.WeakValueDictionary()


class Host:
    """Shared by a game and the worlds made from it. A launched one ends when they are all gone."""

    def __init__(self, wire: Wire, recipe: Recipe | None, deadline: Deadline) -> None:
        self.recipe = recipe
        self.connection = Connection(wire)
        try:
            reply = self.connection.exchange(_DISCOVER, deadline)
            if "error" in reply:
                raise error_from(reply["error"])
            self.catalogue = Catalogue(reply["result"])
        except BaseException:
            self.connection.close()
            raise
        # Makes asyncio's calls, in order. Its thread starts with the first of them.
        self.worker = ThreadPoolExecutor(1, "tickwright-asyncio")

    @classmethod
    def launch(cls, recipe: Recipe, flags: Sequence[str], deadline: Deadline) -> Self:
        return cls._start(["rpc", *recipe.flags, *flags, "--", recipe.game], {}, recipe, deadline)

    @classmethod
    def join(cls, invite: str, flags: Sequence[str], token: str | None, deadline: Deadline) -> Self:
        """An engine that is a client of a match."""
        secrets = {} if token is None else {"TICKWRIGHT_ACCOUNT": token}
        return cls._start(["join", *flags, "--", invite], secrets, None, deadline)

    @classmethod
    def _start(
        cls, words: list[str], variables: dict[str, str], recipe: Recipe | None, deadline: Deadline
    ) -> Self:
        if os.name != "posix":
            raise LoadError("An engine needs Linux or macOS. Run `tickwright serve`, and connect.")
        environment = engine_environment() | {"NO_COLOR": "1"} | variables
        pipe = Pipe([*engine_command(recipe.binary if recipe else None), *words], environment)
        host = cls(pipe, recipe, deadline)
        pipe.output.start_logging()
        return host

    @classmethod
    def connect(cls, url: str, token: str | None, deadline: Deadline) -> Self:
        # Loading the library would add to every launch.
        from .link.websocket import WebSocket

        return cls(WebSocket(url, token), None, deadline)

    @classmethod
    def shared(cls, recipe: Recipe) -> "Host":
        """One engine for all the worlds that this process unpickles from the same recipe."""
        host = _shared.get(recipe)
        if host is None or not host.connection.wire.alive:
            host = _shared[recipe] = cls.launch(recipe, (), Deadline(START_SECONDS))
        return host
