"""The live viewer as a Jupyter widget."""

import functools
import subprocess
import weakref
from pathlib import Path
from typing import TYPE_CHECKING, Any

import anywidget
import traitlets

from ..errors import LoadError
from ..runtime import engine_command, engine_environment
from .pictures import display_bundle
from .relay import Relay

if TYPE_CHECKING:
    from ..game import Game

_views: "weakref.WeakSet[View]" = weakref.WeakSet()


@functools.cache
def viewer_page() -> str:
    command = [*engine_command(), "page"]
    done = subprocess.run(command, env=engine_environment(), capture_output=True, encoding="utf-8")
    if done.returncode != 0:
        raise LoadError(f"The viewer could not be built:\n{done.stderr}")
    return done.stdout


class View(anywidget.AnyWidget):
    """Set `playing`, `speed` and `height` at any time. `close()` ends it, and not the game."""

    _esm = Path(__file__).with_name("view.js").read_text(encoding="utf-8")

    playing = traitlets.Bool(False).tag(sync=True)
    speed = traitlets.Float(1.0, min=0.0, max=1000.0)
    height = traitlets.Int(480, min=100).tag(sync=True)
    # Ticks a second at normal speed. A server runs its own clock, so for its world this is 0.
    _tick_rate = traitlets.Float(0.0).tag(sync=True)

    def __init__(self, game: "Game", actor: str | None, **traits: Any) -> None:
        world = game._world
        # A wrong actor is reported here, where the person is looking.
        game.call("world.status", actor=actor)
        self._page = viewer_page()
        self._world = world
        self._relay = Relay(game, actor, self.send)
        clocked = world.host.recipe is None and world.id == "main"
        super().__init__(_tick_rate=0 if clocked else world.host.catalogue.info["x-tick-rate"])
        self.observe(self._set_clock, ["playing", "speed"])
        self.on_msg(self._receive)
        for name, value in traits.items():
            self.set_trait(name, value)
        _views.add(self)

    def close(self) -> None:
        if getattr(self, "comm", None) is not None:
            self._relay.close()
        super().close()

    def _repr_mimebundle_(self, **options: Any) -> Any:
        bundle = super()._repr_mimebundle_(**options)
        if bundle is None:
            return None
        # For a reader with no kernel, such as a notebook exported to a document.
        return bundle[0] | display_bundle(self._world), bundle[1]

    def _set_clock(self, change: object) -> None:
        self._relay.rate = self._tick_rate * self.speed * self.playing
        for other in list(_views):
            # Two clocks on one world would make its time run twice as fast.
            if self.playing and other is not self and other._world is self._world:
                other.playing = False

    def _receive(self, widget: object, message: dict[str, Any], buffers: object) -> None:
        viewer = message["from"]
        if "rpc" in message:
            self._relay.receive(viewer, message["rpc"])
        elif message.get("left"):
            self._relay.leave(viewer)
        else:
            # Sent on request and not as state, which a saved notebook might keep.
            self.send({"to": viewer, "page": self._page})
