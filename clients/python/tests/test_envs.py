import gc
import json
import sys

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env, data_equivalence
from pettingzoo.test import parallel_api_test, parallel_seed_test
from processes import DUET, has_ended, run

import tickwright as tw

CORRIDOR = "#######\n#>KD.G#\n#######"
SOLUTION = [3, 2, 5, 2, 2, 2]


@pytest.fixture(scope="module")
def doorkey():
    with tw.make_env("doorkey") as env:
        yield env


def play(env, actions):
    return [env.step(action) for action in actions]


def test_doorkey_passes_the_checker_with_its_render_modes(doorkey):
    check_env(doorkey)


@pytest.mark.parametrize(
    ("game", "observation"),
    [
        ("doorkey", ["grid", "vector", "pixels", "text"]),
        ("sokoban", ["grid", "nearby", "pixels", "text"]),
        ("farm", ["nearby", "status", "pixels", "text"]),
    ],
)
def test_every_observation_of_a_built_in_game_passes_the_checker(game, observation):
    with tw.make_env(game, observation=observation) as env:
        check_env(env, skip_render_check=True, skip_close_check=True)
        env.action_space.seed(0)
        first, _ = env.reset(seed=0)
        steps = play(env, [env.action_space.sample() for _ in range(12)])
        assert all(seen in env.observation_space for seen, *_ in steps)
        for name in observation:
            assert any(not np.array_equal(seen[name], first[name]) for seen, *_ in steps)


def test_ids_are_registered_whichever_package_is_imported_first():
    script = """
import sys, tickwright
assert not {"gymnasium", "numpy", "pettingzoo"} & set(sys.modules)
import gymnasium
assert "tickwright/sokoban-v0" in gymnasium.registry
"""
    run(sys.executable, "-c", script)
    script = "import gymnasium as g; g.make('tickwright:tickwright/doorkey-v0').reset(seed=1)"
    run(sys.executable, "-c", script)
    run(sys.executable, "-c", "import sys; sys.modules['gymnasium'] = None; import tickwright")


def test_a_win_terminates_and_the_step_limit_truncates(doorkey):
    doorkey.reset(options={"layout": CORRIDOR})
    *_, (_, reward, terminated, truncated, info) = play(doorkey, SOLUTION)
    assert (reward, terminated, truncated) == (1 - 0.9 * (6 / 210), True, False)
    assert info["is_success"]
    doorkey.reset(seed=0)
    assert play(doorkey, [6] * 640)[-1][1:4] == (0, False, True)


def test_a_refused_action_is_masked_and_changes_nothing(doorkey):
    _, info = doorkey.reset(options={"layout": CORRIDOR})
    assert info["action_mask"].tolist() == doorkey.action_masks().tolist() == [1, 1, 0, 1, 0, 0, 1]
    before = doorkey.game.world.hash()
    assert doorkey.step(2)[4]["refused"]
    assert doorkey.game.world.hash() == before
    for wrong in (-1, 7):
        with pytest.raises(ValueError, match="from 0 to 6"):
            doorkey.step(wrong)


def test_a_restored_checkpoint_plays_on_the_same_each_time(doorkey):
    doorkey.reset(options={"layout": CORRIDOR})
    seen = play(doorkey, SOLUTION[:2])[-1][0]
    checkpoint = doorkey.checkpoint()
    first = play(doorkey, SOLUTION[2:])
    doorkey.reset(seed=3)
    assert data_equivalence(doorkey.restore(checkpoint)[0], seen, exact=True)
    assert data_equivalence(play(doorkey, SOLUTION[2:]), first, exact=True)
    name = json.loads(checkpoint.request)["params"]["checkpoint"]
    del checkpoint
    with pytest.raises(tw.InvalidParams, match="released"):
        doorkey.game.world.restore(checkpoint=name)


def test_an_episode_replays_and_exports_with_its_refused_steps(doorkey, tmp_path):
    actions = [2, 6, 4, *SOLUTION]
    first, _ = doorkey.reset(options={"layout": CORRIDOR})
    steps = play(doorkey, actions)
    path = tmp_path / "replay.json"
    path.write_text(json.dumps(doorkey.game.replay.get()))
    assert doorkey.game.world.hash() in run(sys.executable, "-m", "tickwright", "replay", path)
    trajectory = doorkey.trajectory(path)
    assert trajectory.actions.tolist() == actions
    assert trajectory.rewards.tolist() == [step[1] for step in steps]
    assert trajectory.refused.tolist() == [step[4]["refused"] for step in steps]
    images = [first["image"], *(step[0]["image"] for step in steps)]
    trajectory.save(tmp_path / "steps.npz")
    with np.load(tmp_path / "steps.npz") as saved:
        np.testing.assert_array_equal(saved["observations/image"], images)
    with pytest.raises(tw.Refusal, match="as it was recorded"):
        doorkey.trajectory(json.loads(path.read_text()) | {"hash": "0"})


