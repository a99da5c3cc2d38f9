import { deepEqual, equal, ok } from "node:assert/strict";
import { catchUp } from "../../bench/tycoon_play.ts";
import { eventsOf } from "../support/games.ts";
import {
  frontier,
  garage,
  near,
  now,
  order,
  rebalance,
  rules,
  trading,
  trained,
} from "./company.ts";

const grant = (world, ...ids) => ids.forEach((unlock) => world.call("unlock.grant", { unlock }));
const outlook = (world) => order(world, "outlook");
/** Eras that any company is in by its first ticks. */
const FREE_ERAS = { eras: rules.eras.map((era) => ({ ...era, score: 0, subscribers: 0 })) };

Deno.test("capability is 5·√compute + 10·log10(1 + tokens/10⁸) + the research bonus", () => {
  const world = garage({ start: { cash: 1e9, tokens: 9e8 } });
  grant(world, "scaling");
  // 4 units of compute, 9·10⁸ tokens and a bonus of 3.
  near(trained(world).capability, 10 + 10 + 3);
});

Deno.test("each of the five skills is the capability times its own random multiplier", () => {
  const { capability, skills } = trained(garage());
  deepEqual(Object.keys(skills), ["agents", "coding", "creative", "multimodal", "reasoning"]);
  const multipliers = Object.values(skills).map((skill) => skill / capability);
  equal(new Set(multipliers).size, 5);
  ok(multipliers.every((it) => it >= 0.8 && it <= 1.2));
});

Deno.test("safety is 30 + 15·safety research + up to 10 at random", () => {
  const lucks = [1, 2, 3, 4, 5, 6, 7, 8].map((seed) => {
    const world = garage({}, seed);
    if (seed % 2) grant(world, "red-teams");
    return trained(world).safety - (seed % 2 ? 45 : 30);
  });
  ok(lucks.every((luck) => luck >= 0 && luck <= 10), String(lucks));
  ok(Math.max(...lucks) - Math.min(...lucks) > 5);
});

Deno.test("safety above 60 costs 0.1 of a benchmark point for each point", () => {
  const scoreAt = (safetyBase) => {
    const world = garage({ training: { safetyBase, safetyLuck: 0 } });
    trained(world);
    return outlook(world).models[0].score;
  };
  equal(scoreAt(60), scoreAt(30));
  near(scoreAt(85), scoreAt(60) - 2.5);
});

Deno.test("regulatory standing is 50 + 8·safety research − 5·era", () => {
  equal(now(garage()).standing.regulators, 50);
  const world = garage(FREE_ERAS);
  world.step(4);
  grant(world, "red-teams", "charters");
  equal(now(world).standing.regulators, 50 + 16 - 15);
});

Deno.test("reputation weighs record, opinion, employees and regulators 30/30/20/20", () => {
  const world = garage({ start: { cash: 1e9, record: 10, opinion: 90, morale: 100 } });
  near(now(world).standing.reputation, 3 + 27 + 20 + 10);
  const { record, opinion, employees, regulators, reputation } = now(frontier()).standing;
  near(reputation, 0.3 * record + 0.3 * opinion + 0.2 * employees + 0.2 * regulators);
});

Deno.test("compliance costs capability·rate·(1 + 0.5·era)/100", () => {
  for (const [changes, factor] of [[{}, 1], [FREE_ERAS, 2.5]]) {
    const rivals = rules.rivals.map((rival) => ({ ...rival, compliance: 1 }));
    const world = trading({ ...changes, rivals, reputation: { complianceRate: 1000 } });
    const { costs } = now(world).firm;
    rebalance(world, { reputation: { complianceRate: 0 } });
    near(costs - now(world).firm.costs, now(world).market.live.capability * 10 * factor);
  }
});

Deno.test("under a safety of 40, incidents come in proportion to the shortfall, every 60 ticks", () => {
  const harmless = { chance: 0.02, record: 0, opinion: 0, fine: 0 };
  const at = (safetyBase) =>
    trading({
      training: { safetyBase, safetyLuck: 0 },
      incidents: harmless,
      economy: { holdReputation: 0 },
    });
  const rate = (safety) => {
    const world = at(safety);
    catchUp(world, 60 * 400);
    return order(world, "report").incidents / 400;
  };
  equal(rate(40), 0);
  near(rate(30), 0.2, 0.25);
  near(rate(10), 0.6, 0.12);
  const world = at(0);
  const ticks = eventsOf(world, () => world.step(300)).filter(({ type }) => type === "incident")
    .map(({ tick }) => tick);
  ok(ticks.length > 1 && ticks.every((tick) => tick % 60 === 0), String(ticks));
});

Deno.test("revenue is subscriptions plus API tokens, whose demand follows subscribers and price", () => {
  const world = trading();
  const { firm, market, race } = now(world);
  near(firm.revenue, market.subscribers * 20 + market.apiDemand * 8);
  near(market.apiDemand, market.subscribers * market.live.handy * (2 - 1 / race.apiPrice));
  order(world, "setApiPrice", { price: 4 });
  world.step();
  ok(now(world).market.apiDemand > 1.4 * market.apiDemand);
});

Deno.test("valuation follows revenue, subscribers and capability", () => {
  const { firm, market, lab } = now(
    trading({ valuation: { revenue: 10, subscriber: 100, capability: 1000 } }),
  );
  near(firm.valuation, 10 * firm.revenue + 100 * market.subscribers + 1000 * lab.best ** 2);
});

Deno.test("the thirteen systems run in their order, with achievements every 10 ticks", async () => {
  const { SYSTEMS } = await import("../../games/tycoon/mods/company/advance.ts");
  const names =
    "infrastructure models market compute talent research reputation economy data competitors eras valuation achievements";
  deepEqual(SYSTEMS.map(({ name }) => name), names.split(" "));
  const world = garage();
  order(world, "train", { size: "spark" });
  const events = eventsOf(world, () => world.step(80));
  const [ready, earned] = ["modelReady", "achievementEarn"].map((name) =>
    events.find(({ type }) => type === name)
  );
  equal(earned.tick, Math.ceil(ready.tick / 10) * 10);
  equal(Object.keys(world.content.all("achievement", {})).length, 15);
});
