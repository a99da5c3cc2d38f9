"""Stands between embedded viewers and a world, and runs its clock."""

import contextlib
import threading
import time
from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any

from ..codec import encode
from ..errors import Disconnected, TickwrightError
from ..link.deadline import deadline_in
from ..subscription import Subscription

if TYPE_CHECKING:
    from ..game import Game

FRAME_SECONDS = 1 / 30
# After a longer stall, such as a long call from the notebook, the lost time is let go.
MAX_LAG_SECONDS = 0.25


class Relay:
    """Answers viewers' requests, and sends them each change to the world, whoever made it.

    It watches the world's hash instead of subscribing to its scene. An engine describes the scene
    after every command for a subscriber, which would slow the notebook's own loops many times over.
    """

    def __init__(self, game: "Game", actor: str | None, send: Callable[[Any], None]) -> None:
        # Ticks a second.
        self.rate = 0.0
        self._game = game
        self._actor = {} if actor is None else {"actor": actor}
        self._send = send
        self._lock = threading.RLock()
        self._viewers: set[str] = set()
        self._events: Subscription | None = None
        self._language: str | None = None
        self._hash = self._scene = None

    def receive(self, viewer: str, request: Mapping[str, Any]) -> None:
        with self._lock:
            try:
                if request["method"] == "world.subscribe":
                    reply = {"result": self._join(viewer, request.get("params") or {})}
                else:
                    reply = self._forward(request)
                    self._flush()
            except Disconnected:
                return self.close()
            except TickwrightError as error:
                reply = {"error": {"code": getattr(error, "code", -32603), "message": str(error)}}
            if "id" in request:
                self._send({"to": viewer, "rpc": {**reply, "jsonrpc": "2.0", "id": request["id"]}})

    def leave(self, viewer: str) -> None:
        with self._lock:
            self._viewers.discard(viewer)
            if not self._viewers and self._events:
                self._events.close()
                self._events = None

    def close(self) -> None:
        with self._lock:
            self._viewers.clear()
            self.leave("")
            self._send({"ended": True})

    def _join(self, viewer: str, params: Mapping[str, Any]) -> dict[str, Any]:
        # The viewers share one scene, so they all follow the latest choice of language.
        self._language, self._hash = params.get("language"), None
        if self._events:
            self._flush()
        else:
            self._hash = self._game.call("world.hash")
            self._scene = self._game.call("world.scene", language=self._language, **self._actor)
            self._events = self._game.subscribe()
            threading.Thread(
                target=self._watch, args=[self._events], name="tickwright-view", daemon=True
            ).start()
        self._viewers.add(viewer)
        return {"tick": self._game.call("world.status")["tick"], "scene": self._scene}

    def _forward(self, request: Mapping[str, Any]) -> dict[str, Any]:
        world = self._game._world
        params = {**self._actor, **(request.get("params") or {}), "world": world.id}
        message = {"jsonrpc": "2.0", "id": 1, "method": request["method"], "params": params}
        line = encode(message, "request") + b"\n"
        return dict(world.host.connection.exchange(line, deadline_in(world.timeout)))

    def _watch(self, events: Subscription) -> None:
        """Runs for as long as the viewers that `events` was opened for."""
        owed, last = 0.0, time.monotonic()
        while self._events is events:
            time.sleep(FRAME_SECONDS)
            now = time.monotonic()
            owed, last = owed + min(now - last, MAX_LAG_SECONDS) * self.rate, now
            # A timeout or a busy server costs one frame.
            with self._lock, contextlib.suppress(TickwrightError):
                if self._events is not events:
                    return
                try:
                    ticks, owed = divmod(owed, 1)
                    if ticks and self.rate:
                        self._game.call("world.step", ticks=int(ticks))
                    self._flush()
                except Disconnected:
                    return self.close()

    def _flush(self) -> None:
        if not self._events:
            return
        hash = self._game.call("world.hash")
        events = self._events.take()
        if hash == self._hash and not events:
            return
        scene = self._game.call("world.scene", language=self._language, **self._actor)
        patch = _merge_patch(self._scene, scene)
        self._hash, self._scene = hash, scene
        if patch or events:
            # A loop in the notebook can outrun any viewer, which would play each sound and toast.
            news = [event for event in events[:-50] if event["type"] == "contentChange"][:1]
            tick = self._game.call("world.status")["tick"]
            update = {"tick": tick, "events": news + events[-50:]}
            update |= {"patch": patch} if patch else {}
            self._send({"rpc": {"jsonrpc": "2.0", "method": "world.update", "params": update}})


def _merge_patch(before: Any, after: Any) -> Any:
    """The JSON Merge Patch that turns one into the other."""
    if not (isinstance(before, dict) and isinstance(after, dict)):
        return after
    changed = (key for key in after if key not in before or before[key] != after[key])
    patch = {key: _merge_patch(dict.get(before, key), after[key]) for key in changed}
    return patch | {key: None for key in before if key not in after}
