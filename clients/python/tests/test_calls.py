import copy
import inspect
import json
import logging
import pickle
import pprint
import pydoc
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from processes import DUET, MODS, eventually

import tickwright as tw
from tickwright.names import CLIENT_NAMES


def test_a_command_changes_the_world_and_a_query_shows_it(farm):
    before = farm.player.where()
    assert farm.player.move(direction="up").moved
    assert farm.player.where().y == before.y - 1
    assert farm.world.status() == {"tick": 0, "outcome": None, "score": 0}
    assert type(farm.world.hash()) is str


def test_every_action_can_be_passed_straight_back(farm):
    for action in farm.world.actions():
        whole, spread = farm.fork(), farm.fork()
        whole.call(action)
        spread.call(action.method, **action.params)
        assert whole.world.hash() == spread.world.hash()


def test_python_and_wire_spellings_reach_the_same_method(farm):
    assert farm.odd_jobs.add_up(by_how_much=2).running_total == 2
    assert getattr(farm, "odd-jobs").addUp(byHowMuch=2).runningTotal == 4
    assert farm.call("odd-jobs.addUp", by_how_much=2)["runningTotal"] == 6
    assert farm.call("odd_jobs.add_up") == {"runningTotal": 7}
    ends = {"map": "valley", "to": {"x": 7, "y": 7}}
    start = {"x": 6, "y": 7}
    assert farm.map.path(from_=start, **ends) == farm.map.path(**{"from": start}, **ends)
    with pytest.raises(tw.InvalidParams, match="twice"):
        farm.odd_jobs.add_up(by_how_much=1, byHowMuch=2)


def test_names_that_clash_get_a_trailing_underscore(farm):
    result = farm.fork_.import_(timeout=1, a_b=2, a_b_=3)
    assert result.items == [1, 2, 3]
    own = {name for kind in (tw.Game, tw.AsyncGame, tw.Batch) for name in dir(kind)}
    assert {name for name in own if not name.startswith("_")} == CLIENT_NAMES


def test_none_leaves_an_optional_param_out_but_is_null_where_null_is_a_value(farm):
    assert farm.world.step(ticks=None, actor=None).tick == 1
    assert farm.odd_jobs.echo(value=None) is None


def test_a_game_in_a_folder_takes_an_actor_on_any_call():
    with tw.launch(DUET, mods=[MODS / "odd-jobs"], trust="odd-jobs") as game:
        assert [game.odd_jobs.who(), game.odd_jobs.who(actor="bob")] == ["ann", "bob"]


@pytest.mark.parametrize("value", [[1], {"a": 1}, "text", 3, 0.5, True, None])
def test_a_field_named_like_a_dict_method_is_no_trap(farm, value):
    sent = dict.fromkeys(["items", "keys", "values", "count", "get", "copy"], value)
    result = farm.odd_jobs.echo(value=sent)
    assert result.items == result.keys == result.count == result.get == value
    assert bool(result.items) == bool(value)
    assert json.loads(json.dumps(result)) == json.loads(json.dumps(result, indent=1)) == sent
    assert dict(result) == {**result} == copy.deepcopy(result) == sent
    assert pickle.loads(pickle.dumps(result)).items == value
    assert pickle.loads(pickle.dumps(result.items)) == value
    assert "items" in pprint.pformat(result, width=5)
    assert farm.odd_jobs.echo(value=result) == sent


def test_a_misspelt_name_gets_a_suggestion(farm):
    with pytest.raises(tw.UnknownMethod, match='Did you mean "player"'):
        _ = farm.playr
    with pytest.raises(tw.UnknownMethod, match=r'Did you mean "odd_jobs\.add_up"'):
        _ = farm.odd_jobs.addup
    with pytest.raises(tw.UnknownMethod, match=r'Did you mean "player\.move"'):
        farm.call("player.mvoe")
    with pytest.raises(AttributeError, match='Did you mean "score"'):
        _ = farm.world.status().scor
    with pytest.raises(TypeError, match='Did you mean "seed"'):
        tw.launch("farm", sead=1)
    assert not hasattr(farm, "nothing")


def test_a_mods_methods_show_in_dir_and_help(farm):
    assert "odd_jobs" in dir(farm)
    assert "add_up" in dir(farm.odd_jobs)
    assert "Never less than zero." in pydoc.render_doc(farm.odd_jobs)
    signature = str(inspect.signature(farm.odd_jobs.add_up))
    assert signature == "(*, by_how_much=1, actor=None, timeout=None)"


