"""Trains Stable-Baselines3's PPO on a 5 by 5 DoorKey, and plots how often it wins.

pip install stable-baselines3 matplotlib
python ppo.py curve.png
"""

import importlib
import sys
from typing import Any

import gymnasium
import numpy as np

import tickwright as tw

STEPS = 102_400
STEPS_BETWEEN_TESTS = 10_240
TRAINING_ENVS = 8
TEST_EPISODES = 200
# A cell's three numbers are names, not amounts: one of 11 kinds, 6 colours and 3 states.
ONE_HOT = [np.eye(count, dtype=np.float32) for count in (11, 6, 3)]


def one_hot(images: Any) -> Any:
    cells = np.concatenate([table[images[..., i]] for i, table in enumerate(ONE_HOT)], axis=-1)
    return cells.reshape(*images.shape[:-3], -1)


def training_env() -> gymnasium.Env[Any, Any]:
    env = tw.make_env("doorkey", options={"size": 5}, observation="image", split="train")
    space = gymnasium.spaces.Box(0, 1, (7 * 7 * 20,), np.float32)
    return gymnasium.wrappers.TransformObservation(env, one_hot, space)


def success_rate(model: Any, envs: gymnasium.vector.VectorEnv[Any, Any, Any]) -> float:
    """Of the first episode in each environment, with the policy's likeliest action."""
    images, _ = envs.reset(seed=0)
    won, over = np.zeros((2, envs.num_envs), bool)
    while not over.all():
        actions, _ = model.predict(one_hot(images), deterministic=True)
        images, _, terminated, truncated, infos = envs.step(actions)
        won |= infos["is_success"] & ~over
        over |= terminated | truncated
    return float(won.mean())


def main(picture: str) -> None:
    # By name, so that the examples can be type-checked without PyTorch.
    sb3, making, torch, plt = map(
        importlib.import_module,
        ["stable_baselines3", "stable_baselines3.common.env_util", "torch", "matplotlib.pyplot"],
    )
    torch.set_num_threads(1)
    training = making.make_vec_env(training_env, TRAINING_ENVS, seed=0)
    tests = tw.make_vec(
        "doorkey", TEST_EPISODES, options={"size": 5}, observation="image", split="test"
    )
    model = sb3.PPO(
        "MlpPolicy", training, n_steps=128, batch_size=256, n_epochs=4, learning_rate=1e-3,
        ent_coef=0.01, seed=0, device="cpu",
    )  # fmt: skip
    curve = {0: success_rate(model, tests)}
    while model.num_timesteps < STEPS:
        model.learn(STEPS_BETWEEN_TESTS, reset_num_timesteps=False)
        curve[model.num_timesteps] = rate = success_rate(model, tests)
        print(f"{model.num_timesteps} steps: {rate:.1%} won", flush=True)
    training.close()
    tests.close()

    figure, axes = plt.subplots(figsize=(6, 3), layout="constrained")
    axes.plot(list(curve), [100 * rate for rate in curve.values()], marker="o")
    axes.set(xlabel="Training steps", ylabel="Test episodes won (%)", title="PPO on a 5x5 DoorKey")
    axes.grid(alpha=0.3)
    figure.savefig(picture, dpi=100)


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(sys.argv[1])
