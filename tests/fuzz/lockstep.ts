/** What a relay and its clients say to each other. */
import { deepEqual } from "node:assert/strict";
import { counting, Table } from "../lockstep/table.ts";
import { Dice, mutateJson } from "./mutation.ts";
import { UNCLEAR } from "./verdict.ts";

/** A short match of three, in which one message in five that passes one `end` of Eve's is changed. */
async function play(engine, end, seed) {
  using table = new Table(engine);
  const dice = new Dice(seed);
  const honest = [await table.join("ann"), await table.join("bob")];
  const eve = await table.join("eve");
  table.wires.eve[end].tamper = (message) =>
    dice.below(5) === 0 ? mutateJson(dice, message) : message;
  for (let turn = 0; turn < 25; turn++) {
    for (const client of [eve, honest[0]]) {
      client.submit("count.add", { n: 1, note: [turn] }).catch(() => {});
    }
    await table.beat();
  }
  if (eve.isClosed && !honest[0].isClosed) checkFarewell(eve.condition.match.farewell);
  eve.leave();
  const [first, second] = await table.finish();
  deepEqual([second, honest.map((it) => it.isClosed)], [first, [false, false]]);
}

function checkFarewell(farewell) {
  if (UNCLEAR.test(farewell)) throw new Error(farewell);
}

async function tampering(end) {
  const engine = await counting();
  return { make: (dice) => dice.below(2 ** 31), run: (seed) => play(engine, end, seed) };
}

export const toRelay = () => tampering("near");
export const fromRelay = () => tampering("far");
