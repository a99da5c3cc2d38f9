"""The keywords that all kinds of environment take."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, TypedDict

from ..names import suggestion
from ..recipe import Folder, Overrides

RENDER_MODES = ("rgb_array", "ansi")


class EnvSettings(TypedDict, total=False):
    """`make_env` describes each."""

    env: str | None
    observation: str | Sequence[str] | None
    split: str | None
    levels: Sequence[str | Mapping[str, Any]] | None
    options: Mapping[str, Any] | None
    max_steps: int | None
    frame_skip: int | None
    action_mask: bool
    record: bool
    actors: Sequence[str] | None
    render_mode: str | None
    content: Overrides | None
    mods: Folder | Iterable[Folder] | None
    trust: str | Iterable[str] | None
    timeout: float | None


def check(settings: EnvSettings) -> None:
    known = EnvSettings.__annotations__
    for name in settings.keys() - known.keys():
        hint = suggestion(name, known) or f' An option of the game goes in options={{"{name}": …}}.'
        raise TypeError(f'An environment has no setting "{name}".{hint}')
    if (mode := settings.get("render_mode")) not in (None, *RENDER_MODES):
        raise ValueError(f"render_mode: expected one of {RENDER_MODES} or None, found {mode!r}")
    levels = settings.get("levels")
    if levels is not None and (isinstance(levels, str) or len(levels) == 0):
        raise ValueError("levels: expected a list with at least one level")
