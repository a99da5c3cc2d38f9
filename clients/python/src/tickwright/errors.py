"""Everything that a call can raise."""

from collections.abc import Mapping
from typing import Any


class TickwrightError(Exception):
    """The base of all of this package's errors."""


class CallError(TickwrightError):
    """A call failed, and changed nothing. `code` and `data` are JSON-RPC's."""

    code = -32603

    def __init__(self, message: str, data: Mapping[str, Any] | None = None) -> None:
        super().__init__(message)
        self.data = data or {}


class Refusal(CallError):
    """The game's rules do not allow this now."""

    code = -32001

    @property
    def reason(self) -> str:
        """Why, in words meant for the player."""
        return str(self.data.get("reason", self))


class ModFault(CallError):
    """A mod threw or overran its budget."""

    code = -32002

    @property
    def mod(self) -> str:
        """The mod's id."""
        return str(self.data.get("mod", ""))


class Forbidden(CallError):
    """The connection's token does not allow this."""

    code = -32003


class Busy(CallError):
    """The server is being asked too fast. The same call may succeed later."""

    code = -32004


class UnknownMethod(CallError):
    """Neither the game nor its mods have this method."""

    code = -32601


class UnknownAttribute(UnknownMethod, AttributeError):
    """An unknown method that was spelt as an attribute, so that `hasattr` works."""


class InvalidParams(CallError, ValueError):
    """A param is missing, unknown or of the wrong shape."""

    code = -32602


class Timeout(TickwrightError, TimeoutError):
    """No answer came in time. A step is cut short; another command may still take effect."""


class LoadError(TickwrightError):
    """The game did not start. The message lists every error in its files and settings."""


class Disconnected(TickwrightError, ConnectionError):
    """The engine cannot be reached."""


class EngineCrashed(Disconnected):
    """The engine's process ended by itself. The message holds its last output."""


class Closed(Disconnected):
    """The game was closed, or belongs to another process."""


_BY_CODE = {kind.code: kind for kind in CallError.__subclasses__()}


def error_from(error: Mapping[str, Any]) -> CallError:
    """The exception for a JSON-RPC error object."""
    exception = _BY_CODE.get(error["code"], CallError)(error["message"], error.get("data"))
    exception.code = error["code"]
    return exception
