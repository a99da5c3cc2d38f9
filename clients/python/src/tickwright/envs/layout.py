"""How to read records: the bytes that tell one actor of one world about a step."""

import string
import struct
from collections.abc import Sequence
from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

# The reward, terminated, truncated, refused and success.
HEAD = struct.Struct("<d????")

_HEAD_FIELDS = {
    "reward": ("<f8", 0),
    "terminated": ("?", 8),
    "truncated": ("?", 9),
    "refused": ("?", 10),
    "success": ("?", 11),
}
_DTYPES: dict[str, Any] = {
    "uint8": np.dtype("u1"),
    "float32": np.dtype("<f4"),
    "choice": np.dtype("u1"),
}

Records = NDArray[np.void]


class AnyText(spaces.Text):
    """A game may show any character, which is too many for `Text` to list."""

    def contains(self, x: Any) -> bool:
        return isinstance(x, str) and len(x) <= self.max_length


class Layout:
    """What `env.open` answered."""

    def __init__(self, opened: dict[str, Any]) -> None:
        self.actors: list[str] = opened["actors"]
        self.actions: list[str] = opened["actions"]
        self.size: int = opened["recordBytes"]
        self.mask_offset: int | None = opened.get("maskOffset")
        self._fields: list[Any] = opened["fields"]
        self._only = opened["observe"] if isinstance(opened["observe"], str) else None
        self._texts = [field.name for field in self._fields if field.type == "text"]
        self._readers = [
            (field.name, field.type, tuple(field.shape), _DTYPES.get(field.type), field.offset)
            for field in self._fields
        ]
        parts: dict[str, tuple[Any, int]] = dict(_HEAD_FIELDS)
        for name, kind, shape, dtype, offset in self._readers:
            if kind != "text":
                parts[f"observed {name}"] = ((dtype, shape), offset)
        if self.mask_offset is not None:
            parts["mask"] = (("i1", (len(self.actions),)), self.mask_offset)
        formats, offsets = map(list, zip(*parts.values(), strict=True))
        described: Any = {"names": list(parts), "formats": formats, "offsets": offsets}
        self.dtype = np.dtype(described | {"itemsize": self.size})

    def observation_space(self) -> spaces.Space[Any]:
        named = {field.name: _space_of(field) for field in self._fields}
        return spaces.Dict(named) if self._only is None else named[self._only]

    def one(self, data: bytearray, texts: Sequence[str], index: int) -> Any:
        """One record's observation. Its arrays share `data`."""
        start = index * self.size
        observed: dict[str, Any] = {}
        for name, kind, shape, dtype, offset in self._readers:
            if kind == "choice":
                observed[name] = np.int64(data[start + offset])
            elif kind == "text":
                observed[name] = texts[index * len(self._texts) + self._texts.index(name)]
            else:
                observed[name] = np.ndarray(shape, dtype, data, start + offset)
        return observed if self._only is None else observed[self._only]

    def many(self, records: Records, texts: Sequence[str]) -> Any:
        """All the observations, batched as Gymnasium batches their space."""
        observed: dict[str, Any] = {}
        for name, kind, *_ in self._readers:
            if kind == "text":
                observed[name] = tuple(texts[self._texts.index(name) :: len(self._texts)])
            else:
                column = records[f"observed {name}"]
                observed[name] = column.astype(np.int64) if kind == "choice" else column.copy()
        return observed if self._only is None else observed[self._only]

    def step(
        self, data: bytearray, texts: Sequence[str], index: int
    ) -> tuple[Any, float, bool, bool, dict[str, Any]]:
        """One record, as `Env.step` gives it."""
        start = index * self.size
        reward, terminated, truncated, refused, success = HEAD.unpack_from(data, start)
        info: dict[str, Any] = {"refused": refused, "is_success": success}
        if self.mask_offset is not None:
            where = start + self.mask_offset
            info["action_mask"] = np.ndarray(len(self.actions), np.int8, data, where)
        return self.one(data, texts, index), reward, terminated, truncated, info

    def infos(self, records: Records, present: NDArray[np.bool_]) -> dict[str, Any]:
        """As a vector environment gives them: each key has a twin that says who has it."""
        infos = {"refused": records["refused"].copy(), "is_success": records["success"].copy()}
        if self.mask_offset is not None:
            infos["action_mask"] = records["mask"] * present[:, None]
        return infos | {f"_{key}": present.copy() for key in infos}


def _space_of(field: Any) -> spaces.Space[Any]:
    match field.type:
        case "text":
            return AnyText(field.high[0], min_length=0, charset=string.printable)
        case "choice":
            return spaces.Discrete(field.high[0] + 1)
        case "uint8":
            return spaces.Box(field.low[0], field.high[0], field.shape, _DTYPES["uint8"])
        case _:
            return spaces.Box(np.array(field.low, np.float32), np.array(field.high, np.float32))
