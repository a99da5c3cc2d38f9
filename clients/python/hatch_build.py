"""Puts the bundled engine into the wheel and the source distribution."""

import subprocess
import tempfile
from pathlib import Path

from deno import find_deno_bin
from hatchling.builders.hooks.plugin.interface import BuildHookInterface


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
            [find_deno_bin(), "run", "--quiet", *permissions, "cli/bundle.ts", out],
            cwd=root.parents[1],
            stdout=subprocess.DEVNULL,
            check=True,
        )
        package = "tickwright" if self.target_name == "wheel" else "src/tickwright"
        build_data["force_include"][str(out)] = f"{package}/engine"
