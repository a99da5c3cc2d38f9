import json
import re
import sys

from processes import PROJECT, TICKWRIGHT, run


def test_a_season_played_as_a_player_replays_to_the_same_hash(farm, tmp_path):
    file = tmp_path / "season.json"
    *days, result, final_hash = run(
        sys.executable, PROJECT / "examples/season.py", file
    ).splitlines()
    assert run(*TICKWRIGHT, "replay", file).strip() == final_hash
    assert any("rain" in day for day in days)
    assert int(re.fullmatch(r"earned (\d+) gold by summer", result)[1]) > 2000
    roles = {method.name: method["x-role"] for method in farm.rpc.discover().methods}
    assert {roles[step["method"]] for step in json.loads(file.read_bytes())["log"]} == {"player"}
