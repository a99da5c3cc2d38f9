"""Values to JSON and back."""

import json
import math
from collections.abc import Iterator, Mapping
from typing import Any

from .errors import InvalidParams
from .record import Record


def _plain(value: Any) -> Any:
    # NumPy's scalars and arrays have this, and so do tensors and pandas series.
    if hasattr(type(value), "tolist"):
        return value.tolist()
    if isinstance(value, Mapping):
        return dict(value)
    raise TypeError(f"expected a JSON value, found a {type(value).__name__}")


_encode = json.JSONEncoder(allow_nan=False, default=_plain, separators=(",", ":")).encode

# Gives the value at the very start of the text, and where it ends.
decode = json.JSONDecoder(object_hook=Record).raw_decode


def encode(value: Any, name: str) -> bytes:
    """Raises `InvalidParams`, which calls the value `name`, if JSON cannot hold it."""
    try:
        return _encode(value).encode()
    except (TypeError, ValueError, RecursionError) as error:
        raise InvalidParams(next(_non_finite(value, name), f"{name}: {error}")) from None


def _non_finite(value: Any, path: str, within: tuple[int, ...] = ()) -> Iterator[str]:
    if id(value) in within or len(within) > 100:
        return
    within += (id(value),)
    if hasattr(type(value), "tolist"):
        value = value.tolist()
    if isinstance(value, float) and not math.isfinite(value):
        yield f"{path}: expected a finite number, found {json.dumps(value)}"
    elif isinstance(value, Mapping):
        for key, inner in value.items():
            yield from _non_finite(inner, f"{path}{'.' if len(within) > 1 else ': '}{key}", within)
    elif isinstance(value, list | tuple):
        for index, inner in enumerate(value):
            yield from _non_finite(inner, f"{path}[{index}]", within)
