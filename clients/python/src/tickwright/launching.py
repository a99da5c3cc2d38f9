"""The ways to get a game."""

from collections.abc import Callable
from typing import Unpack, cast

from .async_game import AsyncGame, Opening
from .game import Game
from .games import CLIENTS, Launch, LaunchAsync
from .recipe import Folder, Joining, Settings


def _typed_by_game(function: Callable[..., Game]) -> Launch:
    return cast(Launch, function)


def _typed_by_game_async(function: Callable[..., Opening[AsyncGame]]) -> LaunchAsync:
    return cast(LaunchAsync, function)


@_typed_by_game
def launch(game: Folder, **settings: Unpack[Settings]) -> Game:
    """Starts an engine, which ends when the game is closed or dropped, or Python ends.

    game: a built-in game's name, or a folder.
    seed: the world's seed.
    options: the options that the game declares.
    content: changes to content, such as `{"item": {"turnip": {"price": 40}}}`.
    mods: a mod's folder or a folder of mods, or several.
    trust: the ids of mods to run outside the sandbox.
    saves: the saves folder.
    binary: the engine's or a packed game's executable, to run instead of this package's engine.
    timeout: seconds that each call may take.
    """
    return CLIENTS.get(game, (Game, AsyncGame))[0].launch(game, **settings)


@_typed_by_game_async
def launch_async(game: Folder, **settings: Unpack[Settings]) -> Opening[AsyncGame]:
    """As `launch`, for `await` or `async with`."""
    return CLIENTS.get(game, (Game, AsyncGame))[1].launch(game, **settings)


def connect(url: str, *, token: str | None = None, timeout: float | None = None) -> Game:
    """Joins a game that `tickwright play` or `tickwright serve` is running.

    url: the address that it printed, such as `http://127.0.0.1:7420/#token=TOKEN`.
    token: the token, if the address has none.
    timeout: seconds that each call may take.
    """
    return Game.connect(url, token=token, timeout=timeout)


def connect_async(
    url: str, *, token: str | None = None, timeout: float | None = None
) -> Opening[AsyncGame]:
    """As `connect`, for `await` or `async with`."""
    return AsyncGame.connect(url, token=token, timeout=timeout)


def join(invite: str, **settings: Unpack[Joining]) -> Game:
    """Takes a seat in a match, with an engine of its own, as any player does.

    A command returns once it has happened in a turn. `game.match.wait()` waits for the next.

    invite: the match's address.
    name: what the other players see.
    spectate: whether to watch, and take no seat.
    token: an account's. Without one, the player is anonymous.
    game: the game's folder, unless it is a built-in game.
    mods: the match's mods, as for `launch`.
    timeout: seconds that each call may take.
    """
    return Game.join(invite, **settings)


def join_async(invite: str, **settings: Unpack[Joining]) -> Opening[AsyncGame]:
    """As `join`, for `await` or `async with`."""
    return AsyncGame.join(invite, **settings)
