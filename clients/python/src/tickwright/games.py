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
        **_: Unpack[Call],
    ) -> WorldSubscribe:
        """Starts world.update notifications of this world's events.

        scene: Also send the scene, then its patches.
        condition: Also send the host's load errors, warnings and pauses, as they change.
        language: A tag such as de or pt-BR. Text with no translation stays as it is written.
        """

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
        skip, guide, hopeless.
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
        """Writes this world's edits into the game's files, keeping their comments.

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
        """Switches every connection to another game, after saving this one.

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
        """Who may act in this game."""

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


class RenderFrame(Record):
    width: int
    height: int
    base64: str
    """A PNG file."""


class RenderMethods(Methods[Mode]):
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
        """Makes the world, and forks of it, an environment. Tells how to read its records.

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
    def enable(self, *, id: str, **_: Unpack[Call]) -> Any:
        """Switches a mod on, and starts its count of faults afresh."""

    @Method
    def disable(self, *, id: str, **_: Unpack[Call]) -> Any:
        """Switches a mod's code off. Its content and its state stay."""

    @Method
    def list(self, **_: Unpack[Call]) -> _builtins.list[ModListItem]:
        """The mods in load order, with their latest faults."""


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
    def perform(self, *, method: str, params: Mapping[str, Any] = ..., **_: Unpack[Call]) -> Any:
        """Runs a call that came as data, such as one of `world.actions`."""

    @Method
    def fire(
        self, *, kind: str, id: str, event: Mapping[str, Any] = ..., **_: Unpack[Call]
    ) -> bool:
        """For the plugin that declares a kind: runs an entry's `do` if its `when` holds, and
        tells whether it did. An error in it is a fault of whoever wrote the entry.

        event: What expressions see as `event`.
        """

    @Method
    def eval(self, *, expression: str, event: Mapping[str, Any] = ..., **_: Unpack[Call]) -> Any:
        """The value of an expression.

        event: What expressions see as `event`.
        """


class SoundMethods(Methods[Mode]):
    @Method
    def play(self, *, id: str, **_: Unpack[Call]) -> Any:
        """Plays a sound.

        id: An id of the kind `sound`.
        """


class MessageMethods(Methods[Mode]):
    @Method
    def show(self, *, text: str, speaker: str | None = None, **_: Unpack[Call]) -> Any:
        """Shows the player a line of text."""


class TextMethods(Methods[Mode]):
    @Method
    def languages(self, **_: Unpack[Call]) -> list[str]:
        """The languages that there are translations for."""

    @Method
    def translate(self, *, text: str, language: str, **_: Unpack[Call]) -> str:
        """A text in another language or, if it has no translation, as it is."""


