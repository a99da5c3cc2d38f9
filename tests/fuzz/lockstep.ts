/** What a relay and its clients say to each other. */
import { deepEqual, doesNotMatch } from "node:assert/strict";
import { MatchClient } from "../../rpc/lockstep/client.ts";
import { counting, Table } from "../lockstep/table.ts";
import { Dice, mutateJson } from "./mutation.ts";
import { UNCLEAR } from "./verdict.ts";

/** A short match of three, in which one message in eight that passes one `end` of Eve's is changed. */
async function play(engine, end, seed) {
  using table = new Table(engine);
  const dice = new Dice(seed);
  const honest = [await table.join("ann"), await table.join("bob")];
  const tamper = (message) => dice.below(8) === 0 ? mutateJson(dice, message) : message;
  table.rigs.eve = (wire) => wire[end].tamper = tamper;
  let eve, farewell;
  MatchClient.join(engine.bundle, () => table.dial("eve"))
    .then((client) => eve = client, (error) => farewell = error.message);
  for (let turn = 0; turn < 35; turn++) {
    for (const client of [eve, honest[0]]) {
      client?.submit("count.add", { n: 1, note: [turn] }).catch(() => {});
    }
    await table.beat();
  }
  farewell ??= eve?.condition.match.farewell;
  eve?.leave();
  table.wires.eve[end].tamper = (message) => message;
  doesNotMatch(farewell ?? "", UNCLEAR);
  const [first, second] = await table.finish();
  deepEqual([second, honest.map((it) => it.isClosed)], [first, [false, false]]);
}

async function tampering(end) {
  const engine = await counting();
  return { make: (dice) => dice.below(2 ** 31), run: (seed) => play(engine, end, seed) };
}

export const toRelay = () => tampering("near");
export const fromRelay = () => tampering("far");
