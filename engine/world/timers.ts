import { type Json, weigh } from "./json.ts";
import type { Quota } from "./quota.ts";
import type { Layout, Slot, Store } from "./store.ts";
import { Trie } from "./trie.ts";

export type Timer = readonly [name: string, actor: string, data: Json];

/** The last tick that a world can reach: almost seven years at 20 ticks a second. */
export const LAST_TICK = 0xffffffff;

/** In place of a tick, for the timers that fell due while their mod was off. */
export const WAITING = 0;

/** One plugin's timers, by the tick on which they fall and then in the order they were set. */
export class Timers {
  readonly slot: Slot<Trie<Trie<Timer>>>;

  constructor(layout: Layout, private quota: Quota) {
    this.slot = layout.slot();
  }

  add(store: Store, tick: number, timer: Timer): void {
    this.quota.add(store, cost(timer));
    const all = store.read(this.slot);
    const due = all?.get(tick);
    const longer = Trie.set(due, due?.size ?? 0, timer, store.owner);
    store.write(this.slot, Trie.set(all, tick, longer, store.owner));
  }

  /** Removes and returns the timers that fall on `tick`. */
  take(store: Store, tick: number): Timer[] | undefined {
    const all = store.read(this.slot);
    const due = all?.get(tick)?.map((timer) => timer);
    if (!due) return undefined;
    store.write(this.slot, Trie.set(all, tick, undefined, store.owner));
    for (const timer of due) this.quota.add(store, -cost(timer));
    return due;
  }

  export(store: Store): { tick: number; name: string; actor: string; data: Json }[] {
    return store.read(this.slot)
      ?.map((due, tick) => due.map(([name, actor, data]) => ({ tick, name, actor, data })))
      .flat() ?? [];
  }
}

function cost(timer: Timer): number {
  return 128 + weigh(timer);
}
