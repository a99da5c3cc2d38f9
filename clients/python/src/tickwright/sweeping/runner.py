"""What one worker of a sweep does, wherever it runs."""

import inspect
import pickle
import traceback
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from ..extras import need
from ..game import Game
from ..games import CLIENTS
from ..host import START_SECONDS, Host
from ..link.deadline import Deadline
from ..recipe import Recipe
from ..world import MAIN, World

# The keys of a setting that make its world. Any others are the function's.
WORLD_KEYS = ("content", "options")


@dataclass(frozen=True)
class Plan:
    function: Callable[..., Any]
    recipe: Recipe
    timeout: float | None
    settings: Sequence[Mapping[str, Any]]


@dataclass(frozen=True)
class Chunk:
    """Some seeds to run with one setting, which is given by its place in the plan."""

    setting: int
    seeds: Sequence[int]


@dataclass(frozen=True)
class Failure:
    """Only text, because not every exception survives pickling."""

    seed: int | None
    summary: str
    trace: str = ""


# Each seed's result, pickled, or else what went wrong.
Outcome = list[bytes] | Failure


class Runner:
    """Keeps one engine, and gives each run a new world in it."""

    def __init__(self, plan: bytes) -> None:
        # Unpickling may fail, and that should be reported as a run's failure is.
        self._pickled = plan
        self._plan: Plan | None = None
        self._game: Game | None = None
        self._base: tuple[int, Game] | None = None

    def ready(self) -> None:
        """Returns once the worker has been given a core."""

    def run(self, chunk: Chunk) -> Outcome:
        seed = chunk.seeds[0]
        results = []
        try:
            plan = self._plan = self._plan or pickle.loads(self._pickled)
            setting = plan.settings[chunk.setting]
            base = self._base_for(plan, chunk.setting)
            dumps = need("cloudpickle", "A sweep", "sweep").dumps
            own = {key: value for key, value in setting.items() if key not in WORLD_KEYS}
            for seed in chunk.seeds:
                with base.fork() as game:
                    game.call("world.reset", seed=seed, options=setting.get("options"))
                    keywords = _wanted(plan.function, own | {"seed": seed})
                    results.append(dumps(plan.function(game, **keywords)))
        except (Exception, SystemExit) as error:
            return Failure(seed, f"{type(error).__name__}: {error}", traceback.format_exc())
        return results

    def close(self) -> None:
        if self._game:
            self._game.close()

    def _base_for(self, plan: Plan, index: int) -> Game:
        """Changed content is checked once for each setting, and shared by the forks of this."""
        if self._game is None:
            self._game = _launch(plan)
        if self._base is None or self._base[0] != index:
            start: dict[str, Any] = {key: plan.settings[index].get(key) for key in WORLD_KEYS}
            self._base = index, self._game.new_world(**start)
        return self._base[1]


def _launch(plan: Plan) -> Game:
    kind = CLIENTS[plan.recipe.game][0] if plan.recipe.game in CLIENTS else Game
    return kind(World(Host.launch(plan.recipe, (), Deadline(START_SECONDS)), MAIN, plan.timeout))


def _wanted(function: Callable[..., Any], offered: dict[str, Any]) -> dict[str, Any]:
    _, *parameters = inspect.signature(function).parameters.values()
    if any(one.kind is one.VAR_KEYWORD for one in parameters):
        return offered
    return {one.name: offered[one.name] for one in parameters if one.name in offered}
