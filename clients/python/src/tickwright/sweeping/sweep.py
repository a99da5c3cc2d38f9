"""Plans a sweep, and turns its outcomes into rows."""

import contextlib
import inspect
import operator
import pickle
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

from ..errors import TickwrightError
from ..extras import need
from ..names import suggestion
from ..notebook.sampling import check_count
from ..notebook.tables import flatten
from ..progress import progress_bar
from ..recipe import Folder, Recipe
from .runner import WORLD_KEYS, Chunk, Failure, Plan

# Small chunks keep the workers evenly busy and the bar moving; each costs a round trip.
MAX_CHUNK = 16
CHUNKS_PER_WORKER = 8


class SweepError(TickwrightError):
    """A run failed. `seed` and `setting` say which; `seed` is `None` if its whole worker died."""

    seed: int | None
    setting: Mapping[str, Any]


def sweep(
    function: Callable[..., Any],
    game: Folder,
    *,
    seeds: int | Iterable[int] = 1,
    settings: Iterable[Mapping[str, Any]] = ({},),
    workers: int | None = None,
    address: str | None = None,
    progress: bool | None = None,
    mods: Folder | Iterable[Folder] | None = None,
    trust: str | Iterable[str] | None = None,
    timeout: float | None = None,
) -> list[dict[str, Any]]:
    """Calls `function(world)` on a new world for each setting and seed. Gives a row for each.

    function: may return a dict of columns, or anything else as the column `result`. It is also
        given `seed` and a setting's own keys, if it has parameters of those names.
    seeds: the seeds, or how many, counting from 0.
    settings: dicts with any of `content` and `options`, as for `launch`, and keys of your own.
    workers: how many processes, each with one engine. By default, one for each core.
    address: a Ray cluster's, to run there.
    """
    cloudpickle = need("cloudpickle", "A sweep", "sweep")
    if not callable(function):
        raise TypeError(f"Expected a function first and then a game, found {function!r}.")
    if workers is not None:
        check_count("workers", workers, 1)
    seeds = [*map(operator.index, seeds if isinstance(seeds, Iterable) else range(seeds))]
    settings = [settings] if isinstance(settings, Mapping) else list(settings)
    labels = [_columns_of(setting) for setting in settings]
    _check_keys(function, settings)
    if not seeds or not settings:
        return []
    recipe = Recipe.of(game, {"mods": mods, "trust": trust})
    try:
        plan = cloudpickle.dumps(Plan(function, recipe, timeout, settings))
    except Exception as error:
        raise TypeError(f"The function or a setting cannot be sent to a worker: {error}") from error

    from .cluster import RayWorkers
    from .local import LocalWorkers

    total = len(seeds) * len(settings)
    rows: dict[int, list[dict[str, Any]]] = {}
    pool = LocalWorkers(workers) if address is None else RayWorkers(address, workers)
    with contextlib.closing(pool), progress_bar(total, "run", progress) as advance:
        size = min(max(total // (pool.count * CHUNKS_PER_WORKER), 1), MAX_CHUNK)
        chunks = [
            Chunk(setting, seeds[first : first + size])
            for setting in range(len(settings))
            for first in range(0, len(seeds), size)
        ]
        for index, outcome in pool.run(plan, chunks):
            chunk = chunks[index]
            if isinstance(outcome, Failure):
                raise _error(outcome, chunk.seeds, settings[chunk.setting])
            rows[index] = [
                _row({"seed": seed} | labels[chunk.setting], pickle.loads(result))
                for seed, result in zip(chunk.seeds, outcome, strict=True)
            ]
            advance(len(outcome))
    return [row for index in sorted(rows) for row in rows[index]]


def _check_keys(function: Callable[..., Any], settings: Sequence[Mapping[str, Any]]) -> None:
    """A key may be a mere label, but a mistyped one would run the baseline under a new name."""
    known = [*WORLD_KEYS, *list(inspect.signature(function).parameters)[1:]]
    for key in {str(key) for setting in settings for key in setting} - set(known):
        if near := suggestion(key, known, cutoff=0.8):
            raise ValueError(f'settings: nothing uses the key "{key}".{near}')


def _columns_of(setting: Mapping[str, Any]) -> dict[str, Any]:
    if not isinstance(setting, Mapping):
        raise TypeError(f'settings: expected dicts, such as {{"options": …}}, found {setting!r}')
    if "seed" in setting:
        raise ValueError("settings: a seed goes in `seeds`")
    own = {key: value for key, value in setting.items() if key not in WORLD_KEYS}
    return own | flatten({key: setting[key] for key in WORLD_KEYS if setting.get(key)})


def _row(labels: dict[str, Any], result: Any) -> dict[str, Any]:
    columns = dict(result) if isinstance(result, Mapping) else {"result": result}
    for name in columns.keys() & labels.keys():
        if columns[name] != labels[name]:
            raise ValueError(f'The function returned "{name}", which is already a run\'s column.')
    return labels | columns


def _error(failure: Failure, seeds: Sequence[int], setting: Mapping[str, Any]) -> SweepError:
    which = f"one of the seeds {seeds}" if failure.seed is None else f"seed {failure.seed}"
    error = SweepError(f"The run with {which} and the setting {setting} failed: {failure.summary}")
    error.seed, error.setting = failure.seed, setting
    if failure.trace:
        error.add_note(failure.trace)
    return error
