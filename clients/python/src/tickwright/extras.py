"""Loads the packages that only some features need."""

import importlib
from typing import Any


def need(module: str, feature: str, extra: str = "notebook") -> Any:
    """The module, or else an `ImportError` that says what to install."""
    try:
        return importlib.import_module(module)
    except ModuleNotFoundError as error:
        if error.name != module.partition(".")[0] and error.name != module:
            raise
        advice = f'Install it with: pip install "tickwright[{extra}]"'
        raise ImportError(f"{feature} needs {error.name}. {advice}", name=error.name) from None
