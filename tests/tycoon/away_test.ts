import { deepEqual, equal, ok } from "node:assert/strict";
import { catchUp, reportOf } from "../../bench/tycoon_play.ts";
import { frontier, garage, near, now, order, trading } from "./company.ts";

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

Deno.test("away time works at 80%, and the rivals wait", () => {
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
  catchUp(away, 6000);
  deepEqual(away.state("company").rivals, world.state("company").rivals);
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
