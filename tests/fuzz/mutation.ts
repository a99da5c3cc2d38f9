/** Small seeded changes to texts and JSON values, which mostly keep their structure. */
import { roll, streamOf } from "../../engine/world/random.ts";

export class Dice {
  #draws = 0;

  constructor(private seed: number) {}

  below(count) {
    return Math.floor(roll(this.seed, streamOf("fuzz"), this.#draws++) * count);
  }

  pick(choices) {
    return choices[this.below(choices.length)];
  }
}

const NUMBERS = [
  0,
  1,
  -1,
  2,
  0.5,
  1e-9,
  255,
  1024,
  65_536,
  1e9,
  2 ** 31,
  2 ** 32,
  2 ** 53 - 1,
  1e308,
];
const WORDS = ["", "__proto__", "constructor", "toString", "length", "null", "$&", "{0}", "a:b"];
const MARKS = [..."\0\t\n\r \"'\\()[]{}.,;:|%+-/*!?#\u00a0\u2028\ufeff\u0301İß٣😀", "\ud83d"];
const SHAPES = [null, true, false, "", 0, [], {}, [[]], [null], { constructor: 1 }];

const tokensOf = (text) => text.match(/[\p{L}\d_]+|[^]/gu) ?? [];

/** `others` are texts of the same language, whose words and phrases are spliced in. */
export function mutateText(dice, text, others = [text]) {
  const tokens = tokensOf(text);
  for (let left = 1 + dice.below(3); left > 0; left--) {
    const at = dice.below(tokens.length + 1);
    const span = tokens.slice(at, at + 1 + dice.below(3)).join("");
    const foreign = tokensOf(dice.pick(others));
    dice.pick([
      () => tokens.splice(at, 1),
      () => tokens.splice(at),
      () => tokens.splice(at, 1, dice.pick(foreign)),
      () => tokens.splice(at, 1, dice.pick(foreign)),
      () => tokens.splice(at, 0, foreign.slice(dice.below(foreign.length)).join("")),
      () => tokens.splice(at, 1, span[dice.below(span.length)]),
      () => tokens.splice(at, dice.below(2), dice.pick(MARKS)),
      () => tokens.splice(at, 1, dice.pick(WORDS)),
      () => tokens.splice(at, 1, String(dice.pick(NUMBERS))),
      () => tokens.splice(at, 1, span.toUpperCase()),
      () => tokens.splice(at, 0, span.slice(0, 20).repeat(dice.pick([1, 2, 30, 300, 20_000]))),
    ])();
  }
  return tokens.join("");
}

/** Every `[holder, key]` in a value. A long list gives a few, so as not to crowd out the rest. */
function slotsOf(dice, holder, slots = []) {
  const keys = Object.keys(holder);
  const isLong = Array.isArray(holder) && keys.length > 8;
  for (const key of isLong ? [0, 1, 2, 3].map(() => dice.pick(keys)) : keys) {
    slots.push([holder, key]);
    if (typeof holder[key] === "object" && holder[key]) slotsOf(dice, holder[key], slots);
  }
  return slots;
}

/** The slots under a part that is chosen level by level, so that small parts get their turn. */
function slotsNear(dice, root) {
  let holder = root;
  for (let levels = dice.below(6); levels > 0; levels--) {
    const parts = Object.values(holder).filter((it) =>
      Object.keys(it instanceof Object ? it : {})[0]
    );
    holder = dice.pick(parts) ?? holder;
  }
  return slotsOf(dice, holder);
}

function alike(dice, value, texts) {
  if (typeof value === "string") {
    return dice.pick([dice.pick(WORDS), dice.pick(texts), mutateText(dice, value, texts)]);
  }
  if (typeof value === "number") return dice.pick([value + 1, -value, ...NUMBERS]);
  if (typeof value === "boolean") return !value;
  if (!Array.isArray(value)) return dice.pick(SHAPES);
  const copies = JSON.stringify(value).length < 200 ? dice.pick([2, 50, 2000]) : 2;
  return dice.pick([value.toReversed(), value.slice(1), Array(copies).fill(value).flat()]);
}

const copyOf = (value) => JSON.parse(JSON.stringify(value));

export function mutateJson(dice, value) {
  const root = [copyOf(value)];
  for (let left = dice.pick([1, 1, 2, 3]); left > 0; left--) {
    const slots = slotsOf(dice, root);
    const texts = ["", ...slots.map(([at, key]) => at[key]).filter((it) => typeof it === "string")];
    const [holder, key] = dice.pick(slotsNear(dice, root));
    const [donor, donorKey] = dice.pick(slots);
    // Assignment would take "__proto__" for the prototype, where JSON.parse takes it for a key.
    const set = (key, value) =>
      Object.defineProperty(holder, key, {
        value: copyOf(value),
        enumerable: true,
        writable: true,
        configurable: true,
      });
    const isList = Array.isArray(holder);
    const tweak = () => set(key, alike(dice, holder[key], texts));
    dice.pick([
      ...Array(6).fill(tweak),
      () => set(key, dice.pick(SHAPES)),
      () => set(key, donor[donorKey]),
      () => set(isList ? holder.length : dice.pick([...WORDS, donorKey]), donor[donorKey]),
      () => holder === root ? tweak() : isList ? holder.splice(key, 1) : delete holder[key],
      () => set(key, JSON.parse("[".repeat(60) + "]".repeat(60))),
    ])();
  }
  return root[0];
}
