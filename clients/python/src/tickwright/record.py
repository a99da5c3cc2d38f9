"""The JSON objects in results."""

import functools
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from .names import python_names, suggestion


class Record(dict[str, Any]):
    """A dict whose fields are also attributes: `plant["daysLeft"]` is `plant.days_left`."""

    __slots__ = ()

    # Hidden, so that a type checker reports a misspelt field of a generated result type.
    if not TYPE_CHECKING:

        def __getattr__(self, name):
            if name.startswith("__"):
                raise AttributeError(name)
            if name in self:
                return self[name]
            fields = _fields(tuple(self))
            if name in fields:
                return self[fields[name]]
            raise AttributeError(f'This result has no field "{name}".{suggestion(name, fields)}')

    def __dir__(self) -> list[str]:
        return list({*super().__dir__(), *_fields(tuple(self))})


@functools.lru_cache(maxsize=256)
def _fields(keys: tuple[str, ...]) -> dict[str, str]:
    return {name: key for key, name in python_names(keys).items()}


class _FieldAndMethod:
    """A field with the name of a dict method, such as `items`.

    `json`, `pickle` and `pprint` call `record.items()`, so the field cannot simply hide the method.
    It is given as a copy that can also be called.
    """

    _method: Callable[..., Any]
    _value: Any

    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        return self._method(*args, **kwargs)

    def __reduce_ex__(self, protocol: Any) -> Any:
        return _same, (self._value,)


def _same(value: Any) -> Any:
    return value


class _Null:
    """Stands for `None`, which cannot be subclassed."""

    def __init__(self, value: None) -> None: ...

    def __bool__(self) -> bool:
        return False

    def __eq__(self, other: object) -> bool:
        return other is None or isinstance(other, _Null)

    def __repr__(self) -> str:
        return "None"


@functools.cache
def _callable_kind(kind: Any) -> Any:
    base = {bool: int, type(None): _Null}.get(kind, kind)
    return type(kind.__name__, (_FieldAndMethod, base), {})


def _field_or_method(name: str) -> property:
    def read(record: Record) -> Any:
        method = getattr(super(Record, record), name)
        if name not in record:
            return method
        value = record[name]
        kind: Any = type(value)
        field = _callable_kind(kind)(value)
        field._method, field._value = method, value
        return field

    return property(read)


for _name in ("clear", "copy", "get", "items", "keys", "pop", "setdefault", "update", "values"):
    setattr(Record, _name, _field_or_method(_name))
