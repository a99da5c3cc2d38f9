"""Finds Deno and the engine."""

import json
import os
import shutil
import threading
from pathlib import Path

from .errors import LoadError

_PACKAGE = Path(__file__).resolve().parent
_BUNDLE = _PACKAGE / "engine"
# The search reads `sysconfig`, which can give one thread `None` while another is filling it in.
_finding = threading.Lock()


def checkout() -> Path | None:
    """The repository, when this package runs from its place in one."""
    root = _PACKAGE.parent.parent.parent.parent
    return root if not _BUNDLE.is_dir() and (root / "cli" / "main.ts").is_file() else None


def engine_command(binary: str | None = None) -> list[str]:
    """What runs the `tickwright` command line: a binary, a checkout's source, or the bundle."""
    if binary := binary or os.environ.get("TICKWRIGHT_BINARY"):
        if found := shutil.which(binary):
            return [found]
        raise LoadError(f"Expected a program that runs the engine, found nothing at {binary}.")
    if root := checkout():
        flags = ["--quiet", "--no-prompt", f"--config={root / 'deno.json'}", "-P=tickwright"]
        flags.append("--v8-flags=--no-allocation-site-pretenuring")
        return [deno_binary(), "run", *flags, str(root / "cli" / "main.ts")]
    if not _BUNDLE.is_dir():
        raise LoadError("This copy of tickwright has no engine. Install it with pip.")
    flags = json.loads((_BUNDLE / "flags.json").read_bytes())
    return [deno_binary(), "run", *flags, str(_BUNDLE / "tickwright.js")]


def engine_environment() -> dict[str, str]:
    environment = {**os.environ, "DENO_NO_UPDATE_CHECK": "1"}
    # A task runner that started Python leaves this, and the engine would resolve paths from it.
    environment.pop("INIT_CWD", None)
    return environment


def deno_binary() -> str:
    try:
        from deno import find_deno_bin  # type: ignore[import-untyped]

        with _finding:
            return str(find_deno_bin())
    except (ImportError, FileNotFoundError):
        if found := shutil.which("deno"):
            return found
        raise LoadError("Deno was not found. Install it with: pip install deno") from None
