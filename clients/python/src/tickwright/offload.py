"""Lets asyncio wait for blocking work. It is slow to import, so only its users do."""

from collections.abc import Callable
from concurrent.futures import Executor
from typing import TypeVar

from .link.deadline import Deadline

T = TypeVar("T")


async def offload(
    executor: Executor | None, timeout: float | None, work: Callable[[Deadline], T]
) -> T:
    """Cancelling the task expires the work's deadline, so it stops as it would on a timeout."""
    import asyncio

    deadline = Deadline(timeout)
    future = asyncio.get_running_loop().run_in_executor(executor, work, deadline)
    try:
        # Work that is queued behind a long call cannot look at its own deadline.
        async with asyncio.timeout(timeout):
            return await future
    except TimeoutError:
        raise deadline.error() from None
    finally:
        deadline.expire()
