import os
from pathlib import Path

from processes import DUET

import tickwright as tw


def test_a_long_call_leaves_the_engine_all_its_cores_and_the_caller_is_never_held():
    cores = getattr(os, "sched_getaffinity", lambda _: None)
    before = cores(0)
    with tw.launch(DUET) as game:
        for _ in range(500):
            game.world.status()
        assert cores(0) == before
        game.world.step(ticks=500_000)
        threads = Path(f"/proc/{game.pid}/task").glob("*/comm")
        engines = [path.parent for path in threads if path.read_text().startswith("worker-")]
        assert all(cores(int(thread.name)) == before for thread in engines)
