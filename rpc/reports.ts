import type { Report } from "../engine/sim/runner.ts";
import { MAX_REPORT_LENGTH, MAX_REPORTS } from "./limits.ts";

export interface KeptReport extends Report {
  /** Rises with each report, so that a reader can ask for what is new. */
  serial: number;
  /** How many times in a row it came. `tick` and `serial` are those of the last. */
  count: number;
}

/** The latest faults and `ctx.log` lines, from all of a host's worlds. */
export class Reports {
  readonly #kept: KeptReport[] = [];
  #serial = 0;

  add({ kind, plugin, tick, message: whole }: Report): void {
    const message = whole.slice(0, MAX_REPORT_LENGTH);
    const last = this.#kept.at(-1);
    const repeats = last?.kind === kind && last.plugin === plugin && last.message === message;
    const count = repeats ? this.#kept.pop()!.count + 1 : 1;
    this.#kept.push({ kind, plugin, tick, message, serial: ++this.#serial, count });
    if (this.#kept.length > MAX_REPORTS) this.#kept.shift();
  }

  after(serial: number): KeptReport[] {
    return this.#kept.filter((report) => report.serial > serial);
  }
}
