"""Python source text. A mod's words reach it only through `literal`, `docstring` and the names."""

import re
import textwrap
from collections.abc import Iterable, Sequence

from ..names import python_name

WIDTH = 100
INDENT = "    "


def literal(value: object) -> str:
    return f'"{_escaped(value)}"' if isinstance(value, str) else ascii(value)


def docstring(text: str, depth: int) -> list[str]:
    pad = INDENT * depth
    lines = [
        _escaped(part)
        for line in text.strip().split("\n")
        for part in textwrap.wrap(line, WIDTH - len(pad) - 6, break_long_words=False) or [""]
    ]
    if len(lines) == 1:
        return [f'{pad}"""{lines[0]}"""']
    return [f'{pad}"""{lines[0]}', *(line and pad + line for line in lines[1:]), f'{pad}"""']


def _escaped(text: str) -> str:
    """What is not printable is escaped too, so that nothing hides from a reader of the file."""
    text = text.replace("\\", "\\\\").replace('"', '\\"')
    return "".join(one if one.isprintable() else ascii(one)[1:-1] for one in text)


def class_name(wire: str) -> str:
    return "".join(word.capitalize() for word in re.split("_+", python_name(wire)))


def signature(name: str, params: Sequence[str], result: str, end: str = "") -> list[str]:
    """A method's `def`, on as few lines as it fits."""
    head, joined, tail = f"{INDENT}def {name}(", ", ".join(params), f") -> {result}:{end}"
    if len(head + joined + tail) <= WIDTH:
        return [head + joined + tail]
    fits = len(INDENT * 2 + joined) <= WIDTH
    rows = [joined] if fits else [f"{param}," for param in params]
    return [head, *(INDENT * 2 + row for row in rows), INDENT + tail]


class Classes:
    """A module's classes, each after those it uses. One that is declared again is written once."""

    def __init__(self, reserved: Iterable[str]) -> None:
        self.blocks: list[str] = []
        self._taken = set(reserved)
        self._names: dict[tuple[str, ...], str] = {}

    def claim(self, wanted: str) -> str:
        name, count = wanted, 1
        while name in self._taken:
            count += 1
            name = f"{wanted}{count}"
        self._taken.add(name)
        return name

    def declare(self, wanted: str, bases: str, body: Sequence[str]) -> str:
        key = (wanted, bases, *body)
        if key not in self._names:
            self._names[key] = self.claim(wanted)
            self.write(self._names[key], bases, body)
        return self._names[key]

    def write(self, name: str, bases: str, body: Sequence[str]) -> None:
        self.blocks.append("\n".join([f"class {name}({bases}):", *body]))
