import itertools
import os
import random
import signal
import threading
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from types import SimpleNamespace

import pytest
from processes import DUET, FOREVER, MODS, eventually, script

import tickwright as tw


def repeat_until_interrupted(seconds, *calls):
    previous = signal.signal(signal.SIGALRM, signal.default_int_handler)
    try:
        signal.setitimer(signal.ITIMER_REAL, seconds)
        for call in itertools.cycle(calls):
            call()
    except KeyboardInterrupt:
        pass
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)
        signal.signal(signal.SIGALRM, previous)


def test_a_timeout_cuts_a_step_short_and_leaves_the_game_usable(farm):
    with pytest.raises(tw.Timeout):
        farm.world.step(ticks=FOREVER, timeout=0.1)
    tick = farm.world.status().tick
    assert farm.world.step().tick == tick + 1


def test_a_games_timeout_covers_its_calls_its_batches_and_its_forks(farm):
    farm.timeout = 0.5
    with pytest.raises(TimeoutError), farm.fork().batch() as batch:
        batch.world.step(ticks=FOREVER)
    assert farm.world.status(timeout=None).tick == 0


def test_ctrl_c_from_a_terminal_stops_the_step_and_not_the_engine():
    source = f"""
        threading.Timer(0.2, os.killpg, (0, signal.SIGINT)).start()
        try:
            game.world.step(ticks={FOREVER})
        except KeyboardInterrupt:
            print(game.world.status().tick + 1 == game.world.step().tick)
    """
    with script(source) as (python, _):
        assert python.stdout.readline() == "True\n"


@pytest.mark.parametrize("size", [1, 200_000])
def test_an_interrupt_at_any_moment_never_mixes_up_answers(farm, size):
    moments = random.Random(size)
    echo = partial(farm.rule.eval, expression="event.text", event={"text": "x" * size})
    with farm.subscribe():
        for number in range(150):
            repeat_until_interrupted(moments.uniform(1e-5, 3e-3), echo, farm.odd_jobs.add_up)
            assert farm.odd_jobs.echo(value=number, timeout=60) == number


def test_a_frozen_engine_times_out_even_on_a_large_request():
    with tw.launch(DUET, mods=MODS) as game:
        os.kill(game.pid, signal.SIGSTOP)
        with pytest.raises(tw.Timeout):
            game.odd_jobs.echo(value="x" * 500_000, timeout=0.1)
        os.kill(game.pid, signal.SIGCONT)
        assert game.odd_jobs.echo(value=1) == 1


def test_a_crash_raises_with_the_last_output():
    with tw.launch(DUET, mods=MODS) as game:
        events = game.subscribe()
        game.odd_jobs.say(text="famous last words")
        threading.Timer(0.1, os.kill, (game.pid, signal.SIGKILL)).start()
        for call in (lambda: game.world.step(ticks=FOREVER), game.world.status, events.next):
            with pytest.raises(tw.EngineCrashed, match=r"(?s)signal 9.*famous last words"):
                call()


def test_closing_from_another_thread_ends_a_long_call():
    with tw.launch(DUET) as game, ThreadPoolExecutor(1) as pool:
        step = pool.submit(game.world.step, ticks=FOREVER)
        eventually(lambda: is_busy(game))
        game.close()
        assert isinstance(step.exception(), tw.Closed)


@pytest.mark.parametrize("stream", ["_stdin", "_stdout"])
def test_closing_just_as_a_call_uses_the_pipe_is_told_as_closing(stream):
    with tw.launch(DUET) as game:
        wire = game._world.host.connection.wire
        real = getattr(wire, stream)

        def overtaken(*_):
            setattr(wire, stream, real)
            wire.close()
            os.read(-1, 1)

        setattr(wire, stream, SimpleNamespace(read=overtaken, write=overtaken))
        with pytest.raises(tw.Closed):
            game.world.status()


def is_busy(game):
    try:
        game.world.status(timeout=0.2)
    except tw.Timeout:
        return True
    return False


def test_a_game_with_errors_raises_with_all_of_them(tmp_path, caplog):
    (tmp_path / "game.yaml").write_text("id: broken\ntitle: Broken\nplugins: { map: }\n")
    (tmp_path / "content").mkdir()
    (tmp_path / "content" / "tiles.yaml").write_text(
        "tile:\n  a: { solid: 3 }\n  b: { slid: true }"
    )
    with pytest.raises(tw.LoadError, match=r"(?s)tiles\.yaml:2:.*tiles\.yaml:3:"):
        tw.launch(tmp_path)
    assert not caplog.records


def test_an_unknown_game_raises_with_the_known_ones():
    with pytest.raises(tw.LoadError, match="farm"):
        tw.launch("--fram")
