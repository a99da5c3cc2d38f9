import { equal, ok } from "node:assert/strict";
import { Later } from "./method.ts";
import { paced } from "./pacing.ts";

Deno.test("an actor's costly work waits once its credit is spent, and holds up nobody else", async () => {
  const host = {};
  let time = 0;
  performance.now = () => time;
  try {
    const toil = () => time += 380;
    equal(paced({ host, actor: "one" }, toil), 380);
    equal(paced({ host, actor: "one" }, toil), 760);
    const third = paced({ host, actor: "one" }, () => time);
    ok(third instanceof Later);
    equal(paced({ host, actor: "two" }, () => time), 760);
    time = 800;
    equal(await third.promise, 800);
  } finally {
    delete performance.now;
  }
});
