"""The `tickwright` command: the engine's own, and `generate`."""

import os
import subprocess
import sys

from .errors import LoadError
from .generate.command import generate
from .runtime import engine_command, engine_environment


def main() -> None:
    arguments = sys.argv[1:]
    if arguments[:1] == ["generate"]:
        return generate(arguments[1:])
    try:
        command = [*engine_command(), *arguments]
    except LoadError as error:
        sys.exit(str(error))
    if arguments in (["-h"], ["--help"], ["help"]):
        subprocess.run(command, env=engine_environment(), check=True)
        print("\nFrom the Python package:\n  generate [options] <game>  write a typed client")
    elif os.name == "posix":
        os.execve(command[0], command, engine_environment())
    else:
        sys.exit(subprocess.run(command, env=engine_environment()).returncode)
