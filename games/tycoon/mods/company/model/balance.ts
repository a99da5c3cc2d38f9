/** The shape of `content/balance.yaml`, which says what each number means. */
import { type Infer, type Schema, t } from "tickwright";

const AMOUNT = t.number({ minimum: 0 });
/** For a number that something is divided by. */
const POSITIVE = t.number({ minimum: 0.000001 });
const TICKS = t.integer({ minimum: 1 });
const NAMED = { id: t.string(), name: t.string() };
const ERA = t.integer({ minimum: 0 });

/** Fields that hold a number of 0 or more, from their names with spaces between. */
export function amounts<const Names extends string>(
  names: Names,
): Record<Words<Names>, Schema<number>> {
  const fields = names.split(" ").map((name) => [name, AMOUNT]);
  return Object.fromEntries(fields);
}
type Words<Text> = Text extends `${infer First} ${infer Rest}` ? First | Words<Rest>
  : Text & string;

function table<F extends Record<string, Schema>>(fields: F) {
  return t.list(t.object(fields), { minItems: 1 });
}

const MECHANIC_NAMES =
  "talent data tuning openSource redundancy policy competitors leaderboard buyouts";
export const MECHANICS = MECHANIC_NAMES.split(" ") as Words<typeof MECHANIC_NAMES>[];

export const BALANCE = t.object({
  calendar: t.object({ month: TICKS, sampleEvery: TICKS, achievementsEvery: TICKS }),
  start: t.object({ pay: t.string(), ...amounts("cash tokens split morale opinion record") }),
  eras: table({
    name: t.string(),
    brings: t.string(),
    ...amounts("score subscribers"),
    gpu: t.object({ name: t.string(), price: POSITIVE, power: POSITIVE, upkeep: AMOUNT }),
  }),
  mechanics: t.object(amounts(MECHANIC_NAMES)),
  infrastructure: t.object(amounts("resale outageLeast outageMost repairMonths newsworthy")),
  sites: table({
    ...NAMED,
    era: ERA,
    outages: POSITIVE,
    ...amounts("slots build rent power halls"),
  }),
  redundancy: table({ name: t.string(), ...amounts("cover cost") }),
  training: t.object({
    dataUnit: POSITIVE,
    ...amounts("perCompute perData skillLeast skillMost mostTokens modelsKept"),
    ...amounts("safetyBase safetyPerLevel safetyLuck taxedAbove safetyTax"),
  }),
  sizes: table({
    ...NAMED,
    era: ERA,
    compute: POSITIVE,
    months: POSITIVE,
    ...amounts("tokens researchers"),
  }),
  tuning: t.object({
    share: POSITIVE,
    skillSafety: t.number(),
    ...amounts("most skillGain safetyGain"),
  }),
  market: t.object({
    churn: POSITIVE,
    fairPrice: POSITIVE,
    fairApiPrice: POSITIVE,
    ...amounts(
      "audience growth renewal content anger mood edgeMood priceMood moodSpeed edgeLeast edgeMost",
    ),
    ...amounts("mostPrice mostApiPrice apiUse usualReputation reputationPull"),
  }),
  openSource: t.object({ load: POSITIVE, ...amounts("revenue reach growth goodwill") }),
  compute: t.object({ subscribersPerUnit: POSITIVE, heavyScore: POSITIVE, apiLoad: AMOUNT }),
  policies: table({
    ...NAMED,
    note: t.string(),
    apiFirst: t.boolean(),
    ...amounts("stretch upset"),
  }),
  talent: t.object({
    idle: POSITIVE,
    ...amounts("salary salaryPerEra fee mostStaff keen"),
    ...amounts("morale moraleSpeed moraleFromReputation overwork upheaval"),
  }),
  departments: t.object({
    research: department(),
    engineering: department(),
    operations: department(),
    sales: department(),
  }),
  pay: table({ ...NAMED, cost: AMOUNT, morale: t.number() }),
  reputation: t.object({
    weights: t.object(amounts("record opinion employees regulators")),
    ...amounts("standing standingPerLevel standingPerEra complianceRate compliancePerEra"),
    ...amounts("recordGrace recordSpeed opinionSpeed opinionFromMood closedBelow"),
  }),
  incidents: t.object({ every: TICKS, ...amounts("safeAt chance record opinion leave fine") }),
  economy: t.object(amounts("graceMonths holdMonths holdReputation")),
  data: t.object(amounts("crawl perSubscriber")),
  datasets: table({ ...NAMED, era: ERA, opinion: t.number(), ...amounts("tokens price") }),
  race: t.object({
    milestones: table({ score: POSITIVE, months: AMOUNT }),
    ...amounts("goal timeLuck scoreLuck answerMonths awayNotice price subscribers researchers"),
  }),
  rivals: table({
    ...NAMED,
    style: t.string(),
    answer: t.string(),
    pace: POSITIVE,
    price: POSITIVE,
    apiPrice: POSITIVE,
    ...amounts("rush compliance"),
  }),
  rounds: table({
    name: t.string(),
    era: ERA,
    dilution: t.number({ minimum: 0, maximum: 1 }),
    ...amounts("revenue subscribers reputation"),
  }),
  valuation: t.object(amounts("revenue subscriber capability")),
});

function department() {
  const numbers = { staff: AMOUNT, span: POSITIVE, worst: POSITIVE };
  return t.object({ name: t.string(), does: t.string(), ...numbers });
}

export type Rules = Infer<typeof BALANCE>;
export type Size = Rules["sizes"][number];

/** The row of a table that has this id, or its first if a mod that added the row has gone. */
export function row<T extends { id: string }>(table: readonly T[], id: string): T {
  for (let i = 0; i < table.length; i++) if (table[i].id === id) return table[i];
  return table[0];
}

/** Likewise for a table whose rows go by number. */
export function nth<T>(table: readonly T[], index: number): T {
  return table[Math.min(index, table.length - 1)];
}
