"""A stretch of play, to be looked at afterwards."""

import json
import os
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

from ..extras import need
from ..link.deadline import deadline_in
from ..world import MAIN
from .pictures import Gif, animate
from .playback import Diverged, play_back
from .sampling import Readings, check_count, history
from .tables import event_table

if TYPE_CHECKING:
    from pandas import DataFrame
    from PIL.Image import Image

    from ..game import Game

MAX_FRAMES = 2000
# Ticks in one step when only events are wanted: few enough for the engine to drop none.
EVENT_STRIDE = 200


class Episode:
    """Each method plays the episode again in a world of its own, so its engine must be running.

    In a `with` block it covers what the world does in that block. Recording costs nothing there,
    because the world's log already holds all that is needed.
    """

    def __init__(
        self, game: "Game", replay: Mapping[str, Any] | str | os.PathLike[str] | None = None
    ) -> None:
        if replay is None:
            replay = game.call("replay.get")
        read: Any = replay if isinstance(replay, Mapping) else json.loads(Path(replay).read_bytes())
        if not isinstance(read, Mapping) or read.get("format") != "tickwright-replay":
            raise ValueError("Expected a replay, as `game.replay.get()` gives.")
        if (found := read["game"]["id"]) != (own := game._world.host.catalogue.game_id):
            raise Diverged(f'Expected a replay of "{own}", found one of "{found}".')
        self.replay: Mapping[str, Any] = read
        self._game = game
        # The world where the episode begins, and the commands before that, if not the replay's.
        self._start: Game | None = None
        self._skip = 0
        self._recording = False

    def __enter__(self) -> Self:
        self._start = self._game.fork()
        self.replay = self._start.call("replay.get")
        self._recording = True
        return self

    def __exit__(self, kind: object, *exception: object) -> None:
        self._recording = False
        if kind is not None and not self._game._world.host.connection.wire.alive:
            return
        before, self.replay = self.replay, self._game.call("replay.get")
        self._skip = len(before["log"])
        later = self.replay["log"][self._skip :]
        if not (
            self.replay["start"] == before["start"]
            and self.replay["log"][: self._skip] == before["log"]
            and (later[0] if later else self.replay)["tick"] >= before["tick"]
        ):
            # A reset, restore or load gave the world another past.
            self._start, self._skip = None, 0

    def gif(
        self,
        path: str | os.PathLike[str] | None = None,
        *,
        every: int = 2,
        commands: bool = True,
        fps: float = 10,
        scale: int = 2,
        whole: bool = False,
        progress: bool | None = None,
    ) -> Gif:
        """An animation, also written to `path` if there is one.

        every: ticks between frames.
        commands: whether to add a frame after each command.
        whole: whether to show the whole place instead of the camera's view.
        """
        need("PIL.Image", "A GIF")
        check_count("scale", scale, 1)
        if not 0 < fps <= 50:
            raise ValueError(f"fps: expected above 0 and at most 50, found {fps!r}")
        check_count("every", every, 1)
        with self._begin() as game:
            ticks = self.replay["tick"] - game.call("world.status")["tick"]
        count = ticks // every + commands * (len(self.replay["log"]) - self._skip)
        if count > MAX_FRAMES:
            raise ValueError(
                f"Expected at most {MAX_FRAMES} frames, found {count}. "
                "Raise `every`, or give `commands=False`."
            )

        def pictures() -> Iterator["Image"]:
            for game in self._play(every, commands, progress):
                yield game.picture(whole=whole)

        gif = animate(pictures(), fps, scale)
        if path is not None:
            gif.save(path)
        return gif

    def history(
        self,
        readings: Readings,
        *,
        every: int = 20,
        commands: bool = True,
        progress: bool | None = None,
    ) -> "DataFrame":
        """As `game.history`, with a row after each command too unless `commands` is false."""
        check_count("every", every, 1)
        return history(self._play(every, commands, progress), readings)

    def events(self, *types: str, progress: bool | None = None) -> "DataFrame":
        """A row for each event of these types, or of any."""
        need("pandas", "A table")
        events: list[Any] = []
        for _ in self._play(EVENT_STRIDE, False, progress, events):
            pass
        return event_table(event for event in events if not types or event["type"] in types)

    def _play(
        self, every: int, commands: bool, progress: bool | None, events: list[Any] | None = None
    ) -> Iterator["Game"]:
        return play_back(
            self._begin(),
            self.replay,
            self._skip,
            every=every,
            commands=commands,
            progress=progress,
            events=events,
        )

    def _begin(self) -> "Game":
        if self._recording:
            raise RuntimeError("The episode is still being recorded. Use it after the block.")
        if self._start:
            return self._start.fork()
        world = self._game._world
        deadline = deadline_in(world.timeout)
        start = self.replay["start"]
        # The world that was recorded may have been closed since, and only the default one lasts.
        main = type(world)(world.host, MAIN, world.timeout)
        return type(self._game)(main.spawn("world.create", deadline, log=False, **start))
