"""An engine in a child process, one message a line."""

import os
import select
import subprocess
from collections import deque
from collections.abc import Mapping, Sequence
from io import FileIO
from typing import Any, cast

from ..codec import decode
from ..errors import EngineCrashed, LoadError, TickwrightError
from .core_sharing import CoreSharing
from .deadline import Deadline
from .output import Output
from .wire import Wire, opening


class Pipe(Wire):
    """The caller's own thread reads, and blocks: a hand-over would cost more than the call."""

    def __init__(self, command: Sequence[str], environment: Mapping[str, str]) -> None:
        super().__init__()
        self._lines: deque[bytes] = deque()
        self._partial: list[bytes] = []
        with opening:
            self._process = process = subprocess.Popen(
                command,
                env=environment,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.PIPE,
                bufsize=0,
                # A terminal sends Ctrl-C to the whole process group.
                start_new_session=True,
            )
            self._stdin = cast(FileIO, process.stdin)
            self._stdout = cast(FileIO, process.stdout)
            self._stderr = cast(FileIO, process.stderr)
            self._guard_against_forks()
        self.pid = process.pid
        os.set_blocking(self._stdin.fileno(), False)
        self._sharing = CoreSharing(process.pid, self._stdout.fileno())
        self.output = Output(self._stderr, on_end=lambda: self.mail.end(self._failure()))
        self.output.listen()

    def send(self, message: bytes, deadline: Deadline | None) -> None:
        self._sharing.before_sending()
        try:
            sent = self._stdin.write(message) or 0
            while sent < len(message):
                _wait(self._stdin, select.POLLOUT, deadline)
                sent += self._stdin.write(memoryview(message)[sent:]) or 0
        except (BrokenPipeError, ValueError):
            raise self._failure() from None
        except OSError:
            self._unless_closed()
            raise

    def receive(self, deadline: Deadline | None) -> Any:
        while True:
            line = self._lines.popleft() if self._lines else self._read_line(deadline)
            # The engine writes spaces during long work, to learn whether anyone still listens.
            message = decode(line.decode().lstrip())[0]
            if not isinstance(message, dict) or "method" not in message:
                return message
            self.mail.deliver(cast(Any, message))

    def _read_line(self, deadline: Deadline | None) -> bytes:
        self._sharing.before_reading()
        while True:
            try:
                if deadline:
                    _wait(self._stdout, select.POLLIN, deadline)
                chunk = self._stdout.read(1 << 16)
            except ValueError:
                chunk = b""
            except OSError:
                self._unless_closed()
                raise
            if not chunk:
                raise self._failure()
            if not self._partial and chunk.find(b"\n") == len(chunk) - 1:
                return chunk
            self._partial.append(chunk)
            if b"\n" in chunk:
                *lines, rest = b"".join(self._partial).split(b"\n")
                self._partial = [rest] if rest else []
                self._lines.extend(lines[1:])
                return lines[0]

    def _unless_closed(self) -> None:
        """Another thread may close a descriptor between Python's check of it and its use."""
        if self.closed:
            raise self.closed_error() from None

    def _failure(self) -> TickwrightError:
        if self.closed:
            return self.closed_error()
        try:
            status = self._process.wait(2)
        except subprocess.TimeoutExpired:
            self._process.kill()
            status = self._process.wait()
        how = f"was killed by signal {-status}" if status < 0 else f"exited with status {status}"
        output = self.output.finish()
        if not self.output.started and status > 0 and output:
            return LoadError(output)
        return EngineCrashed(f"The engine {how}." + (output and f" Its last output:\n{output}"))

    def _close(self) -> None:
        # The engine has nothing to flush: a save is on disk before it is answered.
        self._process.kill()
        self._process.wait()
        self.output.finish()
        self._stdin.close()
        self._stdout.close()

    def _let_go(self) -> None:
        for stream in (self._stdin, self._stdout, self._stderr):
            stream.close()
        # The process is not this one's child, to be waited for or warned about.
        self._process.returncode = 0


def _wait(stream: FileIO, event: int, deadline: Deadline | None) -> None:
    poll = select.poll()
    poll.register(stream, event)
    while not poll.poll(deadline.next_wait() * 1000 if deadline else None):
        pass
