"""What generated clients are written in.

They only declare: at run time every method comes from the running engine's own description, so a
client that is out of date cannot call anything wrongly. A method is declared once, and its type
follows from whether its game blocks or is awaited.
"""

from collections.abc import Callable, Coroutine
from typing import Any, Concatenate, Generic, ParamSpec, TypedDict, TypeVar, overload

from .async_game import AsyncGame, Opening
from .game import Game
from .recipe import Folder, Settings
from .record import Record

__all__ = [
    "AsyncGame",
    "Awaited",
    "Blocking",
    "Call",
    "Folder",
    "Game",
    "Method",
    "Methods",
    "Mode",
    "Opening",
    "Record",
    "Settings",
]

P = ParamSpec("P")
R = TypeVar("R")


class Blocking:
    """The mode of a `Game`."""


class Awaited:
    """The mode of an `AsyncGame`."""


Mode = TypeVar("Mode")


class Call(TypedDict, total=False):
    """The keywords that every method takes."""

    actor: str | None
    timeout: float | None


class Methods(Generic[Mode]):
    """A group of declarations."""


class Method(Generic[P, R]):
    """Marks a declaration."""

    def __init__(self, declaration: Callable[Concatenate[Any, P], R]) -> None:
        self._declaration = declaration

    @overload
    def __get__(self, group: Methods[Blocking], owner: object) -> Callable[P, R]: ...
    @overload
    def __get__(
        self, group: Methods[Awaited], owner: object
    ) -> Callable[P, Coroutine[Any, Any, R]]: ...
    def __get__(self, group: object, owner: object) -> object:
        return self._declaration
