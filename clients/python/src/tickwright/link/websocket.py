"""An engine behind a server."""

import contextlib
import ipaddress
import queue
import threading
from typing import Any
from urllib.parse import parse_qs, urlsplit

from websockets.exceptions import ConnectionClosed, InvalidStatus, WebSocketException
from websockets.sync.client import connect

from ..codec import decode
from ..errors import Disconnected
from .deadline import Deadline
from .wire import Wire

_SCHEMES = {"http": "ws", "https": "wss", "ws": "ws", "wss": "wss"}


class WebSocket(Wire):
    """A thread reads, since a running game sends events when no call is being made."""

    def __init__(self, url: str, token: str | None) -> None:
        super().__init__()
        parts = urlsplit(url.strip())
        if parts.scheme not in _SCHEMES or not parts.hostname:
            raise ValueError("Expected an address such as http://127.0.0.1:7420/#token=TOKEN.")
        token = token or parse_qs(f"{parts.fragment}&{parts.query}").get("token", [""])[0]
        if not token:
            raise ValueError("The address has no #token=TOKEN, and no token= was given.")
        path = parts.path.rstrip("/").removesuffix("/rpc")
        self._address = f"{_SCHEMES[parts.scheme]}://{parts.netloc}{path}/rpc"
        self._replies: queue.SimpleQueue[Any] = queue.SimpleQueue()
        self._exits = contextlib.ExitStack()
        try:
            self._socket = self._exits.enter_context(
                connect(
                    self._address,
                    additional_headers={"Authorization": f"Bearer {token}"},
                    proxy=None if _is_loopback(parts.hostname) else True,
                    compression=None,
                    max_size=None,
                    # A server that is busy answers pings late, and that is not a failure.
                    ping_timeout=None,
                    close_timeout=1,
                )
            )
        except (OSError, WebSocketException) as error:
            refused = isinstance(error, InvalidStatus) and error.response.status_code == 401
            cause = "the server refused the token" if refused else error
            raise Disconnected(f"Cannot connect to {self._address}: {cause}.") from None
        self._guard_against_forks()
        threading.Thread(target=self._read, name="tickwright-socket", daemon=True).start()

    def send(self, message: bytes, deadline: Deadline | None) -> None:
        try:
            self._socket.send(message, text=True)
        except ConnectionClosed:
            raise self._failure() from None

    def receive(self, deadline: Deadline | None) -> Any:
        while True:
            try:
                reply = self._replies.get(timeout=deadline.next_wait() if deadline else None)
            except queue.Empty:
                continue
            if reply is not None:
                return reply
            self._replies.put(None)
            raise self._failure()

    def _read(self) -> None:
        try:
            while True:
                message = decode(self._socket.recv(decode=True))[0]
                if "method" in message:
                    self.mail.deliver(message)
                else:
                    self._replies.put(message)
        except ConnectionClosed:
            pass
        finally:
            self._replies.put(None)
            self.mail.end(self._failure())

    def _failure(self) -> Disconnected:
        if self.closed:
            return self.closed_error()
        return Disconnected(f"The connection to {self._address} was lost.")

    def _close(self) -> None:
        self._exits.close()

    def _let_go(self) -> None:
        self._socket.socket.close()


def _is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")
