"""A world's frames as images."""

import base64
import io
import os
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any

from ..errors import TickwrightError
from ..extras import need
from ..link.deadline import deadline_in
from ..world import World

if TYPE_CHECKING:
    from PIL.Image import Image

# A frame on display is enlarged as far as this allows, in pixels.
DISPLAY_SIDE = 720
LAST_FRAME_MS = 1000


def display_bundle(world: World) -> dict[str, str]:
    """What a notebook shows for a world: nothing but its name, if it cannot be drawn."""
    deadline = deadline_in(world.timeout)
    try:
        frame = world.ask("render.frame", deadline)
        # A browser would blur the pixels if it did the enlarging.
        scale = min(DISPLAY_SIDE // max(frame["width"], frame["height"]), 4)
        if scale > 1:
            frame = world.ask("render.frame", deadline, scale=scale)
    except TickwrightError:
        return {}
    return {"image/png": frame["base64"]}


def picture(world: World, **options: Any) -> "Image":
    pillow = need("PIL.Image", "A picture")
    frame = world.ask("render.frame", deadline_in(world.timeout), **options)
    image: Image = pillow.open(io.BytesIO(base64.b64decode(frame["base64"]))).convert("RGB")
    return image


@dataclass(frozen=True)
class Gif:
    """An animation, which plays when a notebook displays it."""

    data: bytes = field(repr=False)

    def save(self, path: str | os.PathLike[str]) -> None:
        Path(path).write_bytes(self.data)

    def _repr_mimebundle_(self, **_: object) -> dict[str, str]:
        return {"image/gif": base64.b64encode(self.data).decode()}


def animate(pictures: Iterable["Image"], fps: float, scale: int) -> Gif:
    """Loops for ever, resting on the last picture."""
    pillow = need("PIL.Image", "A GIF")
    # With a palette each, frames take a third of the memory, and pixel art loses nothing.
    frames = [image.quantize(dither=pillow.Dither.NONE) for image in pictures]
    width, height = max(one.width for one in frames), max(one.height for one in frames)

    def fitted(frame: "Image") -> "Image":
        if frame.size != (width, height):
            sheet = pillow.new("RGB", (width, height))
            sheet.paste(frame, ((width - frame.width) // 2, (height - frame.height) // 2))
            frame = sheet.quantize(dither=pillow.Dither.NONE)
        return frame.resize((width * scale, height * scale), pillow.Resampling.NEAREST)

    # A GIF counts time in hundredths of a second.
    pause = round(100 / fps) * 10
    durations = [pause] * (len(frames) - 1) + [max(pause, LAST_FRAME_MS)]
    file = io.BytesIO()
    rest = map(fitted, frames[1:])
    fitted(frames[0]).save(
        file, "GIF", save_all=True, append_images=rest, duration=durations, loop=0
    )
    return Gif(file.getvalue())
