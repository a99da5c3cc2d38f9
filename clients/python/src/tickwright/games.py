"""Typed clients, written by `python -m tickwright generate`. Generate again rather than edit."""

# A declaration has no body, and a result's field may have the name of a dict method.
# mypy: disable-error-code="empty-body, assignment"
# ruff: noqa: E501, E741, RUF100
# fmt: off

import builtins as _builtins
from collections.abc import Mapping, Sequence
from typing import Any, Literal, Protocol, Unpack, overload

from .declared import (
    AsyncGame,
    Awaited,
    Blocking,
    Call,
    Folder,
    Game,
    Method,
    Methods,
    Mode,
    Opening,
    Record,
    Settings,
)


class RpcCancel(Record):
    cancelled: bool
    """Whether it was still unanswered."""


class RpcMethods(Methods[Mode]):
    @Method
    def discover(self, **_: Unpack[Call]) -> Any:
        """Describes every method that this connection may call."""

    @Method
    def cancel(self, *, id: str | float | None = None, **_: Unpack[Call]) -> RpcCancel:
        """Cuts short an unanswered world.step, which then answers with the tick reached.

        id: The id of its request. Without this, every one is cut short.
        """


class WorldSubscribe(Record):
    tick: int
    scene: Any
    """What the actor sees. May be absent."""
    condition: Any
    """The host's condition. May be absent."""


class WorldCreate(Record):
    world: str
    """The new world's id."""


class WorldFork(Record):
    world: str
    """The new world's id."""


class WorldStepEventsItem(Record):
    type: str
    tick: int
    actor: str
    data: Any


class WorldStep(Record):
    tick: int
    events: list[WorldStepEventsItem]
    """The latest 10,000."""
    dropped: int
    """How many earlier events were left out. May be absent."""
    cancelled: bool
    """Present if the step was cut short. May be absent."""


class WorldSolveStepsItem(Record):
    method: str
    params: Any
    """As the method takes them."""
    label: str
    actor: str
    ticks: int
    """To let pass after the call."""


class WorldSolve(Record):
    verdict: Literal["won", "no-dead-end", "unwinnable", "dead-end", "loss", "out-of-budget", "unsure"]
    steps: list[WorldSolveStepsItem]
    """To the win, the dead end, or the first doubt."""
    replay: Any
    """What `tickwright replay` takes. May be absent."""
    shortest: bool
    """Whether it is proved that no way has fewer steps."""
    winnable: bool
    """Whether any win was met."""
    states: int
    pruned: int
    """How many states were given up as hopeless."""
    declared: bool
    """Whether the plan has `state`. If not, even the tick tells states apart."""
    stopped: Literal["states", "seconds", "cancelled"]
    """Why the search ended early. May be absent."""
    doubts: list[str]
    """What stood in the way of a proof."""


class WorldStatus(Record):
    tick: int
    outcome: Literal["won", "lost"] | None
    score: float


class WorldActionsItem(Record):
    method: str
    params: Any
    label: str


class WorldOutline(Record):
    plugins: list[str]
    components: list[str]


class WorldQueryEntitiesItem(Record):
    id: int
    components: Any


class WorldQuery(Record):
    entities: list[WorldQueryEntitiesItem]
    next: int | None
    """Null on the last page."""


class WorldCheckpoint(Record):
    checkpoint: str
    """A checkpoint's id."""


class WorldReload(Record):
    changed: bool
    """False if the world had these files and choices already."""
    differences: list[str]
    """How the game and mods have changed."""
    warnings: list[str]


class WorldTimelineMomentsItem(Record):
    id: int
    tick: int


class WorldTimeline(Record):
    moments: list[WorldTimelineMomentsItem]
    shown: int | None
    """A moment, or null: the present."""
    paused: bool


class WorldSeek(Record):
    tick: int


class WorldMethods(Methods[Mode]):
    @Method
    def subscribe(
        self,
        *,
        scene: bool = False,
        condition: bool = False,
        language: str | None = None,
        held: bool = False,
        **_: Unpack[Call],
    ) -> WorldSubscribe:
        """Starts world.update notifications of this world's events. Each is {world, tick,
        events, dropped?, patch?, condition?}, and comes before the reply to the command that
        caused it. A slow reader gets one for all that it missed.

        scene: Also send the scene, then JSON Merge Patches to it.
        condition: Also send the host's load errors, warnings and pauses, as they change.
        language: A tag such as de or pt-BR. Text with no translation stays as it is written.
        held: Begin as after world.hold.
        """

    @Method
    def hold(self, *, held: bool, **_: Unpack[Call]) -> None:
        """Says whether this viewer has a menu open. Under `play`, time stops while all do."""

    @Method
    def unsubscribe(self, **_: Unpack[Call]) -> None:
        """Ends this connection's subscription to the world, if it has one."""

    @Method
    def create(
        self,
        *,
        seed: int | None = None,
        options: Mapping[str, Any] | None = None,
        snapshot: Any = None,
        log: bool = True,
        **_: Unpack[Call],
    ) -> WorldCreate:
        """Opens a new world, from a seed and options or from a snapshot.

        seed: Defaults to 0.
        options: The options that the game declares.
        snapshot: What world.snapshot gave.
        log: Keep the command log that a replay needs.
        """

    @Method
    def fork(self, *, seed: int | None = None, **_: Unpack[Call]) -> WorldFork:
        """Opens a copy of the world, which goes its own way from here.

        seed: Gives the copy different luck.
        """

    @Method
    def reset(
        self,
        *,
        seed: int | None = None,
        options: Mapping[str, Any] | None = None,
        **_: Unpack[Call],
    ) -> None:
        """Starts the world over. Content that was put stays.

        seed: Defaults to the world's own.
        options: Defaults to those it was last created or reset with.
        """

    @Method
    def close(self, **_: Unpack[Call]) -> None:
        """Frees the world and its checkpoints. The default world cannot be closed."""

    @Method
    def list(self, **_: Unpack[Call]) -> _builtins.list[str]:
        """The ids of the open worlds, the default one first."""

    @Method
    def step(self, *, ticks: int = 1, **_: Unpack[Call]) -> WorldStep:
        """Advances the world. rpc.cancel cuts a long step short."""

    @Method
    def solve(
        self,
        *,
        dead_ends: bool = False,
        ignore_losses: bool = False,
        shortest: bool = False,
        states: int = 200000,
        seconds: float = 60,
        replay: bool = False,
        plan: Mapping[str, Any] | None = None,
        **_: Unpack[Call],
    ) -> WorldSolve:
        """Searches from here for a win or a dead end, and leaves the world as it is. rpc.cancel
        cuts it short.

        dead_ends: Look for the shortest way into a state from which there is no win.
        ignore_losses: With deadEnds: an outright loss does not count.
        shortest: Look for a win breadth first, whatever the guide says.
        replay: Whether to return the replay of the steps.
        plan: Fields to use in place of solve in game.yaml. Has the keys state, settle, wait,
        skip, undo, guide, hopeless.
        """

    @Method
    def status(self, **_: Unpack[Call]) -> WorldStatus:
        """The tick, the outcome and the actor's score."""

    @Method
    def hash(self, **_: Unpack[Call]) -> str:
        """A hash of all that the world holds."""

    @Method
    def actions(
        self, *, language: str | None = None, **_: Unpack[Call]
    ) -> _builtins.list[WorldActionsItem]:
        """What the actor can do now. Each can be called as it is given.

        language: A tag such as de or pt-BR. Text with no translation stays as it is written.
        """

    @Method
    def scene(self, *, language: str | None = None, **_: Unpack[Call]) -> Any:
        """All that the actor sees: tiles, sprites, panels and controls.

        language: A tag such as de or pt-BR. Text with no translation stays as it is written.
        """

    @Method
    def outline(self, **_: Unpack[Call]) -> WorldOutline:
        """The names that world.state and world.query take."""

    @Method
    def state(self, *, plugin: str, **_: Unpack[Call]) -> Any:
        """A plugin's or mod's state.

        plugin: The id of a plugin or mod.
        """

    @Method
    def query(
        self,
        *,
        components: Sequence[str] = ...,
        limit: int = 1000,
        after: int = 0,
        **_: Unpack[Call],
    ) -> WorldQuery:
        """A page of the entities that have all of these components, in id order.

        after: The last page's `next`.
        """

    @Method
    def snapshot(self, **_: Unpack[Call]) -> Any:
        """The whole world as JSON, which world.create takes."""

    @Method
    def checkpoint(self, **_: Unpack[Call]) -> WorldCheckpoint:
        """Holds this moment until it is released or its world is closed."""

    @Method
    def restore(self, *, checkpoint: str, **_: Unpack[Call]) -> None:
        """Puts the world, and its log, as they were at a checkpoint, which stays held.

        checkpoint: A checkpoint's id.
        """

    @Method
    def release(self, *, checkpoint: str, **_: Unpack[Call]) -> None:
        """Frees a checkpoint.

        checkpoint: A checkpoint's id.
        """

    @Method
    def reload(self, **_: Unpack[Call]) -> WorldReload:
        """Reads the game's and mods' files again, and carries the world over to them."""

    @Method
    def timeline(self, **_: Unpack[Call]) -> WorldTimeline:
        """The moments that are kept of the default world, oldest first."""

    @Method
    def pause(self, **_: Unpack[Call]) -> None:
        """Stops the default world's clock until world.play."""

    @Method
    def seek(self, *, moment: int | None = None, **_: Unpack[Call]) -> WorldSeek:
        """Pauses and shows a moment. The present is kept, and the past takes no commands.

        moment: Its id. Defaults to the present.
        """

    @Method
    def play(self, **_: Unpack[Call]) -> None:
        """Goes on from the moment on show, with the newest code. Later moments are lost."""


class ReplayMethods(Methods[Mode]):
    @Method
    def get(self, **_: Unpack[Call]) -> Any:
        """The world's start and every command since, which `tickwright replay` takes."""

    @Method
    def seek(self, *, tick: int, **_: Unpack[Call]) -> None:
        """While a replay is on show: goes to a tick. A long way takes a while."""

    @Method
    def play(self, *, speed: float = 1, **_: Unpack[Call]) -> None:
        """While a replay is on show: sets how fast it plays.

        speed: 0 pauses.
        """


class ContentExplainItem(Record):
    path: str
    value: Any
    file: str
    line: int
    column: int
    by: str
    """A mod's id, `game`, `kit NAME` or `content.put`."""
    default: bool
    """Nobody wrote it: the place is that of its parent."""


class ContentEditUnwrittenItem(Record):
    kind: str
    id: str
    removed: bool


class ContentEdit(Record):
    unwritten: list[ContentEditUnwrittenItem]
    undo: int
    """How many edits can be undone."""
    redo: int
    aside: int
    """Entities kept out of play until what they need is back."""


class ContentUndoUnwrittenItem(Record):
    kind: str
    id: str
    removed: bool


class ContentUndo(Record):
    unwritten: list[ContentUndoUnwrittenItem]
    undo: int
    """How many edits can be undone."""
    redo: int
    aside: int
    """Entities kept out of play until what they need is back."""


class ContentRedoUnwrittenItem(Record):
    kind: str
    id: str
    removed: bool


class ContentRedo(Record):
    unwritten: list[ContentRedoUnwrittenItem]
    undo: int
    """How many edits can be undone."""
    redo: int
    aside: int
    """Entities kept out of play until what they need is back."""


class ContentRevertUnwrittenItem(Record):
    kind: str
    id: str
    removed: bool


class ContentRevert(Record):
    unwritten: list[ContentRevertUnwrittenItem]
    undo: int
    """How many edits can be undone."""
    redo: int
    aside: int
    """Entities kept out of play until what they need is back."""


class ContentEditsUnwrittenItem(Record):
    kind: str
    id: str
    removed: bool


class ContentEdits(Record):
    unwritten: list[ContentEditsUnwrittenItem]
    undo: int
    """How many edits can be undone."""
    redo: int
    aside: int
    """Entities kept out of play until what they need is back."""
    game: Any


class ContentWrite(Record):
    files: list[str]
    """Those that changed."""
    patched: list[str]
    """Entries that patches now change again."""


class ContentMethods(Methods[Mode]):
    @Method
    def list(self, *, kind: str | None = None, **_: Unpack[Call]) -> _builtins.list[str]:
        """The ids of one kind of content or, with no kind, the kinds.

        kind: A kind of content, such as `item`.
        """

    @Method
    def get(self, *, kind: str, id: str, **_: Unpack[Call]) -> Any:
        """One entry of content, with its defaults filled in.

        kind: A kind of content, such as `item`.
        """

    @Method
    def put(self, *, kind: str, id: str, value: Any, **_: Unpack[Call]) -> None:
        """Adds or replaces one entry of content, in this world alone. It can be undone.

        kind: A kind of content, such as `item`.
        """

    @Method
    def explain(
        self, *, kind: str, id: str, **_: Unpack[Call]
    ) -> _builtins.list[ContentExplainItem]:
        """Each field of an entry, with the file and line that set it.

        kind: A kind of content, such as `item`.
        """

    @Method
    def schema(self, *, kind: str, **_: Unpack[Call]) -> Any:
        """What an entry of one kind must look like.

        kind: A kind of content, such as `item`.
        """

    @Method
    def edit(
        self,
        *,
        put: Mapping[str, Mapping[str, Any]] = ...,
        remove: Mapping[str, Sequence[str]] = ...,
        **_: Unpack[Call],
    ) -> ContentEdit:
        """Puts and removes several entries at once: all of them, or none. The kind `game` has
        game.yaml's fields (title, kits, solve…), and `plugin` each plugin's settings.

        put: As in a content file: { kind: { id: value } }.
        remove: Ids by kind.
        """

    @Method
    def undo(self, **_: Unpack[Call]) -> ContentUndo:
        """Takes back the last edit, and nothing of play."""

    @Method
    def redo(self, **_: Unpack[Call]) -> ContentRedo:
        """Makes the last undone edit again."""

    @Method
    def revert(
        self, *, kind: str | None = None, id: str | None = None, **_: Unpack[Call]
    ) -> ContentRevert:
        """Goes back to what the files have, for one entry, one kind or everything."""

    @Method
    def edits(self, **_: Unpack[Call]) -> ContentEdits:
        """The edits that are not in the game's files, and game.yaml as edits have it."""

    @Method
    def write(self, *, force: bool = False, **_: Unpack[Call]) -> ContentWrite:
        """Writes this world's edits into the game's files, keeping their comments. An edit to a
        mod's entry, a Tiled map or a shared YAML anchor is refused.

        force: Even over an entry changed on disk.
        """


class AssetGet(Record):
    type: str
    """Its media type."""
    base64: str


class AssetMethods(Methods[Mode]):
    @Method
    def get(self, *, path: str, **_: Unpack[Call]) -> AssetGet:
        """A file from the game's or a mod's assets folder.

        path: `assets/a.png`, or `mod-id:assets/a.png`.
        """


class GameListItem(Record):
    name: str
    title: str
    built_in: bool
    open: bool


class GameCreate(Record):
    saved: str | None
    """The slot that holds the game that was left, if it was played or edited."""


class GameOpen(Record):
    saved: str | None
    """The slot that holds the game that was left, if it was played or edited."""


class GameFlawsItem(Record):
    kind: str
    """A kind of content, or `plugin` for a plugin's settings."""
    id: str
    path: list[str | int]
    message: str


class GameMethods(Methods[Mode]):
    @Method
    def list(self, **_: Unpack[Call]) -> _builtins.list[GameListItem]:
        """The games that game.open can switch to."""

    @Method
    def create(
        self,
        *,
        name: str,
        from_: str = "empty",
        title: str | None = None,
        force: bool = False,
        **_: Unpack[Call],
    ) -> GameCreate:
        """Makes a game in the folder of games, and switches to it.

        name: Its id and folder: lower-case letters, digits and -.
        from_: A built-in game to copy.
        force: Leave even with unwritten edits or other worlds open.
        """

    @Method
    def open(self, *, name: str, force: bool = False, **_: Unpack[Call]) -> GameOpen:
        """Switches every connection to another game, after saving this one. Without force, it is
        refused while there are unwritten edits or other open worlds.

        force: Leave even with unwritten edits or other worlds open.
        """

    @Method
    def end(self, *, outcome: Literal["won", "lost"], **_: Unpack[Call]) -> Any:
        """Sets the outcome, unless there is one already. Play may go on afterwards."""

    @Method
    def resume(self, **_: Unpack[Call]) -> Any:
        """Clears the outcome."""

    @Method
    def actors(self, **_: Unpack[Call]) -> _builtins.list[str]:
        """Who may act: the game's actors, and each guest who has joined a match."""

    @Method
    def uses(self, *, plugin: str, **_: Unpack[Call]) -> bool:
        """Whether this game has a plugin or a mod."""

    @Method
    def tick_rate(self, **_: Unpack[Call]) -> float:
        """Ticks a second."""

    @Method
    def clock(self, **_: Unpack[Call]) -> int:
        """The ticks that have passed, with any that were skipped, as by sleep."""

    @Method
    def score(self, **_: Unpack[Call]) -> float:
        """The value of `score` in game.yaml."""

    @Method
    def samples(self, *, history: str, **_: Unpack[Call]) -> dict[str, _builtins.list[float]]:
        """What a chart draws for a history: numbered blocks of seconds and values in turn. The
        plugin that keeps it adjusts this.
        """

    @Method
    def flaws(self, **_: Unpack[Call]) -> _builtins.list[GameFlawsItem]:
        """What is wrong across entries. Plugins adjust this. It is asked at load and after an
        edit, with no world, so only content and settings are of use.
        """

    @Method
    def misfits(self, **_: Unpack[Call]) -> _builtins.list[str]:
        """How the world does not fit its content, each with its remedy. Plugins adjust this, and
        an edit that would add to it is refused.
        """

    @Method
    def outcome(self, **_: Unpack[Call]) -> Literal["won", "lost"] | None:
        """Whether the game has been won or lost."""


