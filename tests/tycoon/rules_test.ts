import { deepEqual, equal, match, ok, throws } from "node:assert/strict";
import { eventsOf } from "../support/games.ts";
import {
  engine,
  finishRun,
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

const after = (world, ticks, command, params) => {
  const fork = world.fork();
  if (command) order(fork, command, params);
  fork.step(ticks);
  return now(fork);
};

Deno.test("nothing happens, and nothing can be done, until the company has a name", () => {
  const world = engine.createWorld();
  world.step(100);
  equal(now(world).firm.age, 0);
  throws(() => order(world, "train", { size: "spark" }), /Found a company first/);
  throws(() => order(world, "found", { name: "  " }), /Give the company a name/);
  order(world, "found", { name: " <b>Acme</b> " });
  equal(order(world, "report").name, "<b>Acme</b>");
  throws(() => order(world, "found"), /founded already/);
  throws(() => order(world, "train", { size: "huge" }), /no size "huge".*spark, ember/);
  throws(() => order(world, "hire", { department: "sales", count: 1 }), /Startup era/);
  throws(() => order(world, "buyGpus", { site: "garage", count: 61 }), /room for 60/);
});

Deno.test("GPUs fail and are repaired, and redundancy stands in for them at a price", () => {
  const world = garage({ sites: rules.sites.map((site) => ({ ...site, outages: 1 })) });
  while (world.state("company").sites[0].failed === 0) world.step();
  const { failed } = world.state("company").sites[0];
  const { power, upkeep } = now(world).fleet;
  near(power, 6 * (1 - failed));
  const covered = after(world, 0, "setRedundancy", { site: "garage", level: 2 }).fleet;
  near(covered.power, 6);
  near(covered.upkeep, upkeep * 1.2);
  while (world.state("company").sites[0].failed > 0) world.step();
  near(now(world).fleet.power, 6);
});

Deno.test("a run commits compute, tokens and researchers", () => {
  const world = trading();
  order(world, "research", { project: "red-teams" });
  const idle = after(world, 20);
  const busy = after(world, 20, "train", { size: "ember" });
  ok(busy.lab.tokens < idle.lab.tokens - 1.5e9);
  near(busy.lab.project.done, idle.lab.project.done / 3, 0.01);
  order(world, "train", { size: "ember" });
  throws(() => order(world, "dismiss", { department: "research", count: 2 }), /Too few/);
  order(world, "setSplit", { percent: 100 });
  deepEqual([now(world).fleet.training, now(world).fleet.overload], [now(world).fleet.power, 1]);
  order(world, "setSplit", { percent: 0 });
  equal(now(world).fleet.overload, 0);
});

Deno.test("a deployed model can be tuned for skill at the cost of safety, or for safety", () => {
  const world = trading();
  const { score, safety } = now(world).market.live;
  for (const aim of ["skill", "safety"]) {
    order(world, "tune", { model: 1, aim });
    finishRun(world);
  }
  near(now(world).market.live.score, score * (1 + rules.tuning.skillGain));
  near(now(world).market.live.safety, safety + rules.tuning.skillSafety + rules.tuning.safetyGain);
  throws(() => order(world, "tune", { model: 1, aim: "skill" }), /any further/);
});

Deno.test("the deployed model outlasts the limit on models kept", () => {
  const world = trading({ training: { modelsKept: 3 }, data: { crawl: 1e10 } });
  for (let i = 0; i < 4; i++) trained(world);
  const ids = world.state("company").models.map(({ id }) => id);
  deepEqual([ids.length, ids[0], ids[2]], [3, 1, 5]);
});

Deno.test("subscribers grow with quality, and churn when they are dissatisfied", () => {
  const world = trading();
  const better = world.fork();
  order(better, "deploy", { model: trained(better, "ember").id });
  world.step(better.tick - world.tick);
  ok(after(better, 180).market.subscribers > 1.5 * after(world, 180).market.subscribers);
  const starved = after(world, 180, "sellGpus", { site: "garage", count: 60 }).market;
  ok(starved.satisfaction < 20 && starved.subscribers < 0.7 * now(world).market.subscribers);
});

Deno.test("the overload policy decides who is served", () => {
  const world = trading();
  order(world, "sellGpus", { site: "garage", count: 53 });
  const [queue, degrade, enterprise] = ["queue", "degrade", "enterprise"]
    .map((policy) => after(world, 0, "setPolicy", { policy }).fleet);
  ok(queue.served < 0.7 && queue.served === queue.apiServed);
  near(degrade.served, queue.served * 1.35);
  ok(enterprise.apiServed === 1 && enterprise.served < queue.served);
});

Deno.test("open-sourcing trades revenue for growth and goodwill", () => {
  const world = trading();
  const [closed, open] = [after(world, 300), after(world, 300, "openSource", { model: 1 })];
  ok(open.firm.revenue < closed.firm.revenue);
  ok(open.market.subscribers > 1.3 * closed.market.subscribers);
  ok(open.standing.opinion > closed.standing.opinion + 5);
});

Deno.test("pay moves morale, and morale the pace of research", () => {
  const world = garage();
  order(world, "research", { project: "red-teams" });
  const [lean, generous] = ["lean", "generous"].map((pay) => after(world, 100, "setPay", { pay }));
  ok(generous.staff.research.morale > lean.staff.research.morale + 10);
  ok(generous.lab.project.done > 1.05 * lean.lab.project.done);
});

Deno.test("research follows the tree, and a project set aside keeps its progress", () => {
  const world = garage();
  throws(() => order(world, "research", { project: "attention" }));
  order(world, "research", { project: "scaling" });
  world.step(30);
  const { done } = now(world).lab.project;
  for (const project of ["kernels", "scaling"]) order(world, "research", { project });
  equal(now(world).lab.project.done, done);
  world.step(40);
  deepEqual([now(world).lab.project, now(world).perks.capability], [null, 3]);
});

Deno.test("data is bought, and made by subscribers", () => {
  const world = trading();
  const { lab } = now(world);
  ok(after(world, 60).lab.tokens > lab.tokens + 1.5 * rules.data.crawl);
  const late = frontier();
  const scraped = after(late, 0, "buyData", { dataset: "scrape" });
  near(scraped.lab.tokens, now(late).lab.tokens + 3e11);
  ok(scraped.standing.opinion < now(late).standing.opinion);
});

Deno.test("a round needs revenue, subscribers and reputation, and dilutes the founder", () => {
  const world = trading();
  const gated = (gate) => {
    const open = { revenue: 0, subscribers: 0, reputation: 0 };
    rebalance(world, { rounds: rules.rounds.map((round) => ({ ...round, ...open, ...gate })) });
    order(world, "raise");
  };
  throws(() => gated({ revenue: 1e9 }), /revenue of \$1B/);
  throws(() => gated({ subscribers: 1e6 }), /1M subscribers/);
  throws(() => gated({ reputation: 99 }), /reputation of 99/);
  const { cash, valuation } = now(world).firm;
  gated({});
  near(now(world).firm.cash, cash + 0.2 * valuation);
  near(now(world).firm.equity, 0.8);
  equal(rules.rounds.length, 6);
});

Deno.test("rivals answer a player who pulls ahead, each in its own way", () => {
  const world = garage();
  const model = trained(world, "ember").id;
  const wait = () => world.state("company").rivals.find(({ id }) => id === "zoomlark").launchesAt;
  const before = wait();
  order(world, "deploy", { model });
  equal(eventsOf(world, () => world.step()).filter(({ type }) => type === "rivalAnswer").length, 4);
  const { compliance, price, apiPrice } = now(world).race;
  ok(wait() < before && compliance > 1 && price < 1 && apiPrice < 1);
  equal(after(world, 301).race.price, 1);
});

Deno.test("a rival can be bought in the last era, which takes it out of the race", () => {
  throws(
    () => order(trading({ mechanics: {} }), "buyRival", { rival: "zoomlark" }),
    /Frontier era/,
  );
  const world = frontier();
  order(world, "credit", { cash: 1e10 });
  const { subscribers } = now(world).market;
  for (const { id } of rules.rivals) order(world, "buyRival", { rival: id });
  ok(now(world).market.subscribers > subscribers);
  equal(after(world, 1200).race.lead, 1);
});

Deno.test("a company is lost to bankruptcy, to the regulators or to a rival, and the ending says which", () => {
  const ending = (world, ticks) => {
    world.step(ticks);
    equal(world.status().outcome, "lost");
    throws(() => order(world, "raise"), /game is over/);
    return world.scene().ending.title;
  };
  const broke = garage({ start: { cash: 900_000 } });
  broke.step(179);
  equal(broke.status().outcome, null);
  equal(ending(broke, 1), "Bankrupt");
  match(ending(garage({ start: { cash: 1e9, record: 0, opinion: 0 } }), 1), /regulators/);
  match(ending(garage({ race: { goal: 25 } }), 800), /Beaten/);
});

Deno.test("a price that is held for a moment brings no more from investors", () => {
  const tricks = {
    subscription: (world) => order(world, "setPrice", { price: 39 }),
    api: (world) => order(world, "setApiPrice", { price: 15 }),
  };
  for (const [name, trick] of Object.entries(tricks)) {
    for (const ticks of [0, 1, 20]) {
      const [honest, sly] = [frontier(), frontier()];
      trick(sly);
      if (ticks > 0) { for (const world of [honest, sly]) world.step(ticks); }
      ok(now(sly).firm.valuation <= now(honest).firm.valuation, `${name} after ${ticks}`);
    }
  }
});

Deno.test("subscribers come to pay a higher price over months, and a lower one at once", () => {
  const world = trading();
  order(world, "setPrice", { price: 24 });
  equal(now(world).market.billed, 20);
  world.step(600);
  near(now(world).market.billed, 24, 0.01);
  order(world, "setPrice", { price: 10 });
  equal(now(world).market.billed, 10);
});

Deno.test("the clock cannot be started before the founding", () => {
  throws(() => engine.createWorld().call("speed.set", { speed: 5 }), /Found a company first/);
});
