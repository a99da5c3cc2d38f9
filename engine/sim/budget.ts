/**
 * Work is counted in fuel, never timed, so an overrun falls on the same tick everywhere. A mod pays
 * for its own code and for all that it sets off: commands, events, and others' hooks on those.
 */
import { Fault, Overrun, place } from "./fault.ts";
import type { LoadedPlugin } from "./loaded.ts";

/** What one hook, system, timer, command or query of a mod may burn. */
export const HANDLER_FUEL = 15_000_000;
/** What all of one mod's handlers together may burn in one command, query or tick. */
export const TRANSACTION_FUEL = 5 * HANDLER_FUEL;

/** The fuel for the engine's own work, set so that it tracks time as a mod's fuel does. */
export const COST = {
  handler: 400,
  operation: 60,
  write: 400,
  /** For each byte checked or copied, entity looked at, or step of `ctx.spend`. */
  item: 6,
  log: HANDLER_FUEL / 200,
} as const;

export const OUT_OF_FUEL = "ran over its budget; is there a loop or a chain of events with no end?";

/** How deeply commands and events may nest. */
const MAX_NESTING = 32;

interface Account {
  plugin: LoadedPlugin;
  /** The budget's `#spent` at which this account runs dry. */
  limit: number;
  overrun?: Overrun;
  /** What other mods burnt on this account. */
  guests?: Map<LoadedPlugin, number>;
  /** Where its latest handler begins, for an overrun that falls outside the mod's own code. */
  where?: string;
}

export class Budget {
  #spent = 0;
  #nesting = 0;
  /** One for each running handler of a mod. Handlers of the same mod share an account. */
  readonly #frames: Account[] = [];
  #current: Account | undefined;
  /** In this transaction. */
  readonly #used = new Map<LoadedPlugin, number>();

  /** Starts a transaction. */
  reset(): void {
    this.#nesting = 0;
    if (this.#spent === 0) return;
    this.#spent = 0;
    this.#used.clear();
  }

  get spent(): number {
    return this.#spent;
  }

  /** For the innermost running mod. */
  get left(): number {
    return this.#current!.limit - this.#spent;
  }

  /** What to say when the innermost running mod has burnt all its fuel. */
  get outOfFuel(): string {
    const heavy = [...this.#current!.guests ?? []].find(([, fuel]) => fuel > HANDLER_FUEL / 2);
    if (!heavy) return OUT_OF_FUEL;
    return `ran over its budget, most of it in the handlers of mod "${
      heavy[0].id
    }" that it set off`;
  }

  /** Notes the file and line of the innermost running mod's handler. */
  enter(where: string | undefined): void {
    this.#current!.where = where;
  }

  /** Does nothing unless a mod is behind the work. */
  spend(fuel: number): void {
    const account = this.#current;
    if (!account) return;
    this.#spent += fuel;
    if (account.overrun) throw account.overrun;
    if (this.#spent >= account.limit) {
      throw this.overrun(this.outOfFuel);
    }
  }

  /** Ends the innermost running mod's work. */
  overrun(why: string, account: Account = this.#current!): Overrun {
    return account.overrun ??= new Overrun(account.plugin, why);
  }

  /** Runs `work` as `plugin`'s, which for a mod means on its account. */
  within<T>(plugin: LoadedPlugin, label: string, work: () => T): T {
    if (!plugin.isMod) return work();
    const outer = this.#current;
    const shared = this.#frames.find((account) => account.plugin === plugin);
    const start = this.#spent;
    const used = this.#used.get(plugin) ?? 0;
    const account = shared ??
      { plugin, limit: start + Math.min(HANDLER_FUEL, TRANSACTION_FUEL - used) };
    this.#frames.push(this.#current = account);
    try {
      const result = work();
      this.spend(0);
      return result;
    } catch (error) {
      if (shared || !account.overrun) throw error;
      // The mods further out did not ask for a runaway, so they do not pay for it.
      for (const other of new Set(this.#frames)) other.limit += this.#spent - start;
      throw new Fault(plugin, label, place(account.overrun, account.where));
    } finally {
      this.#frames.pop();
      this.#current = outer;
      if (!shared) this.#used.set(plugin, used + this.#spent - start);
      if (!shared && outer && !account.overrun) {
        const guests = outer.guests ??= new Map();
        guests.set(plugin, (guests.get(plugin) ?? 0) + this.#spent - start);
      }
    }
  }

  descend(): void {
    if (this.#nesting < MAX_NESTING) {
      this.#nesting += 1;
      return;
    }
    const why = `commands and events nested more than ${MAX_NESTING} deep; does one cause itself?`;
    if (!this.#current) throw new RangeError(why);
    // The mod that is in the chain most often made the loop; the innermost may be a bystander.
    const count = (account: Account): number => this.#frames.filter((a) => a === account).length;
    throw this.overrun(why, this.#frames.reduce((a, b) => count(b) > count(a) ? b : a));
  }

  ascend(): void {
    this.#nesting -= 1;
  }
}
