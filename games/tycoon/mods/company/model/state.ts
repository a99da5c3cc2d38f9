/** What the company holds. */
export const SKILLS = ["reasoning", "coding", "creative", "multimodal", "agents"] as const;
export const DEPARTMENTS = ["research", "engineering", "operations", "sales"] as const;

export type Skill = typeof SKILLS[number];
export type Department = typeof DEPARTMENTS[number];
export type Ending = "won" | "bankrupt" | "closed" | "outrun";

export interface Site {
  id: string;
  halls: number;
  gpus: number;
  /** The sums over its GPUs, which may be of several kinds. */
  power: number;
  upkeep: number;
  paid: number;
  redundancy: number;
  /** The share of its GPUs that has failed. */
  failed: number;
  /** When it next fails or, if it has failed, is repaired. */
  changesAt: number;
}

export interface Model {
  id: number;
  name: string;
  size: string;
  capability: number;
  skills: Record<Skill, number>;
  safety: number;
  tuned: number;
  open: boolean;
}

export interface Run {
  name: string;
  size: string;
  compute: number;
  done: number;
  tokens: number;
  researchers: number;
  months: number;
  /** For tuning: the model and what to improve. */
  tunes: { model: number; aim: "skill" | "safety" } | null;
}

/** What a tick needs to know of the deployed model. */
export interface Live {
  id: number;
  score: number;
  capability: number;
  safety: number;
  open: boolean;
  /** Its coding and agent skills as a multiple of its score. Developers care for those. */
  handy: number;
}

export interface Rival {
  id: string;
  score: number;
  milestone: number;
  launchesAt: number;
  answersUntil: number;
  bought: boolean;
}

/** What research has added. `capability` is in points, `safety` in levels, and the rest are shares. */
export const NO_PERKS = { capability: 0, safety: 0, training: 0, serving: 0, reach: 0, data: 0 };
export type Perks = typeof NO_PERKS;

const NOBODY = { staff: 0, morale: 0 };

/** All that an ordinary tick reads or writes. */
const NOW = {
  firm: {
    name: "",
    /** Ticks since the founding, away time included. */
    age: 0,
    era: 0,
    cash: 0,
    revenue: 0,
    costs: 0,
    valuation: 0,
    /** The founder's share. */
    equity: 1,
    rounds: 0,
    /** Ticks spent overdrawn, in a row. */
    overdrawn: 0,
    /** Whether it is on hold until the player is back. */
    held: false,
    ending: null as Ending | null,
  },
  fleet: {
    gpus: 0,
    /** Compute a month, from the GPUs that work. */
    power: 0,
    upkeep: 0,
    changesAt: 0,
    split: 0,
    policy: "",
    training: 0,
    /** The shares of subscribers' and of API demand that are met. */
    served: 1,
    apiServed: 1,
    /** The share of all demand that the GPUs fall short of. */
    overload: 0,
  },
  lab: {
    run: null as Run | null,
    project: null as { id: string; points: number; done: number } | null,
    tokens: 0,
    /** The highest capability trained. */
    best: 0,
  },
  market: {
    live: null as Live | null,
    subscribers: 0,
    satisfaction: 0,
    price: 0,
    /** What a subscriber pays on average, which lags behind a rise. */
    billed: 0,
    apiPrice: 0,
    /** Millions of tokens a month. */
    apiDemand: 0,
  },
  staff: {
    pay: "",
    research: { ...NOBODY },
    engineering: { ...NOBODY },
    operations: { ...NOBODY },
    sales: { ...NOBODY },
  },
  standing: { record: 0, opinion: 0, employees: 0, regulators: 0, reputation: 0 },
  race: {
    /** The rivals' times are on this clock, which stops for much of an absence. */
    clock: 0,
    changesAt: 0,
    /** The best score of a rival, and the best that the player has deployed. */
    lead: 1,
    player: 0,
    /** What the rivals' answers multiply. */
    compliance: 1,
    price: 1,
    apiPrice: 1,
  },
  /** `learned`, as other mods have adjusted it. */
  perks: { ...NO_PERKS },
};

export type Now = typeof NOW;

/** Apart from `now`, it is touched only when something happens to it. */
export const STATE = {
  now: NOW,
  learned: { ...NO_PERKS },
  /** What each funding round brought in. */
  raised: [] as number[],
  sites: [] as Site[],
  models: [] as Model[],
  rivals: [] as Rival[],
  /** Points put into projects that were set aside. */
  shelved: {} as Record<string, number>,
  tally: { trained: 0, tuned: 0, opened: 0, incidents: 0, bought: 0, researched: 0 },
};

export type State = typeof STATE;
