"""The `tickwright` command: the engine's own, and `generate`."""

import os
import subprocess
import sys
from pathlib import Path

from .errors import LoadError
from .generate.command import generate
from .runtime import deno_binary, engine_command, engine_environment


def main() -> None:
    arguments = sys.argv[1:]
    if arguments[:1] == ["generate"]:
        return generate(arguments[1:])
    try:
        command = [*engine_command(), *arguments]
        if arguments[:1] == ["pack"]:
            # It compiles with the Deno on the PATH, and this environment need not be active.
            folders = [str(Path(deno_binary()).parent), os.environ.get("PATH", os.defpath)]
            os.environ["PATH"] = os.pathsep.join(folders)
    except LoadError as error:
        sys.exit(str(error))
    if arguments in (["-h"], ["--help"], ["help"]):
        subprocess.run(command, env=engine_environment(), check=True)
        print("\nFrom the Python package:\n  generate [options] <game>  write a typed client")
    elif os.name == "posix":
        os.execve(command[0], command, engine_environment())
    else:
        sys.exit(subprocess.run(command, env=engine_environment()).returncode)