class PatchMethods(Methods[Mode]):
    @Method
    def active(self, **_: Unpack[Call]) -> list[str]:
        """The conditional patches in force, each as its mod, file and number there."""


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
    def path(
        self,
        *,
        map: str,
        from_: Mapping[str, Any],
        to: Mapping[str, Any],
        diagonal: bool = True,
        nearest: bool = False,
        **_: Unpack[Call],
    ) -> MapPath:
        """A shortest path, with both ends, around solid tiles and things. A diagonal costs √2
        and cuts no corner. With no way there, `path` and `cost` are null.

        map: An id of the kind `map`.
        from_: Has the keys x, y.
        to: Has the keys x, y.
        nearest: With no way there, get close.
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


class PlayerChoicesItem(Record):
    method: str
    params: Any
    label: str


class PlayerMethods(Methods[Mode]):
    @Method
    def move(
        self, *, direction: Literal["up", "down", "left", "right"], **_: Unpack[Call]
    ) -> PlayerMove:
        """Steps one tile, at once. If the way is blocked the avatar may only turn."""

    @Method
    def turn(self, *, side: Literal["left", "right"], **_: Unpack[Call]) -> Any:
        """Turns a quarter, on the spot."""

    @Method
    def forward(self, **_: Unpack[Call]) -> Any:
        """Steps onto the tile that the avatar faces."""

    @Method
    def goto(self, *, x: int, y: int, use: bool = False, **_: Unpack[Call]) -> Any:
        """Sets out for a tile, or for as near as one can get. The walk takes ticks.

        use: Use what is there on arriving.
        """

    @Method
    def interact(self, *, x: int | None = None, y: int | None = None, **_: Unpack[Call]) -> Any:
        """Does the first of `player.choices` that can be done on a tile within reach.

        x: With `y`, a tile beside the avatar or under it.
        y: Without `x` and `y`, the tile that the avatar faces.
        """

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
    def choices(self, *, map: str, x: int, y: int, **_: Unpack[Call]) -> list[PlayerChoicesItem]:
        """What might be done on a tile, the likeliest first. Plugins adjust this.

        map: An id of the kind `map`.
        """


class RoomMethods(Methods[Mode]):
    @Method
    def restart(self, **_: Unpack[Call]) -> Any:
        """Lays the room out afresh, once the game has ended."""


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
    env: EnvMethods[Mode]
    mod: ModMethods[Mode]
    entity: EntityMethods[Mode]
    rule: RuleMethods[Mode]
    sound: SoundMethods[Mode]
    message: MessageMethods[Mode]
    text: TextMethods[Mode]
    patch: PatchMethods[Mode]
    map: MapMethods[Mode]
    player: PlayerMethods[Mode]
    room: RoomMethods[Mode]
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
        """Ends the day. It takes no ticks."""

    @Method
    def now(self, **_: Unpack[Call]) -> TimeNow:
        """The date and the time of day."""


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
        """Puts items in the actor's bag.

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
    def held(self, **_: Unpack[Call]) -> str | None:
        """The item in hand."""

    @Method
    def usage(self, *, item: str, map: str, x: int, y: int, **_: Unpack[Call]) -> ItemUsage | None:
        """The call that using an item on a tile makes. Plugins adjust this.

        item: An id of the kind `item`.
        map: An id of the kind `map`.
        """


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
        self, *, crop: str, x: int | None = None, y: int | None = None, **_: Unpack[Call]
    ) -> Any:
        """Sows one of the crop's seeds in tilled soil within reach.

        crop: An id of the kind `crop`.
        x: With `y`, a tile beside the avatar or under it.
        y: Without `x` and `y`, the tile that the avatar faces.
        """

    @Method
    def water(self, *, x: int | None = None, y: int | None = None, **_: Unpack[Call]) -> Any:
        """Waters tilled soil within reach, until the next morning.

        x: With `y`, a tile beside the avatar or under it.
        y: Without `x` and `y`, the tile that the avatar faces.
        """

    @Method
    def harvest(self, *, x: int | None = None, y: int | None = None, **_: Unpack[Call]) -> Any:
        """Harvests a ripe plant within reach, or clears a withered one.

        x: With `y`, a tile beside the avatar or under it.
        y: Without `x` and `y`, the tile that the avatar faces.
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


class ShopStockSellsItem(Record):
    item: str
    price: int


class ShopStockBuysItem(Record):
    item: str
    price: int


class ShopStock(Record):
    sells: list[ShopStockSellsItem]
    buys: list[ShopStockBuysItem]


class ShopMethods(Methods[Mode]):
    @Method
    def buy(
        self, *, item: str, count: int = 1, shop: str | None = None, **_: Unpack[Call]
    ) -> ShopBuy:
        """Buys from a shop beside the avatar.

        item: An id of the kind `item`.
        shop: Defaults to the one beside the avatar. An id of the kind `shop`.
        """

    @Method
    def sell(
        self, *, item: str, count: int = 1, shop: str | None = None, **_: Unpack[Call]
    ) -> ShopSell:
        """Sells to a shop beside the avatar.

        item: An id of the kind `item`.
        shop: Defaults to the one beside the avatar. An id of the kind `shop`.
        """

    @Method
    def open(self, *, shop: str | None = None, **_: Unpack[Call]) -> Any:
        """Shows a shop's counter. A script can trade without it.

        shop: Defaults to the one beside the avatar. An id of the kind `shop`.
        """

    @Method
    def close(self, **_: Unpack[Call]) -> Any:
        """Hides the counter."""

    @Method
    def price(
        self, *, item: str, side: Literal["buy", "sell"], shop: str | None = None, **_: Unpack[Call]
    ) -> int:
        """What one item costs or fetches: its `price`, unless a mod adjusts this.

        item: An id of the kind `item`.
        side: What the actor does.
        shop: An id of the kind `shop`.
        """

    @Method
    def stock(self, *, shop: str, **_: Unpack[Call]) -> ShopStock:
        """What a shop sells and buys now, with prices.

        shop: An id of the kind `shop`.
        """

    @Method
    def earned(self, **_: Unpack[Call]) -> int:
        """What shops have paid the actor in all."""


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


class GoalList(Record):
    reached: list[str]
    open: list[str]


class GoalMethods(Methods[Mode]):
    @Method
    def list(self, **_: Unpack[Call]) -> GoalList:
        """The goals that are reached, and those to work on now."""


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
    env: EnvMethods[Mode]
    mod: ModMethods[Mode]
    entity: EntityMethods[Mode]
    rule: RuleMethods[Mode]
    sound: SoundMethods[Mode]
    message: MessageMethods[Mode]
    text: TextMethods[Mode]
    patch: PatchMethods[Mode]
    map: MapMethods[Mode]
    player: PlayerMethods[Mode]
    time: TimeMethods[Mode]
    item: ItemMethods[Mode]
    crop: CropMethods[Mode]
    shop: ShopMethods[Mode]
    behavior: BehaviorMethods[Mode]
    trigger: TriggerMethods[Mode]
    goal: GoalMethods[Mode]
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
    def clear(self, **_: Unpack[Call]) -> Any:
        """Sets every actor's points to 0."""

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
    env: EnvMethods[Mode]
    mod: ModMethods[Mode]
    entity: EntityMethods[Mode]
    rule: RuleMethods[Mode]
    sound: SoundMethods[Mode]
    message: MessageMethods[Mode]
    text: TextMethods[Mode]
    patch: PatchMethods[Mode]
    map: MapMethods[Mode]
    player: PlayerMethods[Mode]
    room: RoomMethods[Mode]
    collect: CollectMethods[Mode]
    trigger: TriggerMethods[Mode]
    sight: SightMethods[Mode]


