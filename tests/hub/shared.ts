/** The one hub that `hub_test.ts`'s cases share. Each makes its own accounts. */
import { equal, match } from "node:assert/strict";
import { testHub } from "../support/hub.ts";
import { race } from "./race.ts";

const AMPLE = { points: 100_000, duration: 60 };

export const served = await testHub([race], {
  proxies: 1,
  limits: { saveBytes: 5000, replayBytes: 6_000_000 },
  rates: {
    requests: AMPLE,
    passwords: AMPLE,
    submissions: AMPLE,
    guesses: { points: 5, duration: 600 },
  },
});
export const { as, guest, nobody, hub, clock } = served;

export async function refused(answer, status, reason = /./) {
  const { status: found, body } = await answer;
  equal(found, status, JSON.stringify(body));
  match(body.error, reason);
}

/** Changes some fields of an object until the end of a block. */
export function changing(target, fields) {
  const before = { ...target };
  Object.assign(target, fields);
  return { [Symbol.dispose]: () => Object.assign(target, before) };
}
