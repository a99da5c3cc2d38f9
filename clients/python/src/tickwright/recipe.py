"""How to launch a game, in a form that holds in another process or folder."""

import os
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any, Self, TypedDict

Folder = str | os.PathLike[str]
# Changes to content, by kind and then by id.
Overrides = Mapping[str, Mapping[str, Any]]


class Settings(TypedDict, total=False):
    """The keywords of `launch`."""

    seed: int | None
    options: Mapping[str, Any] | None
    content: Overrides | None
    mods: Folder | Iterable[Folder] | None
    trust: str | Iterable[str] | None
    saves: Folder | None
    binary: Folder | None
    timeout: float | None


class Joining(TypedDict, total=False):
    """The keywords of `join`."""

    name: str | None
    spectate: bool
    token: str | None
    game: Folder | None
    mods: Folder | Iterable[Folder] | None
    timeout: float | None


@dataclass(frozen=True)
class Recipe:
    """What all the worlds of one engine have in common."""

    game: str
    flags: tuple[str, ...]
    binary: str | None = None

    @classmethod
    def of(cls, game: Folder, settings: Settings) -> Self:
        # The generated clients are built on the classes that import this module.
        from .games import CLIENTS

        if not isinstance(game, str) or (game not in CLIENTS and os.path.exists(_absolute(game))):
            game = _absolute(game)
        flags = [f"--mods={_absolute(path)}" for path in _listed(settings.get("mods"))]
        flags += [f"--saves={_absolute(path)}" for path in _listed(settings.get("saves"))]
        flags += [f"--trust={mod}" for mod in _listed(settings.get("trust"))]
        binary = settings.get("binary")
        return cls(game, tuple(flags), None if binary is None else _absolute(binary))


def _absolute(path: Folder) -> str:
    return os.path.abspath(os.path.expanduser(path))


def _listed(given: Folder | Iterable[Folder] | None) -> Iterable[Folder]:
    return [given] if isinstance(given, str | os.PathLike) else given or []
