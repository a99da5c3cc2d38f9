import base64
import io
import json
import queue
import sys

import pytest
from PIL import Image, ImageSequence
from processes import PATIENCE, run

import tickwright as tw
from tickwright.notebook.relay import Relay


def frames_of(gif):
    with Image.open(io.BytesIO(gif.data)) as image:
        return [frame.convert("RGB").tobytes() for frame in ImageSequence.Iterator(image)]


def test_importing_the_package_loads_no_optional_library():
    loaded = run(sys.executable, "-c", "import sys, tickwright; print(*sys.modules)").split()
    assert not {"pandas", "PIL", "anywidget", "tqdm", "ray", "cloudpickle", "IPython"} & {*loaded}


@pytest.mark.parametrize(
    ("module", "use", "extra"),
    [
        ("pandas", lambda game: game.history("time.now.day", ticks=5), "notebook"),
        ("PIL.Image", lambda game: game.picture(), "notebook"),
        ("anywidget", lambda game: game.view(), "notebook"),
        ("tqdm", lambda game: game.run(5, progress=True), "notebook"),
        ("cloudpickle", lambda game: tw.sweep(repr, "farm"), "sweep"),
        ("ray", lambda game: tw.sweep(repr, "farm", address="127.0.0.1:1"), "ray"),
    ],
)
def test_a_missing_library_is_named_with_its_extra(farm, monkeypatch, module, use, extra):
    # A submodule that an earlier test has loaded would still be found.
    for name in [module, *(name for name in sys.modules if name.startswith(f"{module}."))]:
        monkeypatch.setitem(sys.modules, name, None)
    with pytest.raises(ImportError, match=rf'pip install "tickwright\[{extra}\]"'):
        use(farm)
    assert farm.world.status().tick == 0


def test_a_game_displays_as_its_frame_and_a_closed_one_as_its_name(farm):
    shown = Image.open(io.BytesIO(base64.b64decode(farm._repr_mimebundle_()["image/png"])))
    assert shown.convert("RGB").tobytes() == farm.picture(scale=2).tobytes()
    farm.close()
    assert farm._repr_mimebundle_() == {}


def test_entities_and_results_become_frames(farm, monkeypatch):
    monkeypatch.setattr("tickwright.notebook.tables.PAGE", 3)
    everything = farm.world.query().entities
    assert list(farm.entities().index) == [entity.id for entity in everything]
    avatar = farm.entities("avatar").loc[farm.player.where().entity]
    assert (avatar["position.x"], avatar["position.y"]) == (6, 8)
    assert farm.entities("plant").empty
    assert "up" in tw.table(farm.world.actions())["params.direction"].tolist()
    assert tw.table(["a", "b"]).value.tolist() == ["a", "b"]
    assert tw.table(farm.world.status()).shape == (1, 3)


def test_a_history_samples_expressions_and_functions_up_to_the_last_tick(farm):
    readings = {"gold": 'item.count("gold")', "now": lambda game: game.time.now()}
    history = farm.history(readings, ticks=25, every=10)
    assert history.index.tolist() == [0, 10, 20, 25]
    assert history.gold.tolist() == [60] * 4
    assert history["now.season"].iloc[0] == "spring"
    with pytest.raises(ValueError, match="every: expected a whole number"):
        farm.history("time.now.day", ticks=5, every=0)


def test_a_run_shows_a_bar_and_ends_as_one_step_does(farm, capsys):
    twin = farm.fork()
    assert farm.run(1000, progress=True) == twin.world.step(ticks=1000).events
    assert farm.world.hash() == twin.world.hash()
    assert "1000/1000" in capsys.readouterr().err


def test_a_block_becomes_a_gif_of_exactly_what_happened_in_it(farm, tmp_path):
    farm.player.move(direction="right")
    farm.world.step(ticks=3)
    with farm.episode() as episode:
        seen = [farm.picture().tobytes()]
        for direction in ["down", "left"]:
            farm.player.move(direction=direction)
            seen.append(farm.picture().tobytes())
    farm.player.move(direction="up")
    gif = episode.gif(tmp_path / "walk.gif", scale=1)
    assert frames_of(gif) == seen
    assert (tmp_path / "walk.gif").read_bytes() == gif.data
    assert episode.events("playerMove").tick.tolist() == [3, 3]
    assert episode.history("player.where.x").iloc[:, 0].tolist() == [7, 7, 6]


def test_a_block_that_starts_the_world_over_covers_its_new_life(farm):
    farm.time.sleep()
    with farm.episode() as episode:
        farm.world.reset(seed=3)
        farm.world.step(ticks=30)
    assert episode.history("time.now.day").iloc[:, 0].to_dict() == {0: 1, 20: 1, 30: 1}


def test_a_replay_file_becomes_a_gif_through_edits_and_reseeding(farm, tmp_path):
    farm.content.put(kind="item", id="pie", value={"name": "Pie"})
    farm.world.step(ticks=10)
    lucky = farm.fork(seed=5)
    lucky.player.move(direction="down")
    lucky.world.step(ticks=45)
    (tmp_path / "replay.json").write_text(json.dumps(lucky.replay.get()))
    episode = farm.episode(tmp_path / "replay.json")
    assert frames_of(episode.gif(every=20, scale=1))[-1] == lucky.picture().tobytes()
    assert len(episode.events("playerMove")) == 1


def test_a_replay_that_is_wrong_or_too_long_for_a_gif_is_refused(farm):
    replay = farm.replay.get()
    with pytest.raises(tw.Diverged, match="should end with the hash"):
        farm.episode(replay | {"hash": "0"}).events()
    with pytest.raises(ValueError, match="Raise `every`"):
        farm.episode(replay | {"tick": 10**6}).gif()
    with pytest.raises(ValueError, match="Expected a replay"):
        farm.episode({})


def test_a_viewer_hears_of_changes_and_of_the_end_and_leaves_subscriptions_alone(farm):
    sent = queue.Queue()
    relay = Relay(farm, None, sent.put)
    own = farm.subscribe("dayStart")
    relay.receive("a", {"id": 1, "method": "world.subscribe", "params": {"scene": True}})
    assert sent.get_nowait()["rpc"]["result"]["scene"] == farm.world.scene()
    farm.player.move(direction="right")
    assert sent.get(timeout=PATIENCE)["rpc"]["params"]["patch"]["stage"] == {"focus": {"x": 7}}
    relay.leave("a")
    farm.time.sleep()
    assert len(own.take()) == 1

    relay.receive("b", {"id": 1, "method": "world.subscribe"})
    farm.close()
    while "ended" not in sent.get(timeout=PATIENCE):
        pass


def test_only_one_view_of_a_world_runs_its_time(farm):
    first = farm.view(playing=True)
    second = farm.view(playing=True)
    assert (first.playing, second.playing) == (False, True)
    first.close()
    second.close()