class RenderPicture(Record):
    width: int
    height: int
    colors: list[str]
    look: str
    """Base64, a byte a pixel: 0, or which of `colors` from 1."""
    rows: list[int]
    """Those that parts of it stand on. The first is 0."""
    depth: str
    """Base64, a byte a pixel: an index into `rows`."""


class RenderFrame(Record):
    width: int
    height: int
    base64: str
    """A PNG file."""


class RenderMethods(Methods[Mode]):
    @Method
    def picture(
        self,
        *,
        picture: str,
        stamps: Sequence[Mapping[str, Any]] | None = None,
        layer: Literal["look", "meaning"] = "look",
        strokes: Sequence[Mapping[str, Any]] = ...,
        **_: Unpack[Call],
    ) -> RenderPicture:
        """A picture's pixels and their depths, or what they mean as colours.

        picture: An id of the kind `picture`.
        strokes: More to draw on it, as a preview. Only an author may.
        """

    @Method
    def quantize(
        self,
        *,
        base64: str,
        width: int,
        height: int,
        aspect: int = 2,
        fit: Literal["cover", "contain", "stretch"] = "cover",
        dither: bool = False,
        palette: str | None = None,
        **_: Unpack[Call],
    ) -> list[str]:
        """A PNG or JPEG file as `rows` in a palette's colours, for a stroke or a sprite.

        aspect: How many times as wide as high a pixel is.
        palette: Defaults to the 16 EGA colours. An id of the kind `palette`.
        """

    @Method
    def frame(
        self,
        *,
        scale: int = 1,
        whole: bool = False,
        seconds: float | None = None,
        **_: Unpack[Call],
    ) -> RenderFrame:
        """What the actor sees, as a picture, without the panels.

        scale: How much to enlarge.
        whole: Show the whole place instead of the camera's view. Only an author may.
        seconds: The moment at which animations are sampled. Defaults to the world's time.
        """

    @Method
    def text(self, *, whole: bool = False, language: str | None = None, **_: Unpack[Call]) -> str:
        """What the actor sees, as a grid of characters, its legend and the panels.

        whole: Show the whole place instead of the camera's view. Only an author may.
        language: A tag such as de or pt-BR. Text with no translation stays as it is written.
        """


class SaveWrite(Record):
    tick: int


class SaveLoad(Record):
    tick: int
    differences: list[str]
    """How the game and mods have changed since."""


class SaveSurveyWorld(Record):
    seconds: float
    """Of game time."""
    progress: str
    """What `theme.progress` gives."""
    outcome: Literal["won", "lost"] | None
    played: bool
    """Whether anything has happened in it."""
    kept: bool
    """Whether one of `slots` holds it just as it is."""
    autosaved: bool


class SaveSurveySlotsItemStanding(Record):
    seconds: float
    """Of game time."""
    progress: str
    """What `theme.progress` gives."""
    outcome: Literal["won", "lost"] | None


class SaveSurveySlotsItem(Record):
    slot: str
    written: float
    """Milliseconds since 1970. May be absent."""
    standing: SaveSurveySlotsItemStanding
    """May be absent."""
    problem: str
    """Why it cannot be loaded. May be absent."""


class SaveSurvey(Record):
    world: SaveSurveyWorld
    slots: list[SaveSurveySlotsItem]
    """Newest first, without the one that the world is autosaved in."""


class SaveImport(Record):
    slot: str
    """Up to 64 letters, digits, - and _."""


class SaveMethods(Methods[Mode]):
    @Method
    def write(self, *, slot: str, **_: Unpack[Call]) -> SaveWrite:
        """Saves the world. A save that cannot be loaded is never written over.

        slot: Up to 64 letters, digits, - and _.
        """

    @Method
    def load(self, *, slot: str, **_: Unpack[Call]) -> SaveLoad:
        """Replaces the world with a saved one.

        slot: Up to 64 letters, digits, - and _.
        """

    @Method
    def list(self, **_: Unpack[Call]) -> _builtins.list[str]:
        """The slots that hold a save of this game."""

    @Method
    def survey(self, **_: Unpack[Call]) -> SaveSurvey:
        """When each slot was saved and how far it had got, and the same of the world."""

    @Method
    def export(self, *, slot: str | None = None, **_: Unpack[Call]) -> str:
        """The text of a save file: a slot's or, without one, the world's as it is now.

        slot: Up to 64 letters, digits, - and _.
        """

    @Method
    def import_(self, *, text: str, **_: Unpack[Call]) -> SaveImport:
        """Keeps a save file of this game in a new slot. It changes no other, nor the world.

        text: At most 31457280 bytes.
        """

    @Method
    def delete(self, *, slot: str, **_: Unpack[Call]) -> None:
        """Deletes a save.

        slot: Up to 64 letters, digits, - and _.
        """


class EnvOpenFieldsItem(Record):
    name: str
    offset: int
    type: Literal["uint8", "float32", "choice", "text"]
    shape: list[int]
    low: list[float]
    high: list[float]


class EnvOpen(Record):
    id: str
    actors: list[str]
    actions: list[str]
    observe: str | list[str]
    fields: list[EnvOpenFieldsItem]
    mask_offset: int
    """May be absent."""
    record_bytes: int


class EnvReset(Record):
    data: str
    """Base64: a record for each actor of each world."""
    texts: list[str]
    """The text observations, in that order. May be absent."""


class EnvStep(Record):
    data: str
    """Base64: a record for each actor of each world."""
    texts: list[str]
    """The text observations, in that order. May be absent."""


class EnvFramesItem(Record):
    width: int
    height: int
    data: str


class EnvCheckpoint(Record):
    checkpoint: str
    """Free it with world.release."""


class EnvRestore(Record):
    data: str
    """Base64: a record for each actor of each world."""
    texts: list[str]
    """The text observations, in that order. May be absent."""


class EnvTrajectory(Record):
    data: str
    """Base64: a record for each actor of each world."""
    texts: list[str]
    """The text observations, in that order. May be absent."""
    actions: list[int]


class EnvMethods(Methods[Mode]):
    @Method
    def open(
        self,
        *,
        id: str | None = None,
        count: int = 1,
        observe: str | Sequence[str] | None = None,
        actors: Sequence[str] | None = None,
        set: str | None = None,
        limit: int | None = None,
        frame_skip: int | None = None,
        mask: bool = False,
        note: bool = False,
        **_: Unpack[Call],
    ) -> EnvOpen:
        """Makes the world, and forks of it, an environment. Tells how to read its records. Each
        has the reward as a little-endian 64-bit float, a byte each for terminated, truncated,
        refused and success, and then the observations at their offsets.

        id: Defaults to the only one, or to `default`.
        count: Of worlds.
        actors: Those who act. Defaults to all.
        mask: Put the action mask in every record.
        note: Note each step in the log.
        """

    @Method
    def reset(self, *, starts: Sequence[Mapping[str, Any]], **_: Unpack[Call]) -> EnvReset:
        """Starts a new episode in some of the environment's worlds."""

    @Method
    def step(
        self,
        *,
        actions: Sequence[int],
        starts: Sequence[Mapping[str, Any]] | None = None,
        **_: Unpack[Call],
    ) -> EnvStep:
        """Takes an action for each actor of each world. A refused one is a step too.

        starts: Worlds to reset instead.
        """

    @Method
    def masks(self, **_: Unpack[Call]) -> str:
        """Base64: a byte for each action of each record, 0 if it would be refused."""

    @Method
    def frames(self, **_: Unpack[Call]) -> list[EnvFramesItem]:
        """What the first actor sees in each world, as RGBA in base64."""

    @Method
    def texts(self, **_: Unpack[Call]) -> list[str]:
        """What the first actor sees in each world, as text."""

    @Method
    def checkpoint(self, **_: Unpack[Call]) -> EnvCheckpoint:
        """Holds this moment of the first world's episode."""

    @Method
    def restore(self, *, checkpoint: str, **_: Unpack[Call]) -> EnvRestore:
        """Takes the first world's episode back to what env.checkpoint held.

        checkpoint: Free it with world.release.
        """

    @Method
    def trajectory(self, *, replay: Any, **_: Unpack[Call]) -> EnvTrajectory:
        """A replay's actions, with the records of its start and of each step.

        replay: What replay.get gave.
        """


class ModInstalledModsItemFaultsItem(Record):
    tick: int
    message: str


class ModInstalledModsItem(Record):
    id: str
    """If its mod.yaml cannot be read, its folder's or zip's name."""
    name: str
    version: str
    """May be absent."""
    description: str
    """May be absent."""
    requires: dict[str, str]
    """Semver ranges by id."""
    optional: dict[str, str]
    """Semver ranges by id."""
    conflicts: dict[str, str]
    """Semver ranges by id."""
    enabled: bool
    """Whether the user wants it loaded."""
    loaded: bool
    """Whether this world has it."""
    stopped: bool
    """Whether its faults, or mod.disable, have stopped its code."""
    faults: list[ModInstalledModsItemFaultsItem]
    settings: Any
    """Those that the user has chosen."""
    schema: Any
    """The JSON Schema of its settings, if it is loaded. May be absent."""
    place: str
    """Its folder or zip, for an author. May be absent."""


class ModInstalled(Record):
    mods: list[ModInstalledModsItem]
    """Those loaded come first, in load order."""
    kept: bool
    """Whether choices outlast this process."""
    added: list[str]
    """On a host that takes mod.add: the ids that came that way. May be absent."""


class ModConfigure(Record):
    changed: bool
    """False if the world had these files and choices already."""
    differences: list[str]
    """How the game and mods have changed."""
    warnings: list[str]


class ModAsideItem(Record):
    mod: str | None
    """Null for content that was removed."""
    entities: int


class ModReportsItem(Record):
    serial: int
    kind: Literal["fault", "log"]
    plugin: str
    tick: int
    message: str
    count: int
    """How many times in a row it came."""


class ModAdd(Record):
    id: str


class ModRemove(Record):
    id: str


class ModListItemFaultsItem(Record):
    tick: int
    message: str


class ModListItem(Record):
    id: str
    version: str
    enabled: bool
    faults: list[ModListItemFaultsItem]


class ModMethods(Methods[Mode]):
    @Method
    def installed(self, **_: Unpack[Call]) -> ModInstalled:
        """Every mod that was found, loaded or not, with its manifest and settings."""

    @Method
    def configure(
        self,
        *,
        disabled: Sequence[str] | None = None,
        order: Sequence[str] | None = None,
        settings: Mapping[str, Mapping[str, Any]] | None = None,
        **_: Unpack[Call],
    ) -> ModConfigure:
        """Reloads with other mods, order or settings. If refused, it changes nothing.

        disabled: All the mods to leave out.
        order: These load first, in this order, as far as their dependencies allow.
        settings: By a mod's id. Each replaces all that was chosen for that mod.
        """

    @Method
    def aside(self, **_: Unpack[Call]) -> _builtins.list[ModAsideItem]:
        """What the world keeps for mods and content that are not loaded."""

    @Method
    def purge(self, *, mod: str | None = None, **_: Unpack[Call]) -> None:
        """Throws away for good what the world keeps for a mod that is not loaded.

        mod: Without this, all that is kept aside.
        """

    @Method
    def reports(self, *, after: int = 0, **_: Unpack[Call]) -> _builtins.list[ModReportsItem]:
        """The latest faults and ctx.log lines from all worlds, oldest first.

        after: Only those with a higher serial.
        """

    @Method
    def add(self, *, base64: str, name: str = "mod.zip", **_: Unpack[Call]) -> ModAdd:
        """In a browser: keeps a mod's zip and loads it. If refused, it changes nothing.

        base64: At most 41943040 bytes when decoded.
        name: What errors call the file.
        """

    @Method
    def remove(self, *, id: str, **_: Unpack[Call]) -> ModRemove:
        """Drops a zip that mod.add kept. The world keeps the mod's things aside."""

    @Method
    def enable(self, *, id: str, **_: Unpack[Call]) -> Any:
        """Switches a mod on, and starts its count of faults afresh."""

    @Method
    def disable(self, *, id: str, **_: Unpack[Call]) -> Any:
        """Switches a mod's code off. Its content and its state stay."""

    @Method
    def list(self, **_: Unpack[Call]) -> _builtins.list[ModListItem]:
        """The mods in load order, with their latest faults."""


class MatchStatusMembersItem(Record):
    id: str
    name: str
    actor: str | None
    host: bool
    connected: bool


class MatchStatusDesyncsItem(Record):
    id: str
    name: str
    turn: int
    tick: int | None
    plugins: list[str]


class MatchStatusResultScoresItem(Record):
    id: str
    name: str
    actor: str
    score: float


class MatchStatusResult(Record):
    outcome: Literal["won", "lost"] | None
    scores: list[MatchStatusResultScoresItem]
    hash: str | None


class MatchStatus(Record):
    phase: Literal["waiting", "playing", "paused", "over"]
    turn: int
    """The last that this client has played."""
    tick: int
    you: str
    """This member's id."""
    watching: str
    """Its actor or, for a spectator, whose side it sees."""
    line: Literal["live", "reconnecting", "closed"]
    farewell: str | None
    """Why the line is closed."""
    seats: int
    members: list[MatchStatusMembersItem]
    desyncs: list[MatchStatusDesyncsItem]
    result: MatchStatusResult | None


class MatchWaitMembersItem(Record):
    id: str
    name: str
    actor: str | None
    host: bool
    connected: bool


class MatchWaitDesyncsItem(Record):
    id: str
    name: str
    turn: int
    tick: int | None
    plugins: list[str]


class MatchWaitResultScoresItem(Record):
    id: str
    name: str
    actor: str
    score: float


class MatchWaitResult(Record):
    outcome: Literal["won", "lost"] | None
    scores: list[MatchWaitResultScoresItem]
    hash: str | None


class MatchWait(Record):
    phase: Literal["waiting", "playing", "paused", "over"]
    turn: int
    """The last that this client has played."""
    tick: int
    you: str
    """This member's id."""
    watching: str
    """Its actor or, for a spectator, whose side it sees."""
    line: Literal["live", "reconnecting", "closed"]
    farewell: str | None
    """Why the line is closed."""
    seats: int
    members: list[MatchWaitMembersItem]
    desyncs: list[MatchWaitDesyncsItem]
    result: MatchWaitResult | None


class MatchMethods(Methods[Mode]):
    @Method
    def status(self, **_: Unpack[Call]) -> MatchStatus:
        """In a match: its phase, its members and, at the end, its result."""

    @Method
    def wait(self, *, turns: int = 1, **_: Unpack[Call]) -> MatchWait:
        """In a match: waits until so many more turns have been played, or it is over.

        turns: Ten to a second.
        """

    @Method
    def play(self, **_: Unpack[Call]) -> None:
        """For a match's host: begins it, or ends a pause."""

    @Method
    def pause(self, **_: Unpack[Call]) -> None:
        """For a match's host: stops time for everyone."""

    @Method
    def end(self, **_: Unpack[Call]) -> None:
        """For a match's host: ends it as it stands."""

    @Method
    def kick(self, *, id: str, **_: Unpack[Call]) -> None:
        """For a match's host: removes a member for good, and frees their seat."""

    @Method
    def watch(self, *, who: str, **_: Unpack[Call]) -> None:
        """For a spectator, or in a replay: sees the world as another actor does."""

    @Method
    def replay(self, **_: Unpack[Call]) -> Any:
        """In a match: its replay, up to the last hash that was agreed."""

    @Method
    def export(self, **_: Unpack[Call]) -> str:
        """In a match: the text of a save file, to play on from alone or in another match."""

    @Method
    def review(self, **_: Unpack[Call]) -> None:
        """Leaves a match that is over, and shows its replay instead."""


class NarratorStatus(Record):
    available: bool
    """Whether the host was started with one."""
    on: bool
    """For this actor."""
    problem: str
    """Why it was of no use for the last line. May be absent."""


class NarratorMethods(Methods[Mode]):
    @Method
    def status(self, **_: Unpack[Call]) -> NarratorStatus:
        """Whether a language model hears the lines that the parser cannot place."""

    @Method
    def set(self, *, on: bool, **_: Unpack[Call]) -> None:
        """Switches the narrator on or off for this actor."""


class PartyMembersItem(Record):
    actor: str
    name: str
    present: bool


class PartyMethods(Methods[Mode]):
    @Method
    def join(self, *, who: str, name: str, **_: Unpack[Call]) -> Any:
        """For a match's relay: someone has taken a seat, or has come back to it.

        who: An actor of `game.yaml`, or `guest-1` and so on.
        """

    @Method
    def leave(self, *, who: str, **_: Unpack[Call]) -> Any:
        """For a match's relay: a seat's player has gone. All that is theirs stays.

        who: An actor of `game.yaml`, or `guest-1` and so on.
        """

    @Method
    def members(self, **_: Unpack[Call]) -> list[PartyMembersItem]:
        """All who have had a seat, in the order that they came. Outside a match, none."""

    @Method
    def name(self, **_: Unpack[Call]) -> str:
        """What the actor's player is called or, outside a match, the actor."""

    @Method
    def is_over(self, **_: Unpack[Call]) -> bool:
        """Whether a match should end here. Plugins adjust this."""


