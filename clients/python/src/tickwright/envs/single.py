"""One world as a Gymnasium environment."""

from typing import Any, Unpack

import gymnasium
import numpy as np
from numpy.typing import NDArray

from ..game import Game
from ..recipe import Folder
from .settings import RENDER_MODES, EnvSettings
from .shard import Checkpoint, Shard, draw_seed
from .trajectory import Trajectory, trajectories_of


class GameEnv(gymnasium.Env[Any, Any]):
    """What `tickwright.make_env` gives.

    game: the world, with all of its methods.
    action_names: by index.
    """

    metadata = {"render_modes": list(RENDER_MODES), "render_fps": 10}  # noqa: RUF012

    def __init__(self, game: Folder | Game, **settings: Unpack[EnvSettings]) -> None:
        self._shard = shard = Shard(game, 1, settings, solo=True)
        self._layout = layout = shard.layout
        self._started = False
        self.game = shard.game
        self.action_names = tuple(layout.actions)
        self.action_space = gymnasium.spaces.Discrete(len(layout.actions))
        self.observation_space = layout.observation_space()
        self.render_mode = settings.get("render_mode")

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Any, dict[str, Any]]:
        """`options` are the game's own, for this episode alone."""
        super().reset(seed=seed)
        shard = self._shard
        start = shard.start(0, draw_seed(self.np_random) if seed is None else seed, options)
        reply = shard.ask(shard.request("env.reset", {"starts": [start]}))
        self._started = True
        observation, *_, info = self._layout.step(*reply, 0)
        return observation, info

    def step(self, action: Any) -> tuple[Any, float, bool, bool, dict[str, Any]]:
        if not self._started:
            raise gymnasium.error.ResetNeeded("Call reset before the first step.")
        data, texts = self._shard.step_one(action)
        return self._layout.step(data, texts, 0)

    def action_masks(self) -> NDArray[np.bool_]:
        """For each action, whether it would be carried out now."""
        mask: NDArray[np.bool_] = self._shard.masks()[0]
        return mask

    def checkpoint(self) -> Checkpoint:
        """This moment of the episode, which can be restored any number of times."""
        return Checkpoint(self._shard)

    def restore(self, checkpoint: Checkpoint) -> tuple[Any, dict[str, Any]]:
        """Goes back to a checkpoint. Returns what `reset` does."""
        data, texts = self._shard.restore(checkpoint)
        step = self._layout.step(data, texts, 0)
        return step[0], step[4]

    def trajectory(self, replay: Any = None) -> Trajectory:
        """A replay, by default this episode's, as this environment would have told it."""
        (trajectory,) = trajectories_of(self._shard, replay).values()
        return trajectory

    def render(self) -> Any:
        return None if self.render_mode is None else self._shard.render(self.render_mode)[0]

    def close(self) -> None:
        self._shard.close()