def test_a_refusal_has_its_reason_even_after_pickling(farm):
    with pytest.raises(tw.Refusal) as raised:
        farm.odd_jobs.add_up(by_how_much=-1)
    assert pickle.loads(pickle.dumps(raised.value)).reason == "The total only goes up."


def test_bad_params_and_a_mods_fault_have_their_own_errors(farm):
    with pytest.raises(tw.InvalidParams, match="sideways"):
        farm.player.move(direction="sideways")
    with pytest.raises(tw.ModFault, match="crashed on purpose") as raised:
        farm.odd_jobs.crash()
    assert raised.value.mod == "odd-jobs"


def test_what_json_cannot_hold_is_refused_by_name(farm):
    with pytest.raises(
        tw.InvalidParams, match=r"value\.a\[1\]: expected a finite number, found NaN"
    ):
        farm.odd_jobs.echo(value={"a": np.array([1, np.nan])})
    with pytest.raises(tw.InvalidParams, match="found a set"):
        farm.odd_jobs.echo(value={1})
    loop = []
    loop.append(loop)
    with pytest.raises(tw.InvalidParams, match="Circular"):
        farm.odd_jobs.echo(value=loop)


def test_numpy_values_are_accepted(farm):
    value = [np.int64(3), np.float32(0.5), np.bool_(True), np.arange(4).reshape(2, 2)]
    assert farm.odd_jobs.echo(value=value) == [3, 0.5, True, [[0, 1], [2, 3]]]


def test_a_value_larger_than_the_pipe_goes_there_and_back(farm):
    text = "é🌱\n" * 20_000
    assert farm.rule.eval(expression="event.text", event={"text": text}) == text


def test_threads_each_get_their_own_answers(farm):
    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(lambda n: farm.odd_jobs.echo(value=n), range(500))) == [*range(500)]


def test_a_flood_of_mod_logs_is_shown_and_never_blocks_the_engine(farm, caplog):
    for number in range(1000):
        farm.odd_jobs.say(text=f"{'x' * 200} {number}")
    eventually(lambda: "x 999" in caplog.text)
    assert caplog.records[-1].levelno >= logging.lastResort.level


def test_a_batch_gives_each_call_its_outcome(farm):
    with farm.batch(check=False) as batch:
        first = batch.odd_jobs.add_up()
        refused = batch.odd_jobs.add_up(by_how_much=-1)
        batch.call("world.step", ticks=2)
        with pytest.raises(RuntimeError, match="no result yet"):
            first.result()
    assert first.result().running_total == 1
    assert isinstance(refused.error, tw.Refusal)
    assert batch.results[2].tick == 2


def test_a_batch_raises_its_first_error_after_running_the_rest(farm):
    with pytest.raises(tw.Refusal), farm.batch() as batch:  # noqa: PT012
        batch.odd_jobs.add_up(by_how_much=-1)
        batch.world.step()
    assert farm.world.status().tick == 1


def test_a_batch_whose_block_raises_is_not_sent(farm):
    with pytest.raises(KeyError), farm.batch() as batch:  # noqa: PT012
        batch.world.step()
        raise KeyError
    assert farm.world.status().tick == 0


@pytest.mark.parametrize("size", [0, 10_001])
def test_a_batch_may_be_of_any_size(farm, size):
    with farm.batch() as batch:
        for _ in range(size):
            batch.world.status()
    assert len(batch.results) == size


def test_a_subscription_hears_its_own_world_and_types(farm):
    other = farm.fork()
    with farm.subscribe("counted") as counts, farm.subscribe() as everything:
        farm.odd_jobs.add_up()
        other.odd_jobs.add_up(by_how_much=5)
        farm.time.sleep()
        assert [event.data.total for event in counts.take()] == [1]
        assert {"counted", "dayStart"} <= {event.type for event in everything.take()}
        with pytest.raises(tw.Timeout):
            counts.next(timeout=0.01)
        everything.close()
        farm.odd_jobs.add_up()
    farm.odd_jobs.add_up()
    assert [event.data.total for event in counts] == [2]
    again = farm.subscribe("counted")
    farm.odd_jobs.add_up()
    assert again.next().data.total == 4