class EntitySpawn(Record):
    entity: int


class EntityMethods(Methods[Mode]):
    @Method
    def spawn(
        self, *, from_: str | None = None, components: Mapping[str, Any] = ..., **_: Unpack[Call]
    ) -> EntitySpawn:
        """Makes an entity from a template, from components, or from both.

        from_: An id of the kind `entity`.
        components: Components by name. Their fields go over the template's.
        """

    @Method
    def remove(self, *, entity: int, **_: Unpack[Call]) -> Any:
        """Removes an entity that `entity.spawn` or the calling mod made."""

    @Method
    def first(self, *, template: str, **_: Unpack[Call]) -> int | None:
        """The oldest entity made from a template, or null: how an effect names a thing.

        template: An id of the kind `entity`.
        """


class RuleMethods(Methods[Mode]):
    @Method
    def run(
        self,
        *,
        effects: Sequence[Mapping[str, Any]],
        event: Mapping[str, Any] = ...,
        **_: Unpack[Call],
    ) -> Any:
        """Runs effects in order: all of them or, if one is refused, none.

        event: What expressions see as `event`.
        """

    @Method
    def perform(
        self,
        *,
        method: str,
        params: Mapping[str, Any] = ...,
        settle: bool = False,
        **_: Unpack[Call],
    ) -> Any:
        """Runs a call that came as data, such as one of `world.actions`.

        settle: Whether the hooks of its events run before this returns.
        """

    @Method
    def fire(
        self,
        *,
        kind: str,
        id: str,
        event: Mapping[str, Any] = ...,
        path: Sequence[str | int] = ...,
        **_: Unpack[Call],
    ) -> bool:
        """For the plugin that declares a kind: runs an entry's `do` if its `when` holds, and
        tells whether it did. An error in it is a fault of whoever wrote the entry.

        event: What expressions see as `event`.
        path: Leads to a part of the entry that has its own `when` or `do`.
        """

    @Method
    def apply(
        self,
        *,
        kind: str,
        id: str,
        event: Mapping[str, Any] = ...,
        path: Sequence[str | int] = ...,
        field: str = "do",
        needed: bool = False,
        **_: Unpack[Call],
    ) -> bool:
        """As `rule.fire`, but whatever the `when`, and a refusal is the caller's too.

        event: What expressions see as `event`.
        path: Leads to a part of the entry that has its own `when` or `do`.
        field: Another list of effects of that part.
        needed: Whether an error fails the call too.
        """

    @Method
    def attempt(
        self, *, kind: str, id: str, method: str, params: Mapping[str, Any] = ..., **_: Unpack[Call]
    ) -> bool:
        """As `rule.fire`, but makes a call of the plugin's own on the entry's behalf."""

    @Method
    def eval(self, *, expression: str, event: Mapping[str, Any] = ..., **_: Unpack[Call]) -> Any:
        """The value of an expression.

        event: What expressions see as `event`.
        """

    @Method
    def holds(
        self,
        *,
        kind: str,
        id: str,
        event: Mapping[str, Any] = ...,
        path: Sequence[str | int] = ...,
        field: str = "when",
        **_: Unpack[Call],
    ) -> bool:
        """As `rule.fire`, but only tells whether the `when` holds.

        event: What expressions see as `event`.
        path: Leads to a part of the entry that has its own `when` or `do`.
        field: Another condition of that part.
        """


class PictureMarks(Record):
    width: int
    height: int
    aspect: int
    marks: list[str]
    """The first is `floor`."""
    cells: str
    """A character a pixel, row by row, whose code is 48 plus the mark's index."""


class PictureMethods(Methods[Mode]):
    @Method
    def marks(self, *, id: str, **_: Unpack[Call]) -> PictureMarks:
        """What each pixel of a picture is marked as.

        id: An id of the kind `picture`.
        """


class SoundMethods(Methods[Mode]):
    @Method
    def play(self, *, id: str, **_: Unpack[Call]) -> Any:
        """Plays a sound.

        id: An id of the kind `sound`.
        """


class MusicTuneTonesItem(Record):
    instrument: Literal["flute", "reed", "brass", "strings", "organ", "chip", "piano", "harp", "bell", "bass", "drums"]
    at: float
    length: float
    pitch: int
    gain: float
    pan: float


class MusicTune(Record):
    tempo: float
    length: float
    tones: list[MusicTuneTonesItem]


class MusicMethods(Methods[Mode]):
    @Method
    def tune(self, *, id: str, **_: Unpack[Call]) -> MusicTune:
        """The notes of a piece's written voices, timed in beats and with MIDI pitches.

        id: An id of the kind `music`.
        """


class MessageMethods(Methods[Mode]):
    @Method
    def show(
        self,
        *,
        text: str,
        speaker: str | None = None,
        everyone: bool | None = None,
        **_: Unpack[Call],
    ) -> Any:
        """Shows the player a line of text.

        everyone: Show it to every actor, not only this one.
        """


class TextMethods(Methods[Mode]):
    @Method
    def languages(self, **_: Unpack[Call]) -> list[str]:
        """The languages that there are translations for."""

    @Method
    def translate(self, *, text: str, language: str, **_: Unpack[Call]) -> str:
        """A text in another language or, if it has no translation, as it is."""


class ThemeGetColors(Record):
    ink: str
    muted: str
    accent: str
    good: str
    bad: str
    surface: str
    raised: str
    sunken: str
    rim: str
    outline: str
    paper: str


class ThemeGetTagline(Record):
    text: str


class ThemeGetCreditsItem(Record):
    text: str


class ThemeGet(Record):
    colors: ThemeGetColors
    border: Literal["raised", "double", "flat"]
    corners: float
    """0 is square."""
    lettering: Literal["rounded", "serif", "sans", "mono"]
    """The kind of system font for whatever `font` lacks."""
    font: str
    """May be absent."""
    title_font: str
    """For the title and the ending's heading. May be absent."""
    tagline: ThemeGetTagline
    """May be absent."""
    art: list[str]
    """Shown in a row."""
    backdrop: str
    """Fills the screen behind the title. May be absent."""
    credits: list[ThemeGetCreditsItem]


class ThemeEndingAgain(Record):
    method: str
    params: Any


class ThemeEndingChoicesItem(Record):
    method: str
    params: Any
    label: str


class ThemeEnding(Record):
    outcome: Literal["won", "lost"]
    title: str
    text: str
    """May be absent."""
    art: list[str]
    play_on: bool
    again: ThemeEndingAgain
    """In place of a new game. May be absent."""
    choices: list[ThemeEndingChoicesItem]


class ThemeMethods(Methods[Mode]):
    @Method
    def get(self, *, language: str = "", **_: Unpack[Call]) -> ThemeGet:
        """The theme, with its look filled in."""

    @Method
    def progress(self, **_: Unpack[Call]) -> str:
        """How far the game has got, in words. It may be empty."""

    @Method
    def ending(self, **_: Unpack[Call]) -> ThemeEnding | None:
        """What the ending screen shows, or null for none. Plugins adjust this."""


class PatchMethods(Methods[Mode]):
    @Method
    def active(self, **_: Unpack[Call]) -> list[str]:
        """The conditional patches in force, each as its mod, file and number there."""


class UndoMethods(Methods[Mode]):
    @Method
    def mark(self, *, label: str, keep: Sequence[str] = ..., **_: Unpack[Call]) -> Any:
        """Remembers this moment. The last 20 are kept, until content changes.

        keep: Plugins that do not go back.
        """

    @Method
    def back(self, **_: Unpack[Call]) -> str:
        """Goes back to the last moment and gives its label. The tick does not go back, and each
        timer has the time left that it had then.
        """

    @Method
    def count(self, **_: Unpack[Call]) -> int:
        """How many moments there are to go back to."""


class RoomWhere(Record):
    room: str
    x: int
    y: int
    facing: Literal["up", "down", "left", "right"]
    mark: str
    entity: int


class RoomExitsItem(Record):
    name: str
    to: str
    open: bool


class RoomMethods(Methods[Mode]):
    @Method
    def steer(self, *, x: float, y: float, **_: Unpack[Call]) -> Any:
        """Walks the hero one way, tick after tick, until `x` and `y` are both 0."""

    @Method
    def walk(self, *, x: int, y: int, **_: Unpack[Call]) -> Any:
        """Sets out for a pixel, or as near as one can get. A door or an edge is taken."""

    @Method
    def leave(self, *, exit: str, walk: bool = False, **_: Unpack[Call]) -> Any:
        """Walks to an exit and takes it, at once. Triggers on the way go off.

        walk: Take ticks over it, and be seen to.
        """

    @Method
    def approach(
        self,
        *,
        thing: str | None = None,
        zone: str | None = None,
        walk: bool = False,
        **_: Unpack[Call],
    ) -> Any:
        """Walks into a zone, or as near to a thing as one can get, at once.

        walk: Take ticks over it, and be seen to.
        """

    @Method
    def go(
        self,
        *,
        room: str,
        spawn: str | None = None,
        x: int | None = None,
        y: int | None = None,
        **_: Unpack[Call],
    ) -> Any:
        """Puts the hero in any room.

        room: An id of the kind `room`.
        spawn: One of the room's spawns, in place of `x` and `y`.
        """

    @Method
    def put(
        self,
        *,
        thing: str,
        room: str | None = None,
        spawn: str | None = None,
        x: int | None = None,
        y: int | None = None,
        **_: Unpack[Call],
    ) -> Any:
        """Puts a thing in any room or, without one, takes it out of the game.

        room: An id of the kind `room`.
        spawn: One of the room's spawns, in place of `x` and `y`.
        """

    @Method
    def send(
        self,
        *,
        thing: str | None = None,
        room: str | None = None,
        spawn: str | None = None,
        x: int | None = None,
        y: int | None = None,
        **_: Unpack[Call],
    ) -> Any:
        """Sets a thing or the hero walking to a place, through open exits if need be.

        thing: A thing's id. Defaults to the actor's hero.
        room: An id of the kind `room`.
        spawn: One of the room's spawns, in place of `x` and `y`.
        """

    @Method
    def follow(self, *, thing: str, on: bool = True, **_: Unpack[Call]) -> Any:
        """Has a thing keep near the hero, from room to room."""

    @Method
    def halt(self, *, thing: str | None = None, **_: Unpack[Call]) -> Any:
        """Stops a walk, a patrol, wandering or following. So do `put` and `send`.

        thing: A thing's id. Defaults to the actor's hero.
        """

    @Method
    def roam(self, *, thing: str, **_: Unpack[Call]) -> Any:
        """Lets a thing wander or patrol again."""

    @Method
    def dress(
        self,
        *,
        thing: str | None = None,
        sprite: str | None = None,
        animation: str | None = None,
        facing: Literal["up", "down", "left", "right"] | None = None,
        **_: Unpack[Call],
    ) -> Any:
        """Changes a sprite or a facing. The animation stays until one is dressed without.

        thing: A thing's id. Defaults to the actor's hero.
        sprite: An id of the kind `sprite`.
        """

    @Method
    def advance(self, *, thing: str | None = None, **_: Unpack[Call]) -> Any:
        """One tick of a walk. The plugin calls this for each hero, as its actor.

        thing: A thing's id. Defaults to the actor's hero.
        """

    @Method
    def announce(self, *, from_: str | None = None, **_: Unpack[Call]) -> Any:
        """Emits `roomEnter` for the hero's room. The plugin calls this, as its actor.

        from_: The room that was left.
        """

    @Method
    def current(self, **_: Unpack[Call]) -> str:
        """The room that the hero is in."""

    @Method
    def where(self, *, thing: str | None = None, **_: Unpack[Call]) -> RoomWhere | None:
        """Where a thing or the hero is, and the mark under it. Null if it is nowhere.

        thing: A thing's id. Defaults to the actor's hero.
        """

    @Method
    def things(self, *, room: str | None = None, **_: Unpack[Call]) -> list[str]:
        """The things that are in a room now.

        room: Defaults to the hero's. An id of the kind `room`.
        """

    @Method
    def near(self, *, thing: str, within: int | None = None, **_: Unpack[Call]) -> bool:
        """Whether the hero is near a thing.

        within: In rows. Defaults to the setting `reach`.
        """

    @Method
    def exits(self, **_: Unpack[Call]) -> list[RoomExitsItem]:
        """The exits of the hero's room, and whether each one's condition holds."""

    @Method
    def walking(self, *, thing: str | None = None, **_: Unpack[Call]) -> bool:
        """Whether a thing or the hero is on its way somewhere.

        thing: A thing's id. Defaults to the actor's hero.
        """

    @Method
    def region(self, **_: Unpack[Call]) -> int:
        """A number for the part of its room that the hero can walk in now, for the solver."""


class PopupTabsItem(Record):
    id: str
    label: str
    order: float
    """The lowest comes first."""
    verb: str
    """If it comes first, begins the prompt: \"Talk to\". May be absent."""
    title: str
    """If it comes first, stands for the entity's name. May be absent."""
    key: str
    """For a tab with no entity: the key that opens it. May be absent."""
    alone: bool
    """While it exists, it is the only tab. May be absent."""


class PopupCurrent(Record):
    entity: int
    """Without it, the actor's own popup. May be absent."""
    tab: str


class PopupPrompt(Record):
    method: str
    params: Any
    label: str


class PopupMethods(Methods[Mode]):
    @Method
    def open(self, *, entity: int | None = None, tab: str | None = None, **_: Unpack[Call]) -> Any:
        """Opens the popup of an entity within reach, in place of any other.

        entity: Without it, the actor's own popup.
        tab: Defaults to the first.
        """

    @Method
    def tab(self, *, tab: str, **_: Unpack[Call]) -> Any:
        """Shows another tab of the open popup."""

    @Method
    def close(self, **_: Unpack[Call]) -> Any:
        """Leaves a question unanswered or, with none, closes the popup."""

    @Method
    def shut(self, **_: Unpack[Call]) -> Any:
        """Closes the popup, and leaves any question."""

    @Method
    def ask(
        self,
        *,
        text: str,
        choices: Sequence[Mapping[str, Any]],
        title: str | None = None,
        required: bool = False,
        event: Mapping[str, Any] = ...,
        **_: Unpack[Call],
    ) -> Any:
        """Puts a question to the actor. It hides any other popup until it is answered.

        required: Whether it stays open until it is answered, as long as it can be.
        event: What the choices see as `event`.
        """

    @Method
    def answer(self, *, choice: int, **_: Unpack[Call]) -> Any:
        """Takes one of the question's choices, counted from 1."""

    @Method
    def tabs(self, *, entity: int | None = None, **_: Unpack[Call]) -> list[PopupTabsItem]:
        """The tabs that a popup has. Plugins adjust this.

        entity: Without it, the actor's own popup.
        """

    @Method
    def content(self, *, tab: str, entity: int | None = None, **_: Unpack[Call]) -> list[Any]:
        """The widgets on a tab. Plugins adjust this.

        entity: Without it, the actor's own popup.
        """

    @Method
    def current(self, **_: Unpack[Call]) -> PopupCurrent | None:
        """The popup that the actor has open."""

    @Method
    def prompt(self, *, entity: int, **_: Unpack[Call]) -> PopupPrompt | None:
        """The action that opens an entity's popup, if it has one."""

    @Method
    def reaches(self, *, entity: int, **_: Unpack[Call]) -> bool:
        """Whether the actor can use an entity: `player.reaches`, or with no avatar, yes. A
        plugin with its own idea of nearness adjusts this.
        """

    @Method
    def serves(self, *, entity: int, **_: Unpack[Call]) -> bool:
        """Whether an entity is willing to trade with the actor, or make things for them. Plugins
        adjust this.
        """

    @Method
    def in_use(self, *, entity: int, **_: Unpack[Call]) -> bool:
        """Whether any actor has an entity's popup open."""


class ItemListItem(Record):
    item: str
    count: int


class ItemUsage(Record):
    method: str
    params: Any
    label: str


