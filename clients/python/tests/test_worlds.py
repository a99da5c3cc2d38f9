import copy
import multiprocessing
import pickle

import numpy as np
import pytest
from processes import DUET, MODS

import tickwright as tw
from tickwright.games import Farm, Sokoban


def price(world):
    return world.shop.price(item="turnip", side="sell")


def test_a_fork_goes_its_own_way(farm):
    for what_if in (farm.fork(), copy.deepcopy(farm)):
        assert isinstance(what_if, Farm)
        what_if.world.step(ticks=10)
        assert (what_if.world.status().tick, farm.world.status().tick) == (10, 0)


def test_a_reseeded_fork_has_other_luck(farm):
    same, other = farm.fork(), farm.fork(seed=99)
    assert same.odd_jobs.roll() == farm.odd_jobs.roll() != other.odd_jobs.roll()


def test_a_dropped_fork_is_freed_at_once(farm):
    fork = farm.fork()
    name, status = fork.world_id, fork.world.status
    del fork
    assert status().tick == 0
    del status
    assert name not in farm.world.list()


def test_more_forks_than_the_engine_can_hold_may_come_and_go(farm):
    for _ in range(4200):
        farm.fork()


def test_a_closed_fork_says_so_and_leaves_the_game_running(farm):
    with farm.fork() as fork:
        pass
    with pytest.raises(tw.Closed):
        fork.world.status()
    assert fork.world_id not in farm.world.list()


def test_a_new_world_starts_as_a_launch_with_its_seed_does(farm):
    assert farm.new_world(seed=7).world.hash() == farm.world.hash()
    assert farm.new_world(seed=8).world.hash() != farm.world.hash()


def test_content_overrides_merge_and_stay_in_their_world(farm):
    dear = farm.new_world(seed=1, content={"item": {"turnip": {"price": 40}}})
    assert (price(dear), price(dear.fork()), price(farm)) == (40, 40, 25)
    assert dear.content.get(kind="item", id="turnip").tags == ["produce"]


def test_none_in_an_override_removes_the_field(farm):
    world = farm.new_world(content={"crop": {"corn": {"regrow": None}}})
    assert "regrow" not in world.content.get(kind="crop", id="corn")


def test_a_misspelt_override_is_refused_and_leaves_no_world(farm):
    before = farm.world.list()
    with pytest.raises(tw.InvalidParams, match='Did you mean "turnip"'):
        farm.new_world(content={"item": {"turnp": {"price": 40}}})
    assert set(farm.world.list()) <= set(before)


def test_options_and_a_numpy_seed_reach_the_game():
    level = "#####\n#@$.#\n#####"
    with tw.launch("sokoban", seed=np.int64(-3), options={"level": level}) as game:
        assert isinstance(game, Sokoban)
        game.player.move(direction="right")
        assert game.world.status().outcome == "won"
        assert game.world.snapshot().seed == -3


def test_a_save_brings_the_world_back(farm):
    before = farm.world.hash()
    farm.save.write(slot="one")
    farm.time.sleep()
    farm.save.load(slot="one")
    assert farm.world.hash() == before


def test_unpickled_worlds_are_equal_separate_and_share_an_engine(farm):
    world = farm.new_world(content={"item": {"turnip": {"price": 40}}})
    world.odd_jobs.add_up()
    first, second = (pickle.loads(pickle.dumps(world)) for _ in range(2))
    assert first.world.hash() == world.world.hash()
    assert first.pid == second.pid
    first.time.sleep()
    first.close()
    assert (second.world.hash(), price(second)) == (world.world.hash(), 40)


def roll(world):
    return world.odd_jobs.roll()


def test_a_world_launched_by_relative_paths_goes_to_a_pool_elsewhere(monkeypatch, tmp_path):
    monkeypatch.chdir(DUET.parent)
    with tw.launch(DUET.name, mods=MODS.name) as game:
        monkeypatch.chdir(tmp_path)
        with multiprocessing.get_context("fork").Pool(1) as pool:
            assert pool.map(roll, [game]) == [roll(game)]


def test_an_event_may_be_named_as_python_spells_it():
    with tw.launch("farm") as game, game.subscribe("day_start") as days:
        game.time.sleep()
        assert [event.type for event in days.take()] == ["dayStart"]
