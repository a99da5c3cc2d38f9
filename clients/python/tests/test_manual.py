from manual import example
from PIL import Image


def test_the_python_chapter_runs_from_top_to_bottom(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    names = {}

    def printed_by(code):
        exec(code, names)
        return capsys.readouterr().out

    assert printed_by(example("python#launch-a-game", "python")).startswith("100 ")
    with names["game"]:
        reason, _, day = printed_by(example("python#calls", "python")).splitlines()
        assert "gold" in reason.lower()
        assert day == "2"
        printed_by(example("python#forks-and-worlds", "python"))
        assert names["dear"].content.get(kind="item", id="turnip").price == 40
        printed_by(example("python#sweeps", "python"))
        assert [row["nights"] for row in names["rows"]] == [7] * 10 + [14] * 10
        assert "@" in printed_by(example("python#notebooks", "python"))
    with Image.open("walk.gif") as gif:
        assert gif.n_frames > 1


def test_the_readmes_script_prints_a_score(capsys):
    exec(example("README#a-mod-and-a-script", "python"), {})
    assert float(capsys.readouterr().out) >= 0


def test_the_manuals_environment_takes_a_step():
    names = {}
    exec(example("agents#reinforcement-learning", "python"), names)
    assert names["observation"]["image"].shape == (7, 7, 3)
