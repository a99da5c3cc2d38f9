import os
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest
from processes import run

HEAD = """
import sys, ray
context = ray.init(
    address="local",
    _node_ip_address="127.0.0.1",
    _temp_dir=sys.argv[1],
    num_cpus=2,
    include_dashboard=False,
    object_store_memory=80 * 2**20,
    log_to_driver=False,
)
print(context.address_info["gcs_address"], flush=True)
sys.stdin.read()
ray.shutdown()
"""

CLIENT = """
import os, signal, sys, ray, tickwright as tw
from processes import eventually, has_ended

address, nights = sys.argv[1], 4

def play(game):
    for _ in range(nights):
        game.time.sleep()
    return {"hash": game.world.hash(), "rain": game.rain.forecast().today}

plan = {"seeds": 12, "settings": [{}, {"content": {"item": {"turnip": {"price": 40}}}}]}
rows = tw.sweep(play, "farm", address=address, **plan)
assert rows == tw.sweep(play, "farm", **plan) and len({row["hash"] for row in rows}) > 11
assert not ray.is_initialized()

# More workers than the cluster has cores, on a connection that is the caller's own.
ray.init(address=address)
try:
    tw.sweep(lambda game, seed: 1 / (seed - 5), "sokoban", seeds=8, workers=3, address=address)
    sys.exit("The error was lost.")
except tw.SweepError as error:
    assert error.seed == 5 and "ZeroDivisionError" in str(error)

caller, note = os.getpid(), sys.argv[2]

def endless(game):
    with open(note, "w") as file:
        print(os.getpid(), game.pid, file=file)
    os.kill(caller, signal.SIGINT)
    game.world.step(ticks=10**12)

try:
    tw.sweep(endless, "sokoban", address=address)
except KeyboardInterrupt:
    eventually(lambda: all(has_ended(int(pid)) for pid in open(note).read().split()))
    print("stopped", ray.is_initialized())
"""


@pytest.fixture
def cluster():
    """The address of a cluster that reaches nothing but loopback, and an environment to match."""
    # Ray puts sockets here, whose paths must be short.
    with tempfile.TemporaryDirectory() as home:
        # Without this file Ray asks cloud metadata services where it is, even with statistics off.
        Path(home, "ray_bootstrap_config.yaml").write_text("{}")
        cache = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache"))
        usual = Path.home() / "Library/Caches" if sys.platform == "darwin" else cache
        environment = os.environ | {
            "HOME": home,
            "DENO_DIR": os.environ.get("DENO_DIR", str(usual / "deno")),
            "PYTHONPATH": str(Path(__file__).parent),
            "RAY_USAGE_STATS_ENABLED": "0",
            # Despite its name, this keeps Ray to loopback on Linux too.
            "RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0",
        }
        pipes = dict.fromkeys(["stdin", "stdout"], subprocess.PIPE)
        command = [sys.executable, "-c", HEAD, home]
        with subprocess.Popen(command, text=True, env=environment, **pipes) as head:
            yield head.stdout.readline().strip(), environment


def test_a_sweep_on_ray_gives_the_same_rows_names_its_errors_and_can_be_stopped(cluster, tmp_path):
    address, environment = cluster
    assert address.startswith("127.0.0.1:")
    command = [sys.executable, "-c", CLIENT, address, tmp_path / "pids"]
    assert "stopped True" in run(*command, env=environment, timeout=300)
