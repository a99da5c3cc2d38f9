/** Companies to test with. */
import { ok } from "node:assert/strict";
import { lateGame, tycoonEngine } from "../../bench/tycoon_play.ts";

export const engine = await tycoonEngine(true);
export const rules = engine.createWorld().content.all("company:balance", {})["company:rules"];

export const now = (world) => world.state("company").now;
export const order = (world, command, params) => world.call(`company.${command}`, params);

export function near(found, expected, share = 1e-9) {
  ok(
    Math.abs(found - expected) <= share * Math.abs(expected),
    `expected ${expected}, found ${found}`,
  );
}

/** Changes some fields of the balance's sections, or replaces a whole table. */
export function rebalance(world, changes) {
  const next = structuredClone(world.content.all("company:balance", {})["company:rules"]);
  for (const [section, fields] of Object.entries(changes)) {
    next[section] = Array.isArray(fields) ? fields : { ...next[section], ...fields };
  }
  world.put("company:balance", "company:rules", next);
}

/** A rich new company with 60 GPUs that never fail, in which every mechanic is open. */
export function garage(changes = {}, seed = 1) {
  const world = engine.createWorld({ seed });
  rebalance(world, {
    start: { cash: 1e9 },
    sites: rules.sites.map((site) => ({ ...site, outages: 0.000001 })),
    mechanics: Object.fromEntries(Object.keys(rules.mechanics).map((name) => [name, 0])),
    incidents: { chance: 0 },
    ...changes,
  });
  order(world, "found");
  order(world, "buyGpus", { site: "garage", count: 60 });
  return world;
}

export function finishRun(world) {
  while (now(world).lab.run) world.step(5);
  return world.state("company").models.at(-1);
}

export function trained(world, size = "spark") {
  order(world, "train", { size });
  return finishRun(world);
}

/** Such a company, once its first model has been on sale for a month. */
export function trading(changes, seed) {
  const world = garage(changes, seed);
  order(world, "deploy", { model: trained(world).id });
  world.step(60);
  return world;
}

let late;

/** A company that play has brought to the last era. */
export const frontier = (seed) => (late ??= lateGame(engine)).fork(seed);
