import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import data_equivalence
from gymnasium.vector import AutoresetMode, SyncVectorEnv
from processes import has_ended

import tickwright as tw

# Short episodes, of which some terminate and some are truncated.
SETTINGS = {
    "levels": ["#####\n#@$.#\n#####", "######\n#@$ .#\n######"],
    "max_steps": 5,
    "observation": ["grid", "text"],
    "action_mask": True,
}
COUNT = 3


@pytest.fixture(scope="module")
def singles():
    envs = [tw.make_env("sokoban", **SETTINGS) for _ in range(COUNT)]
    yield envs
    for env in envs:
        env.close()


def present(infos):
    """Without the values of the environments that an info does not cover."""
    return {
        key: present(value) if isinstance(value, dict) else list(value[infos[f"_{key}"]])
        for key, value in infos.items()
        if not key.startswith("_")
    }


def story(envs):
    told = [envs.reset(seed=5)]
    for actions in np.random.default_rng(0).integers(4, size=(40, COUNT)):
        told.append(step := envs.step(actions))
        ended = step[2] | step[3]
        if envs.metadata["autoreset_mode"] is AutoresetMode.DISABLED and ended.any():
            told.append(envs.reset(options={"reset_mask": ended}))
    assert all(entry[0] in envs.observation_space for entry in told)
    assert all(any(entry[i].any() for entry in told if len(entry) == 5) for i in (2, 3))
    return [(*entry[:-1], present(entry[-1])) for entry in told]


@pytest.mark.parametrize(("mode", "shards"), list(zip(AutoresetMode, [3, 2, 1], strict=True)))
def test_any_number_of_shards_plays_as_gymnasiums_own_vector_does(singles, mode, shards):
    expected = story(SyncVectorEnv([lambda env=env: env for env in singles], autoreset_mode=mode))
    envs = tw.make_vec("sokoban", COUNT, shards=shards, autoreset_mode=mode, **SETTINGS)
    assert data_equivalence(story(envs), expected, exact=True)
    assert envs.action_masks().tolist() == [env.action_masks().tolist() for env in singles]
    envs.close()
    assert len(envs.pids) == shards
    assert all(map(has_ended, envs.pids))


def test_a_vector_made_by_id_renders_and_survives_bad_calls():
    envs = gymnasium.make_vec("tickwright/doorkey-v0", 4, shards=2, render_mode="rgb_array")
    with pytest.raises(gymnasium.error.ResetNeeded):
        envs.step([0] * 4)
    first, _ = envs.reset(seed=0)
    for wrong in ([0] * 3, [0, 0, 0, 7], [0, 0, 0, -1], [0.5] * 4):
        with pytest.raises(ValueError, match="expected 4 actions from 0 to 6"):
            envs.step(wrong)
    with pytest.raises(tw.InvalidParams, match="unknown field"):
        envs.reset(options={"sise": 5})
    assert data_equivalence(envs.step([6] * 4)[0], first, exact=True)
    assert [frame.shape for frame in envs.render()] == [(160, 160, 3)] * 4
    envs.close()
