"""Runs a world for a long time, and takes readings of it."""

import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import TYPE_CHECKING, Any

from ..extras import need
from ..link.mail import MAX_UNREAD
from ..progress import progress_bar
from .tables import indexed

if TYPE_CHECKING:
    from pandas import DataFrame

    from ..game import Game

# What to read: expressions, or column names with an expression or a function of the game for each.
Readings = str | Iterable[str] | Mapping[str, "str | Callable[[Any], Any]"]

# About how long one part of a long run takes, so that its bar moves.
SLICE_SECONDS = 0.1


def check_count(name: str, value: int, least: int) -> None:
    if isinstance(value, bool) or not hasattr(value, "__index__") or value < least:
        raise ValueError(f"{name}: expected a whole number, at least {least}, found {value!r}")


def run(game: "Game", ticks: int, progress: bool | None) -> list[Any]:
    check_count("ticks", ticks, 0)
    events: deque[Any] = deque(maxlen=MAX_UNREAD)
    size = 64
    with progress_bar(ticks, "tick", progress) as advance:
        while ticks > 0:
            part, began = min(size, ticks), time.monotonic()
            stepped = game.call("world.step", ticks=part)
            events.extend(stepped["events"])
            roomy = len(stepped["events"]) < 1000 and time.monotonic() - began < SLICE_SECONDS
            size = part * 2 if roomy else max(part // 2, 1)
            ticks -= part
            advance(part)
    return list(events)


def stepping(game: "Game", ticks: int, every: int, progress: bool | None) -> Iterator["Game"]:
    """The game now, after every so many ticks, and at the end."""
    check_count("ticks", ticks, 0)
    check_count("every", every, 1)
    yield game
    with progress_bar(ticks, "tick", progress) as advance:
        for done in range(0, ticks, every):
            part = min(every, ticks - done)
            game.call("world.step", ticks=part)
            advance(part)
            yield game


def history(moments: Iterable["Game"], readings: Readings) -> "DataFrame":
    need("pandas", "A history")
    if not isinstance(readings, Mapping):
        readings = {text: text for text in ([readings] if isinstance(readings, str) else readings)}
    rows = []
    for game in moments:
        row = {
            name: game.call("rule.eval", expression=read) if isinstance(read, str) else read(game)
            for name, read in readings.items()
        }
        rows.append(row | {"tick": game.call("world.status")["tick"]})
    return indexed(rows, "tick")
