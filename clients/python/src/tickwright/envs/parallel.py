"""One world with several actors, as a PettingZoo parallel environment."""

from collections.abc import Mapping
from typing import Any, Self, Unpack

import gymnasium
import numpy as np
from gymnasium.utils import seeding
from numpy.typing import NDArray
from pettingzoo import ParallelEnv  # type: ignore[import-untyped]

from ..recipe import Folder
from .settings import RENDER_MODES, EnvSettings
from .shard import Reply, Shard, draw_seed
from .trajectory import Trajectory, trajectories_of

ByAgent = dict[str, Any]


class GameParallelEnv(ParallelEnv):  # type: ignore[misc]
    """What `tickwright.make_parallel` gives. The agents are the game's actors."""

    def __init__(self, game: Folder, **settings: Unpack[EnvSettings]) -> None:
        self._shard = shard = Shard(game, 1, settings, solo=False)
        layout = shard.layout
        self.game = shard.game
        self.metadata = {
            "name": shard.game._catalogue.game_id,
            "render_modes": list(RENDER_MODES),
            "render_fps": 10,
            "is_parallelizable": True,
        }
        self.render_mode = settings.get("render_mode")
        self.action_names = tuple(layout.actions)
        self.possible_agents = list(layout.actors)
        self.agents: list[str] = []
        self.observation_spaces = {agent: layout.observation_space() for agent in layout.actors}
        self.action_spaces: dict[str, gymnasium.Space[Any]] = {
            agent: gymnasium.spaces.Discrete(len(layout.actions)) for agent in layout.actors
        }
        self.np_random = seeding.np_random()[0]

    def observation_space(self, agent: str) -> gymnasium.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> gymnasium.Space[Any]:
        return self.action_spaces[agent]

    def reset(
        self, seed: int | None = None, options: Mapping[str, Any] | None = None
    ) -> tuple[ByAgent, ByAgent]:
        """`options` are the game's own, for this episode alone."""
        shard = self._shard
        if seed is not None:
            self.np_random = seeding.np_random(int(seed))[0]
        # PettingZoo's API test passes this option, and expects no complaint.
        given = {name: value for name, value in (options or {}).items() if name != "options"}
        start = shard.start(0, draw_seed(self.np_random) if seed is None else int(seed), given)
        reply = shard.ask(shard.request("env.reset", {"starts": [start]}))
        observations, *_, infos = self._by_agent(reply)
        self.agents = list(self.possible_agents)
        return observations, infos

    def step(self, actions: Mapping[str, Any]) -> tuple[ByAgent, ...]:
        """The episode ends for all agents at once."""
        if not self.agents:
            if actions:
                raise gymnasium.error.ResetNeeded("No episode is running. Call reset.")
            return {}, {}, {}, {}, {}
        if not isinstance(actions, Mapping):
            raise TypeError(f"expected a dict of actions by agent, found {actions!r}")
        if actions.keys() != set(self.agents):
            raise ValueError(f"expected actions for {self.agents}, found some for {list(actions)}")
        shard = self._shard
        indexes = [shard.index_of(actions[agent]) for agent in self.possible_agents]
        step = self._by_agent(shard.ask(shard.request("env.step", {"actions": indexes})))
        if any(step[2].values()) or any(step[3].values()):
            self.agents = []
        return step

    def action_masks(self) -> dict[str, NDArray[np.bool_]]:
        """For each agent and action, whether it would be carried out now."""
        return dict(zip(self.possible_agents, self._shard.masks(), strict=True))

    def trajectories(self, replay: Any = None) -> dict[str, Trajectory]:
        """A replay, by default this episode's, as each agent would have been told it."""
        return trajectories_of(self._shard, replay)

    def render(self) -> Any:
        return None if self.render_mode is None else self._shard.render(self.render_mode)[0]

    def close(self) -> None:
        self._shard.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def _by_agent(self, reply: Reply) -> tuple[ByAgent, ...]:
        agents = self.possible_agents
        steps = [self._shard.layout.step(*reply, seat) for seat in range(len(agents))]
        return tuple(dict(zip(agents, part, strict=True)) for part in zip(*steps, strict=True))
