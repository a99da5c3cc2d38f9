"""Gives the built-in games their Gymnasium ids, without being the one to load Gymnasium."""

import importlib.util
import sys
from collections.abc import Mapping
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import TYPE_CHECKING, Any

from ..games import CLIENTS
from ..recipe import Folder

if TYPE_CHECKING:
    from gymnasium.envs.registration import EnvSpec

# The id for a game in a folder, which is then given as `game=`.
ANY_GAME = "tickwright/game-v0"


def spec_of(game: Folder | None, settings: Mapping[str, Any]) -> "EnvSpec":
    from gymnasium.envs.registration import EnvSpec

    return EnvSpec(
        f"tickwright/{game}-v0" if game in CLIENTS else ANY_GAME,
        entry_point="tickwright.envs.single:GameEnv",
        vector_entry_point="tickwright.envs.vector:GameVectorEnv",
        kwargs=dict(settings) if game is None else {"game": game, **settings},
    )


def register() -> None:
    """Now if Gymnasium is loaded, or else as soon as it is."""
    if (gymnasium := sys.modules.get("gymnasium")) is None:
        sys.meta_path.insert(0, _AfterGymnasium())
        return
    for spec in (spec_of(None, {}), *(spec_of(str(game), {}) for game in CLIENTS)):
        gymnasium.registry.setdefault(spec.id, spec)


class _AfterGymnasium:
    """`gymnasium.make("tickwright:ID")` cannot register anything if this package came first."""

    def __init__(self) -> None:
        self._searching = False

    def find_spec(self, name: str, path: object, target: object = None) -> ModuleSpec | None:
        if name != "gymnasium" or self._searching:
            return None
        self._searching = True
        try:
            spec = importlib.util.find_spec(name)
        finally:
            self._searching = False
        if spec is not None and spec.loader is not None:
            spec.loader = _Registering(spec.loader)  # type: ignore[assignment]
        return spec


class _Registering:
    """Stands in for a loader, which other modules may share."""

    def __init__(self, loader: Any) -> None:
        self._loader = loader

    def __getattr__(self, name: str) -> Any:
        return getattr(self._loader, name)

    def exec_module(self, module: ModuleType) -> None:
        assert module.__spec__
        module.__spec__.loader = module.__loader__ = self._loader
        self._loader.exec_module(module)
        register()
