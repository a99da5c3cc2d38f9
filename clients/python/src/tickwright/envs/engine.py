"""The engine process of an environment."""

from ..game import Game
from ..launching import launch
from ..recipe import Folder
from .settings import EnvSettings, check


def start_engine(game: Folder, settings: EnvSettings) -> Game:
    check(settings)
    return launch(
        game,
        mods=settings.get("mods"),
        trust=settings.get("trust"),
        timeout=settings.get("timeout"),
    )