class ItemMethods(Methods[Mode]):
    @Method
    def give(self, *, item: str, count: int = 1, **_: Unpack[Call]) -> Any:
        """Puts items in the actor's bag, even a full one, so that no reward is lost.

        item: An id of the kind `item`.
        """

    @Method
    def stow(self, *, item: str, count: int = 1, **_: Unpack[Call]) -> Any:
        """As `item.give`, but refused unless they all fit.

        item: An id of the kind `item`.
        """

    @Method
    def take(self, *, item: str, count: int = 1, **_: Unpack[Call]) -> Any:
        """Takes items from the actor's bag. It is refused if there are too few.

        item: An id of the kind `item`.
        """

    @Method
    def hold(self, *, item: str, **_: Unpack[Call]) -> Any:
        """Takes an item in hand.

        item: An id of the kind `item`.
        """

    @Method
    def look(self, *, item: str, **_: Unpack[Call]) -> Any:
        """Has the bag's tab show an item.

        item: An id of the kind `item`.
        """

    @Method
    def pick(self, *, slot: int, **_: Unpack[Call]) -> Any:
        """Takes in hand the item in a slot of the hotbar, counted from 1."""

    @Method
    def cycle(self, **_: Unpack[Call]) -> Any:
        """Takes in hand the next item of the hotbar."""

    @Method
    def use(
        self,
        *,
        item: str | None = None,
        x: int | None = None,
        y: int | None = None,
        **_: Unpack[Call],
    ) -> Any:
        """Uses an item, by default the one in hand, on a tile within reach.

        item: An id of the kind `item`.
        x: With `y`, a tile beside the avatar or under it.
        y: Without `x` and `y`, the tile that the avatar faces.
        """

    @Method
    def count(self, *, item: str, **_: Unpack[Call]) -> int:
        """How many of an item the actor has.

        item: An id of the kind `item`.
        """

    @Method
    def list(self, **_: Unpack[Call]) -> _builtins.list[ItemListItem]:
        """What is in the actor's bag."""

    @Method
    def room(self, *, item: str, **_: Unpack[Call]) -> int:
        """How many more of an item fit in the actor's bag.

        item: An id of the kind `item`.
        """

    @Method
    def full(self, **_: Unpack[Call]) -> bool:
        """Whether the actor's bag has no free slot."""

    @Method
    def slots(self, **_: Unpack[Call]) -> int | None:
        """The size of the actor's bag, or null if it has no limit. Plugins adjust this."""

    @Method
    def details(self, *, item: str, **_: Unpack[Call]) -> _builtins.list[Any]:
        """What the bag's tab shows under an item's description. Plugins adjust this.

        item: An id of the kind `item`.
        """

    @Method
    def held(self, **_: Unpack[Call]) -> str | None:
        """The item in hand."""

    @Method
    def usage(
        self,
        *,
        item: str,
        map: str | None = None,
        x: int | None = None,
        y: int | None = None,
        **_: Unpack[Call],
    ) -> ItemUsage | None:
        """The call that using an item on a tile makes. Plugins adjust this.

        item: An id of the kind `item`.
        """


class FlagMethods(Methods[Mode]):
    @Method
    def set(self, *, name: str, value: int | str | bool = 1, **_: Unpack[Call]) -> Any:
        """Sets a flag. True is kept as 1, and false as 0."""

    @Method
    def clear(self, *, name: str, **_: Unpack[Call]) -> Any:
        """Sets a flag to 0."""

    @Method
    def add(self, *, name: str, amount: int = 1, **_: Unpack[Call]) -> Any:
        """Adds to a flag that holds a number."""

    @Method
    def get(self, *, name: str, **_: Unpack[Call]) -> int | str:
        """A flag's value."""

    @Method
    def list(self, **_: Unpack[Call]) -> dict[str, int | str]:
        """Every flag that is not 0."""


class DialogueNowLinesItem(Record):
    text: str
    speaker: str
    """May be absent."""


class DialogueNowChoicesItem(Record):
    number: int
    text: str


class DialogueNow(Record):
    dialogue: str
    entity: int
    """May be absent."""
    node: str
    lines: list[DialogueNowLinesItem]
    choices: list[DialogueNowChoicesItem]


class DialogueMethods(Methods[Mode]):
    @Method
    def start(
        self,
        *,
        dialogue: str,
        entity: int | None = None,
        speaker: str | None = None,
        **_: Unpack[Call],
    ) -> Any:
        """Begins a conversation, in place of any other. Its rules see `event.entity`.

        dialogue: An id of the kind `dialogue`.
        """

    @Method
    def greet(self, *, entity: int, **_: Unpack[Call]) -> Any:
        """Begins a conversation with someone within reach."""

    @Method
    def choose(self, *, choice: int, **_: Unpack[Call]) -> Any:
        """Gives one of the replies on offer, counted from 1."""

    @Method
    def end(self, **_: Unpack[Call]) -> Any:
        """Breaks off the conversation, if any."""

    @Method
    def now(self, **_: Unpack[Call]) -> DialogueNow | None:
        """The actor's conversation: what has just been said, and the replies on offer."""


class TranscriptReadLinesItem(Record):
    text: str
    tone: Literal["plain", "typed", "aside", "strong", "good", "bad"]
    """`typed` is the player's own words, and `aside` is no part of the story."""
    speaker: str
    """May be absent."""


class TranscriptRead(Record):
    first: int
    lines: list[TranscriptReadLinesItem]


class TranscriptMethods(Methods[Mode]):
    @Method
    def add(
        self,
        *,
        text: str,
        tone: Literal["plain", "typed", "aside", "strong", "good", "bad"] = "plain",
        speaker: str | None = None,
        **_: Unpack[Call],
    ) -> Any:
        """Writes a line in the actor's transcript.

        tone: `typed` is the player's own words, and `aside` is no part of the story.
        """

    @Method
    def read(self, **_: Unpack[Call]) -> TranscriptRead:
        """The lines that are kept, oldest first, and the number of the first of them."""


class StoryScore(Record):
    points: int
    max: int


class StoryView(Record):
    room: str
    description: str
    things: list[str]
    carried: list[str]
    ways: list[str]


class StorySecretsItemParams(Record):
    verb: str
    noun: str
    """May be absent."""
    second: str
    """May be absent."""


class StorySecretsItem(Record):
    method: str
    params: StorySecretsItemParams


class StoryMethods(Methods[Mode]):
    @Method
    def do(
        self, *, verb: str, noun: str | None = None, second: str | None = None, **_: Unpack[Call]
    ) -> Any:
        """Does a verb, to the nouns that it takes.

        verb: An id of the kind `verb`.
        """

    @Method
    def observe(
        self, *, verb: str, noun: str | None = None, second: str | None = None, **_: Unpack[Call]
    ) -> Any:
        """As `story.do`, but refused if it would do more than tell the player something.

        verb: An id of the kind `verb`.
        """

    @Method
    def undo(self, **_: Unpack[Call]) -> Any:
        """Takes back the last move, even a fatal one."""

    @Method
    def request(
        self,
        *,
        wish: Literal["save", "restore", "restart", "quit"],
        slot: str | None = None,
        **_: Unpack[Call],
    ) -> Any:
        """Asks whatever hosts the game to save, restore, restart or quit."""

    @Method
    def respond(
        self,
        *,
        response: str,
        verb: str,
        noun: str | None = None,
        second: str | None = None,
        **_: Unpack[Call],
    ) -> Any:
        """Gives a response as one move, whatever is present.

        response: An id of the kind `response`.
        verb: An id of the kind `verb`.
        """

    @Method
    def move(self, *, noun: str, to: str | None = None, **_: Unpack[Call]) -> Any:
        """Moves a noun to a room, a container or `carried`; without `to`, out of play."""

    @Method
    def set_open(self, *, noun: str, open: bool = True, **_: Unpack[Call]) -> Any:
        """Opens or closes a container."""

    @Method
    def award(self, *, id: str, **_: Unpack[Call]) -> Any:
        """Gives an award's points, unless it has been given.

        id: An id of the kind `award`.
        """

    @Method
    def die(self, *, text: str, **_: Unpack[Call]) -> Any:
        """Loses the game, until the player undoes it."""

    @Method
    def win(self, *, text: str, **_: Unpack[Call]) -> Any:
        """Wins the game."""

    @Method
    def where(self, *, noun: str, **_: Unpack[Call]) -> str | None:
        """The room or container that a noun is in, or `carried`."""

    @Method
    def has(self, *, item: str, **_: Unpack[Call]) -> bool:
        """Whether the actor carries an item.

        item: An id of the kind `item`.
        """

    @Method
    def sees(self, *, noun: str, **_: Unpack[Call]) -> bool:
        """Whether a noun is present."""

    @Method
    def is_open(self, *, noun: str, **_: Unpack[Call]) -> bool:
        """Whether a container is open."""

    @Method
    def awarded(self, *, id: str, **_: Unpack[Call]) -> bool:
        """Whether an award has been given.

        id: An id of the kind `award`.
        """

    @Method
    def score(self, **_: Unpack[Call]) -> StoryScore:
        """The points so far, and the most that there are."""

    @Method
    def scope(self, **_: Unpack[Call]) -> list[str]:
        """The nouns that are present."""

    @Method
    def view(self, **_: Unpack[Call]) -> StoryView:
        """What the hero sees and has, in words."""

    @Method
    def secrets(self, **_: Unpack[Call]) -> list[StorySecretsItem]:
        """Those of `world.actions` whose words are the answer to a puzzle."""


class ParserSayNarrator(Record):
    chose: str
    """The label of the action that was done. May be absent."""
    said: str
    """Plain text. The world is as it was. May be absent."""


class ParserSay(Record):
    understood: bool
    """Whether its first command could be placed."""
    narrator: ParserSayNarrator
    """What the narrator made of a line that the parser could not place. May be absent."""


class ParserRead(Record):
    understood: bool
    """Whether its first command could be placed."""
    reply: str
    """The parser's own question or complaint, if it has one."""


class ParserMethods(Methods[Mode]):
    @Method
    def say(self, *, text: str, **_: Unpack[Call]) -> ParserSay:
        """Does what a typed line says. The replies are lines of the transcript.

        text: Up to 200 characters.
        """

    @Method
    def do(
        self, *, verb: str, noun: str | None = None, second: str | None = None, **_: Unpack[Call]
    ) -> Any:
        """As `story.do`, and the deed becomes what `it` and `again` stand for.

        verb: An id of the kind `verb`.
        """

    @Method
    def read(self, *, text: str, **_: Unpack[Call]) -> ParserRead:
        """What the parser makes of a line, without doing it.

        text: Up to 200 characters.
        """

    @Method
    def leeway(
        self, *, text: str, actions: Sequence[Mapping[str, Any]], **_: Unpack[Call]
    ) -> list[int]:
        """Which actions a line may be taken to mean without giving a puzzle away.

        text: Up to 200 characters.
        """

    @Method
    def choices(self, **_: Unpack[Call]) -> list[str]:
        """The replies that a typed number picks among, from 1."""


class AdventurePlugins(Methods[Mode]):
    rpc: RpcMethods[Mode]
    world: WorldMethods[Mode]
    replay: ReplayMethods[Mode]
    content: ContentMethods[Mode]
    asset: AssetMethods[Mode]
    game: GameMethods[Mode]
    render: RenderMethods[Mode]
    save: SaveMethods[Mode]
    env: EnvMethods[Mode]
    mod: ModMethods[Mode]
    match: MatchMethods[Mode]
    narrator: NarratorMethods[Mode]
    party: PartyMethods[Mode]
    entity: EntityMethods[Mode]
    rule: RuleMethods[Mode]
    picture_: PictureMethods[Mode]
    sound: SoundMethods[Mode]
    music: MusicMethods[Mode]
    message: MessageMethods[Mode]
    text: TextMethods[Mode]
    theme: ThemeMethods[Mode]
    patch: PatchMethods[Mode]
    undo: UndoMethods[Mode]
    room: RoomMethods[Mode]
    popup: PopupMethods[Mode]
    item: ItemMethods[Mode]
    flag: FlagMethods[Mode]
    dialogue: DialogueMethods[Mode]
    transcript: TranscriptMethods[Mode]
    story: StoryMethods[Mode]
    parser: ParserMethods[Mode]


class Adventure(AdventurePlugins[Blocking], Game):
    """Low Water: The tide went out on Tuesday. It is Friday, and you are the Assistant Inspector
    of Tides.
    """


class AsyncAdventure(AdventurePlugins[Awaited], AsyncGame):
    """Low Water: The tide went out on Tuesday. It is Friday, and you are the Assistant Inspector
    of Tides.
    """


class EnvMethods2(Methods[Mode]):
    @Method
    def open(
        self,
        *,
        id: str | None = None,
        count: int = 1,
        observe: str | Sequence[str] | None = None,
        actors: Sequence[str] | None = None,
        set: str | None = None,
        limit: int | None = None,
        frame_skip: int | None = None,
        mask: bool = False,
        note: bool = False,
        **_: Unpack[Call],
    ) -> EnvOpen:
        """Makes the world, and forks of it, an environment. Tells how to read its records. Each
        has the reward as a little-endian 64-bit float, a byte each for terminated, truncated,
        refused and success, and then the observations at their offsets.

        id: Defaults to the only one, or to `default`.
        count: Of worlds.
        actors: Those who act. Defaults to all.
        mask: Put the action mask in every record.
        note: Note each step in the log.
        """

    @Method
    def reset(self, *, starts: Sequence[Mapping[str, Any]], **_: Unpack[Call]) -> EnvReset:
        """Starts a new episode in some of the environment's worlds."""

    @Method
    def step(
        self,
        *,
        actions: Sequence[int],
        starts: Sequence[Mapping[str, Any]] | None = None,
        **_: Unpack[Call],
    ) -> EnvStep:
        """Takes an action for each actor of each world. A refused one is a step too.

        starts: Worlds to reset instead.
        """

    @Method
    def masks(self, **_: Unpack[Call]) -> str:
        """Base64: a byte for each action of each record, 0 if it would be refused."""

    @Method
    def frames(self, **_: Unpack[Call]) -> list[EnvFramesItem]:
        """What the first actor sees in each world, as RGBA in base64."""

    @Method
    def texts(self, **_: Unpack[Call]) -> list[str]:
        """What the first actor sees in each world, as text."""

    @Method
    def checkpoint(self, **_: Unpack[Call]) -> EnvCheckpoint:
        """Holds this moment of the first world's episode."""

    @Method
    def restore(self, *, checkpoint: str, **_: Unpack[Call]) -> EnvRestore:
        """Takes the first world's episode back to what env.checkpoint held.

        checkpoint: Free it with world.release.
        """

    @Method
    def trajectory(self, *, replay: Any, **_: Unpack[Call]) -> EnvTrajectory:
        """A replay's actions, with the records of its start and of each step.

        replay: What replay.get gave.
        """

    @Method
    def note(self, *, actions: Sequence[int], **_: Unpack[Call]) -> Any:
        """Changes nothing. It marks a step in the log, with each actor's action, so that a
        trajectory keeps the steps that were refused.
        """


class MapSize(Record):
    width: int
    height: int


class MapAt(Record):
    tile: str | None
    tags: list[str]
    blocked: bool
    entities: list[int]


class MapTiles(Record):
    width: int
    height: int
    palette: list[str]
    cells: list[int]


class MapSpritesValueMarksValue(Record):
    text: str
    """May be absent."""
    bar: float
    """May be absent."""
    tone: Literal["plain", "muted", "strong", "good", "bad"]
    """May be absent."""
    rise: bool
    """May be absent."""


class MapSpritesValue(Record):
    sprite: str
    layer: float
    x: float
    y: float
    width: float
    """May be absent."""
    height: float
    """May be absent."""
    animation: str
    """May be absent."""
    depth: float
    """May be absent."""
    marks: dict[str, MapSpritesValueMarksValue]
    """May be absent."""
    facing: Literal["up", "down", "left", "right"]
    """May be absent."""
    glide: float
    """May be absent."""
    opacity: float
    """May be absent."""
    label: str
    """May be absent."""


class MapPathPathItem(Record):
    x: int
    y: int


class MapPath(Record):
    path: list[MapPathPathItem] | None
    cost: float | None


class MapMethods(Methods[Mode]):
    @Method
    def step(
        self, *, entity: int, direction: Literal["up", "down", "left", "right"], **_: Unpack[Call]
    ) -> Any:
        """Moves an entity one tile, if nothing is in the way.

        entity: An entity's id.
        """

    @Method
    def face(
        self, *, entity: int, direction: Literal["up", "down", "left", "right"], **_: Unpack[Call]
    ) -> Any:
        """Turns an entity.

        entity: An entity's id.
        """

    @Method
    def place(self, *, entity: int, map: str, x: int, y: int, **_: Unpack[Call]) -> Any:
        """Puts an entity on a tile of any map, whatever is there.

        entity: An entity's id.
        map: An id of the kind `map`.
        """

    @Method
    def shift(self, *, moves: Sequence[Mapping[str, Any]], **_: Unpack[Call]) -> Any:
        """For `motion`: notes the tiles that bodies have come to, and how they face."""

    @Method
    def lift(self, *, entity: int, **_: Unpack[Call]) -> Any:
        """Takes an entity off its map, until `map.place` puts it back.

        entity: An entity's id.
        """

    @Method
    def set_solid(self, *, entity: int, solid: bool, **_: Unpack[Call]) -> Any:
        """Changes whether an entity is in the way.

        entity: An entity's id.
        """

    @Method
    def dress(
        self,
        *,
        entity: int,
        sprite: str | None = None,
        animation: str | None = None,
        **_: Unpack[Call],
    ) -> Any:
        """Changes an entity's sprite or animation.

        entity: An entity's id.
        sprite: An id of the kind `sprite`.
        """

    @Method
    def set_tile(self, *, map: str, x: int, y: int, tile: str, **_: Unpack[Call]) -> Any:
        """Changes one tile.

        map: An id of the kind `map`.
        tile: An id of the kind `tile`.
        """

    @Method
    def reset(self, *, map: str, keep: Sequence[int] = ..., **_: Unpack[Call]) -> Any:
        """Puts a map's tiles and things back as they are written. Visitors stay.

        map: An id of the kind `map`.
        """

    @Method
    def build(
        self, *, map: str, legend: Mapping[str, str], rows: Sequence[str], **_: Unpack[Call]
    ) -> Any:
        """Replaces all of a map's tiles, and its size, in this world.

        map: An id of the kind `map`.
        legend: The tile that each character stands for.
        """

    @Method
    def size(self, *, map: str, **_: Unpack[Call]) -> MapSize:
        """A map's size in tiles.

        map: An id of the kind `map`.
        """

    @Method
    def at(self, *, map: str, x: int, y: int, **_: Unpack[Call]) -> MapAt:
        """What is on a tile. Off the map, `tile` is null.

        map: An id of the kind `map`.
        """

    @Method
    def tile(self, *, map: str, x: int, y: int, **_: Unpack[Call]) -> str | None:
        """The kind of tile at a spot, or null off the map.

        map: An id of the kind `map`.
        """

    @Method
    def tiles(self, *, map: str, **_: Unpack[Call]) -> MapTiles:
        """All of a map's tiles, row by row, as indexes into `palette`. A gap is -1.

        map: An id of the kind `map`.
        """

    @Method
    def within(
        self, *, map: str, x: int, y: int, width: int, height: int, **_: Unpack[Call]
    ) -> list[int]:
        """The entities whose position is in a rectangle, row by row.

        map: An id of the kind `map`.
        """

    @Method
    def sprites(
        self, *, map: str, x: int, y: int, width: int, height: int, **_: Unpack[Call]
    ) -> dict[str, MapSpritesValue]:
        """How the things in a rectangle are drawn, by entity. Plugins adjust this.

        map: An id of the kind `map`.
        """

    @Method
    def path(
        self,
        *,
        map: str,
        from_: Mapping[str, Any],
        to: Mapping[str, Any],
        diagonal: bool = True,
        nearest: bool = False,
        avoid: Sequence[Mapping[str, Any]] | None = None,
        **_: Unpack[Call],
    ) -> MapPath:
        """A shortest path, with both ends, around solid tiles and things, but not bodies. A
        diagonal costs √2 and cuts no corner. With no way, `path` and `cost` are null.

        map: An id of the kind `map`.
        from_: Has the keys x, y.
        to: Has the keys x, y.
        nearest: With no way there, get close.
        avoid: More tiles to go around.
        """


