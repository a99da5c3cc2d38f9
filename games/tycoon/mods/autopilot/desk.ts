/** What the autopilot sees of the company, and its one way to act: the player's commands. */
import { type Context, Refusal } from "tickwright";
import type { Strategy } from "./strategy.ts";

/** The parts that it uses of the company's balance and queries. */
interface Rules {
  eras: { gpu: { power: number } }[];
  sites: { id: string; era: number; power: number }[];
  sizes: { id: string; era: number; tokens: number; researchers: number }[];
  datasets: { id: string; era: number; tokens: number }[];
  race: { goal: number };
}
type Report = Record<"era" | "cash" | "costs" | "profit" | "tokens" | "score", number>;
interface Outlook {
  power: number;
  wanted: number;
  running: boolean;
  researching: boolean;
  sites: { id: string; room: number; redundancy: number }[];
  staff: Record<string, { staff: number; needed: number }>;
  models: {
    id: number;
    size: string;
    score: number;
    tuned: number;
    open: boolean;
    live: boolean;
  }[];
}

export class Desk {
  readonly rules: Rules;
  report!: Report;
  outlook!: Outlook;

  constructor(readonly ctx: Context, readonly strategy: Strategy) {
    this.rules = ctx.content("company:balance", "company:rules") as unknown as Rules;
    this.look();
  }

  look(): void {
    this.report = this.ctx.call("company.report") as unknown as Report;
    this.outlook = this.ctx.call("company.outlook") as unknown as Outlook;
  }

  /** Whether the command went through. */
  attempt(command: string, params: object = {}): boolean {
    try {
      this.ctx.call(`company.${command}`, params);
      return true;
    } catch (error) {
      if (error instanceof Refusal) return false;
      throw error;
    }
  }

  /** Likewise, for one whose effect the rest of the turn must see. */
  decide(command: string, params: object = {}): boolean {
    const done = this.attempt(command, params);
    if (done) this.look();
    return done;
  }

  /** How many it can buy and still have its reserve. */
  afford(what: "gpu" | "hall" | "hire" | "dataset", id: string): number {
    const { cash, costs, profit } = this.report;
    const spare = cash - this.strategy.reserve * Math.max(costs / 3, -profit);
    return Math.floor(spare / (this.ctx.call("company.price", { what, id }) as number));
  }
}
