"""A game's methods, as its OpenRPC document describes them."""

import json
from collections.abc import Mapping
from functools import cached_property
from typing import Any

from .errors import InvalidParams
from .names import CLIENT_NAMES, python_name, python_names

Schema = Mapping[str, Any]


class Method:
    """One method, with its params under their Python names."""

    def __init__(self, described: Mapping[str, Any]) -> None:
        self.name: str = described["name"]
        self.result: Schema = described.get("result", {}).get("schema", {})
        self.quoted_name = json.dumps(self.name).encode()
        self._described = described

    @cached_property
    def params(self) -> dict[str, Mapping[str, Any]]:
        """Its own, without the `world` and `actor` that every method takes."""
        every = {param["name"]: param for param in self._described.get("params", ())}
        names = python_names(every, reserved=("self",))
        return {names[wire]: every[wire] for wire in every if wire not in ("world", "actor")}

    @cached_property
    def doc(self) -> str:
        notes = {name: _about(param["schema"]) for name, param in self.params.items()}
        lines = [f"{name}: {note}" for name, note in notes.items() if note]
        return "\n".join([self._described.get("description", ""), "", *lines]).strip()

    def to_wire(self, given: Mapping[str, Any]) -> dict[str, Any]:
        """The params under their wire names. `None` leaves out one that may be left out."""
        spellings, omissible = self._rules
        params: dict[str, Any] = {}
        for name, value in given.items():
            wire = spellings.get(name, name)
            if wire in params:
                raise InvalidParams(f'{self.name}: "{wire}" is given twice, in two spellings')
            if value is not None or wire not in omissible:
                params[wire] = value
        return params

    @cached_property
    def _rules(self) -> tuple[dict[str, str], set[str]]:
        omissible = {
            param["name"]
            for param in self.params.values()
            if not param["required"] and not _takes_null(param["schema"])
        }
        spellings = {name: param["name"] for name, param in self.params.items()}
        return spellings, omissible | {"world", "actor"}


def _takes_null(schema: Schema) -> bool:
    if "anyOf" in schema:
        return any(map(_takes_null, schema["anyOf"]))
    return schema.get("type") in (None, "null")


def _about(schema: Schema) -> str:
    notes = [schema["description"]] if "description" in schema else []
    if "x-content" in schema:
        notes.append(f"An id of the kind `{schema['x-content']}`.")
    if schema.get("properties"):
        notes.append(f"Has the keys {', '.join(schema['properties'])}.")
    return " ".join(notes)


class Catalogue:
    """Every method that a connection may call."""

    def __init__(self, document: Mapping[str, Any]) -> None:
        self.game_id: str = document["x-game"]
        self.info: Mapping[str, Any] = document["info"]
        self._methods = {one["name"]: Method(one) for one in document["methods"]}
        groups: dict[str, dict[str, Method]] = {}
        for name, method in self._methods.items():
            prefix, _, short = name.partition(".")
            groups.setdefault(prefix, {})[short] = method
        self.prefixes = python_names(groups, CLIENT_NAMES)
        # Both levels are keyed by Python name.
        self.namespaces = {
            self.prefixes[prefix]: {name: group[wire] for wire, name in python_names(group).items()}
            for prefix, group in groups.items()
        }
        # Filled by `namespace`, and shared by all the game's worlds.
        self.classes: dict[str, type] = {}

    def find(self, name: str) -> Method:
        """By either spelling. An unknown name is left for the engine to explain."""
        if name in self._methods:
            return self._methods[name]
        prefix, _, short = name.partition(".")
        methods = self.namespaces.get(self.prefixes.get(prefix, prefix), {})
        return methods.get(python_name(short)) or Method({"name": name})
