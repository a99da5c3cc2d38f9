import os
import sys
import tomllib
import venv

import pytest
from manual import ROOT, example
from processes import PROJECT, run

pytestmark = pytest.mark.install

PLAY = """
import tickwright as tw
from tickwright.runtime import checkout
with tw.launch("farm", seed=7) as game:
    game.time.sleep()
    print(checkout(), game.world.status().tick, game.mod.list()[0].id)
"""


def install_and_play(requirement, folder):
    venv.create(folder / "venv", symlinks=True)
    programs = folder / "venv" / "bin"
    python = programs / "python"
    clean = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    pip = (sys.executable, "-m", "pip", "--python", python)
    run(*pip, "install", "--no-compile", requirement, env=clean)

    # With no other Deno and an empty cache, anything that the wheel lacks would be downloaded.
    home = folder / "home"
    bare = {"cwd": folder, "env": {"HOME": str(home), "DENO_DIR": str(home), "PATH": str(programs)}}
    assert run(python, "-c", PLAY, **bare) == "None 0 rain\n"
    run(programs / "tickwright", "check", "sokoban", **bare)
    assert "data:text/javascript" in run(programs / "tickwright", "page", **bare)
    assert [*folder.glob("venv/lib/*/site-packages/tickwright/notebook/view.js")]
    version = tomllib.loads((PROJECT / "pyproject.toml").read_text())["project"]["version"]
    assert run(programs / "tickwright", "--version", **bare).strip() == version
    assert not [*home.glob("npm/*"), *home.glob("remote/*")]


def test_a_wheel_built_from_a_git_url_is_all_that_a_fresh_environment_needs(tmp_path):
    folder = example("python#install", "sh").removeprefix("pip install ./").strip()
    url = f"git+{ROOT.as_uri()}#subdirectory={folder}"
    run(sys.executable, "-m", "pip", "wheel", "--no-deps", "-w", tmp_path, url)
    install_and_play(next(tmp_path.glob("*.whl")), tmp_path)
