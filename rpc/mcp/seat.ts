import type { Action } from "../../engine/plugin/plugin.ts";
import type { World } from "../../engine/sim/world.ts";
import type { Access } from "../access.ts";
import { shownMethods } from "../hiding.ts";
import type { Host } from "../host.ts";
import { Catalog } from "./catalog.ts";
import { News } from "./news.ts";
import { Remainders } from "./remainders.ts";
import type { AgentSettings } from "./settings.ts";

/** One agent's place at a host: what it may do, and what it has been shown. */
export class Seat {
  readonly news: News;
  readonly remainders: Remainders = new Remainders();
  /** As last numbered. A number keeps its meaning while the world moves on. */
  actions: Action[] = [];
  readonly #catalogs = new WeakMap<object, Catalog>();

  /** `ownsTime` is set where no clock runs, so that even a player's `wait` steps the world. */
  constructor(
    readonly host: Host,
    readonly access: Access,
    readonly settings: AgentSettings,
    readonly ownsTime: boolean,
    onChange: () => void,
  ) {
    this.news = new News(onChange);
    this.news.follow(host.worlds.main);
  }

  /** The world that a `world` param means. One that the call will be refused for means the default. */
  worldOf(id: unknown): World {
    const { worlds } = this.host;
    const isOpen = this.access.role === "author" && worlds.has(id as string);
    return isOpen ? worlds.get(id as string).world : worlds.main;
  }

  /** The very same for as long as the world's methods are. */
  catalog(world: World = this.host.worlds.main): Catalog {
    const table = shownMethods(this.host, this.access, world);
    let catalog = this.#catalogs.get(table);
    if (!catalog) this.#catalogs.set(table, catalog = new Catalog(this.host, this.access, world));
    return catalog;
  }
}