class PlayerMove(Record):
    moved: bool


class PlayerWhereAhead(Record):
    x: int
    y: int


class PlayerWhere(Record):
    entity: int
    map: str
    x: int
    y: int
    facing: Literal["up", "down", "left", "right"]
    ahead: PlayerWhereAhead


class PlayerTarget(Record):
    map: str
    x: int
    y: int


class PlayerDestinationsItem(Record):
    entity: int
    label: str


class PlayerShunnedItem(Record):
    x: int
    y: int


class PlayerChoicesItem(Record):
    method: str
    params: Any
    label: str


class PlayerMethods(Methods[Mode]):
    @Method
    def move(
        self, *, direction: Literal["up", "down", "left", "right"], **_: Unpack[Call]
    ) -> PlayerMove:
        """Steps one tile: at once or, with a body, over ticks. If the way is blocked the avatar
        may only turn.
        """

    @Method
    def turn(self, *, side: Literal["left", "right"], **_: Unpack[Call]) -> Any:
        """Turns a quarter, on the spot."""

    @Method
    def forward(self, **_: Unpack[Call]) -> Any:
        """Steps onto the tile that the avatar faces."""

    @Method
    def goto(
        self, *, x: int, y: int, entity: int | None = None, use: bool = False, **_: Unpack[Call]
    ) -> Any:
        """Sets out for a tile, or for as near as one can get. The walk takes ticks.

        entity: What is there, to follow if it moves.
        use: Use what is there on arriving.
        """

    @Method
    def stop(self, **_: Unpack[Call]) -> Any:
        """Gives up a walk."""

    @Method
    def interact(self, *, x: int | None = None, y: int | None = None, **_: Unpack[Call]) -> Any:
        """Does the first of `player.choices` that can be done on a tile within reach. With no
        tile given, an avatar with a body takes the nearest usable thing.

        x: With `y`, a tile beside the avatar or under it.
        y: Without `x` and `y`, the tile that the avatar faces.
        """

    @Method
    def cross(self, *, trail: Sequence[Mapping[str, Any]], **_: Unpack[Call]) -> Any:
        """For `motion`: tells of the tiles that the avatar's body has entered."""

    @Method
    def warp(self, *, map: str, x: int, y: int, **_: Unpack[Call]) -> Any:
        """Puts the avatar on a tile of any map.

        map: An id of the kind `map`.
        """

    @Method
    def where(self, **_: Unpack[Call]) -> PlayerWhere:
        """The avatar, where it stands, and the tile that it faces."""

    @Method
    def walking(self, **_: Unpack[Call]) -> bool:
        """Whether the avatar is still on its way after `player.goto`."""

    @Method
    def target(
        self, *, x: int | None = None, y: int | None = None, **_: Unpack[Call]
    ) -> PlayerTarget:
        """The tile meant by `x` and `y`. It is refused if it is out of reach.

        x: With `y`, a tile beside the avatar or under it.
        y: Without `x` and `y`, the tile that the avatar faces.
        """

    @Method
    def reaches(self, *, entity: int, **_: Unpack[Call]) -> bool:
        """Whether an entity is beside the avatar or, if that has a body, in its `range`."""

    @Method
    def destinations(self, **_: Unpack[Call]) -> list[PlayerDestinationsItem]:
        """What `world.actions` offers to walk to and use. Plugins adjust this."""

    @Method
    def shunned(self, **_: Unpack[Call]) -> list[PlayerShunnedItem]:
        """Tiles that a walk keeps off where it can, such as stairs. Plugins adjust this."""

    @Method
    def choices(self, *, map: str, x: int, y: int, **_: Unpack[Call]) -> list[PlayerChoicesItem]:
        """What might be done on a tile, the likeliest first. Plugins adjust this.

        map: An id of the kind `map`.
        """


class ChamberMethods(Methods[Mode]):
    @Method
    def restart(self, **_: Unpack[Call]) -> Any:
        """Lays the chamber out afresh, once the game has ended."""


class CarryMethods(Methods[Mode]):
    @Method
    def take(self, **_: Unpack[Call]) -> Any:
        """Picks up what the avatar faces."""

    @Method
    def drop(self, **_: Unpack[Call]) -> Any:
        """Puts its load on the empty tile ahead."""

    @Method
    def held(self, **_: Unpack[Call]) -> str | None:
        """The template of what the avatar carries."""


class DoorMethods(Methods[Mode]):
    @Method
    def toggle(self, **_: Unpack[Call]) -> Any:
        """Opens or closes the door ahead."""


class TriggerMethods(Methods[Mode]):
    @Method
    def press(self, *, id: str, **_: Unpack[Call]) -> Any:
        """Fires a trigger that waits for a key.

        id: An id of the kind `trigger`.
        """

    @Method
    def click(
        self, *, id: str, x: int | None = None, y: int | None = None, **_: Unpack[Call]
    ) -> Any:
        """Fires a trigger that waits for a click on something within reach.

        id: An id of the kind `trigger`.
        x: With `y`, a tile beside the avatar or under it.
        y: Without `x` and `y`, the tile that the avatar faces.
        """

    @Method
    def count(self, *, id: str, **_: Unpack[Call]) -> int:
        """How often a trigger has fired. In its own `when` and `do`, this time counts.

        id: An id of the kind `trigger`.
        """


class SightThingsThingsItem(Record):
    sprite: str
    animation: str
    layer: float
    x: int
    y: int
    width: int
    height: int


class SightThings(Record):
    map: str
    x: int
    y: int
    facing: Literal["up", "down", "left", "right"]
    things: list[SightThingsThingsItem]


class SightMethods(Methods[Mode]):
    @Method
    def things(self, **_: Unpack[Call]) -> SightThings:
        """Where the avatar is, and all else with a look on its map, lowest layer first."""


class DoorkeyPlugins(Methods[Mode]):
    rpc: RpcMethods[Mode]
    world: WorldMethods[Mode]
    replay: ReplayMethods[Mode]
    content: ContentMethods[Mode]
    asset: AssetMethods[Mode]
    game: GameMethods[Mode]
    render: RenderMethods[Mode]
    save: SaveMethods[Mode]
    env: EnvMethods2[Mode]
    mod: ModMethods[Mode]
    match: MatchMethods[Mode]
    party: PartyMethods[Mode]
    entity: EntityMethods[Mode]
    rule: RuleMethods[Mode]
    picture_: PictureMethods[Mode]
    sound: SoundMethods[Mode]
    music: MusicMethods[Mode]
    message: MessageMethods[Mode]
    text: TextMethods[Mode]
    theme: ThemeMethods[Mode]
    patch: PatchMethods[Mode]
    undo: UndoMethods[Mode]
    map: MapMethods[Mode]
    player: PlayerMethods[Mode]
    chamber: ChamberMethods[Mode]
    carry: CarryMethods[Mode]
    door: DoorMethods[Mode]
    trigger: TriggerMethods[Mode]
    sight: SightMethods[Mode]


class Doorkey(DoorkeyPlugins[Blocking], Game):
    """Door and Key: Find the key, unlock the door and reach the stairs. The rules are MiniGrid
    DoorKey's.
    """


class AsyncDoorkey(DoorkeyPlugins[Awaited], AsyncGame):
    """Door and Key: Find the key, unlock the door and reach the stairs. The rules are MiniGrid
    DoorKey's.
    """


class TimeNow(Record):
    day: int
    """Of the season, from 1."""
    season: str
    year: int
    """From 1."""
    elapsed: int
    """How many days have ended."""
    hour: int
    minute: int


class TimeMethods(Methods[Mode]):
    @Method
    def sleep(self, **_: Unpack[Call]) -> Any:
        """Ends the day. It takes no ticks. In a match it waits for all who are there to sleep,
        and sleeping again takes it back.
        """

    @Method
    def skip(self, *, hour: float = 6, **_: Unpack[Call]) -> Any:
        """Goes on to the next time that it is this hour, as a bed or a voyage might."""

    @Method
    def now(self, **_: Unpack[Call]) -> TimeNow:
        """The date and the time of day."""


class CropIrrigate(Record):
    watered: int


class CropListItem(Record):
    entity: int
    crop: str
    map: str
    x: int
    y: int
    stage: int
    ripe: bool
    days_left: int
    withered: bool
    wet: bool


class CropMethods(Methods[Mode]):
    @Method
    def till(self, *, x: int | None = None, y: int | None = None, **_: Unpack[Call]) -> Any:
        """Tills a tile within reach.

        x: With `y`, a tile beside the avatar or under it.
        y: Without `x` and `y`, the tile that the avatar faces.
        """

    @Method
    def plant(
        self,
        *,
        crop: str,
        x: int | None = None,
        y: int | None = None,
        entity: int | None = None,
        **_: Unpack[Call],
    ) -> Any:
        """Sows one of the crop's seeds in tilled soil within reach.

        crop: An id of the kind `crop`.
        x: With `y`, a tile beside the avatar or under it.
        y: Without `x` and `y`, the tile that the avatar faces.
        entity: A plot, in place of a tile.
        """

    @Method
    def water(
        self,
        *,
        x: int | None = None,
        y: int | None = None,
        entity: int | None = None,
        **_: Unpack[Call],
    ) -> Any:
        """Waters tilled soil within reach, until the next morning.

        x: With `y`, a tile beside the avatar or under it.
        y: Without `x` and `y`, the tile that the avatar faces.
        entity: A plot, in place of a tile.
        """

    @Method
    def harvest(
        self,
        *,
        x: int | None = None,
        y: int | None = None,
        entity: int | None = None,
        **_: Unpack[Call],
    ) -> Any:
        """Harvests a ripe plant within reach, or clears a withered one.

        x: With `y`, a tile beside the avatar or under it.
        y: Without `x` and `y`, the tile that the avatar faces.
        entity: A plot, in place of a tile.
        """

    @Method
    def grow(self, *, entity: int, days: int = 1, **_: Unpack[Call]) -> Any:
        """Ages a plant as watered days would."""

    @Method
    def wither(self, *, entity: int, **_: Unpack[Call]) -> Any:
        """Withers a plant."""

    @Method
    def dry(self, **_: Unpack[Call]) -> Any:
        """Dries all soil."""

    @Method
    def irrigate(
        self,
        *,
        map: str | None = None,
        x: int | None = None,
        y: int | None = None,
        radius: int = 1,
        **_: Unpack[Call],
    ) -> CropIrrigate:
        """Waters all soil: everywhere, on one map, or within `radius` of `x` and `y`.

        map: An id of the kind `map`.
        """

    @Method
    def in_season(self, *, crop: str, **_: Unpack[Call]) -> bool:
        """Whether a crop can grow now.

        crop: An id of the kind `crop`.
        """

    @Method
    def list(self, **_: Unpack[Call]) -> _builtins.list[CropListItem]:
        """Every plant."""


class ShopBuy(Record):
    total: int


class ShopSell(Record):
    total: int


class ShopExchange(Record):
    given: int
    got: int


class ShopQuote(Record):
    item: str
    price: int
    """Of the next one."""
    currency: str
    left: int
    """If the stock is limited. May be absent."""
    total: int


class ShopStockSellsItem(Record):
    item: str
    price: int
    """Of the next one."""
    currency: str
    left: int
    """If the stock is limited. May be absent."""


class ShopStockBuysItem(Record):
    item: str
    price: int
    """Of the next one."""
    currency: str
    left: int
    """If the stock is limited. May be absent."""


class ShopStock(Record):
    sells: list[ShopStockSellsItem]
    buys: list[ShopStockBuysItem]


class ShopMethods(Methods[Mode]):
    @Method
    def buy(
        self, *, item: str, count: int = 1, shop: str | None = None, **_: Unpack[Call]
    ) -> ShopBuy:
        """Buys from a seller within reach.

        item: An id of the kind `item`.
        shop: Defaults to the one within reach. An id of the kind `shop`.
        """

    @Method
    def sell(
        self, *, item: str, count: int = 1, shop: str | None = None, **_: Unpack[Call]
    ) -> ShopSell:
        """Sells to a buyer within reach.

        item: An id of the kind `item`.
        shop: Defaults to the one within reach. An id of the kind `shop`.
        """

    @Method
    def exchange(
        self, *, from_: str, to: str, count: int = 1, shop: str | None = None, **_: Unpack[Call]
    ) -> ShopExchange:
        """Changes up to `count` of one currency into another. What would buy nothing more is not
        taken.

        from_: An id of the kind `item`.
        to: An id of the kind `item`.
        shop: Defaults to the one within reach. An id of the kind `shop`.
        """

    @Method
    def price(
        self, *, item: str, side: Literal["buy", "sell"], shop: str | None = None, **_: Unpack[Call]
    ) -> int:
        """What the next item costs or fetches at a shop or, without one, its own `price`. Mods
        may adjust this.

        item: An id of the kind `item`.
        side: What the actor does.
        shop: An id of the kind `shop`.
        """

    @Method
    def quote(
        self,
        *,
        shop: str,
        side: Literal["buy", "sell"],
        item: str,
        count: int = 1,
        **_: Unpack[Call],
    ) -> ShopQuote:
        """What a trade would come to now. It is refused if the shop has no such offer.

        shop: An id of the kind `shop`.
        side: What the actor does.
        item: An id of the kind `item`.
        """

    @Method
    def stock(self, *, shop: str, item: str | None = None, **_: Unpack[Call]) -> ShopStock:
        """What a shop sells and buys now, with prices.

        shop: An id of the kind `shop`.
        item: Only this one. An id of the kind `item`.
        """

    @Method
    def earned(self, *, currency: str | None = None, **_: Unpack[Call]) -> int:
        """What shops have paid the actor for goods: in one currency, or the worth of all.

        currency: An id of the kind `item`.
        """


class BehaviorTalk(Record):
    text: str


class BehaviorListItem(Record):
    entity: int
    name: str
    """May be absent."""
    map: str
    x: int
    y: int
    behaviors: list[Literal["wander", "talk", "produce"]]


class BehaviorMethods(Methods[Mode]):
    @Method
    def talk(
        self, *, x: int | None = None, y: int | None = None, **_: Unpack[Call]
    ) -> BehaviorTalk:
        """Hears the next line of someone within reach.

        x: With `y`, a tile beside the avatar or under it.
        y: Without `x` and `y`, the tile that the avatar faces.
        """

    @Method
    def collect(self, *, x: int | None = None, y: int | None = None, **_: Unpack[Call]) -> Any:
        """Takes what an animal or thing within reach has produced.

        x: With `y`, a tile beside the avatar or under it.
        y: Without `x` and `y`, the tile that the avatar faces.
        """

    @Method
    def set(
        self,
        *,
        entity: int,
        wander: Mapping[str, Any] | None = None,
        talk: Mapping[str, Any] | None = None,
        produce: Mapping[str, Any] | None = None,
        **_: Unpack[Call],
    ) -> Any:
        """Gives an entity behaviours, or replaces them. Null takes one away."""

    @Method
    def list(self, **_: Unpack[Call]) -> _builtins.list[BehaviorListItem]:
        """Every entity on a map that has a behaviour."""


class QuestListActiveItemObjectivesItem(Record):
    text: str
    value: float
    count: float
    met: bool


class QuestListActiveItem(Record):
    quest: str
    title: str
    phase: int
    taker: str
    """May be absent."""
    objectives: list[QuestListActiveItemObjectivesItem]


class QuestList(Record):
    open: list[str]
    active: list[QuestListActiveItem]
    done: list[str]


