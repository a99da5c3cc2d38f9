"""Starts and watches the processes that tests need."""

import contextlib
import os
import subprocess
import sys
import textwrap
import time
from pathlib import Path

PROJECT = Path(__file__).parent.parent
MODS = PROJECT / "tests" / "mods"
DUET = PROJECT / "tests" / "duet"
TICKWRIGHT = [sys.executable, "-m", "tickwright"]
FOREVER = 10**12
PATIENCE = 60


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def eventually(condition):
    end = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < end, "it never happened"
        time.sleep(0.02)


def has_ended(pid):
    """An orphan stays a zombie where nothing reaps it, as in many containers."""
    with contextlib.suppress(OSError):
        return Path(f"/proc/{pid}/stat").read_text().rpartition(") ")[2][0] == "Z"
    try:
        os.kill(pid, 0)
    except ProcessLookupError:
        return True
    return False


@contextlib.contextmanager
def script(source):
    """Runs Python in a process group of its own, with `game` launched. Gives the engine's pid."""
    start = f"""
        import os, signal, sys, threading, time
        import tickwright as tw
        game = tw.launch({str(DUET)!r})
        print(game.pid, flush=True)
    """
    command = [sys.executable, "-u", "-c", textwrap.dedent(start) + textwrap.dedent(source)]
    pipes = dict.fromkeys(["stdin", "stdout"], subprocess.PIPE)
    with subprocess.Popen(command, text=True, start_new_session=True, **pipes) as python:
        try:
            yield python, int(python.stdout.readline())
        finally:
            python.kill()


@contextlib.contextmanager
def serving(saves, *flags):
    """Gives the server's process, its author's address and the first player's."""
    command = [*TICKWRIGHT, "serve", DUET, "--mods", MODS, "--port=0", "--saves", saves, *flags]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield server, *(server.stdout.readline().split()[-1] for _ in range(2))
        finally:
            server.kill()
