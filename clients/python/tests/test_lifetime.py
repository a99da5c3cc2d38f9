import pytest
from processes import DUET, FOREVER, eventually, has_ended, script

import tickwright as tw


def test_the_engine_ends_with_its_block():
    with tw.launch(DUET) as game:
        fork = game.fork()
    assert has_ended(game.pid)
    with pytest.raises(tw.Closed):
        fork.world.status()


def test_the_engine_ends_when_its_last_world_is_dropped():
    game = tw.launch(DUET)
    pid, fork = game.pid, game.fork()
    del game
    assert fork.world.status().tick == 0
    del fork
    assert has_ended(pid)


@pytest.mark.parametrize("ending", ["pass", "raise KeyError", "os._exit(0)"])
def test_the_engine_ends_with_its_script(ending):
    with script(ending) as (python, engine):
        python.wait()
        eventually(lambda: has_ended(engine))


def test_the_engine_ends_when_python_is_killed_mid_step_and_a_forked_child_lives_on():
    source = f"""
        if os.fork() == 0:
            sys.stdin.read()
            os._exit(0)
        threading.Timer(0.2, os.kill, (os.getpid(), signal.SIGKILL)).start()
        game.world.step(ticks={FOREVER})
    """
    with script(source) as (python, engine):
        python.wait()
        eventually(lambda: has_ended(engine))


def test_a_forked_child_can_neither_use_nor_end_its_parents_engine():
    source = """
        fork = game.fork()
        if os.fork() == 0:
            try:
                game.world.step()
            except tw.Closed as error:
                print(error)
            fork.close()
            game.close()
            sys.exit()
        os.wait()
        print(game.world.status().tick, fork.world.status().tick)
    """
    with script(source) as (python, _):
        assert "belongs to the parent" in python.stdout.readline()
        assert python.stdout.readline() == "0 0\n"