class QuestMethods(Methods[Mode]):
    @Method
    def accept(self, *, quest: str, entity: int, **_: Unpack[Call]) -> Any:
        """Takes a quest from its giver, who must be within reach.

        quest: An id of the kind `quest`.
        """

    @Method
    def deliver(self, *, quest: str, entity: int | None = None, **_: Unpack[Call]) -> Any:
        """Hands in a phase that is met to its taker, who must be within reach.

        quest: An id of the kind `quest`.
        entity: Defaults to one within reach.
        """

    @Method
    def follow(self, *, quest: str, **_: Unpack[Call]) -> Any:
        """Shows a quest in the journal, and first on screen.

        quest: An id of the kind `quest`.
        """

    @Method
    def abandon(self, *, quest: str, **_: Unpack[Call]) -> Any:
        """Gives a quest back to its giver, who offers it again with its progress kept.

        quest: An id of the kind `quest`.
        """

    @Method
    def start(self, *, quest: str, **_: Unpack[Call]) -> Any:
        """Starts a quest from anywhere. If it is in hand or done, nothing happens.

        quest: An id of the kind `quest`.
        """

    @Method
    def advance(self, *, quest: str, **_: Unpack[Call]) -> Any:
        """Hands in a phase that is met, from anywhere.

        quest: An id of the kind `quest`.
        """

    @Method
    def review(
        self, *, event: str | None = None, data: Mapping[str, Any] = ..., **_: Unpack[Call]
    ) -> Any:
        """Counts an event, if one is given, and moves on the actor's quests that move by
        themselves. This happens anyway on each event that matters, and every 10 ticks.
        """

    @Method
    def status(
        self, *, quest: str, **_: Unpack[Call]
    ) -> Literal["locked", "open", "active", "ready", "done"]:
        """Where the actor stands with a quest. `ready`: its phase can be handed in.

        quest: An id of the kind `quest`.
        """

    @Method
    def phase(self, *, quest: str, **_: Unpack[Call]) -> int:
        """The phase that a quest is in, counted from 1; 0 if it is not in hand.

        quest: An id of the kind `quest`.
        """

    @Method
    def done(self, *, quest: str, **_: Unpack[Call]) -> int:
        """How often the actor has finished a quest.

        quest: An id of the kind `quest`.
        """

    @Method
    def list(self, **_: Unpack[Call]) -> QuestList:
        """The actor's quests: those to be had, those in hand, and those done."""


class RainForecast(Record):
    today: bool
    tomorrow: bool


class RainMethods(Methods[Mode]):
    @Method
    def forecast(self, **_: Unpack[Call]) -> RainForecast:
        """Whether it rains today and tomorrow."""


class FarmPlugins(Methods[Mode]):
    rpc: RpcMethods[Mode]
    world: WorldMethods[Mode]
    replay: ReplayMethods[Mode]
    content: ContentMethods[Mode]
    asset: AssetMethods[Mode]
    game: GameMethods[Mode]
    render: RenderMethods[Mode]
    save: SaveMethods[Mode]
    env: EnvMethods2[Mode]
    mod: ModMethods[Mode]
    match: MatchMethods[Mode]
    party: PartyMethods[Mode]
    entity: EntityMethods[Mode]
    rule: RuleMethods[Mode]
    picture_: PictureMethods[Mode]
    sound: SoundMethods[Mode]
    music: MusicMethods[Mode]
    message: MessageMethods[Mode]
    text: TextMethods[Mode]
    theme: ThemeMethods[Mode]
    patch: PatchMethods[Mode]
    undo: UndoMethods[Mode]
    map: MapMethods[Mode]
    player: PlayerMethods[Mode]
    time: TimeMethods[Mode]
    popup: PopupMethods[Mode]
    item: ItemMethods[Mode]
    crop: CropMethods[Mode]
    shop: ShopMethods[Mode]
    behavior: BehaviorMethods[Mode]
    trigger: TriggerMethods[Mode]
    quest: QuestMethods[Mode]
    sight: SightMethods[Mode]
    rain: RainMethods[Mode]


class Farm(FarmPlugins[Blocking], Game):
    """Millbrook Farm: Grow eight crops through four seasons, and earn enough to mend the village
    mill.
    """


class AsyncFarm(FarmPlugins[Awaited], AsyncGame):
    """Millbrook Farm: Grow eight crops through four seasons, and earn enough to mend the village
    mill.
    """


class CollectStanding(Record):
    points: int
    lead: int
    left: int


class CollectMethods(Methods[Mode]):
    @Method
    def race(self, **_: Unpack[Call]) -> Any:
        """Has the computer play each other actor, until that one makes a move of its own."""

    @Method
    def clear(self, **_: Unpack[Call]) -> Any:
        """Sets every actor's points to 0, and ends any race."""

    @Method
    def standing(self, **_: Unpack[Call]) -> CollectStanding:
        """The actor's points, its lead over the best rival, and the prizes left."""


class GemsPlugins(Methods[Mode]):
    rpc: RpcMethods[Mode]
    world: WorldMethods[Mode]
    replay: ReplayMethods[Mode]
    content: ContentMethods[Mode]
    asset: AssetMethods[Mode]
    game: GameMethods[Mode]
    render: RenderMethods[Mode]
    save: SaveMethods[Mode]
    env: EnvMethods2[Mode]
    mod: ModMethods[Mode]
    match: MatchMethods[Mode]
    party: PartyMethods[Mode]
    entity: EntityMethods[Mode]
    rule: RuleMethods[Mode]
    picture_: PictureMethods[Mode]
    sound: SoundMethods[Mode]
    music: MusicMethods[Mode]
    message: MessageMethods[Mode]
    text: TextMethods[Mode]
    theme: ThemeMethods[Mode]
    patch: PatchMethods[Mode]
    undo: UndoMethods[Mode]
    map: MapMethods[Mode]
    player: PlayerMethods[Mode]
    chamber: ChamberMethods[Mode]
    collect: CollectMethods[Mode]
    trigger: TriggerMethods[Mode]
    sight: SightMethods[Mode]


class Gems(GemsPlugins[Blocking], Game):
    """Gem Rush: Two miners race for nine gems. Whoever has more at the end wins."""


class AsyncGems(GemsPlugins[Awaited], AsyncGame):
    """Gem Rush: Two miners race for nine gems. Whoever has more at the end wins."""


class AreaMethods(Methods[Mode]):
    @Method
    def reset(self, *, map: str, **_: Unpack[Call]) -> Any:
        """Puts an area back as it is written, but for visitors and what is `lasting`.

        map: An id of the kind `map`.
        """

    @Method
    def loaded(self, *, map: str, **_: Unpack[Call]) -> bool:
        """Whether an area is loaded.

        map: An id of the kind `map`.
        """

    @Method
    def list(self, **_: Unpack[Call]) -> _builtins.list[str]:
        """The areas that are loaded."""


class MotionWhere(Record):
    map: str
    x: float
    y: float
    facing: Literal["up", "down", "left", "right"]
    moving: bool
    """Whether it moved on this tick."""
    busy: bool
    """Whether it is going somewhere, beyond a stroll."""


class MotionMethods(Methods[Mode]):
    @Method
    def steer(self, *, x: float, y: float, **_: Unpack[Call]) -> Any:
        """Keeps the avatar going one way, at full speed if the vector is 1 long. `y` is down,
        and zeros stop it.
        """

    @Method
    def head(self, *, entity: int, x: float, y: float, **_: Unpack[Call]) -> Any:
        """Sends a body to a point, or as near as it can get, around what is in the way."""

    @Method
    def chase(self, *, entity: int, target: int, within: float = 1, **_: Unpack[Call]) -> Any:
        """Keeps a body near an entity, until it is halted or that one leaves the map."""

    @Method
    def stroll(self, *, entity: int, x: float, y: float, **_: Unpack[Call]) -> Any:
        """Unless a body is busy, sends it straight for a point at half speed. It stops at
        whatever it meets.
        """

    @Method
    def make_way(self, *, entity: int, other: int, **_: Unpack[Call]) -> Any:
        """Has a body step out of another's way, if there is room."""

    @Method
    def halt(self, *, entity: int, **_: Unpack[Call]) -> Any:
        """Stops a body, if it is going anywhere."""

    @Method
    def knock(
        self, *, entity: int, from_: Mapping[str, Any], distance: float = 1, **_: Unpack[Call]
    ) -> Any:
        """Throws a body away from a point, over four ticks.

        from_: Has the keys x, y.
        """

    @Method
    def set_speed(self, *, entity: int, speed: float, **_: Unpack[Call]) -> Any:
        """Changes a body's speed.

        speed: Tiles a second.
        """

    @Method
    def where(self, *, entity: int, **_: Unpack[Call]) -> MotionWhere:
        """The exact place of any entity on a map. A tile's middle is a whole number."""

    @Method
    def near(self, *, map: str, x: float, y: float, radius: float, **_: Unpack[Call]) -> list[int]:
        """The entities within a radius of a point, the nearest first.

        map: An id of the kind `map`.
        """

    @Method
    def clear(
        self, *, map: str, from_: Mapping[str, Any], to: Mapping[str, Any], **_: Unpack[Call]
    ) -> bool:
        """Whether no solid tile or thing lies between two points. Bodies do not count.

        map: An id of the kind `map`.
        from_: Has the keys x, y.
        to: Has the keys x, y.
        """


class TransportMethods(Methods[Mode]):
    @Method
    def use(self, *, entity: int, **_: Unpack[Call]) -> Any:
        """Takes a transport within reach."""

    @Method
    def take(self, *, entity: int, **_: Unpack[Call]) -> Any:
        """Takes a transport from wherever the avatar is, if its condition holds."""


class ScheduleStop(Record):
    map: str
    x: int
    y: int


class ScheduleMethods(Methods[Mode]):
    @Method
    def stop(self, *, entity: int, **_: Unpack[Call]) -> ScheduleStop | None:
        """Where a character's schedule has it now, whether or not it is there yet."""


class LightMethods(Methods[Mode]):
    @Method
    def set(self, *, entity: int, light: Mapping[str, Any] | None, **_: Unpack[Call]) -> Any:
        """Makes an entity a lamp, or changes its light. Null takes it away."""


class LootOpenItem(Record):
    item: str
    count: int


class LootTakeItem(Record):
    item: str
    count: int


class LootDrop(Record):
    entity: int | None


class LootGiveItem(Record):
    item: str
    count: int


class LootMethods(Methods[Mode]):
    @Method
    def open(self, *, entity: int, **_: Unpack[Call]) -> list[LootOpenItem]:
        """Looks into loot within reach, as showing its tab does."""

    @Method
    def take(
        self, *, entity: int, item: str | None = None, **_: Unpack[Call]
    ) -> list[LootTakeItem]:
        """Takes as much as fits of one item, or of all, from loot within reach.

        item: An id of the kind `item`.
        """

    @Method
    def discard(self, *, item: str, count: int = 1, **_: Unpack[Call]) -> Any:
        """Puts items from the bag on the ground under the avatar.

        item: An id of the kind `item`.
        """

    @Method
    def drop(
        self,
        *,
        map: str,
        x: int,
        y: int,
        table: str | None = None,
        items: Sequence[Mapping[str, Any]] = ...,
        **_: Unpack[Call],
    ) -> LootDrop:
        """Rolls a table onto a tile. With nothing rolled there is no pile.

        map: An id of the kind `map`.
        table: An id of the kind `loot`.
        items: Beside what the table gives.
        """

    @Method
    def spill(self, *, entity: int, **_: Unpack[Call]) -> Any:
        """Empties loot onto the ground where it stands, even if it is locked."""

    @Method
    def give(
        self,
        *,
        table: str | None = None,
        items: Sequence[Mapping[str, Any]] = ...,
        **_: Unpack[Call],
    ) -> list[LootGiveItem]:
        """Rolls a table into the actor's bag, as `item.give` does.

        table: An id of the kind `loot`.
        items: Beside what the table gives.
        """


class CraftRefine(Record):
    batch: int


class CraftBatchesItemMakesItem(Record):
    item: str
    count: int


class CraftBatchesItem(Record):
    batch: int
    recipe: str
    makes: list[CraftBatchesItemMakesItem]
    ticks_left: int


class CraftMethods(Methods[Mode]):
    @Method
    def make(
        self, *, recipe: str, entity: int | None = None, count: int = 1, **_: Unpack[Call]
    ) -> Any:
        """Makes a recipe at a crafter within reach, `count` times.

        recipe: An id of the kind `recipe`.
        entity: Defaults to one within reach that has it.
        """

    @Method
    def refine(self, *, recipe: str, entity: int | None = None, **_: Unpack[Call]) -> CraftRefine:
        """Leaves what a recipe takes with a refiner within reach.

        recipe: An id of the kind `recipe`.
        entity: Defaults to one within reach that has it.
        """

    @Method
    def collect(self, *, batch: int | None = None, **_: Unpack[Call]) -> Any:
        """Takes a finished batch from a refiner within reach.

        batch: Defaults to the oldest such.
        """

    @Method
    def batches(self, **_: Unpack[Call]) -> list[CraftBatchesItem]:
        """What the actor has left with refiners."""


class FishingReelCaughtItem(Record):
    item: str
    count: int


class FishingReel(Record):
    outcome: Literal["caught", "early", "late"]
    caught: list[FishingReelCaughtItem]


class FishingMethods(Methods[Mode]):
    @Method
    def cast(self, *, entity: int, bait: str | None = None, **_: Unpack[Call]) -> Any:
        """Casts a line at a spot within reach, and shows its tab.

        entity: The fishing spot.
        bait: An id of the kind `item`.
        """

    @Method
    def reel(self, **_: Unpack[Call]) -> FishingReel:
        """Reels the line in. It catches something only while a fish bites."""

    @Method
    def phase(self, **_: Unpack[Call]) -> Literal["in", "waiting", "biting"]:
        """Whether the actor's line is in, waiting for a bite, or has one."""


class CombatAttack(Record):
    hit: list[int]


class CombatVitals(Record):
    health: float
    max_health: float
    shield: float
    max_shield: float


class CombatStats(Record):
    health: float
    shield: float
    armor: float
    regen: float
    damage: float
    range: float
    arc: float
    cooldown: float
    knockback: float
    shot: str
    """May be absent."""
    speed: float


class CombatMethods(Methods[Mode]):
    @Method
    def attack(self, **_: Unpack[Call]) -> CombatAttack:
        """Strikes at the nearest foe in range, or straight ahead. Too soon after the last, it
        does nothing.
        """

    @Method
    def engage(self, *, target: int, **_: Unpack[Call]) -> Any:
        """Closes with a foe and attacks until it falls, or the player moves. It takes ticks."""

    @Method
    def damage(
        self, *, amount: float, entity: int | None = None, by: int | None = None, **_: Unpack[Call]
    ) -> Any:
        """Hurts, whatever the faction. Every blow goes through this.

        entity: By default, the actor's avatar.
        by: The entity that did it.
        """

    @Method
    def heal(self, *, amount: float, entity: int | None = None, **_: Unpack[Call]) -> Any:
        """Gives health back. It is refused at full health, so no potion is wasted.

        entity: By default, the actor's avatar.
        """

    @Method
    def restore(self, *, entity: int | None = None, **_: Unpack[Call]) -> Any:
        """Fills health and shield, whether or not they were full.

        entity: By default, the actor's avatar.
        """

    @Method
    def checkpoint(self, *, map: str, x: int, y: int, **_: Unpack[Call]) -> Any:
        """Sets where the actor comes back after a defeat.

        map: An id of the kind `map`.
        """

    @Method
    def relate(self, *, faction: str, toward: str, hostile: bool, **_: Unpack[Call]) -> Any:
        """Makes two factions hostile to each other, or friendly.

        faction: An id of the kind `faction`.
        toward: An id of the kind `faction`.
        """

    @Method
    def enlist(self, *, faction: str, entity: int | None = None, **_: Unpack[Call]) -> Any:
        """Moves one entity to another faction.

        faction: An id of the kind `faction`.
        entity: By default, the actor's avatar.
        """

    @Method
    def vitals(self, *, entity: int | None = None, **_: Unpack[Call]) -> CombatVitals:
        """Health and shield, as they are now.

        entity: By default, the actor's avatar.
        """

    @Method
    def stats(self, *, entity: int | None = None, **_: Unpack[Call]) -> CombatStats:
        """What an entity fights with. Plugins adjust this.

        entity: By default, the actor's avatar.
        """

    @Method
    def hostile(self, *, faction: str, toward: str, **_: Unpack[Call]) -> bool:
        """Whether two factions are hostile.

        faction: An id of the kind `faction`.
        toward: An id of the kind `faction`.
        """

    @Method
    def defeats(self, *, template: str, **_: Unpack[Call]) -> int:
        """How many made from a template have been defeated, by anyone.

        template: An id of the kind `entity`.
        """

    @Method
    def bars(self, **_: Unpack[Call]) -> list[Any]:
        """The actor's bars on screen. Plugins adjust this."""


class GrowthNow(Record):
    level: int
    experience: int
    worn: dict[str, str]
    bonus: dict[str, float]


class GrowthMethods(Methods[Mode]):
    @Method
    def gain(self, *, experience: int, **_: Unpack[Call]) -> Any:
        """Gives the actor experience. A new level restores health and shield."""

    @Method
    def equip(self, *, item: str, **_: Unpack[Call]) -> Any:
        """Puts on an item from the bag, in place of what is in its slot.

        item: An id of the kind `item`.
        """

    @Method
    def unequip(self, *, item: str, **_: Unpack[Call]) -> Any:
        """Takes an item off.

        item: An id of the kind `item`.
        """

    @Method
    def outfit(self, **_: Unpack[Call]) -> Any:
        """Fills the actor's empty slots from the bag, as happens when a world starts."""

    @Method
    def now(self, **_: Unpack[Call]) -> GrowthNow:
        """The actor's level and experience, what is worn by slot, and what they add."""

    @Method
    def stat(self, *, name: str, **_: Unpack[Call]) -> float:
        """One of the actor's stats, with all that adds to it."""


