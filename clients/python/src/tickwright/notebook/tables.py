"""Results as pandas frames."""

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any

from ..extras import need
from ..link.deadline import deadline_in
from ..world import World

if TYPE_CHECKING:
    from pandas import DataFrame

PAGE = 10_000


def table(rows: Iterable[Any] | Mapping[str, Any]) -> "DataFrame":
    """A row for each item of a list, or one row for a single result.

    A field within a field becomes a column such as `position.x`. Plain values go under `value`.
    """
    pandas = need("pandas", "A table")
    items = [rows] if isinstance(rows, Mapping) else rows
    frame: DataFrame = pandas.DataFrame(
        [flatten(row) if isinstance(row, Mapping) else {"value": row} for row in items]
    )
    return frame


def flatten(fields: Mapping[str, Any], prefix: str = "") -> dict[str, Any]:
    flat: dict[str, Any] = {}
    for key in fields:
        value = fields[key]
        if isinstance(value, Mapping):
            flat |= flatten(value, f"{prefix}{key}.")
        else:
            flat[f"{prefix}{key}"] = value
    return flat


def indexed(rows: list[dict[str, Any]], index: str) -> "DataFrame":
    frame = table(rows)
    return frame.set_index(index) if rows else frame.rename_axis(index)


def entity_table(world: World, components: Iterable[str]) -> "DataFrame":
    need("pandas", "A table")
    deadline = deadline_in(world.timeout)
    rows = []
    after = 0
    while after is not None:
        page = world.ask("world.query", deadline, components=[*components], limit=PAGE, after=after)
        for entity in page["entities"]:
            # A component with no fields is a tag, and would otherwise leave no column.
            held = {name: True if it == {} else it for name, it in dict.items(entity["components"])}
            rows.append({**held, "id": entity["id"]})
        after = page["next"]
    return indexed(rows, "id")


def event_table(events: Iterable[Mapping[str, Any]]) -> "DataFrame":
    frame = table(events)
    first = ["tick", "type", "actor"]
    return frame.reindex(columns=first + [name for name in frame.columns if name not in first])
