"""One engine process, and the worlds of an environment that live in it."""

import base64
import operator
import weakref
from binascii import a2b_base64
from collections.abc import Callable, Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..codec import encode
from ..errors import error_from
from ..game import Game
from ..link.deadline import deadline_in
from ..recipe import Folder
from .engine import start_engine
from .layout import Layout
from .settings import EnvSettings

# JSON numbers hold 53 bits, and a set adds to the seed.
SEEDS = 2**52

Reply = tuple[bytearray, Sequence[str]]


class Checkpoint:
    """A moment of an episode. The engine frees it when this is dropped."""

    def __init__(self, shard: "Shard") -> None:
        self.shard = weakref.ref(shard)
        params = {"checkpoint": shard.call("env.checkpoint")["checkpoint"]}
        self.request = shard.request("env.restore", params)
        self._release = weakref.finalize(self, shard.forget, params)
        self._release.atexit = False


class Shard:
    def __init__(
        self, game: Folder | Game, count: int, settings: EnvSettings, *, solo: bool
    ) -> None:
        """With `solo`, only one actor acts: the one in the settings, or else the game's first."""
        self.count = count
        self._options = settings.get("options") or {}
        self._levels = settings.get("levels")
        self._launched = game if isinstance(game, Game) else start_engine(game, settings)
        try:
            self._open(settings, solo)
        except BaseException:
            self.close()
            raise

    def _open(self, settings: EnvSettings, solo: bool) -> None:
        record = settings.get("record", True)
        # Grids are sized by this world, so it is the same in every shard.
        self.game = self._launched.new_world(
            options=self.start(0, 0, None)["options"], content=settings.get("content"), log=record
        )
        world = self.game._world
        self._connection = connection = world.host.connection
        self._world = b'"world":%b,' % encode(world.id, "world")
        self._step = b'{"jsonrpc":"2.0","id":1,"method":"env.step","params":{%b"actions":[%%b]}}\n'
        self._step %= self._world
        self.forget = _releaser(weakref.ref(connection))
        actors = settings.get("actors")
        if solo and actors is None:
            actors = self.game.call("game.actors")[:1]
        if solo and len(actors or ()) != 1:
            raise ValueError(f"actors: expected one, found {actors!r}. Use make_parallel for more.")
        choices = {
            "id": settings.get("env"),
            "count": self.count,
            "observe": settings.get("observation"),
            "actors": actors,
            "set": settings.get("split"),
            "limit": settings.get("max_steps"),
            "frameSkip": settings.get("frame_skip"),
            "mask": settings.get("action_mask", True),
            "note": record,
        }
        self.layout = Layout(self.game.call("env.open", **choices))
        # JSON allows padding, so a look-up writes a list of actions far faster than an encoder.
        width = len(str(len(self.layout.actions)))
        self._numerals = np.array([b"%*d," % (width, i) for i in range(len(self.layout.actions))])

    def start(self, index: int, seed: int, options: Mapping[str, Any] | None) -> dict[str, Any]:
        """What asks for a new episode."""
        seed %= SEEDS
        level = {} if self._levels is None else self._levels[seed % len(self._levels)]
        chosen = {"level": level} if isinstance(level, str) else level
        merged = {**self._options, **chosen, **(options or {})}
        return {"index": index, "seed": seed, "options": merged}

    def request(self, method: str, params: Mapping[str, Any]) -> bytes:
        message = b'{"jsonrpc":"2.0","id":1,"method":"%b","params":{%b%b}\n'
        return message % (method.encode(), self._world, encode(params, method)[1:])

    def call(self, method: str, **params: Any) -> Any:
        return self.game.call(method, **params)

    def ask(self, request: bytes, meanwhile: Callable[[], object] | None = None) -> Reply:
        """Sends a request that is answered with records."""
        reply = self._connection.exchange(request, deadline_in(self.game.timeout), meanwhile)
        if "error" in reply:
            raise error_from(reply["error"])
        result = reply["result"]
        return bytearray(a2b_base64(result["data"])), result.get("texts", ())

    def step_request(self, actions: NDArray[np.integer[Any]]) -> bytes:
        listed: bytes = self._numerals[actions].tobytes()
        return self._step % listed[:-1]

    def step_one(self, action: Any) -> Reply:
        return self.ask(self._step % (b"%d" % self.index_of(action)))

    def index_of(self, action: Any) -> int:
        index = -1 if isinstance(action, str) else operator.index(action)
        if 0 <= index < len(self.layout.actions):
            return index
        last = len(self.layout.actions) - 1
        raise ValueError(f"expected an action from 0 to {last}, found {action!r}")

    def restore(self, checkpoint: Checkpoint) -> Reply:
        if checkpoint.shard() is not self:
            raise ValueError("The checkpoint is another environment's.")
        return self.ask(checkpoint.request)

    def masks(self) -> NDArray[np.bool_]:
        """A row for each actor of each world."""
        flat = np.frombuffer(base64.b64decode(self.call("env.masks")), np.uint8)
        return flat.astype(np.bool_).reshape(-1, len(self.layout.actions))

    def render(self, mode: str) -> list[Any]:
        """A picture or a text for each world."""
        if mode == "ansi":
            return list(self.call("env.texts"))
        return [
            np.frombuffer(base64.b64decode(frame.data), np.uint8)
            .reshape(frame.height, frame.width, 4)[..., :3]
            .copy()
            for frame in self.call("env.frames")
        ]

    def close(self) -> None:
        self._launched.close()

    def __reduce__(self) -> tuple[Any, ...]:
        raise TypeError(
            "An environment cannot be copied or pickled. Use checkpoint() and restore(), "
            "or make another where it is needed."
        )


def _releaser(reference: Callable[[], Any]) -> Callable[[Mapping[str, Any]], None]:
    """A checkpoint that is still held must not keep its engine running."""

    def release(params: Mapping[str, Any]) -> None:
        if connection := reference():
            connection.defer_call("world.release", params)

    return release


def draw_seed(generator: np.random.Generator) -> int:
    return int(generator.integers(SEEDS))
