"""Plays a replay again, stopping wherever there is something to see."""

from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING, Any

from ..errors import CallError, TickwrightError
from ..progress import progress_bar

if TYPE_CHECKING:
    from ..game import Game


class Diverged(TickwrightError):
    """A replay does not play as it was recorded: the game or its mods are not the same."""


def play_back(
    game: "Game",
    replay: Mapping[str, Any],
    skip: int,
    *,
    every: int,
    commands: bool,
    progress: bool | None,
    events: list[Any] | None = None,
) -> Iterator["Game"]:
    """Takes `game` to the replay's end and closes it. It has had the first `skip` commands.

    Stops at the start, after every so many ticks, after each command if `commands`, and at the end.
    """
    start = tick = game.call("world.status")["tick"]
    log = replay["log"][skip:]
    heard = None if events is None else game.subscribe()
    shown = True
    try:
        yield game
        with progress_bar(replay["tick"] - start + len(log), "step", progress) as advance:
            for step in [*log, None]:
                while tick < (goal := (step or replay)["tick"]):
                    ticks = min(goal - tick, every - (tick - start) % every)
                    tick = game.call("world.step", ticks=ticks)["tick"]
                    advance(ticks)
                    if shown := (tick - start) % every == 0:
                        yield game
                    if heard and events is not None:
                        events += heard.take()
                if step is None:
                    break
                if step["method"] == "world.reseed":
                    with game:
                        game = game.fork(step["params"]["seed"])
                    heard = heard and game.subscribe()
                else:
                    _perform(game, step)
                advance(1)
                if heard and events is not None:
                    events += heard.take()
                if shown := commands:
                    yield game
        if (found := game.call("world.hash")) != replay["hash"]:
            raise Diverged(f"The replay should end with the hash {replay['hash']}, found {found}.")
        if not shown:
            yield game
    finally:
        game.close()


def _perform(game: "Game", step: Mapping[str, Any]) -> None:
    actor = {"actor": step["actor"]} if "actor" in step else {}
    if step["method"] == "world.reload":
        raise Diverged("The game's files were reloaded in this replay. Use `tickwright replay`.")
    try:
        game.call(step, **actor)
    except CallError as error:
        where = f"{step['method']} at tick {step['tick']}"
        raise Diverged(f"The replay does not play as it was recorded: {where}: {error}") from None
