"""Workers on a Ray cluster."""

from collections.abc import Iterator, Sequence
from typing import Any

from ..extras import need
from .runner import Chunk, Failure, Outcome, Runner


class RayWorkers:
    """One actor for each core. A connection that this process has is used, and left open."""

    def __init__(self, address: str, most: int | None) -> None:
        self._ray = ray = need("ray", "A sweep on a cluster", "ray")
        self._actors: list[Any] = []
        self._connected_here = not ray.is_initialized()
        if self._connected_here:
            ray.init(address=address, logging_level="warning")
        self.count: int = most or max(int(ray.cluster_resources().get("CPU", 0)), 1)

    def run(self, plan: bytes, chunks: Sequence[Chunk]) -> Iterator[tuple[int, Outcome]]:
        """Each chunk's place and outcome, as they come."""
        ray = self._ray
        actor_class = ray.remote(num_cpus=1)(Runner)
        shared = ray.put(plan)
        self._actors += (actor_class.remote(shared) for _ in range(min(self.count, len(chunks))))
        # An actor gets work only once it has a core, since on a busy cluster some never will.
        calls: dict[Any, tuple[Any, int | None]] = {
            actor.ready.remote(): (actor, None) for actor in self._actors
        }
        waiting = iter(range(len(chunks)))
        left = len(chunks)
        while left:
            (call,), _ = ray.wait(list(calls))
            actor, index = calls.pop(call)
            try:
                outcome = ray.get(call)
            except ray.exceptions.RayError as error:
                if index is None:
                    raise
                outcome = Failure(None, "its worker was lost", str(error))
            if (following := next(waiting, None)) is not None:
                calls[actor.run.remote(chunks[following])] = actor, following
            if index is not None:
                left -= 1
                yield index, outcome

    def close(self) -> None:
        for actor in self._actors:
            self._ray.kill(actor)
        if self._connected_here:
            self._ray.shutdown()
