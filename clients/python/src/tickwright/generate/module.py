"""A module of typed clients."""

import keyword
import re
from collections.abc import Mapping, Sequence
from typing import Any

from .. import declared
from ..catalogue import Catalogue, Method
from .annotations import Annotations
from .source import INDENT, Classes, class_name, docstring, literal, signature

_HEADER = '''\
"""Typed clients, written by `python -m tickwright generate`. Generate again rather than edit."""

# A declaration has no body, and a result's field may have the name of a dict method.
# mypy: disable-error-code="empty-body, assignment"
# ruff: noqa: E501, E741, RUF100
# fmt: off
'''
_IMPORTS = {
    "collections.abc": ["Mapping", "Sequence"],
    "typing": ["Any", "Literal", "Protocol", "Unpack", "overload"],
    "tickwright.declared": declared.__all__,
}
_RESERVED = ["Launch", "LaunchAsync", "CLIENTS", *keyword.kwlist]


def client_module(catalogues: Sequence[Catalogue], *, built_in: bool = False) -> str:
    """With `built_in`, the module also says which class `launch` gives for each game."""
    classes = Classes([*_RESERVED, *(name for names in _IMPORTS.values() for name in names)])
    # A game has first call on its name, ahead of its own methods' result types.
    clients = {
        one.game_id: (
            classes.claim(class_name(one.game_id)),
            classes.claim(f"Async{class_name(one.game_id)}"),
        )
        for one in catalogues
    }
    for catalogue in catalogues:
        _game(classes, catalogue, *clients[catalogue.game_id])
    if built_in:
        _launchers(classes, clients)
    body = "\n\n\n".join(classes.blocks)
    return f"{_HEADER}\n{_imports(body, built_in)}\n\n\n{body}\n"


def _imports(body: str, built_in: bool) -> str:
    words = set(re.findall(r"\w+", body))
    lines = ["import builtins as _builtins"] if "_builtins" in words else []
    for module, names in _IMPORTS.items():
        used = [name for name in names if name in words]
        if module == "tickwright.declared":
            rows = [f"{INDENT}{name}," for name in used]
            lines += ["", f"from {'.declared' if built_in else module} import (", *rows, ")"]
        elif used:
            lines.append(f"from {module} import {', '.join(used)}")
    return "\n".join(lines)


def _game(classes: Classes, catalogue: Catalogue, blocking: str, awaited: str) -> None:
    fields = [
        f"{INDENT}{name}: {_namespace(classes, name, methods)}[Mode]"
        for name, methods in catalogue.namespaces.items()
    ]
    shared = classes.declare(f"{blocking}Plugins", "Methods[Mode]", fields)
    about = ": ".join(filter(None, map(catalogue.info.get, ("title", "description"))))
    classes.write(blocking, f"{shared}[Blocking], Game", docstring(about, 1))
    classes.write(awaited, f"{shared}[Awaited], AsyncGame", docstring(about, 1))


def _namespace(classes: Classes, name: str, methods: Mapping[str, Method]) -> str:
    types = Annotations(classes, methods)
    body: list[str] = []
    for short, method in methods.items():
        result = types.of(method.result, class_name(method.name))
        header = signature(short, _params(types, method), result)
        body += ["", f"{INDENT}@Method", *header, *docstring(method.doc, 2)]
    return classes.declare(f"{class_name(name)}Methods", "Methods[Mode]", body[1:])


def _params(types: Annotations, method: Method) -> list[str]:
    own = [_param(types, name, param) for name, param in method.params.items()]
    if "timeout" in method.params:
        return ["self", "*", *own, f"actor: {types.builtin('str')} | None = None"]
    return ["self", *(["*", *own] if own else []), "**_: Unpack[Call]"]


def _param(types: Annotations, name: str, param: Mapping[str, Any]) -> str:
    kind = types.of(param["schema"])
    if param["required"]:
        return f"{name}: {kind}"
    default = param["schema"].get("default")
    if default is None:
        optional = kind if kind == "Any" or kind.endswith("None") else f"{kind} | None"
        return f"{name}: {optional} = None"
    return f"{name}: {kind} = {'...' if isinstance(default, list | dict) else literal(default)}"


def _launchers(classes: Classes, clients: Mapping[str, tuple[str, str]]) -> None:
    for side, (name, result) in enumerate([("Launch", "{}"), ("LaunchAsync", "Opening[{}]")]):
        cases = {f"Literal[{literal(game)}]": pair[side] for game, pair in clients.items()}
        cases["Folder"] = ("Game", "AsyncGame")[side]
        body = []
        for game, client in cases.items():
            params = ["self", f"game: {game}", "**settings: Unpack[Settings]"]
            header = signature("__call__", params, result.format(client), " ...")
            body += [f"{INDENT}@overload", *header]
        classes.write(name, "Protocol", body)
    rows = [f"{INDENT}{literal(game)}: ({', '.join(pair)})," for game, pair in clients.items()]
    table = "CLIENTS: Mapping[object, tuple[type[Game], type[AsyncGame]]] = {"
    classes.blocks.append("\n".join([table, *rows, "}"]))
