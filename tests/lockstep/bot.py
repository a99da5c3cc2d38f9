"""Settles in a match of territory, expands once a line is typed, and prints its final hash."""

import contextlib
import sys

import tickwright as tw

with tw.join(sys.argv[1], name="Bot", timeout=120) as game:
    game.match.wait()
    game.call(game.world.actions()[-1])
    sys.stdin.readline()
    while game.match.wait(turns=5).phase != "over":
        with contextlib.suppress(tw.Refusal):
            game.realm.attack(target=0)
    print(game.world.hash())
