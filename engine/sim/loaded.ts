import type { Speaker } from "../content/names.ts";
import type { Position } from "../content/problem.ts";
import type { Plugin } from "../plugin/plugin.ts";
import { Branch, type Doc, weightOf } from "../world/branch.ts";
import { Grids } from "../world/grids.ts";
import { canonical } from "../world/json.ts";
import { Quota } from "../world/quota.ts";
import { streamOf } from "../world/random.ts";
import type { Layout, Slot, Store } from "../world/store.ts";
import { Timers } from "../world/timers.ts";
import type { ComponentType, Method } from "./registry.ts";

/** A plugin or mod, ready to take its place in a game. */
export interface Member {
  id: string;
  version: string;
  /** A hash of a mod's code. */
  code: string;
  isMod: boolean;
  /** For a sandboxed mod, each handler in it is a stand-in that calls into the sandbox. */
  definition: Plugin;
  /** The ids of those whose methods, components and content it may use. */
  dependencies: ReadonlySet<string>;
  /** Where a problem with this part of its definition is reported. */
  locate(...path: string[]): Position;
}

export type FaultRecord = { tick: number; message: string };

/** Bytes that one plugin may keep in a world. */
const MOD_QUOTA = 16_000_000;
const BUILT_IN_QUOTA = 256_000_000;

/** A mod is switched off by this many faults. */
export const STRIKES = 5;

/** A plugin in a game, and the places in a world that are its own. */
export class LoadedPlugin {
  readonly id: string;
  readonly version: string;
  readonly code: string;
  readonly isMod: boolean;
  readonly definition: Plugin;
  readonly speaker: Speaker;
  readonly stream: number;
  readonly quota: Quota;
  readonly grids: Grids;
  readonly timers: Timers;
  /** How many random numbers it has drawn. */
  readonly draws: Slot<number>;
  readonly strikes: Slot<number>;
  /** The latest few. They are saved but not hashed: the wording may differ between hosts. */
  readonly faults: Slot<readonly FaultRecord[]>;
  /** What the names that its code has used stand for, once it is known that it may use them. */
  readonly methods: Map<string, Method> = new Map();
  readonly components: Map<string, ComponentType> = new Map();
  readonly #state: Slot<Doc>;
  readonly #initial: Doc;

  constructor(member: Member, readonly index: number, layout: Layout) {
    this.id = member.id;
    this.version = member.version;
    this.code = member.code;
    this.isMod = member.isMod;
    this.definition = member.definition;
    this.speaker = { mod: this.isMod ? this.id : undefined, dependencies: member.dependencies };
    this.stream = streamOf(this.id);
    this.quota = new Quota(layout, this.id, this.isMod ? MOD_QUOTA : BUILT_IN_QUOTA);
    this.grids = new Grids(layout, this.quota);
    this.timers = new Timers(layout, this.quota);
    this.draws = layout.slot();
    this.strikes = layout.slot();
    this.faults = layout.slot();
    this.#state = layout.slot();
    this.#initial = Branch.from(canonical(member.definition.state ?? {}));
  }

  state(store: Store): Doc {
    return store.read(this.#state) ?? this.#initial;
  }

  setState(store: Store, state: Doc): void {
    const before = store.read(this.#state);
    this.quota.add(store, weightOf(state) - (before === undefined ? 0 : weightOf(before)));
    store.write(this.#state, state);
  }

  enabled(store: Store): boolean {
    return !this.isMod || (store.read(this.strikes) ?? 0) < STRIKES;
  }
}