def test_sokoban_has_level_sets_takes_yours_and_reads_a_players_replay():
    with tw.make_env("sokoban", split="test") as env:
        names = set()
        for seed in range(6):
            env.reset(seed=seed)
            names.add(env.game.level.current().name)
        assert names == {"The pillar", "The last load"}
        person = env.game.new_world()
        for _ in range(3):
            person.player.move(direction="right")
        trajectory = env.trajectory(person.replay.get())
        assert trajectory.actions.tolist() == [3, 3, 3]
        assert trajectory.rewards.tolist() == pytest.approx([-0.1, -0.1, 10.9])
        assert trajectory.terminations.tolist() == [False, False, True]
    levels = ["#####\n#@$.#\n#####", "######\n#@$ .#\n######"]
    with tw.make_env("sokoban", levels=levels, frame_skip=3) as env:
        for seed, reward in enumerate([10.9, 10.8]):
            env.reset(seed=seed)
            assert env.step(3)[1:3] == (pytest.approx(reward), True)


def test_the_farm_pays_for_a_harvest_and_ends_with_the_spring():
    with tw.make_env("farm") as env:
        env.reset(seed=1)

        def do(*names):
            return play(env, map(env.action_names.index, names))[-1]

        seen = do("down", "till", "sow-turnip", "water")[0]
        assert seen["nearby"][6, 5].tolist() == [0, 1, 2, 1, 1]
        assert do("sleep", "water", "sleep", "water", "sleep")[0]["nearby"][6, 5, 4] == 2
        assert do("harvest", "go-to-store", "sell-turnips")[1] == 0.25
        assert [do("sleep")[2] for _ in range(4)] == [False, False, False, True]
        assert env.trajectory().rewards.sum() == 0.25


def test_mods_and_overrides_change_an_environment(tmp_path):
    (tmp_path / "mod.yaml").write_text("id: lefty\nversion: 1.0.0\n")
    (tmp_path / "main.ts").write_text("""import { definePlugin } from "tickwright";
export default definePlugin({
  hooks: { beforePlayerTurn(ctx, { side }) { if (side === "right") ctx.refuse("No."); } },
});""")
    content = {"env": {"default": {"reward": "event.refused ? -1 : 0"}}}
    with tw.make_env("doorkey", mods=tmp_path, content=content, max_steps=2) as env:
        assert env.reset(seed=0)[1]["action_mask"][:2].tolist() == [1, 0]
        assert [step[1:4] for step in play(env, [0, 1])] == [(0, False, False), (-1, False, True)]
        assert env.trajectory().rewards.tolist() == [0, -1]


def test_mistakes_are_named():
    with pytest.raises(TypeError, match='Did you mean "frame_skip"'):
        tw.make_env("doorkey", frameskip=2)
    with pytest.raises(tw.InvalidParams, match='Did you mean "pixels"'):
        tw.make_env("doorkey", observation="pixel")
    with pytest.raises(tw.Refusal, match="declares no environment"):
        gymnasium.make("tickwright/game-v0", game=DUET)


def test_a_dropped_environment_ends_its_engine():
    env = tw.make_env("doorkey")
    pid, checkpoint = env.game.pid, env.checkpoint()
    del env
    gc.collect()
    assert has_ended(pid)
    del checkpoint


def test_the_two_player_game_passes_pettingzoos_tests():
    env = tw.make_parallel("gems")
    parallel_api_test(env, num_cycles=210)
    env.close()
    parallel_seed_test(lambda: tw.make_parallel("gems"), num_cycles=100)


def test_two_players_take_turns_to_win_a_race_for_a_gem():
    env = tw.make_parallel("gems", options={"layout": "#####\n#R*B#\n#####"})
    grab, wait = {"red": 3, "blue": 2}, {"red": 4, "blue": 4}
    seen, _ = env.reset(seed=0)
    assert seen["red"][1, :, 3].tolist() == seen["blue"][1, :, 2].tolist() == [0, 1, 0, 0, 0]
    assert env.step(grab)[1] == {"red": 1, "blue": -1}
    assert env.agents == []
    env.reset(seed=0)
    assert play(env, [wait, grab])[-1][1] == {"red": -1, "blue": 1}
    assert env.trajectories()["blue"].rewards.tolist() == [0, 1]
    env.close()


def test_a_step_after_the_end_pays_nothing(doorkey):
    doorkey.reset(options={"layout": CORRIDOR})
    rewards = [step[1] for step in play(doorkey, [*SOLUTION, 2, 0])]
    assert rewards[-3] > 0.9
    assert rewards[-2:] == [0, 0]


def test_only_the_actor_who_is_ahead_has_a_success():
    with tw.make_parallel("gems") as env:
        env.reset(seed=0)
        chance, total = np.random.default_rng(0), 0
        while env.agents:
            _, rewards, _, _, infos = env.step({agent: chance.integers(5) for agent in env.agents})
            total += rewards["blue"]
    assert total > 0
    assert [infos[agent]["is_success"] for agent in ("red", "blue")] == [False, True]


def test_a_slip_in_a_reward_is_found_when_the_environment_is_made():
    content = {"env": {"default": {"reward": "event.gian - 0.1"}}}
    with pytest.raises(tw.InvalidParams, match=r'reward: .* found "gian"'):
        tw.make_env("sokoban", content=content)
