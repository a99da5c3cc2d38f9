import assert from "node:assert/strict";
import { TestClock } from "../test_clock.ts";
import { HeldKeys } from "./held_keys.ts";

function keyboard(answer: () => Promise<void> = () => Promise.resolve()) {
  const clock = new TestClock();
  const sent: string[] = [];
  const keys = new HeldKeys(({ method }) => {
    sent.push(`${method}@${clock.now()}`);
    return answer();
  }, clock);
  const control = (method: string, key: string, repeat?: number) => ({
    label: "",
    method,
    params: {},
    keys: [key],
    repeat,
  });
  keys.controls = {
    up: control("up", "KeyW", 0.1),
    right: control("right", "KeyD", 0.1),
    use: control("use", "Space"),
    jump: control("jump", "Space"),
  };
  return { clock, sent, keys };
}

Deno.test("a quick tap sends exactly one command", async () => {
  const { clock, sent, keys } = keyboard();
  keys.press("KeyW");
  await clock.pass(90);
  keys.release("KeyW");
  await clock.pass(500);
  assert.deepEqual(sent, ["up@0"]);
});

Deno.test("the newest held key wins, and the one before takes over on the beat", async () => {
  const { clock, sent, keys } = keyboard();
  keys.press("KeyW");
  await clock.pass(150);
  keys.press("KeyD");
  await clock.pass(130);
  keys.release("KeyD");
  await clock.pass(100);
  keys.releaseAll();
  await clock.pass(500);
  assert.deepEqual(sent, ["up@0", "up@100", "right@150", "right@250", "up@350"]);
});

Deno.test("a key without repeat sends all its controls once and does not stop a walk", async () => {
  const { clock, sent, keys } = keyboard();
  keys.press("KeyW");
  keys.press("Space");
  await clock.pass(210);
  assert.deepEqual(sent, ["up@0", "use@0", "jump@0", "up@100", "up@200"]);
});

Deno.test("repeats wait for an answer and do not make up for lost time", async () => {
  const { promise, resolve } = Promise.withResolvers<void>();
  const { clock, sent, keys } = keyboard(() => promise);
  keys.press("KeyW");
  await clock.pass(1000);
  resolve();
  await clock.pass(150);
  assert.deepEqual(sent, ["up@0", "up@1001", "up@1101"]);
});

Deno.test("with a lead, a held key keeps its pace while that many answers are outstanding", async () => {
  const { clock, sent, keys } = keyboard(() => new Promise(() => {}));
  keys.lead = 2;
  keys.press("KeyW");
  await clock.pass(1000);
  assert.deepEqual(sent, ["up@0", "up@100", "up@200"]);
});
