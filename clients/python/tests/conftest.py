import pytest
from processes import MODS

import tickwright as tw


@pytest.fixture(scope="session")
def launched(tmp_path_factory):
    with tw.launch("farm", seed=7, mods=MODS, saves=tmp_path_factory.mktemp("saves")) as game:
        yield game


@pytest.fixture
def farm(launched):
    """A world of its own, in an engine that the tests share."""
    with launched.fork() as world:
        yield world
