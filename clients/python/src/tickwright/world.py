"""One world of an engine, under the blocking, asyncio and batch faces alike."""

import weakref
from collections.abc import Mapping
from typing import Any, Self

from .catalogue import Method
from .codec import encode
from .errors import Closed, InvalidParams, error_from
from .host import Host
from .link.deadline import Deadline

MAIN = "main"


class World:
    """Any but the default one is freed in the engine when this object is dropped."""

    def __init__(self, host: Host, id: str, timeout: float | None) -> None:
        self.host = host
        self.id = id
        self.timeout = timeout
        self.closed = False
        self.subscribed = False
        self._connection = connection = host.connection
        self._no_params = b""
        if id != MAIN:
            self._no_params = b',"params":' + encode({"world": id}, "world")
            connection.worlds.add(id)
            self._release = weakref.finalize(self, connection.release, id)

    def invoke(self, method: Method, params: dict[str, Any]) -> Any:
        """Calls a method as the user spelt it."""
        timeout = self.take_timeout(method, params) if params else self.timeout
        deadline = None if timeout is None else Deadline(timeout)
        reply = self._connection.exchange(self.request(method, params), deadline)
        if "error" in reply:
            raise error_from(reply["error"])
        return reply["result"]

    def ask(self, name: str, deadline: Deadline | None, /, **params: Any) -> Any:
        """Calls a method as one part of some larger work."""
        return self.send(self.request(self.host.catalogue.find(name), params), deadline)

    def send(self, request: bytes, deadline: Deadline | None) -> Any:
        reply = self._connection.exchange(request, deadline)
        if "error" in reply:
            raise error_from(reply["error"])
        return reply["result"]

    def take_timeout(self, method: Method, params: dict[str, Any]) -> float | None:
        """Removes `timeout` from the params, unless the method has one of its own."""
        if "timeout" not in params or "timeout" in method.params:
            return self.timeout
        timeout: float | None = params.pop("timeout")
        return timeout

    def request(self, method: Method, params: Mapping[str, Any], id: int = 1) -> bytes:
        if self.closed:
            raise Closed("The world is closed.")
        rest = self._no_params
        if params:
            wire = method.to_wire(params)
            if self.id != MAIN:
                wire.setdefault("world", self.id)
            rest = b',"params":' + encode(wire, method.name)
        return b'{"jsonrpc":"2.0","id":%d,"method":%b%b}\n' % (id, method.quoted_name, rest)

    def spawn(self, name: str, deadline: Deadline | None, /, **params: Any) -> Self:
        """The world that `world.fork` or `world.create` opens."""
        return type(self)(self.host, self.ask(name, deadline, **params)["world"], self.timeout)

    def override(self, content: Mapping[str, Any] | None, deadline: Deadline | None) -> None:
        """Changes entries of content, and starts over so that the start too is made from them."""
        if not content:
            return
        for kind, entries in content.items():
            if not isinstance(entries, Mapping):
                raise InvalidParams(f"content.{kind}: expected changes by id, found {entries!r}")
            for id, change in entries.items():
                value = _merged(self.ask("content.get", deadline, kind=kind, id=id), change)
                self.ask("content.put", deadline, kind=kind, id=id, value=value)
        self.ask("world.reset", deadline)

    def create(
        self, content: Mapping[str, Any] | None, deadline: Deadline | None, /, **start: Any
    ) -> Self:
        world = self.spawn("world.create", deadline, **start)
        try:
            world.override(content, deadline)
        except BaseException:
            world.close()
            raise
        return world

    def close(self) -> None:
        if self.id == MAIN:
            self._connection.close()
            return
        self.closed = True
        self._release()
        for box in self._connection.wire.mail.boxes(self.id):
            box.end()


def _merged(base: Any, change: Any) -> Any:
    """As JSON Merge Patch: objects merge, `None` removes a field, and anything else replaces."""
    if not isinstance(change, Mapping):
        return change
    merged = dict(base) if isinstance(base, Mapping) else {}
    for key, value in change.items():
        if value is None and key in merged:
            del merged[key]
        else:
            merged[key] = _merged(merged.get(key), value)
    return merged
