"""JSON Schemas as Python types."""

from collections.abc import Collection

from ..catalogue import Schema
from ..names import python_names
from .source import INDENT, Classes, class_name, docstring, literal

_SCALARS = {"string": "str", "integer": "int", "number": "float", "boolean": "bool"}


class Annotations:
    """For use in one class, whose `members` may hide a built-in such as `list`."""

    def __init__(self, classes: Classes, members: Collection[str]) -> None:
        self._classes = classes
        self._members = members

    def builtin(self, name: str) -> str:
        return f"_builtins.{name}" if name in self._members else name

    def of(self, schema: Schema, name: str | None = None) -> str:
        """A param's type or, given a `name` for the classes that it needs, a result's."""
        kind = schema.get("type")
        if schema.get("anyOf"):
            options = dict.fromkeys(self.of(option, name) for option in schema["anyOf"])
            none_last = sorted(options, key=lambda option: option == "None")
            return "Any" if "Any" in options else " | ".join(none_last)
        if schema.get("enum"):
            return f"Literal[{', '.join(map(literal, schema['enum']))}]"
        if kind in _SCALARS:
            return self.builtin(_SCALARS[kind])
        if kind == "null":
            return "None"
        if kind == "array":
            item = self.of(schema.get("items", {}), name and f"{name}Item")
            return f"{self.builtin('list') if name else 'Sequence'}[{item}]"
        if kind != "object":
            return "Any"
        if name and schema.get("properties"):
            return self._record(schema, name)
        key = self.builtin("str")
        value = self.of(schema.get("additionalProperties") or {}, name and f"{name}Value")
        if not name:
            return f"Mapping[{key}, {value}]"
        # As `Any`, an object of no stated shape allows attribute access.
        return "Any" if value == "Any" else f"{self.builtin('dict')}[{key}, {value}]"

    def _record(self, schema: Schema, name: str) -> str:
        names = python_names(schema["properties"])
        inside = Annotations(self._classes, set(names.values()))
        body = []
        for wire, field in schema["properties"].items():
            body.append(f"{INDENT}{names[wire]}: {inside.of(field, name + class_name(wire))}")
            present = wire in schema.get("required", ()) or "default" in field
            note = field.get("description", "") + ("" if present else " May be absent.")
            if note.strip():
                body += docstring(note, 1)
        return self._classes.declare(name, "Record", body)
