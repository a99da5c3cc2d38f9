"""Replays as arrays, for imitation and offline learning."""

import base64
import json
import os
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .shard import Shard


@dataclass(frozen=True)
class Trajectory:
    """One actor's episode. There is one more observation than there are steps."""

    observations: Any
    actions: NDArray[np.int64]
    rewards: NDArray[np.float64]
    terminations: NDArray[np.bool_]
    truncations: NDArray[np.bool_]
    refused: NDArray[np.bool_]

    def __len__(self) -> int:
        return len(self.actions)

    def save(self, path: str | os.PathLike[str]) -> None:
        """Writes an `.npz` file. Several observations go under `observations/NAME`."""
        arrays = dict(vars(self))
        if isinstance(self.observations, dict):
            arrays |= {f"observations/{k}": v for k, v in arrays.pop("observations").items()}
        np.savez_compressed(path, **arrays)


def trajectories_of(shard: Shard, replay: Any) -> dict[str, Trajectory]:
    """By actor. `replay` is what `replay.get` gave, a file of that, or `None` for this world's."""
    if replay is None:
        replay = shard.call("replay.get")
    elif isinstance(replay, str | os.PathLike):
        replay = json.loads(Path(replay).read_bytes())
    result = shard.call("env.trajectory", replay=replay)
    layout = shard.layout
    count = len(layout.actors)
    records = np.frombuffer(base64.b64decode(result.data), layout.dtype)
    each = len(result.texts) // len(records)
    trajectories = {}
    for seat, actor in enumerate(layout.actors):
        own = records[seat::count]
        starts = (record * each for record in range(seat, len(records), count))
        texts = [text for start in starts for text in result.texts[start : start + each]]
        trajectories[actor] = Trajectory(
            observations=layout.many(own, texts),
            actions=np.array(result.actions[seat::count], np.int64),
            rewards=own["reward"][1:].copy(),
            terminations=own["terminated"][1:].copy(),
            truncations=own["truncated"][1:].copy(),
            refused=own["refused"][1:].copy(),
        )
    return trajectories
