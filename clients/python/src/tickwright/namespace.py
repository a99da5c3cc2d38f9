"""Turns a catalogue into attributes: `game.player.move`."""

import functools
from collections.abc import Callable, Mapping
from inspect import Parameter, Signature
from typing import Any

from .catalogue import Catalogue, Method
from .errors import UnknownAttribute
from .names import suggestion

# Runs a method, starts it or queues it.
Invoke = Callable[[Method, dict[str, Any]], Any]


class Namespace:
    """One plugin's or mod's methods."""

    _prefix: str
    _methods: Mapping[str, Method]

    def __init__(self, invoke: Invoke) -> None:
        self._invoke = invoke

    def __getattr__(self, name: str) -> Any:
        for python, method in self._methods.items():
            if method.name.partition(".")[2] == name:
                return getattr(self, python)
        known = [f"{self._prefix}.{python}" for python in self._methods]
        full = f"{self._prefix}.{name}"
        raise UnknownAttribute(f'unknown method "{full}".{suggestion(full, known)}')

    def __repr__(self) -> str:
        return f"<{self._prefix}: {', '.join(self._methods)}>"


class Namespaces:
    """Has an attribute for each plugin and mod.

    `invoke` must not refer back to this object: a cycle would keep a dropped game alive.
    """

    def __init__(self, catalogue: Catalogue, invoke: Invoke) -> None:
        self._catalogue = catalogue
        self._invoke = invoke

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        catalogue = self._catalogue
        python = catalogue.prefixes.get(name, name)
        if python not in catalogue.namespaces:
            raise UnknownAttribute(f'unknown plugin or mod "{name}".{suggestion(name, dir(self))}')
        if python not in catalogue.classes:
            catalogue.classes[python] = _class_of(python, catalogue.namespaces[python])
        namespace = self.__dict__[name] = catalogue.classes[python](self._invoke)
        return namespace

    def __dir__(self) -> list[str]:
        return list({*super().__dir__(), *self._catalogue.namespaces})

    def _call(self, method: str | Mapping[str, Any], params: dict[str, Any]) -> Any:
        if isinstance(method, str):
            return self._invoke(self._catalogue.find(method), params)
        return self._call(method["method"], {**method.get("params", {}), **params})


def _class_of(prefix: str, methods: Mapping[str, Method]) -> type:
    members: dict[str, Any] = {
        name: _function_of(prefix, name, method) for name, method in methods.items()
    }
    about = {"__doc__": f"The methods of `{prefix}`.", "_prefix": prefix, "_methods": methods}
    return type(prefix, (Namespace,), members | about)


def _function_of(prefix: str, name: str, method: Method) -> Any:
    def function(self: Namespace, /, *unnamed: Any, **params: Any) -> Any:
        if unnamed:
            usage = ", ".join(f"{param}=..." for param in method.params)
            raise TypeError(f"Params go by name: {prefix}.{name}({usage})")
        return self._invoke(method, params)

    keyword = functools.partial(Parameter, kind=Parameter.KEYWORD_ONLY)
    own = [
        keyword(name, default=Parameter.empty if one["required"] else one["schema"].get("default"))
        for name, one in method.params.items()
    ]
    shared = [
        keyword(name, default=None) for name in ("actor", "timeout") if name not in method.params
    ]
    signature = Signature([Parameter("self", Parameter.POSITIONAL_ONLY), *own, *shared])
    function.__name__, function.__qualname__ = name, f"{prefix}.{name}"
    function.__doc__ = method.doc
    function.__dict__["__signature__"] = signature
    return function
