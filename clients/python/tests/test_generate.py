import ast
import runpy
import subprocess
import sys

import pytest
from processes import MODS, PROJECT, TICKWRIGHT, run

from tickwright.generate.command import BUILT_IN_FILE, built_in_source

USAGE = """
from typing import assert_type

import tickwright as tw
from modded import Farm as Modded
from tickwright.games import Farm, Sokoban

game = tw.launch("farm", seed=7)
assert_type(game.fork(), Farm)
assert_type(tw.launch("sokoban"), Sokoban)
assert_type(tw.launch("a/folder"), tw.Game)
assert_type(game.world.hash(actor="player", timeout=1), str)
assert_type(game.crop.list()[0].days_left, int)
assert_type(Modded.launch("farm").odd_jobs.add_up(by_how_much=1).running_total, int)
assert_type(Modded.launch("farm").fork_.import_().items, list[int])
game.player.move(direction="sideways")  # type: ignore[arg-type]
game.player.mvoe  # type: ignore[attr-defined]
game.world.status().scor  # type: ignore[attr-defined]


async def play() -> None:
    async with tw.launch_async("farm") as game:
        assert_type((await game.world.status()).score, float)
"""


@pytest.fixture(scope="module")
def generated(tmp_path_factory):
    file = tmp_path_factory.mktemp("generated") / "modded.py"
    run(*TICKWRIGHT, "generate", "farm", "--mods", MODS, "-o", file)
    return file


def test_the_built_in_clients_are_current():
    current = BUILT_IN_FILE.read_bytes() == built_in_source().encode()
    assert current, "Run: python -m tickwright generate --built-in"


def test_a_generated_client_launches_its_game(generated):
    with runpy.run_path(generated)["Farm"].launch("farm", mods=MODS) as game:
        assert game.odd_jobs.add_up(by_how_much=2).running_total == 2


def test_a_mods_words_stay_text(generated):
    source = generated.read_bytes().decode()
    nodes = list(ast.walk(ast.parse(source)))
    assert not [node for node in nodes if isinstance(node, ast.Raise | ast.Call)]
    assert any('raise SystemExit("escaped")' in str(getattr(node, "value", "")) for node in nodes)
    assert source.replace("\n", "").isprintable()


def test_a_type_checker_knows_the_methods_and_finds_mistakes(generated):
    (generated.parent / "usage.py").write_text(USAGE)
    cache = f"--cache-dir={PROJECT / '.mypy_cache'}"
    run(sys.executable, "-m", "mypy", "--strict", cache, "usage.py", cwd=generated.parent)


def test_generating_a_missing_game_fails_with_the_cause():
    done = subprocess.run([*TICKWRIGHT, "generate", "nowhere"], capture_output=True, text=True)
    assert done.returncode == 1
    assert done.stderr.startswith('There is no game "nowhere"')
