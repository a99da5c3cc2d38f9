import assert from "node:assert/strict";
import { TestClock } from "../test_clock.ts";
import { type Notice, readingTime, Toasts } from "./toasts.ts";

const message = (text: string): Notice => ({ kind: "message", text });

function board() {
  const clock = new TestClock();
  let shown = "";
  const toasts = new Toasts((all) => shown = all.map(({ text }) => text).join(" "), clock);
  return { clock, toasts, shown: () => shown };
}

Deno.test("a repeated message stays longer and does not stack", async () => {
  const { clock, toasts, shown } = board();
  for (let i = 0; i < 2; i++) {
    toasts.add(message("hello"));
    await clock.pass(readingTime(message("hello")) - 1);
    assert.equal(shown(), "hello");
  }
  await clock.pass(1);
  assert.equal(shown(), "");
});

Deno.test("messages in a burst wait their turn, but the latest refusal shows at once", async () => {
  const { clock, toasts, shown } = board();
  for (const text of "abcdef") toasts.add(message(text));
  for (const text of ["old", "new"]) toasts.add({ kind: "refusal", text });
  assert.equal(shown(), "a b c d new");
  await clock.pass(readingTime(message("a")));
  assert.equal(shown(), "e f");
});
