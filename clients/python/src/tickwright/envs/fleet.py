"""Several shards that work at the same time, and answer as one."""

import os
from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise
from typing import Any

from numpy.typing import NDArray

from ..recipe import Folder
from .settings import EnvSettings
from .shard import Reply, Shard

MAX_SHARDS = 64
# With fewer, waking another process takes longer than the steps that it would take over.
WORLDS_WORTH_A_SHARD = 16

# A new episode: the world's index, its seed and its options.
Start = tuple[int, int, Mapping[str, Any] | None]


def usable_cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


class Fleet:
    def __init__(self, game: Folder, worlds: int, count: int | None, settings: EnvSettings) -> None:
        if count is None:
            count = min(usable_cores(), max(worlds // WORLDS_WORTH_A_SHARD, 1), MAX_SHARDS)
        if not 1 <= count <= MAX_SHARDS:
            raise ValueError(f"shards: expected 1 to {MAX_SHARDS}, found {count}")
        count = min(count, worlds)
        self._spans = list(pairwise(worlds * i // count for i in range(count + 1)))
        with ThreadPoolExecutor(count) as pool:
            launches = [
                pool.submit(Shard, game, end - first, settings, solo=True)
                for first, end in self._spans
            ]
        self.shards = [launch.result() for launch in launches if not launch.exception()]
        for launch in launches:
            if error := launch.exception():
                self.close()
                raise error

    def ask(self, starts: Sequence[Start], actions: NDArray[Any] | None = None) -> Reply:
        """Resets the worlds in `starts`, and with `actions` steps the rest."""
        requests = []
        for shard, (first, end) in zip(self.shards, self._spans, strict=True):
            own = [shard.start(i - first, seed, how) for i, seed, how in starts if first <= i < end]
            if actions is None:
                requests.append(shard.request("env.reset", {"starts": own}))
            elif own:
                params = {"actions": actions[first:end], "starts": own}
                requests.append(shard.request("env.step", params))
            else:
                requests.append(shard.step_request(actions[first:end]))
        replies: list[Reply] = []
        self._gather(requests, replies)
        data, texts = replies[0][0], list(replies[0][1])
        for more_data, more_texts in replies[1:]:
            data += more_data
            texts += more_texts
        return data, texts

    def _gather(self, requests: list[bytes], replies: list[Reply]) -> None:
        """Every request is sent before any reply is awaited. The first shard's is sent last."""
        *earlier, request = requests
        meanwhile = (lambda: self._gather(earlier, replies)) if earlier else None
        replies.append(self.shards[len(earlier)].ask(request, meanwhile))

    def close(self) -> None:
        for shard in self.shards:
            shard.close()
