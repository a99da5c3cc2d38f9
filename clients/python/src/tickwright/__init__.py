"""Tickwright's games as Python objects.

import tickwright as tw

with tw.launch("farm", seed=7) as game:
    game.player.move(direction="up")
    what_if = game.fork()
    what_if.world.step(ticks=1000)
"""

from .async_game import AsyncGame
from .batch import AsyncBatch, Batch, Pending
from .envs.making import make_env, make_parallel, make_vec
from .envs.registry import register as _register
from .errors import (
    Busy,
    CallError,
    Closed,
    Disconnected,
    EngineCrashed,
    Forbidden,
    InvalidParams,
    LoadError,
    ModFault,
    Refusal,
    TickwrightError,
    Timeout,
    UnknownMethod,
)
from .game import Game
from .launching import connect, connect_async, join, join_async, launch, launch_async
from .notebook.episode import Episode
from .notebook.playback import Diverged
from .notebook.tables import table
from .record import Record
from .subscription import AsyncSubscription, Subscription
from .sweeping.sweep import SweepError, sweep

__all__ = [
    "AsyncBatch",
    "AsyncGame",
    "AsyncSubscription",
    "Batch",
    "Busy",
    "CallError",
    "Closed",
    "Disconnected",
    "Diverged",
    "EngineCrashed",
    "Episode",
    "Forbidden",
    "Game",
    "InvalidParams",
    "LoadError",
    "ModFault",
    "Pending",
    "Record",
    "Refusal",
    "Subscription",
    "SweepError",
    "TickwrightError",
    "Timeout",
    "UnknownMethod",
    "connect",
    "connect_async",
    "join",
    "join_async",
    "launch",
    "launch_async",
    "make_env",
    "make_parallel",
    "make_vec",
    "sweep",
    "table",
]

_register()
