"""Times DoorKey beside MiniGrid's, from Python, and prints a line of JSON for each result.

Both sides have their default settings, give their observations, take random actions and reset when
an episode ends. EnvPool is measured too if it is installed. Launch time is that of the bundled
engine, which is built first.
"""

import compileall
import copy
import importlib
import importlib.util
import json
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import gymnasium
import numpy as np

import tickwright as tw
from tickwright.runtime import deno_binary

ROOT = Path(__file__).resolve().parent.parent
PEER = "minigrid:MiniGrid-DoorKey-8x8-v0"
WORLDS = 256
# So that every round of ours holds as many resets as steady play does.
EPISODE = 640

# Does some work, and says how many steps or calls that was.
Round = Callable[[], int]


def measure(count: int, *sides: Round) -> list[float]:
    """Microseconds for each. Rounds alternate, so that a busy moment falls on all sides alike."""

    def timed(side: Round) -> float:
        start = time.perf_counter()
        done = side()
        return (time.perf_counter() - start) * 1e6 / done

    rounds = [[timed(side) for side in sides] for _ in range(count)]
    return [statistics.median(times) for times in zip(*rounds[count // 4 :], strict=True)]


def report(name: str, ours: float, peer: float, target: float | None = None) -> None:
    figures = {"name": name, "ours_us": round(ours, 3), "peer_us": round(peer, 3)}
    print(json.dumps(figures if target is None else figures | {"target": target}), flush=True)


def stepping(env: gymnasium.Env[Any, Any], steps: int) -> Round:
    chance = np.random.default_rng(0)
    env.reset(seed=0)

    def play() -> int:
        for action in chance.integers(7, size=steps):
            _, _, terminated, truncated, _ = env.step(action)
            if terminated or truncated:
                env.reset()
        return steps

    return play


def stepping_all(envs: Any, steps: int) -> Round:
    chance = np.random.default_rng(0)

    def play() -> int:
        for actions in chance.integers(7, size=(steps, WORLDS)):
            envs.step(actions)
        return steps * WORLDS

    return play


def repeating(call: Callable[[], object], times: int) -> Round:
    def repeat() -> int:
        for _ in range(times):
            call()
        return times

    return repeat


def one() -> None:
    with tw.make_env("doorkey") as ours, gymnasium.make(PEER) as peer:
        ours_us, peer_us = measure(32, stepping(ours, 4 * EPISODE), stepping(peer, EPISODE))
    report("A step of one DoorKey / MiniGrid", ours_us, peer_us, 1 / 2)


def many() -> None:
    ours = tw.make_vec("doorkey", WORLDS)
    peer = gymnasium.make_vec(PEER, WORLDS, vectorization_mode="sync")
    ours.reset(seed=0)
    peer.reset(seed=0)
    sides = [stepping_all(ours, EPISODE + 1), stepping_all(peer, 10)]
    if importlib.util.find_spec("envpool"):
        pool = importlib.import_module("envpool").make_gymnasium(
            PEER.partition(":")[2], num_envs=WORLDS
        )
        pool.reset()
        sides.append(stepping_all(pool, EPISODE + 1))
    ours_us, peer_us, *pool_us = measure(12, *sides)
    ours.close()
    name = f"A step of one of {WORLDS} DoorKeys"
    report(f"{name} / MiniGrid's SyncVectorEnv", ours_us, peer_us, 1 / 30)
    if pool_us:
        report(f"{name} / EnvPool", ours_us, pool_us[0])


def restoring() -> None:
    with tw.make_env("doorkey") as ours, gymnasium.make(PEER) as peer:
        ours.reset(seed=0)
        peer.reset(seed=0)
        # Two moments in turn, so that every restore has something to undo.
        moments, ids = [], []
        for _ in range(2):
            ours.step(0)
            moments.append(ours.checkpoint())
            ids.append(ours.game.world.checkpoint().checkpoint)

        def restore_world() -> None:
            ids.reverse()
            ours.game.world.restore(checkpoint=ids[0])

        def restore_env() -> None:
            moments.reverse()
            ours.restore(moments[0])

        world_us, env_us, peer_us = measure(
            32,
            repeating(restore_world, 2000),
            repeating(restore_env, 2000),
            repeating(lambda: copy.deepcopy(peer.unwrapped), 100),
        )
    report("world.restore / deepcopy of MiniGrid", world_us, peer_us, 1 / 8)
    report("env.restore, with its observation / deepcopy of MiniGrid", env_us, peer_us, 1 / 8)


def launching() -> None:
    script = "import tickwright as tw; e = tw.make_env('doorkey'); e.reset(seed=0); e.step(0)"
    with tempfile.TemporaryDirectory() as folder:
        package = Path(folder, "tickwright")
        subprocess.run([deno_binary(), "task", "-q", "bundle"], cwd=ROOT, check=True, stdout=2)
        shutil.copytree(Path(tw.__file__).parent, package)
        # As pip leaves it.
        compileall.compile_dir(package, quiet=1)
        shutil.copytree(ROOT / "dist", package / "engine")
        command = [sys.executable, "-c", script]
        (us,) = measure(8, repeating(lambda: subprocess.run(command, cwd=folder, check=True), 1))
    report("Starting Python, make_env and a first step / one second", us, 1e6, 1)


def resident_kilobytes(*pids: int | str | None) -> int:
    lines = (line for pid in pids for line in Path(f"/proc/{pid}/status").read_text().splitlines())
    return sum(int(line.split()[1]) for line in lines if line.startswith("VmRSS"))


def memory() -> None:
    with tw.make_env("doorkey") as env:
        play, sizes = stepping(env, 50_000), []
        # V8 has doubled its young generation for the last time by the eighth round.
        for _ in range(28):
            play()
            sizes.append(resident_kilobytes("self", env.game.pid))
    early, late = max(sizes[:8]), max(sizes[-4:])
    # The table shows times, so the sizes go in the name and only their ratio is a figure.
    name = f"Memory a million steps on ({late // 1024} MB) / once warm ({early // 1024} MB)"
    report(name, late / early, 1, 1.1)


if __name__ == "__main__":
    parts = {part.__name__: part for part in (one, many, restoring, launching, memory)}
    if sys.platform != "linux":
        del parts["memory"]
    for name in sys.argv[1:] or parts:
        parts[name]()
