"""`tickwright generate`."""

import argparse
import sys
from collections.abc import Sequence
from pathlib import Path

from ..catalogue import Catalogue
from ..errors import LoadError, TickwrightError
from ..game import Game
from ..runtime import checkout
from .module import client_module

BUILT_IN_FILE = Path(__file__).parent.parent / "games.py"


def generate(arguments: Sequence[str]) -> None:
    parser = argparse.ArgumentParser(
        "tickwright generate", description="Writes a typed Python client for a game and its mods."
    )
    which = parser.add_mutually_exclusive_group(required=True)
    which.add_argument("game", nargs="?", help="a built-in game's name, or a folder")
    which.add_argument(
        "--built-in", action="store_true", help="in a checkout, renew the package's own clients"
    )
    parser.add_argument(
        "--mods", action="append", default=[], metavar="DIR", help="a folder of mods (repeatable)"
    )
    parser.add_argument("-o", "--output", type=Path, metavar="FILE", help="default: stdout")
    given = parser.parse_args(arguments)
    try:
        if given.built_in:
            source, output = built_in_source(), given.output or BUILT_IN_FILE
        else:
            source, output = client_module([_describe(given.game, given.mods)]), given.output
        if output:
            output.write_bytes(source.encode())
        else:
            sys.stdout.buffer.write(source.encode())
    except (TickwrightError, OSError) as error:
        sys.exit(str(error))


def built_in_source() -> str:
    root = checkout()
    if root is None:
        raise LoadError("--built-in works only in a checkout of Tickwright.")
    names = sorted(path.parent.name for path in root.glob("games/*/game.yaml"))
    return client_module([_describe(name, []) for name in names], built_in=True)


def _describe(game: str, mods: Sequence[str]) -> Catalogue:
    with Game.launch(game, mods=mods) as running:
        return Catalogue(running.call("rpc.discover"))
