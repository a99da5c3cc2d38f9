"""The ways to get an environment. Each loads its library only when it is called."""

import importlib
from concurrent.futures import ThreadPoolExecutor
from typing import TYPE_CHECKING, Unpack

from ..recipe import Folder
from .engine import start_engine
from .registry import spec_of
from .settings import EnvSettings

if TYPE_CHECKING:
    from gymnasium.vector import AutoresetMode

    from .parallel import GameParallelEnv
    from .single import GameEnv
    from .vector import GameVectorEnv


def make_env(game: Folder, **settings: Unpack[EnvSettings]) -> "GameEnv":
    """A Gymnasium environment, with an engine of its own.

    game: a built-in game's name, or a folder.
    env: which of the game's environments, if it has several.
    observation: the name of one that it declares, or a list of names for a dictionary.
    split: the set that episodes are drawn from, such as "train" or "test".
    levels: your own levels, each a text for the game's `level` option or a dict of options.
    options: the game's options, for every episode.
    max_steps: the steps until an episode is truncated.
    frame_skip: the steps taken with each action.
    action_mask: whether every info holds the mask.
    record: whether to keep the episode's replay.
    actors: who acts. The others stand still.
    render_mode: "rgb_array" or "ansi".
    content, mods, trust, timeout: as for `launch`.
    """
    # Gymnasium takes about as long to load as the engine does to start.
    with ThreadPoolExecutor(1) as pool:
        pool.submit(importlib.import_module, ".single", __package__)
        engine = start_engine(game, settings)
    from .single import GameEnv

    env = GameEnv(engine, **settings)
    env.spec = spec_of(game, settings)
    return env


def make_vec(
    game: Folder,
    num_envs: int = 1,
    *,
    shards: int | None = None,
    autoreset_mode: "AutoresetMode | str" = "NextStep",
    **settings: Unpack[EnvSettings],
) -> "GameVectorEnv":
    """A Gymnasium vector environment. As `make_env`, but `action_mask` and `record` start off.

    shards: how many engine processes share the worlds. At most one for each core by default.
    autoreset_mode: any of Gymnasium's.
    """
    from .vector import GameVectorEnv

    return GameVectorEnv(game, num_envs, shards=shards, autoreset_mode=autoreset_mode, **settings)


def make_parallel(game: Folder, **settings: Unpack[EnvSettings]) -> "GameParallelEnv":
    """A PettingZoo parallel environment, with an agent for each actor. As `make_env`."""
    from .parallel import GameParallelEnv

    return GameParallelEnv(game, **settings)
