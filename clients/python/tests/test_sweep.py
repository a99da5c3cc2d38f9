import os
import signal
import subprocess
import sys
import threading

import pytest
from processes import DUET, eventually, has_ended

import tickwright as tw

SETTINGS = [{"nights": 3}, {"nights": 5, "content": {"item": {"turnip": {"price": 40}}}}]


def test_rows_are_in_order_and_equal_those_of_a_plain_loop():
    bonus = 2

    def play(game, nights):
        for _ in range(nights):
            game.time.sleep()
        price = game.content.get(kind="item", id="turnip")["price"]
        return {"hash": game.world.hash(), "price": price + bonus}

    rows = tw.sweep(play, "farm", seeds=[9, 2, 4], settings=SETTINGS, workers=2)
    with tw.launch("farm") as game:
        expected = [
            {"seed": seed, "nights": it["nights"]}
            | ({"content.item.turnip.price": 40} if "content" in it else {})
            | play(game.new_world(seed=seed, content=it.get("content")), it["nights"])
            for it in SETTINGS
            for seed in [9, 2, 4]
        ]
    assert rows == expected
    assert tw.table(rows).price.tolist() == [27] * 3 + [42] * 3


def test_each_worker_keeps_one_engine_and_none_outlives_the_sweep(capsys):
    settings = [{"options": {"firstLevel": "corner"}}]
    rows = tw.sweep(
        lambda game: (os.getpid(), game.pid, game.level.current().name),
        "sokoban",
        seeds=20,
        settings=settings,
        workers=2,
        progress=True,
    )
    found = {row["result"] for row in rows}
    assert [name for _, _, name in found] == ["Round the corner"] * 2
    assert "20/20" in capsys.readouterr().err
    eventually(lambda: all(has_ended(worker) and has_ended(engine) for worker, engine, _ in found))


def test_an_error_names_its_seed_and_setting_and_shows_where_it_was_raised():
    with pytest.raises(tw.SweepError, match=r"seed 3 and the setting {'n': 3}.*ZeroDiv") as caught:
        tw.sweep(lambda game, seed, n: 1 / (seed - n), DUET, seeds=4, settings=[{"n": 9}, {"n": 3}])
    assert (caught.value.seed, caught.value.setting) == (3, {"n": 3})
    assert "in <lambda>" in caught.value.__notes__[0]


def test_a_worker_that_dies_is_an_error_and_not_a_hang():
    with pytest.raises(tw.SweepError, match=r"seeds \[5\].*status 7"):
        tw.sweep(lambda game: os._exit(7), DUET, seeds=[5])


def test_mistaken_arguments_are_refused_before_anything_starts():
    lock = threading.Lock()
    with pytest.raises(TypeError, match="cannot be sent to a worker"):
        tw.sweep(lambda game: lock, DUET)
    with pytest.raises(TypeError, match="function first"):
        tw.sweep("farm", repr)
    with pytest.raises(ValueError, match="workers"):
        tw.sweep(repr, DUET, workers=0)
    assert tw.sweep(repr, DUET, seeds=0) == []


ENDLESS = f"""
import os, sys, tickwright as tw

def endless(game):
    os.write(1, b"%d %d\\n" % (os.getpid(), game.pid))
    game.world.step(ticks=10**12)

try:
    tw.sweep(endless, {str(DUET)!r}, seeds=9, workers=2)
except KeyboardInterrupt:
    print("interrupted", flush=True)
    sys.stdin.read()
"""


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGKILL])
def test_an_interrupted_or_killed_sweep_leaves_nothing_running(how):
    pipes = dict.fromkeys(["stdin", "stdout"], subprocess.PIPE)
    with subprocess.Popen([sys.executable, "-c", ENDLESS], text=True, **pipes) as python:
        try:
            pids = [int(pid) for _ in range(2) for pid in python.stdout.readline().split()]
            python.send_signal(how)
            if how == signal.SIGINT:
                assert python.stdout.readline() == "interrupted\n"
            eventually(lambda: all(map(has_ended, pids)))
        finally:
            python.kill()


@pytest.mark.parametrize(("key", "meant"), [("nigths", "nights"), ("contents", "content")])
def test_a_mistyped_key_is_refused_rather_than_run_as_the_baseline(key, meant):
    with pytest.raises(ValueError, match=f'Did you mean "{meant}"'):
        tw.sweep(lambda game, nights=1: nights, "farm", settings=[{key: 5}])
