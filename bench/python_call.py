"""Times `game.world.status()` on the farm beside a bare echo, and prints one line of JSON.

The peer is `echo.ts`, which neither parses nor builds JSON. For `peer_us` Python does `json.dumps`
of the same request, one write, one read and `json.loads`, with no lock, timeout or check. For
`raw_us` it writes and reads ready-made bytes, with no JSON at either end.
"""

import json
import os
import statistics
import subprocess
import time
from collections.abc import Callable
from pathlib import Path

import tickwright as tw
from tickwright.runtime import deno_binary

WARM_UP = 20
ROUNDS = 101
CALLS = 500
REQUEST = {"jsonrpc": "2.0", "id": 1, "method": "world.status"}


def microseconds_a_call(call: Callable[[], object]) -> float:
    start = time.perf_counter()
    for _ in range(CALLS):
        call()
    return (time.perf_counter() - start) * 1e6 / CALLS


def measure(*calls: Callable[[], object]) -> list[float]:
    """Rounds alternate, so that a busy moment on the machine falls on all sides alike."""
    rounds = [[microseconds_a_call(call) for call in calls] for _ in range(WARM_UP + ROUNDS)]
    return [statistics.median(times) for times in zip(*rounds[WARM_UP:], strict=True)]


def main() -> None:
    script = str(Path(__file__).with_name("echo.ts"))
    command = [deno_binary(), "run", "--quiet", "--no-config", script]
    with (
        tw.launch("farm") as game,
        subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, start_new_session=True
        ) as echo,
    ):
        assert echo.stdin
        assert echo.stdout
        to_echo, from_echo = echo.stdin.fileno(), echo.stdout.fileno()
        line = json.dumps(REQUEST).encode() + b"\n"

        def ours() -> object:
            return game.world.status()

        def peer() -> object:
            os.write(to_echo, json.dumps(REQUEST).encode() + b"\n")
            return json.loads(os.read(from_echo, 1 << 16).decode())

        def raw() -> object:
            os.write(to_echo, line)
            return os.read(from_echo, 1 << 16)

        ours_us, peer_us, raw_us = measure(ours, peer, raw)

    figures = {
        "ours_us": ours_us,
        "peer_us": peer_us,
        "ratio": ours_us / peer_us,
        "target": 1.5,
        "raw_us": raw_us,
        "raw_ratio": ours_us / raw_us,
    }
    name = "Python call to world.status / JSON echo over a pipe"
    print(json.dumps({"name": name} | {key: round(value, 2) for key, value in figures.items()}))


if __name__ == "__main__":
    main()
