"""The same layouts and actions, played here and in the real MiniGrid."""

import random
from collections import Counter, deque

import numpy as np
import pytest
from minigrid.envs import DoorKeyEnv
from minigrid.wrappers import FullyObsWrapper

import tickwright as tw

LEFT, RIGHT, FORWARD, PICKUP, DROP, TOGGLE, DONE = range(7)
AHEAD = [(1, 0), (0, 1), (-1, 0), (0, -1)]
SYMBOLS = {"wall": "#", "goal": "G", "key": "K", "door": "D"}


@pytest.fixture(scope="module")
def ours():
    with tw.make_env(
        "doorkey", observation=["image", "direction", "grid"], options={"size": 11}
    ) as env:
        yield env


def layout_of(peer):
    def symbol(x, y):
        if (x, y) == tuple(peer.agent_pos):
            return ">v<^"[peer.agent_dir]
        return SYMBOLS[cell.type] if (cell := peer.grid.get(x, y)) else "."

    return "\n".join("".join(symbol(x, y) for x in range(peer.width)) for y in range(peer.height))


def wise_action(peer):
    """The next step toward the key, the door or the goal."""
    door = next(cell for cell in peer.grid.grid if cell and cell.type == "door")
    wanted, last = "goal", FORWARD
    if not door.is_open:
        wanted, last = ("key", PICKUP) if door.is_locked and not peer.carrying else ("door", TOGGLE)
    start = (*map(int, peer.agent_pos), peer.agent_dir)
    queue, seen = deque([(start, None)]), {start}
    while queue:
        (x, y, way), first = queue.popleft()
        front = (x + AHEAD[way][0], y + AHEAD[way][1])
        cell = peer.grid.get(*front)
        if cell and cell.type == wanted:
            return last if first is None else first
        moves = {LEFT: (x, y, (way - 1) % 4), RIGHT: (x, y, (way + 1) % 4)}
        if not cell or cell.can_overlap():
            moves[FORWARD] = (*front, way)
        for action, state in moves.items():
            if state not in seen:
                seen.add(state)
                queue.append((state, action if first is None else first))
    return PICKUP


def moment(peer):
    door = next(cell for cell in peer.grid.grid if cell and cell.type == "door")
    return tuple(peer.agent_pos), peer.agent_dir, bool(peer.carrying), door.encode()[2]


def test_observations_rewards_and_endings_are_those_of_minigrid(ours):
    happened = Counter()
    for seed in range(72):
        peer = DoorKeyEnv(size=[8, 5, 8, 6, 8, 11][seed % 6])
        whole = FullyObsWrapper(peer)
        chance = random.Random(seed)
        wisdom = 0 if seed < 5 else chance.choice([0.3, 0.5, 1])
        expected, _ = peer.reset(seed=seed)
        found, info = ours.reset(options={"layout": layout_of(peer)})
        ending = (False, False)
        while True:
            np.testing.assert_array_equal(found["image"], expected["image"])
            assert found["direction"] == expected["direction"]
            grid = found["grid"][: peer.width, : peer.height]
            np.testing.assert_array_equal(grid, whole.observation(expected)["image"])
            if any(ending):
                break
            action = wise_action(peer) if chance.random() < wisdom else chance.randrange(7)
            before, allowed = moment(peer), info["action_mask"][action]
            expected, reward, *ending, _ = peer.step(action)
            found, *result, info = ours.step(action)
            assert result == [reward, *ending]
            changed = moment(peer) != before
            assert allowed == (changed or action == DONE) == (not info["refused"])
            if changed:
                happened[action, before[3] if action == TOGGLE else None] += 1
        happened["won" if ending[0] else "truncated"] += 1
    unlock, close, reopen = (TOGGLE, 2), (TOGGLE, 0), (TOGGLE, 1)
    for what in [(PICKUP, None), (DROP, None), unlock, close, reopen, "won", "truncated"]:
        assert happened[what] >= 3, happened


def test_layouts_are_drawn_as_minigrid_draws_them():
    def features(grid):
        door, key, agent = (tuple(np.argwhere(grid[..., 0] == kind)[0]) for kind in (4, 5, 10))
        return [("door", door), ("key", key), ("agent", agent), ("way", grid[agent][2])]

    count = 3000
    with tw.make_vec("doorkey", count, shards=1, observation="grid") as envs:
        found = Counter(feature for grid in envs.reset(seed=0)[0] for feature in features(grid))
    peer = FullyObsWrapper(DoorKeyEnv())
    grids = (peer.reset(seed=seed)[0]["image"] for seed in range(count))
    expected = Counter(feature for grid in grids for feature in features(grid))
    assert found.keys() == expected.keys()
    chi_square = sum((found[k] - expected[k]) ** 2 / (found[k] + expected[k]) for k in found)
    assert chi_square < 1.6 * len(found)


def test_the_size_option_sets_the_room_and_the_step_limit():
    with tw.make_env("doorkey", options={"size": 5}, observation="grid") as env:
        assert env.reset(seed=1)[0].shape == (5, 5, 3)
        assert [env.step(DONE)[3] for _ in range(250)] == [False] * 249 + [True]
        with pytest.raises(tw.Refusal, match="at least 5"):
            env.reset(options={"size": 4})
        with pytest.raises(tw.Refusal, match="larger width and height"):
            env.reset(options={"size": 6})