class RpgPlugins(Methods[Mode]):
    rpc: RpcMethods[Mode]
    world: WorldMethods[Mode]
    replay: ReplayMethods[Mode]
    content: ContentMethods[Mode]
    asset: AssetMethods[Mode]
    game: GameMethods[Mode]
    render: RenderMethods[Mode]
    save: SaveMethods[Mode]
    env: EnvMethods[Mode]
    mod: ModMethods[Mode]
    match: MatchMethods[Mode]
    party: PartyMethods[Mode]
    entity: EntityMethods[Mode]
    rule: RuleMethods[Mode]
    picture_: PictureMethods[Mode]
    sound: SoundMethods[Mode]
    music: MusicMethods[Mode]
    message: MessageMethods[Mode]
    text: TextMethods[Mode]
    theme: ThemeMethods[Mode]
    patch: PatchMethods[Mode]
    undo: UndoMethods[Mode]
    map: MapMethods[Mode]
    player: PlayerMethods[Mode]
    time: TimeMethods[Mode]
    area: AreaMethods[Mode]
    motion: MotionMethods[Mode]
    transport: TransportMethods[Mode]
    schedule: ScheduleMethods[Mode]
    light: LightMethods[Mode]
    popup: PopupMethods[Mode]
    item: ItemMethods[Mode]
    crop: CropMethods[Mode]
    shop: ShopMethods[Mode]
    loot: LootMethods[Mode]
    craft: CraftMethods[Mode]
    fishing: FishingMethods[Mode]
    behavior: BehaviorMethods[Mode]
    flag: FlagMethods[Mode]
    dialogue: DialogueMethods[Mode]
    combat: CombatMethods[Mode]
    growth: GrowthMethods[Mode]
    trigger: TriggerMethods[Mode]
    quest: QuestMethods[Mode]


class Rpg(RpgPlugins[Blocking], Game):
    """Gullwick Light: The lighthouse is dark and the fleet is out. Find oil, a lens and a stolen
    flame.
    """


class AsyncRpg(RpgPlugins[Awaited], AsyncGame):
    """Gullwick Light: The lighthouse is dark and the fleet is out. Find oil, a lens and a stolen
    flame.
    """


class LevelCurrent(Record):
    name: str
    text: str
    number: int
    of: int


class LevelMethods(Methods[Mode]):
    @Method
    def restart(self, **_: Unpack[Call]) -> Any:
        """Starts the level again."""

    @Method
    def next(self, **_: Unpack[Call]) -> Any:
        """Goes on from a level that is won. After the last comes the first."""

    @Method
    def current(self, **_: Unpack[Call]) -> LevelCurrent:
        """The level being played, and the text that it began as."""


class PushOutlook(Record):
    stuck: bool
    """Something can never reach a goal. If false, it may still be so."""
    distance: float
    """A guess at the pushes left, and the walk to the next."""


class PushProgress(Record):
    placed: int
    total: int
    moves: int
    pushes: int


class PushMethods(Methods[Mode]):
    @Method
    def undo(self, **_: Unpack[Call]) -> Any:
        """Takes back the last move."""

    @Method
    def outlook(self, **_: Unpack[Call]) -> PushOutlook:
        """Whether the level is plainly lost, and how far it is from won."""

    @Method
    def progress(self, **_: Unpack[Call]) -> PushProgress:
        """How many things are in place, and the moves and pushes so far."""


class SokobanPlugins(Methods[Mode]):
    rpc: RpcMethods[Mode]
    world: WorldMethods[Mode]
    replay: ReplayMethods[Mode]
    content: ContentMethods[Mode]
    asset: AssetMethods[Mode]
    game: GameMethods[Mode]
    render: RenderMethods[Mode]
    save: SaveMethods[Mode]
    env: EnvMethods2[Mode]
    mod: ModMethods[Mode]
    match: MatchMethods[Mode]
    party: PartyMethods[Mode]
    entity: EntityMethods[Mode]
    rule: RuleMethods[Mode]
    picture_: PictureMethods[Mode]
    sound: SoundMethods[Mode]
    music: MusicMethods[Mode]
    message: MessageMethods[Mode]
    text: TextMethods[Mode]
    theme: ThemeMethods[Mode]
    patch: PatchMethods[Mode]
    undo: UndoMethods[Mode]
    map: MapMethods[Mode]
    player: PlayerMethods[Mode]
    level: LevelMethods[Mode]
    push: PushMethods[Mode]
    trigger: TriggerMethods[Mode]
    sight: SightMethods[Mode]


class Sokoban(SokobanPlugins[Blocking], Game):
    """Night Shift: Push every crate onto a marked tile. You cannot pull."""


class AsyncSokoban(SokobanPlugins[Awaited], AsyncGame):
    """Night Shift: Push every crate onto a marked tile. You cannot pull."""


class TerrainSize(Record):
    width: int
    height: int
    land: int
    """How many tiles are not sea."""


class TerrainAt(Record):
    name: str
    height: int
    is_land: bool


class TerrainRouteItem(Record):
    x: int
    y: int


class TerrainMethods(Methods[Mode]):
    @Method
    def lay(self, *, terrain: str, **_: Unpack[Call]) -> Any:
        """Makes the map anew.

        terrain: An id of the kind `terrain`.
        """

    @Method
    def size(self, **_: Unpack[Call]) -> TerrainSize:
        """The map's size, in tiles."""

    @Method
    def at(self, *, x: int, y: int, **_: Unpack[Call]) -> TerrainAt:
        """What a tile is. Beyond the map it is sea."""

    @Method
    def route(
        self, *, from_: Sequence[Mapping[str, Any]], to: Mapping[str, Any], **_: Unpack[Call]
    ) -> list[TerrainRouteItem] | None:
        """The corners of a way by sea to a shore from the nearest of others, or null.

        to: Has the keys x, y.
        """


class RealmProgress(Record):
    phase: Literal["muster", "war", "over"]
    scenario: str
    seconds: float
    """Since the muster ended."""
    goal: float
    """The share of the land that wins now."""
    wait: float
    """Seconds until a match's muster ends, or until overtime."""


class RealmListItem(Record):
    realm: int
    """A realm's entity."""
    name: str
    land: int
    troops: float
    gold: float
    x: int
    y: int


class RealmStanding(Record):
    land: int
    percent: float
    """Of all the land, to two places."""
    fallen: bool


class RealmSurveyNeighboursItem(Record):
    owner: int
    """A realm, or 0 for empty land."""
    length: int
    x: int
    y: int


class RealmSurveyCoastItem(Record):
    x: int
    y: int


class RealmSurvey(Record):
    neighbours: list[RealmSurveyNeighboursItem]
    coast: list[RealmSurveyCoastItem]


class RealmShore(Record):
    x: int
    y: int


class RealmSitesItem(Record):
    x: int
    y: int


class RealmRates(Record):
    troops: float
    gold: float


class RealmDefenceStrongholdsItem(Record):
    x: int
    y: int
    radius: float
    factor: float


class RealmDefence(Record):
    factor: float
    strongholds: list[RealmDefenceStrongholdsItem]


class RealmMethods(Methods[Mode]):
    @Method
    def choose(self, *, scenario: str, **_: Unpack[Call]) -> Any:
        """Lays a new map, for a lone player who has not yet settled.

        scenario: An id of the kind `scenario`.
        """

    @Method
    def settle(self, *, x: int, y: int, **_: Unpack[Call]) -> int:
        """Starts the actor's realm on empty land, and gives its id."""

    @Method
    def commit(self, *, share: int, **_: Unpack[Call]) -> Any:
        """Sets the share of troops that an attack or a boat takes.

        share: Percent of its troops.
        """

    @Method
    def attack(
        self,
        *,
        target: int,
        share: int | None = None,
        aim: Mapping[str, Any] | None = None,
        **_: Unpack[Call],
    ) -> Any:
        """Sends troops over the whole border with a neighbour, or with empty land.

        target: A realm, or 0 for empty land.
        share: Percent of its troops.
        aim: The front moves first near here. Has the keys x, y.
        """

    @Method
    def retreat(self, *, target: int, **_: Unpack[Call]) -> Any:
        """Calls off an attack. Some troops are lost, unless it was on empty land.

        target: A realm, or 0 for empty land.
        """

    @Method
    def act(
        self, *, realm: int, method: str, params: Mapping[str, Any] = ..., **_: Unpack[Call]
    ) -> Any:
        """Runs a player's command for any realm. It is how bots play.

        realm: A realm's entity.
        """

    @Method
    def found(self, *, x: int, y: int, name: str, **_: Unpack[Call]) -> int:
        """Starts a realm that no actor plays, and gives its id."""

    @Method
    def begin(self, **_: Unpack[Call]) -> Any:
        """Ends the muster, whoever has yet to settle."""

    @Method
    def give(self, *, realm: int, troops: float = 0, gold: float = 0, **_: Unpack[Call]) -> Any:
        """Adds troops and gold, or takes them. It refuses to take gold that is not there.

        realm: A realm's entity.
        """

    @Method
    def draft(self, *, realm: int, share: int | None = None, **_: Unpack[Call]) -> int:
        """Takes a share of a realm's troops from home, and tells how many.

        realm: A realm's entity.
        share: Percent of its troops.
        """

    @Method
    def land(self, *, realm: int, x: int, y: int, troops: float, **_: Unpack[Call]) -> Any:
        """Sets troops down on a tile, from which they attack whoever holds it.

        realm: A realm's entity.
        """

    @Method
    def raze(
        self, *, x: int, y: int, radius: int, toll: float = 1, by: int = 0, **_: Unpack[Call]
    ) -> Any:
        """Leaves a circle of land empty.

        toll: Times its troops, who are lost.
        by: A realm, or 0 for empty land.
        """

    @Method
    def mine(self, **_: Unpack[Call]) -> int:
        """The actor's realm, or 0."""

    @Method
    def owner(self, *, x: int, y: int, **_: Unpack[Call]) -> int:
        """The realm that holds a tile, or 0."""

    @Method
    def progress(self, **_: Unpack[Call]) -> RealmProgress:
        """How far the game has got."""

    @Method
    def list(self, **_: Unpack[Call]) -> _builtins.list[RealmListItem]:
        """Every realm, the largest first. `x` and `y` are its seat."""

    @Method
    def standing(self, **_: Unpack[Call]) -> RealmStanding:
        """How the actor is doing."""

    @Method
    def survey(self, *, realm: int, **_: Unpack[Call]) -> RealmSurvey:
        """Whom a realm borders, the longest border first, and some tiles of its coast.

        realm: A realm's entity.
        """

    @Method
    def shore(self, *, x: int, y: int, within: int = 50, **_: Unpack[Call]) -> RealmShore | None:
        """The shore nearest to a tile that has the same owner, or null if none is near."""

    @Method
    def sites(self, *, count: int = 1, **_: Unpack[Call]) -> _builtins.list[RealmSitesItem]:
        """Good places for new realms, well apart. There may be fewer than were asked for."""

    @Method
    def capacity(self, *, realm: int, **_: Unpack[Call]) -> float:
        """The most troops that a realm can keep. Plugins adjust this.

        realm: A realm's entity.
        """

    @Method
    def rates(self, *, realm: int, **_: Unpack[Call]) -> RealmRates:
        """What a realm gains each second. Plugins adjust this.

        realm: A realm's entity.
        """

    @Method
    def defence(self, *, realm: int, **_: Unpack[Call]) -> RealmDefence:
        """How many times as hard a realm's land is to take: all of it, and near its strongholds,
        of which the best counts. Plugins adjust this.

        realm: A realm's entity.
        """

    @Method
    def friendly(self, *, realm: int, other: int, **_: Unpack[Call]) -> bool:
        """Whether one realm may not attack the other. Plugins adjust this.

        realm: A realm's entity.
        other: A realm, or 0 for empty land.
        """


class StructureSite(Record):
    x: int
    y: int


class StructureMethods(Methods[Mode]):
    @Method
    def build(self, *, structure: str, x: int, y: int, **_: Unpack[Call]) -> int:
        """Pays for a building on the actor's land, and gives its id.

        structure: An id of the kind `structure`.
        """

    @Method
    def price(self, *, structure: str, **_: Unpack[Call]) -> float:
        """What the actor's next one costs.

        structure: An id of the kind `structure`.
        """

    @Method
    def site(self, *, realm: int, structure: str, **_: Unpack[Call]) -> StructureSite | None:
        """A good place for a realm's next one, or null.

        structure: An id of the kind `structure`.
        """


class FleetBeachesItem(Record):
    x: int
    y: int
    owner: int
    """A realm, or 0 for empty land."""


class FleetMethods(Methods[Mode]):
    @Method
    def invade(self, *, x: int, y: int, share: int | None = None, **_: Unpack[Call]) -> int:
        """Ships troops from the actor's coast to the shore nearest to a tile.

        share: Percent of its troops.
        """

    @Method
    def beaches(self, *, realm: int, **_: Unpack[Call]) -> list[FleetBeachesItem]:
        """A few places near the sea that a realm might invade, the nearest first."""


class MissileMethods(Methods[Mode]):
    @Method
    def launch(self, *, missile: str, x: int, y: int, **_: Unpack[Call]) -> int:
        """Pays for a missile and fires it at a tile.

        missile: An id of the kind `missile`.
        """


class AllianceMethods(Methods[Mode]):
    @Method
    def offer(self, *, other: int, **_: Unpack[Call]) -> Any:
        """Offers a realm an alliance, or accepts its offer.

        other: A realm's entity.
        """

    @Method
    def decline(self, *, other: int, **_: Unpack[Call]) -> Any:
        """Turns down an offer.

        other: A realm's entity.
        """

    @Method
    def betray(self, *, other: int, **_: Unpack[Call]) -> Any:
        """Ends an alliance early. The traitor's land is easier to take for a while.

        other: A realm's entity.
        """


class RivalMethods(Methods[Mode]):
    @Method
    def appoint(self, *, realm: int, temper: str, **_: Unpack[Call]) -> Any:
        """Has a bot rule a realm, or changes its bot's temper.

        temper: An id of the kind `temper`.
        """


class CouncilMethods(Methods[Mode]):
    @Method
    def pick(self, *, tool: str, **_: Unpack[Call]) -> Any:
        """Chooses what the next click does."""

    @Method
    def click(self, *, x: int, y: int, **_: Unpack[Call]) -> Any:
        """Settles on a tile, or uses the chosen tool on it and goes back to attacking."""

    @Method
    def nudge(self, *, by: int, **_: Unpack[Call]) -> Any:
        """Changes the share of troops to send, by some points."""


class TerritoryPlugins(Methods[Mode]):
    rpc: RpcMethods[Mode]
    world: WorldMethods[Mode]
    replay: ReplayMethods[Mode]
    content: ContentMethods[Mode]
    asset: AssetMethods[Mode]
    game: GameMethods[Mode]
    render: RenderMethods[Mode]
    save: SaveMethods[Mode]
    env: EnvMethods[Mode]
    mod: ModMethods[Mode]
    match: MatchMethods[Mode]
    party: PartyMethods[Mode]
    entity: EntityMethods[Mode]
    rule: RuleMethods[Mode]
    picture_: PictureMethods[Mode]
    sound: SoundMethods[Mode]
    music: MusicMethods[Mode]
    message: MessageMethods[Mode]
    text: TextMethods[Mode]
    theme: ThemeMethods[Mode]
    patch: PatchMethods[Mode]
    undo: UndoMethods[Mode]
    terrain: TerrainMethods[Mode]
    realm: RealmMethods[Mode]
    structure: StructureMethods[Mode]
    fleet: FleetMethods[Mode]
    missile: MissileMethods[Mode]
    alliance: AllianceMethods[Mode]
    rival: RivalMethods[Mode]
    council: CouncilMethods[Mode]


class Territory(TerritoryPlugins[Blocking], Game):
    """Marchlands: Start with a speck of land, and push its borders over the world."""


class AsyncTerritory(TerritoryPlugins[Awaited], AsyncGame):
    """Marchlands: Start with a speck of land, and push its borders over the world."""


class ScoreListItem(Record):
    name: str
    score: float
    note: str
    outcome: Literal["won", "lost"]
    """May be absent."""
    seconds: float
    """Of game time."""
    date: int
    """Milliseconds since 1970."""
    seed: int
    verified: bool


class ScoreStanding(Record):
    scores: dict[str, float]
    note: str
    seconds: float


class ScoreMethods(Methods[Mode]):
    @Method
    def list(self, **_: Unpack[Call]) -> _builtins.list[ScoreListItem]:
        """The best scores of the games played here, best first."""

    @Method
    def rank(self, **_: Unpack[Call]) -> None:
        """Starts the default world over as a ranked run. A game under way is saved first."""

    @Method
    def unrank(self, **_: Unpack[Call]) -> None:
        """Goes on with a ranked run as an ordinary game, which may be edited."""

    @Method
    def submit(self, **_: Unpack[Call]) -> _builtins.list[Any]:
        """Sends the ranked run as it stands to the hub, which plays it again."""

    @Method
    def record(self, **_: Unpack[Call]) -> Any:
        """Enters the score as it stands, as the end of a game does."""

    @Method
    def standing(self, **_: Unpack[Call]) -> ScoreStanding:
        """What a hub would enter for this game as it stands, by category."""


