"""What the blocking and the asyncio game have in common."""

from typing import Any, Self

from .codec import encode
from .host import START_SECONDS, Host
from .link.deadline import Deadline, deadline_in
from .names import suggestion
from .namespace import Invoke, Namespaces
from .notebook.pictures import display_bundle
from .recipe import Folder, Joining, Recipe, Settings
from .world import MAIN, World


class Client(Namespaces):
    """One world, with an attribute for each plugin and mod."""

    def __init__(self, world: World) -> None:
        super().__init__(world.host.catalogue, self._invoker(world))
        self._world = world

    @staticmethod
    def _invoker(world: World) -> Invoke:
        return world.invoke

    @property
    def world_id(self) -> str:
        """What the engine calls this world."""
        return self._world.id

    @property
    def pid(self) -> int | None:
        """The id of the engine's process, if it was launched from here."""
        return self._world.host.connection.wire.pid

    @property
    def timeout(self) -> float | None:
        """Seconds that a call may take unless it gives its own `timeout=`. `None` is no limit."""
        return self._world.timeout

    @timeout.setter
    def timeout(self, seconds: float | None) -> None:
        self._world.timeout = seconds

    def __repr__(self) -> str:
        return f"<{type(self).__name__}: {self._catalogue.game_id}, world {self.world_id}>"

    def _repr_mimebundle_(self, **_: object) -> dict[str, str]:
        return display_bundle(self._world)

    def __copy__(self) -> Self:
        return type(self)(self._world.spawn("world.fork", deadline_in(self.timeout)))

    def __deepcopy__(self, memo: object) -> Self:
        return self.__copy__()

    def __reduce__(self) -> tuple[Any, ...]:
        recipe = self._world.host.recipe
        if recipe is None:
            raise TypeError("Only a launched game can be pickled: a server's files are not known.")
        snapshot = self._world.ask("world.snapshot", deadline_in(self.timeout))
        return _unpickle, (type(self), recipe, snapshot, self.timeout)


def _unpickle(kind: type[Client], recipe: Recipe, snapshot: Any, timeout: float | None) -> Client:
    main = World(Host.shared(recipe), MAIN, timeout)
    return kind(main.spawn("world.create", None, snapshot=snapshot))


def launch_world(game: Folder, settings: Settings, deadline: Deadline | None = None) -> World:
    known = Settings.__annotations__
    for name in settings.keys() - known.keys():
        raise TypeError(f'launch has no setting "{name}".{suggestion(name, known)}')
    start = {"seed": settings.get("seed"), "options": settings.get("options")}
    flags = [
        f"--{name}={encode(value, name).decode()}"
        for name, value in start.items()
        if value is not None
    ]
    deadline = deadline or Deadline(START_SECONDS)
    host = Host.launch(Recipe.of(game, settings), flags, deadline)
    world = World(host, MAIN, settings.get("timeout"))
    try:
        world.override(settings.get("content"), deadline)
    except BaseException:
        world.close()
        raise
    return world


def join_world(invite: str, settings: Joining, deadline: Deadline | None = None) -> World:
    known = Joining.__annotations__
    for name in settings.keys() - known.keys():
        raise TypeError(f'join has no setting "{name}".{suggestion(name, known)}')
    game, called = settings.get("game"), settings.get("name")
    recipe = Recipe.of(game or "", {"mods": settings.get("mods")})
    flags = [
        *recipe.flags,
        *([f"--game={recipe.game}"] if game else []),
        *([f"--name={called}"] if called else []),
        *(["--spectate"] if settings.get("spectate") else []),
    ]
    host = Host.join(invite, flags, settings.get("token"), deadline or Deadline(START_SECONDS))
    return World(host, MAIN, settings.get("timeout"))


def connect_world(
    url: str, token: str | None, timeout: float | None, deadline: Deadline | None = None
) -> World:
    return World(Host.connect(url, token, deadline or Deadline(START_SECONDS)), MAIN, timeout)