class Gems(GemsPlugins[Blocking], Game):
    """Gem Rush: Two miners race for nine gems. Whoever has more at the end wins."""


class AsyncGems(GemsPlugins[Awaited], AsyncGame):
    """Gem Rush: Two miners race for nine gems. Whoever has more at the end wins."""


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
    env: EnvMethods[Mode]
    mod: ModMethods[Mode]
    entity: EntityMethods[Mode]
    rule: RuleMethods[Mode]
    sound: SoundMethods[Mode]
    message: MessageMethods[Mode]
    text: TextMethods[Mode]
    patch: PatchMethods[Mode]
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


class Launch(Protocol):
    @overload
    def __call__(self, game: Literal["doorkey"], **settings: Unpack[Settings]) -> Doorkey: ...
    @overload
    def __call__(self, game: Literal["farm"], **settings: Unpack[Settings]) -> Farm: ...
    @overload
    def __call__(self, game: Literal["gems"], **settings: Unpack[Settings]) -> Gems: ...
    @overload
    def __call__(self, game: Literal["sokoban"], **settings: Unpack[Settings]) -> Sokoban: ...
    @overload
    def __call__(self, game: Folder, **settings: Unpack[Settings]) -> Game: ...


class LaunchAsync(Protocol):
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
    def __call__(
        self, game: Literal["sokoban"], **settings: Unpack[Settings]
    ) -> Opening[AsyncSokoban]: ...
    @overload
    def __call__(self, game: Folder, **settings: Unpack[Settings]) -> Opening[AsyncGame]: ...


CLIENTS: Mapping[object, tuple[type[Game], type[AsyncGame]]] = {
    "doorkey": (Doorkey, AsyncDoorkey),
    "farm": (Farm, AsyncFarm),
    "gems": (Gems, AsyncGems),
    "sokoban": (Sokoban, AsyncSokoban),
}
