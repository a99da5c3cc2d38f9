import subprocess
from concurrent.futures import ThreadPoolExecutor

import pytest
from manual import ROOT, example
from processes import MODS

import tickwright as tw
from tickwright.games import Farm
from tickwright.runtime import deno_binary


@pytest.fixture(scope="module")
def invite():
    """To a match of the farm, whose host is whoever is called Ann."""
    command = [deno_binary(), "run", "-q", "-P=test", "tests/lockstep/server.ts", "farm"]
    pipes = dict.fromkeys(["stdin", "stdout"], subprocess.PIPE)
    with subprocess.Popen(command, cwd=ROOT, text=True, **pipes) as server:
        try:
            yield server.stdout.readline().strip()
        finally:
            server.kill()


def test_a_bot_plays_a_match_by_the_usual_methods_and_as_a_player_only(invite):
    bot = {}
    exec(example("host#a-bot", "python"), bot)
    with ThreadPoolExecutor() as pool, Farm.join(invite, name="Ann", timeout=60) as game:
        with pytest.raises(tw.Refusal, match="has not begun"):
            game.crop.till()
        with pytest.raises(tw.Timeout):
            game.match.wait(timeout=0.3)
        game.match.play()
        with game.batch() as batch:
            batch.crop.till()
            batch.crop.plant(crop="turnip")
        assert game.item.count(item="turnip-seeds") == 7
        with pytest.raises(tw.Refusal):
            game.crop.plant(crop="turnip")
        with pytest.raises(tw.Forbidden):
            game.call("item.give", item="gold", count=1)

        before = game.match.status().turn
        assert game.match.wait(turns=3).turn >= before + 3

        other = pool.submit(bot["play"], invite)
        log = []
        try:
            while not other.done() and not any("actor" in step for step in log):
                game.match.wait(turns=15)
                log = game.match.replay()["log"]
        finally:
            game.match.end()
        assert game.match.wait(turns=1000).result.hash == game.world.hash() == other.result()
        assert [step.method for step in log[:3]] == ["party.join", "crop.till", "crop.plant"]


def test_joining_with_other_mods_lists_the_differences(invite):
    with pytest.raises(tw.LoadError, match='the mod "odd-jobs" is not in the match'):
        tw.join(invite, name="Bob", mods=MODS)
