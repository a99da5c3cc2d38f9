"""How the engine's names are spelt in Python."""

import difflib
import functools
import keyword
import re
from collections.abc import Collection, Iterable

# What a game or a batch has of its own. A mod with such an id gets a trailing underscore.
CLIENT_NAMES = frozenset(
    {
        "batch",
        "call",
        "close",
        "connect",
        "entities",
        "episode",
        "fork",
        "join",
        "history",
        "launch",
        "new_world",
        "picture",
        "pid",
        "results",
        "run",
        "subscribe",
        "timeout",
        "view",
        "world_id",
    }
)


@functools.lru_cache(maxsize=4096)
def python_name(wire: str) -> str:
    """A lower-case ASCII identifier, whatever the text: `setTile` is `set_tile`, `from` `from_`."""
    words = re.sub(r"(?<=[a-z0-9])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])", "_", wire)
    name = re.sub(r"[^A-Za-z0-9]", "_", words).lower()
    if not name[:1].isalpha():
        name = f"n{name}"
    return f"{name}_" if keyword.iskeyword(name) else name


def python_names(wires: Collection[str], reserved: Collection[str] = ()) -> dict[str, str]:
    """A distinct Python name for each wire name. In a clash, the one spelt that way keeps it."""
    names: dict[str, str] = {}
    taken = set(reserved)
    for wire in sorted(wires, key=lambda wire: (python_name(wire) != wire, wire)):
        name = python_name(wire)
        while name in taken:
            name += "_"
        taken.add(name)
        names[wire] = name
    return {wire: names[wire] for wire in wires}


def suggestion(name: str, known: Iterable[str], cutoff: float = 0.6) -> str:
    """A sentence to end an error with, or nothing."""
    nearest = difflib.get_close_matches(name, known, 1, cutoff)
    return "".join(f' Did you mean "{near}"?' for near in nearest)
