"""Puts the bundled engine into the wheel and the source distribution."""

import subprocess
import tempfile
from importlib.metadata import files
from pathlib import Path

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


def deno_binary():
    # `deno.find_deno_bin` looks beside the interpreter, which is not where pip's isolation puts it.
    return (
        next(file for file in files("deno") if file.name in ("deno", "deno.exe")).locate().resolve()
    )


class BundleEngine(BuildHookInterface):
    def initialize(self, version, build_data):
        root = Path(self.root)
        # An editable install runs the engine from source, and an sdist has the bundle already.
        if version == "editable" or (root / "src/tickwright/engine").is_dir():
            return
        self.scratch = tempfile.TemporaryDirectory()
        out = Path(self.scratch.name).resolve()
        permissions = ["--allow-read", f"--allow-write={out}"]
        subprocess.run(
            [deno_binary(), "run", "--quiet", *permissions, "cli/bundle.ts", out],
            cwd=root.parents[1],
            stdout=subprocess.DEVNULL,
            check=True,
        )
        package = "tickwright" if self.target_name == "wheel" else "src/tickwright"
        build_data["force_include"][str(out)] = f"{package}/engine"
