"""Many worlds as a Gymnasium vector environment."""

from collections.abc import Sequence
from typing import Any, Self, Unpack

import gymnasium
import numpy as np
from gymnasium.utils import seeding
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from ..recipe import Folder
from .fleet import Fleet, Start
from .settings import RENDER_MODES, EnvSettings
from .shard import draw_seed

Flags = NDArray[np.bool_]


class GameVectorEnv(VectorEnv[Any, Any, Any]):
    """What `tickwright.make_vec` gives. It plays as `SyncVectorEnv` over `make_env` would."""

    metadata = {  # noqa: RUF012
        "render_modes": list(RENDER_MODES),
        "render_fps": 10,
        "autoreset_mode": AutoresetMode.NEXT_STEP,
    }

    def __init__(
        self,
        game: Folder,
        num_envs: int = 1,
        *,
        shards: int | None = None,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        max_episode_steps: int | None = None,
        **settings: Unpack[EnvSettings],
    ) -> None:
        if num_envs < 1:
            raise ValueError(f"num_envs: expected at least 1, found {num_envs}")
        self.autoreset_mode = AutoresetMode(autoreset_mode)
        self.metadata = self.metadata | {"autoreset_mode": self.autoreset_mode}
        lean: EnvSettings = {"record": False, "action_mask": False, "max_steps": max_episode_steps}
        self._fleet = Fleet(game, num_envs, shards, lean | settings)
        self._layout = layout = self._fleet.shards[0].layout
        self.num_envs = num_envs
        self.pids = tuple(shard.game.pid for shard in self._fleet.shards)
        self.action_names = tuple(layout.actions)
        self.render_mode = settings.get("render_mode")
        self.single_action_space = gymnasium.spaces.Discrete(len(layout.actions))
        self.single_observation_space = layout.observation_space()
        self.action_space = batch_space(self.single_action_space, num_envs)
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        # Each world draws its episodes' seeds by itself, so sharding cannot change them.
        self._generators: dict[int, np.random.Generator] = {}
        self._everyone = np.ones(num_envs, np.bool_)
        self._ended = ~self._everyone

    def reset(
        self,
        *,
        seed: int | Sequence[int | None] | None = None,
        options: dict[str, Any] | None = None,
    ) -> tuple[Any, dict[str, Any]]:
        """`options` are the game's own, and perhaps `reset_mask`: the worlds to reset."""
        count = self.num_envs
        if isinstance(seed, int | np.integer):
            super().reset(seed=int(seed))
            seed = range(seed, seed + count)
        seeds = [None] * count if seed is None else seed
        if len(seeds) != count:
            raise ValueError(f"seed: expected {count} seeds, found {len(seeds)}")
        options = dict(options or {})
        chosen = np.asarray(options.pop("reset_mask", self._everyone))
        if chosen.shape != (count,) or chosen.dtype != np.bool_:
            raise ValueError(f"reset_mask: expected {count} booleans, found {chosen!r}")
        starts = [self._start(i, seeds[i], options) for i in np.flatnonzero(chosen).tolist()]
        data, texts = self._fleet.ask(starts)
        self._ended &= ~chosen
        records = np.frombuffer(data, self._layout.dtype)
        return self._layout.many(records, texts), self._layout.infos(records, chosen)

    def step(self, actions: Any) -> tuple[Any, NDArray[np.float64], Flags, Flags, dict[str, Any]]:
        layout, mode = self._layout, self.autoreset_mode
        if len(self._generators) < self.num_envs:
            raise gymnasium.error.ResetNeeded("Call reset before the first step.")
        indexes = self._checked(actions)
        if mode is AutoresetMode.DISABLED and self._ended.any():
            ended = np.flatnonzero(self._ended).tolist()
            raise gymnasium.error.ResetNeeded(f"Reset the environments {ended} with reset_mask.")
        data, texts = self._fleet.ask(self._restarts(self._ended), indexes)
        records = np.frombuffer(data, layout.dtype)
        rewards = records["reward"].copy()
        terminations, truncations = records["terminated"].copy(), records["truncated"].copy()
        self._ended = over = terminations | truncations
        finals: dict[str, Any] = {}
        if mode is AutoresetMode.SAME_STEP and over.any():
            last = np.full(self.num_envs, None, object)
            for i in np.flatnonzero(over).tolist():
                last[i] = layout.one(data, texts, i)
            finals = {"final_obs": last, "final_info": layout.infos(records, over)}
            finals |= {f"_{key}": over.copy() for key in finals}
            data, texts = self._fleet.ask(self._restarts(over))
            records = np.frombuffer(data, layout.dtype)
            self._ended = ~self._everyone
        infos = layout.infos(records, self._everyone) | finals
        return layout.many(records, texts), rewards, terminations, truncations, infos

    def action_masks(self) -> Flags:
        """For each environment and action, whether it would be carried out now."""
        return np.concatenate([shard.masks() for shard in self._fleet.shards])

    def render(self) -> tuple[Any, ...] | None:
        if (mode := self.render_mode) is None:
            return None
        return tuple(frame for shard in self._fleet.shards for frame in shard.render(mode))

    def close_extras(self, **kwargs: Any) -> None:
        self._fleet.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def _checked(self, actions: Any) -> NDArray[Any]:
        """Checked here, so that no shard steps when another would not."""
        array, count = np.asarray(actions), len(self.action_names)
        whole = array.shape == (self.num_envs,) and array.dtype.kind in "iu"
        # Without its sign, a negative number is a very large one.
        if whole and array.astype(np.uint64).max() < count:
            return array
        raise ValueError(f"expected {self.num_envs} actions from 0 to {count - 1}, found {array!r}")

    def _start(self, index: int, seed: int | None, options: dict[str, Any] | None) -> Start:
        if seed is not None or index not in self._generators:
            self._generators[index] = seeding.np_random(None if seed is None else int(seed))[0]
        return index, draw_seed(self._generators[index]) if seed is None else int(seed), options

    def _restarts(self, which: Flags) -> list[Start]:
        return [self._start(i, None, None) for i in which.nonzero()[0].tolist()]
