import { deepEqual, equal, ok } from "node:assert/strict";
import { catchUp, reportOf } from "../../bench/tycoon_play.ts";
import { frontier, garage, near, now, order, rules, trading } from "./company.ts";

const FIGURES = ["cash", "subscribers", "revenue", "reputation", "valuation", "tokens"];
const SEEDS = [1, 2, 3, 4, 5, 6];

/** The mean gain in cash and tokens, and the mean of the other figures, after some time away. */
function meanOutcome(start, stride, ticks) {
  const reports = SEEDS.map((seed) => {
    const world = start.fork(seed);
    // A debt of one tick is paid in a stride of one tick.
    for (let paid = 0; paid < ticks; paid += stride) catchUp(world, stride);
    return reportOf(world);
  });
  ok(reports.every(({ age }) => age === reportOf(start).age + ticks));
  return FIGURES.map((name) =>
    reports.reduce((sum, report) => sum + report[name], 0) / SEEDS.length -
    (["cash", "tokens"].includes(name) ? reportOf(start)[name] : 0)
  );
}

Deno.test("strides of 60 ticks come within 2% of single ticks, in the mean over seeds", () => {
  const start = frontier();
  const [long, short] = [60, 1].map((stride) => meanOutcome(start, stride, 1200));
  long.forEach((figure, i) => near(figure, short[i], 0.02));
});

Deno.test("away time works at 80%", () => {
  const world = garage();
  order(world, "research", { project: "red-teams" });
  const [away, present] = [world.fork(), world.fork()];
  catchUp(away, 60);
  present.step(60);
  near(now(away).lab.project.done, 0.8 * now(present).lab.project.done, 0.01);
  near(
    now(away).firm.cash - now(world).firm.cash,
    0.8 * (now(present).firm.cash - now(world).firm.cash),
  );
});

Deno.test("in an absence the rivals work until one is ahead, and no further", () => {
  const world = trading();
  const before = now(world).race;
  ok(before.player > before.lead);
  catchUp(world, 60);
  near(now(world).race.clock, before.clock + 48);
  catchUp(world, 3000);
  const { race } = now(world);
  ok(race.lead > race.player && race.lead < 40, `the lead is ${race.lead}`);
  catchUp(world, 3000);
  deepEqual(now(world).race, race);
});

Deno.test("whoever leads on leaving comes back with months in which to finish the race", () => {
  const milestones = [{ score: 1, months: 0 }, { score: rules.race.goal, months: 60 }];
  const world = trading({ race: { milestones } });
  catchUp(world, 9000);
  const soonest = Math.min(...world.state("company").rivals.map((it) => it.launchesAt));
  near(soonest - now(world).race.clock, 60 * rules.race.awayNotice);
  equal(world.status().outcome, null);
});

Deno.test("a company that is running out of cash is put on hold, and is still there on return", () => {
  const world = garage({ start: { cash: 3e6 } });
  catchUp(world, 6000);
  const { cash, costs, age } = now(world).firm;
  ok(age > 0 && age < 6000 && cash > 5 * costs);
  world.step();
  deepEqual([world.status().outcome, now(world).firm.age], [null, age + 1]);
});

Deno.test("the state stops growing once the histories are full", () => {
  const world = trading();
  const size = () => JSON.stringify(world.snapshot()).length;
  catchUp(world, 66_000);
  const full = size();
  catchUp(world, 30_000);
  equal(world.call("history.get", { history: "cash" }).length, 1000);
  equal(world.call("history.get", { history: "subscribers" }).length, 500);
  ok(size() < 1.03 * full && full < 150_000, `${full}, then ${size()}`);
});