class PageMethods(Methods[Mode]):
    @Method
    def open(self, *, page: str, **_: Unpack[Call]) -> Any:
        """Shows a page.

        page: An id of the kind `page`.
        """

    @Method
    def flag(self, *, page: str, **_: Unpack[Call]) -> Any:
        """Marks a page as new, unless the actor has it open.

        page: An id of the kind `page`.
        """

    @Method
    def current(self, **_: Unpack[Call]) -> str | None:
        """The page that the actor has open."""

    @Method
    def content(self, *, page: str, **_: Unpack[Call]) -> list[Any]:
        """The widgets on a page. Mods adjust this. Only the open page is asked for.

        page: An id of the kind `page`.
        """

    @Method
    def fixtures(self, *, page: str, **_: Unpack[Call]) -> list[Any]:
        """The widgets that go before a page's content. Built-in plugins adjust this.

        page: An id of the kind `page`.
        """

    @Method
    def header(self, **_: Unpack[Call]) -> list[Any]:
        """The figures along the top of every page. Mods adjust this."""

    @Method
    def tools(self, **_: Unpack[Call]) -> list[Any]:
        """The controls beside the header, such as the speed. Plugins adjust this."""


class SpeedMethods(Methods[Mode]):
    @Method
    def set(self, *, speed: int, **_: Unpack[Call]) -> Any:
        """Sets the speed, for every actor. 0 pauses."""

    @Method
    def current(self, **_: Unpack[Call]) -> int:
        """How many times the tick rate the host's clock runs at."""


class HistoryMethods(Methods[Mode]):
    @Method
    def record(self, *, values: Mapping[str, float], **_: Unpack[Call]) -> Any:
        """Adds a sample to each of some histories, at `game.clock`.

        values: By a history's full id.
        """

    @Method
    def sample(self, *, history: str, **_: Unpack[Call]) -> Any:
        """Adds a sample of a history's `value` now.

        history: An id of the kind `history`.
        """

    @Method
    def get(self, *, history: str, **_: Unpack[Call]) -> list[list[float]]:
        """A history's samples, oldest first, each as its `game.clock` and its value.

        history: An id of the kind `history`.
        """


class NoticeListItem(Record):
    text: str
    title: str
    """May be absent."""
    tone: Literal["plain", "good", "bad"]
    clock: int


class NoticeMethods(Methods[Mode]):
    @Method
    def post(
        self,
        *,
        text: str,
        title: str | None = None,
        tone: Literal["plain", "good", "bad"] = "plain",
        **_: Unpack[Call],
    ) -> Any:
        """Notifies the actor. During a catch-up it is kept, but no message is shown."""

    @Method
    def list(self, **_: Unpack[Call]) -> _builtins.list[NoticeListItem]:
        """The actor's notices, oldest first, each with its `game.clock`."""


class AchievementMethods(Methods[Mode]):
    @Method
    def check(self, *, facts: Mapping[str, Any] | None = None, **_: Unpack[Call]) -> Any:
        """Gives the actor each achievement whose `when` holds.

        facts: For a caller that has them at hand: used in place of the setting.
        """

    @Method
    def grant(self, *, achievement: str, **_: Unpack[Call]) -> Any:
        """Gives the actor an achievement, whatever its `when`, unless they have it.

        achievement: An id of the kind `achievement`.
        """

    @Method
    def earned(self, *, achievement: str, **_: Unpack[Call]) -> bool:
        """Whether the actor has an achievement.

        achievement: An id of the kind `achievement`.
        """

    @Method
    def list(self, **_: Unpack[Call]) -> dict[str, int]:
        """The actor's achievements, each with the `game.clock` at which it was earned."""

    @Method
    def widgets(self, **_: Unpack[Call]) -> _builtins.list[Any]:
        """Every achievement as a card."""


class UnlockMethods(Methods[Mode]):
    @Method
    def grant(self, *, unlock: str, **_: Unpack[Call]) -> Any:
        """Gives the actor an unlock that is open.

        unlock: An id of the kind `unlock`.
        """

    @Method
    def take(self, *, unlock: str, **_: Unpack[Call]) -> Any:
        """Pays an open unlock's price, and gains it.

        unlock: An id of the kind `unlock`.
        """

    @Method
    def has(self, *, unlock: str, **_: Unpack[Call]) -> bool:
        """Whether the actor has an unlock.

        unlock: An id of the kind `unlock`.
        """

    @Method
    def status(self, *, unlock: str, **_: Unpack[Call]) -> Literal["locked", "open", "done"]:
        """Whether an unlock is gained, can be, or cannot be yet.

        unlock: An id of the kind `unlock`.
        """

    @Method
    def list(self, **_: Unpack[Call]) -> dict[str, Literal["locked", "open", "done"]]:
        """Every unlock's status."""

    @Method
    def widgets(self, *, tree: str | None = None, **_: Unpack[Call]) -> _builtins.list[Any]:
        """One tree, drawn, or all of them."""


class HintMethods(Methods[Mode]):
    @Method
    def dismiss(self, *, hint: str, **_: Unpack[Call]) -> Any:
        """Puts a hint away.

        hint: An id of the kind `hint`.
        """

    @Method
    def reset(self, **_: Unpack[Call]) -> Any:
        """Brings back the hints that the actor has dismissed."""


class AwayMethods(Methods[Mode]):
    @Method
    def mark(self, *, time: int, absent: bool = False, **_: Unpack[Call]) -> Any:
        """Tells the game the real time, as the host does. An earlier one changes nothing.

        time: Milliseconds since 1970.
        absent: The time since the last mark is owed.
        """

    @Method
    def owe(self, *, ticks: int, **_: Unpack[Call]) -> Any:
        """Adds to the debt, up to the limit."""

    @Method
    def pay(self, *, strides: int = 4, **_: Unpack[Call]) -> int:
        """Pays some strides of the debt, and gives the ticks still owed."""

    @Method
    def stride(self, **_: Unpack[Call]) -> Any:
        """Pays one stride. It is refused if nothing is owed."""

    @Method
    def dismiss(self, **_: Unpack[Call]) -> Any:
        """Closes the summary."""

    @Method
    def owed(self, **_: Unpack[Call]) -> int:
        """The ticks that are yet to be caught up."""

    @Method
    def busy(self, **_: Unpack[Call]) -> bool:
        """Whether a catch-up is under way, up to the end of its last stride."""

    @Method
    def accrues(self, **_: Unpack[Call]) -> bool:
        """Whether an absence counts: not while paused, nor once lost. Mods adjust this."""


class CompanyReport(Record):
    name: str
    """Empty until the founding."""
    ending: str
    """`won`, `bankrupt`, `closed`, `outrun`, or empty."""
    cash: float
    profit: float
    open: bool
    """Whether the deployed model is open source."""
    age: float
    era: float
    revenue: float
    costs: float
    valuation: float
    equity: float
    rounds: float
    subscribers: float
    satisfaction: float
    reputation: float
    score: float
    safety: float
    lead: float
    gpus: float
    overload: float
    tokens: float
    trained: float
    tuned: float
    opened: float
    incidents: float
    bought: float
    researched: float
    safety_research: float


class CompanyOutlookSitesItem(Record):
    id: str
    room: float
    redundancy: float


class CompanyOutlookStaffValue(Record):
    staff: float
    needed: float


class CompanyOutlookModelsItem(Record):
    size: str
    open: bool
    live: bool
    id: float
    score: float
    safety: float
    tuned: float


class CompanyOutlook(Record):
    power: float
    wanted: float
    running: bool
    """Whether a model is being trained or tuned."""
    researching: bool
    sites: list[CompanyOutlookSitesItem]
    staff: dict[str, CompanyOutlookStaffValue]
    models: list[CompanyOutlookModelsItem]


class CompanyPerks(Record):
    capability: float
    safety: float
    training: float
    serving: float
    reach: float
    data: float


class CompanyMethods(Methods[Mode]):
    @Method
    def found(self, *, name: str = "Tinderwick Labs", **_: Unpack[Call]) -> Any:
        """Founds the company, and starts the clock."""

    @Method
    def build_hall(self, *, site: str, **_: Unpack[Call]) -> Any:
        """Builds a hall for GPUs at a site.

        site: A site's id.
        """

    @Method
    def buy_gpus(self, *, site: str, count: int, **_: Unpack[Call]) -> Any:
        """Buys GPUs of the era's kind.

        site: A site's id.
        """

    @Method
    def sell_gpus(self, *, site: str, count: int, **_: Unpack[Call]) -> Any:
        """Sells GPUs for part of what they cost.

        site: A site's id.
        """

    @Method
    def set_redundancy(self, *, site: str, level: int, **_: Unpack[Call]) -> Any:
        """Sets how far spares stand in for a site's failed GPUs.

        site: A site's id.
        """

    @Method
    def set_split(self, *, percent: float, **_: Unpack[Call]) -> Any:
        """Sets the percentage of compute on which training has first call."""

    @Method
    def train(self, *, size: str, **_: Unpack[Call]) -> Any:
        """Commits compute, tokens and researchers to a new model."""

    @Method
    def tune(self, *, model: int, aim: Literal["skill", "safety"], **_: Unpack[Call]) -> Any:
        """Starts a short run that raises a model's safety, or its skills at the cost of safety.

        model: A model's id.
        """

    @Method
    def cancel_run(self, **_: Unpack[Call]) -> Any:
        """Abandons the run. Its tokens come back, and its compute does not."""

    @Method
    def deploy(self, *, model: int, **_: Unpack[Call]) -> Any:
        """Serves a model, in place of any other.

        model: A model's id.
        """

    @Method
    def open_source(self, *, model: int, **_: Unpack[Call]) -> Any:
        """Gives a model's weights away, for good.

        model: A model's id.
        """

    @Method
    def research(self, *, project: str, **_: Unpack[Call]) -> Any:
        """Puts the free researchers on a project. The one that they leave keeps its progress.

        project: An id of the kind `unlock`.
        """

    @Method
    def buy_data(self, *, dataset: str, **_: Unpack[Call]) -> Any:
        """Buys a data set."""

    @Method
    def hire(
        self,
        *,
        department: Literal["research", "engineering", "operations", "sales"],
        count: int,
        **_: Unpack[Call],
    ) -> Any:
        """Hires people, for a fee."""

    @Method
    def dismiss(
        self,
        *,
        department: Literal["research", "engineering", "operations", "sales"],
        count: int,
        **_: Unpack[Call],
    ) -> Any:
        """Lets people go, with severance pay."""

    @Method
    def set_pay(self, *, pay: str, **_: Unpack[Call]) -> Any:
        """Sets everybody's level of pay."""

    @Method
    def set_price(self, *, price: float, **_: Unpack[Call]) -> Any:
        """Sets the price of a month's subscription.

        price: In dollars.
        """

    @Method
    def set_api_price(self, *, price: float, **_: Unpack[Call]) -> Any:
        """Sets the price of a million API tokens.

        price: In dollars.
        """

    @Method
    def set_policy(self, *, policy: str, **_: Unpack[Call]) -> Any:
        """Sets what happens under overload."""

    @Method
    def raise_(self, **_: Unpack[Call]) -> Any:
        """Raises the next funding round, for a share of the company."""

    @Method
    def buy_rival(self, *, rival: str, **_: Unpack[Call]) -> Any:
        """Buys a rival, with its subscribers and researchers."""

    @Method
    def credit(self, *, cash: float = 0, tokens: float = 0, **_: Unpack[Call]) -> Any:
        """Adds to the company's cash and tokens, or takes from them."""

    @Method
    def report(self, **_: Unpack[Call]) -> CompanyReport:
        """The company in figures. Rates are for a month."""

    @Method
    def outlook(self, **_: Unpack[Call]) -> CompanyOutlook:
        """Compute a month in hand and wanted, room at the sites, staffing and the models."""

    @Method
    def founded(self, **_: Unpack[Call]) -> bool:
        """Whether there is a company yet."""

    @Method
    def deployed(self, **_: Unpack[Call]) -> bool:
        """Whether a model is on sale."""

    @Method
    def era(self, **_: Unpack[Call]) -> int:
        """The era, from 0."""

    @Method
    def can(
        self,
        *,
        mechanic: Literal["talent", "data", "tuning", "openSource", "redundancy", "policy", "competitors", "leaderboard", "buyouts"],
        **_: Unpack[Call],
    ) -> bool:
        """Whether the era has brought a mechanic."""

    @Method
    def price(
        self,
        *,
        what: Literal["gpu", "hall", "hire", "dataset", "rival"],
        id: str = "",
        count: int = 1,
        **_: Unpack[Call],
    ) -> float:
        """What something costs. Every purchase asks this, so a mod may adjust it.

        id: The site, department, data set or rival.
        """

    @Method
    def perks(self, **_: Unpack[Call]) -> CompanyPerks:
        """What research has added. It is asked every month, so a mod may adjust it."""


class AutopilotMethods(Methods[Mode]):
    @Method
    def turn(self, *, strategy: str, **_: Unpack[Call]) -> Any:
        """Makes the decisions that a strategy would make now, as a player's commands.

        strategy: An id of the kind `strategy`.
        """


class TycoonPlugins(Methods[Mode]):
    rpc: RpcMethods[Mode]
    world: WorldMethods[Mode]
    replay: ReplayMethods[Mode]
    content: ContentMethods[Mode]
    asset: AssetMethods[Mode]
    game: GameMethods[Mode]
    render: RenderMethods[Mode]
    save: SaveMethods[Mode]
    env: EnvMethods[Mode]
    mod: ModMethods[Mode]
    match: MatchMethods[Mode]
    score: ScoreMethods[Mode]
    party: PartyMethods[Mode]
    entity: EntityMethods[Mode]
    rule: RuleMethods[Mode]
    picture_: PictureMethods[Mode]
    sound: SoundMethods[Mode]
    music: MusicMethods[Mode]
    message: MessageMethods[Mode]
    text: TextMethods[Mode]
    theme: ThemeMethods[Mode]
    patch: PatchMethods[Mode]
    undo: UndoMethods[Mode]
    popup: PopupMethods[Mode]
    page: PageMethods[Mode]
    speed: SpeedMethods[Mode]
    history_: HistoryMethods[Mode]
    notice: NoticeMethods[Mode]
    achievement: AchievementMethods[Mode]
    unlock: UnlockMethods[Mode]
    hint: HintMethods[Mode]
    away: AwayMethods[Mode]
    company: CompanyMethods[Mode]
    autopilot: AutopilotMethods[Mode]


class Tycoon(TycoonPlugins[Blocking], Game):
    """Frontier Inc.: Build an AI company from a garage, and reach the frontier before your
    rivals do.
    """


class AsyncTycoon(TycoonPlugins[Awaited], AsyncGame):
    """Frontier Inc.: Build an AI company from a garage, and reach the frontier before your
    rivals do.
    """


class Launch(Protocol):
    @overload
    def __call__(self, game: Literal["adventure"], **settings: Unpack[Settings]) -> Adventure: ...
    @overload
    def __call__(self, game: Literal["doorkey"], **settings: Unpack[Settings]) -> Doorkey: ...
    @overload
    def __call__(self, game: Literal["farm"], **settings: Unpack[Settings]) -> Farm: ...
    @overload
    def __call__(self, game: Literal["gems"], **settings: Unpack[Settings]) -> Gems: ...
    @overload
    def __call__(self, game: Literal["rpg"], **settings: Unpack[Settings]) -> Rpg: ...
    @overload
    def __call__(self, game: Literal["sokoban"], **settings: Unpack[Settings]) -> Sokoban: ...
    @overload
    def __call__(self, game: Literal["territory"], **settings: Unpack[Settings]) -> Territory: ...
    @overload
    def __call__(self, game: Literal["tycoon"], **settings: Unpack[Settings]) -> Tycoon: ...
    @overload
    def __call__(self, game: Folder, **settings: Unpack[Settings]) -> Game: ...


class LaunchAsync(Protocol):
    @overload
    def __call__(
        self, game: Literal["adventure"], **settings: Unpack[Settings]
    ) -> Opening[AsyncAdventure]: ...
    @overload
    def __call__(
        self, game: Literal["doorkey"], **settings: Unpack[Settings]
    ) -> Opening[AsyncDoorkey]: ...
    @overload
    def __call__(
        self, game: Literal["farm"], **settings: Unpack[Settings]
    ) -> Opening[AsyncFarm]: ...
    @overload
    def __call__(
        self, game: Literal["gems"], **settings: Unpack[Settings]
    ) -> Opening[AsyncGems]: ...
    @overload
    def __call__(self, game: Literal["rpg"], **settings: Unpack[Settings]) -> Opening[AsyncRpg]: ...
    @overload
    def __call__(
        self, game: Literal["sokoban"], **settings: Unpack[Settings]
    ) -> Opening[AsyncSokoban]: ...
    @overload
    def __call__(
        self, game: Literal["territory"], **settings: Unpack[Settings]
    ) -> Opening[AsyncTerritory]: ...
    @overload
    def __call__(
        self, game: Literal["tycoon"], **settings: Unpack[Settings]
    ) -> Opening[AsyncTycoon]: ...
    @overload
    def __call__(self, game: Folder, **settings: Unpack[Settings]) -> Opening[AsyncGame]: ...


CLIENTS: Mapping[object, tuple[type[Game], type[AsyncGame]]] = {
    "adventure": (Adventure, AsyncAdventure),
    "doorkey": (Doorkey, AsyncDoorkey),
    "farm": (Farm, AsyncFarm),
    "gems": (Gems, AsyncGems),
    "rpg": (Rpg, AsyncRpg),
    "sokoban": (Sokoban, AsyncSokoban),
    "territory": (Territory, AsyncTerritory),
    "tycoon": (Tycoon, AsyncTycoon),
}
