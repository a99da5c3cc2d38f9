import json
import os
import shlex

import pytest
from processes import MODS, PROJECT

import tickwright as tw
from tickwright.runtime import deno_binary


@pytest.fixture(scope="session", autouse=True)
def bundled_engine(tmp_path_factory):
    """`deno task test:python` bundles the engine first. It starts sooner than the source does."""
    with pytest.MonkeyPatch.context() as patch:
        if "TICKWRIGHT_TEST_BUNDLE" in os.environ and os.name == "posix":
            dist = PROJECT.parents[1] / "dist"
            flags = json.loads((dist / "flags.json").read_bytes())
            command = shlex.join([deno_binary(), "run", *flags, str(dist / "tickwright.js")])
            program = tmp_path_factory.mktemp("engine") / "tickwright"
            program.write_text(f'#!/bin/sh\nexec {command} "$@"\n')
            program.chmod(0o755)
            patch.setenv("TICKWRIGHT_BINARY", str(program))
        yield


@pytest.fixture(scope="session")
def launched(tmp_path_factory):
    with tw.launch("farm", seed=7, mods=MODS, saves=tmp_path_factory.mktemp("saves")) as game:
        yield game


@pytest.fixture
def farm(launched):
    """A world of its own, in an engine that the tests share."""
    with launched.fork() as world:
        yield world
