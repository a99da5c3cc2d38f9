import { deepEqual, equal, throws } from "node:assert/strict";
import { farm } from "../../tests/support/games.ts";

const world = await farm();
const event = { count: 3, item: "egg", spot: { x: 2 } };
const value = (expression) => world.call("rule.eval", { expression, event });

Deno.test("expressions read queries and the event, with the usual precedence", () => {
  const cases = {
    "1 + 2 * 3 - 4 / 2": 5,
    "-event.count % 2": -1,
    'time.now.season == "spring" and item.count("gold") >= 60': true,
    'not crop.inSeason("melon") or 1 / 0': true,
    "false or true and false": false,
    'time.now().season in ["summer", "autumn"]': false,
    'event.item + " × " + event.count': "egg × 3",
    "item.count(event.item) == 0 ? max(event.spot.x, 1) : 9": 2,
    "event.missing.deeper == null": true,
    "event.constructor": null,
    '"1" == 1': false,
    "item.list[0].item": "hoe",
    "actor + tick": "player0",
  };
  for (const [text, expected] of Object.entries(cases)) equal(value(text), expected, text);
});

Deno.test("a mistaken expression says what is wrong and what was meant", () => {
  const cases = {
    "time.nwo.day": /unknown query "time.nwo". Did you mean "time.now"/,
    "time.now.seasn": /unknown field "seasn". Did you mean "season"/,
    'item.count("turnp")': /unknown item "turnp". Did you mean "turnip"/,
    'time.now.season in ["spring", "fall"]': /unknown season "fall"/,
    "item.count()": /expected item.count\(item\), found 0 arguments/,
    "time.sleep()": /is a command/,
    "time.now.season == spring": /unknown name "spring".*text in quotes/,
    "1 === 1": /unknown operator ===. Did you mean "=="/,
    "tick = 1": /cannot read/,
    "not tick == 1": /write not \(a == b\)/,
    "1 2": /expected one expression/,
    "": /expected one expression/,
    "event.item < 3": /expected a finite number, found "egg"/,
    "1 / 0": /expected a finite number, found Infinity/,
    ["(".repeat(5000)]: /at most 1000 characters/,
  };
  for (const [text, expected] of Object.entries(cases)) throws(() => value(text), expected, text);
});

Deno.test("effects work out = params, and happen all together or not at all", async () => {
  const world = await farm();
  const give = { "item.give": { item: "=event.item", count: "=event.count * 2" } };
  world.call("rule.run", { effects: [give], event });
  const tooDear = { "item.take": { item: "gold", count: 1000 } };
  throws(() => world.call("rule.run", { effects: [give, tooDear], event }), /Not enough gold/);
  equal(world.call("item.count", { item: "egg" }), 6);
});

Deno.test("text from an event is never run as an expression", async () => {
  const world = await farm();
  const texts = [];
  world.subscribe((events) => texts.push(...events.map(({ data }) => data.text)));
  const effects = [{ "message.show": { text: "=event.text" } }];
  world.call("rule.run", { effects, event: { text: "=1 + 1" } });
  deepEqual(texts, ["=1 + 1"]);
});
