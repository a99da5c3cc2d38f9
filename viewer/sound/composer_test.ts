import { deepEqual, equal, notDeepEqual, ok } from "node:assert/strict";
import { MOODS } from "../../engine/scene/music.ts";
import { compose } from "./composer.ts";

const verses = (mood, seed, count) => compose(mood, seed).take(count).toArray();
const melodyOf = ({ tones }) => tones.filter(({ gain }) => gain === 0.7);
const bars = (notes, from, to) =>
  notes.filter(({ at }) => at >= 4 * from && at < 4 * to).map((
    { at, pitch },
  ) => [at - 4 * from, pitch]);

Deno.test("a seed always gives the same music, and another seed gives other music", () => {
  deepEqual(verses("calm", "town", 3), verses("calm", "town", 3));
  const themes = ["town", "tower", "wood", "cave"].map((seed) =>
    String(bars(melodyOf(verses("calm", seed, 1)[0]), 0, 4))
  );
  equal(new Set(themes).size, 4);
});

Deno.test("the theme comes back in every other verse, around a new bridge", () => {
  const [first, second, third] = verses("bright", "town", 3).map(melodyOf);
  deepEqual(bars(first, 12, 16), bars(first, 4, 8));
  deepEqual(bars(third, 0, 8), bars(first, 0, 8));
  notDeepEqual(bars(second, 0, 8), bars(first, 0, 8));
  notDeepEqual(bars(third, 8, 12), bars(first, 8, 12));
});

Deno.test("every mood keeps to the white keys, can be sung, and ends a verse on its key's note", () => {
  const tonics = { calm: 0, bright: 0, sad: 9, eerie: 11, tense: 4 };
  for (const mood of MOODS) {
    for (const verse of verses(mood, mood, 20)) {
      const pitched = verse.tones.filter(({ instrument }) => instrument !== "drums");
      ok(pitched.every(({ pitch }) => [0, 2, 4, 5, 7, 9, 11].includes(pitch % 12)), mood);
      ok(verse.tones.every(({ at, length }) => at + length <= verse.length), mood);
      const melody = melodyOf(verse).map(({ pitch }) => pitch);
      ok(Math.max(...melody) - Math.min(...melody) <= 19 && new Set(melody).size >= 3, mood);
      equal(melody.at(-1) % 12, tonics[mood], mood);
    }
  }
});
