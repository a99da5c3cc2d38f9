import asyncio
import os
import pickle
import socket

import pytest
from processes import FOREVER, PATIENCE, eventually, serving

import tickwright as tw


@pytest.fixture(scope="module")
def addresses(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("saves"), "--paused") as (_, author, player):
        yield author, player


@pytest.fixture
def author(addresses):
    with tw.connect(addresses[0]) as game:
        yield game


def test_a_subscriber_hears_what_another_client_does(author, addresses):
    with author.subscribe("counted") as events, tw.connect(addresses[1]) as player:
        total = player.odd_jobs.add_up().running_total
        assert events.next(PATIENCE).data.total == total


def test_a_player_may_not_do_an_authors_work(addresses):
    with tw.connect(addresses[1]) as player, pytest.raises(tw.Forbidden):
        player.call("world.step")


def test_the_token_may_be_given_apart_and_must_be_right(addresses):
    url, token = addresses[0].split("#token=")
    with tw.connect(url, token=token) as game:
        assert game.odd_jobs.who() == "ann"
    with pytest.raises(tw.Disconnected, match="refused the token"):
        tw.connect(url, token="wrong")
    with pytest.raises(ValueError, match="token"):
        tw.connect(url)


def test_loopback_never_goes_through_a_proxy(addresses, monkeypatch):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        for name in ("http_proxy", "https_proxy", "ws_proxy", "all_proxy"):
            monkeypatch.setenv(name, f"http://127.0.0.1:{deaf.getsockname()[1]}")
        for name in ("no_proxy", "NO_PROXY"):
            monkeypatch.delenv(name, raising=False)
        tw.connect(addresses[0]).close()


def test_a_timeout_leaves_the_connection_usable(author):
    fork = author.fork()
    with pytest.raises(tw.Timeout):
        fork.world.step(ticks=FOREVER, timeout=0.1)
    assert fork.world.status().tick + 1 == fork.world.step().tick


def test_closing_frees_a_clients_forks_and_leaves_the_server_running(author, addresses):
    with tw.connect(addresses[0]) as guest:
        fork = guest.fork()
    eventually(lambda: fork.world_id not in author.world.list())


def test_a_forked_child_leaves_the_connection_alone(author):
    if (child := os.fork()) == 0:
        author.close()
        os._exit(0)
    os.waitpid(child, 0)
    assert author.odd_jobs.who() == "ann"


def test_a_connected_game_cannot_be_pickled(author):
    with pytest.raises(TypeError, match="launched"):
        pickle.dumps(author)


def test_asyncio_connects_too(addresses):
    async def who():
        async with tw.connect_async(addresses[0]) as game:
            return await game.odd_jobs.who(actor="bob")

    assert asyncio.run(who()) == "bob"


def test_a_server_that_goes_away_raises(tmp_path):
    with serving(tmp_path) as (server, url, _), tw.connect(url) as game:
        events = game.subscribe()
        server.kill()
        for call in (events.next, game.world.status):
            with pytest.raises(tw.Disconnected, match="lost"):
                call()
