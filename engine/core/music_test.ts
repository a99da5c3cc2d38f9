import { deepEqual, equal, match } from "node:assert/strict";
import { folderOf } from "../../mod.ts";
import { loadErrors, mod, worldWith } from "../../tests/support/games.ts";

const gameWith = (music, plugins = {}) =>
  folderOf("hall", {
    "game.yaml": JSON.stringify({ id: "hall", title: "Hall", plugins }),
    "content/music.yaml": typeof music === "string" ? music : JSON.stringify({ music }),
  });

async function tonesOf(piece) {
  const world = await worldWith({ game: gameWith({ piece }) });
  return world.call("music.tune", { id: "piece" }).tones;
}

const timed = (tones) => tones.map(({ at, length, pitch }) => [at, length, pitch]);

Deno.test("a bar is shared evenly among its steps, which may be held, rested, split and stacked", async () => {
  const notes = "C4 - [F#4 Bb4] . | A4+C5 | - G2 | %";
  deepEqual(timed(await tonesOf({ voices: [{ notes }] })), [
    [0, 2, 60],
    [2, 0.5, 66],
    [2.5, 0.5, 70],
    [4, 6, 69],
    [4, 6, 72],
    [10, 4, 43],
    [14, 2, 43],
  ]);
});

Deno.test("a shorter voice repeats, and a voice may be transposed, stressed or drummed", async () => {
  const tones = await tonesOf({
    beats: 3,
    voices: [
      { notes: ["C4!", "D4?"], transpose: -12, gain: 1 },
      { instrument: "drums", notes: "k . snare", gain: 1 },
    ],
  });
  deepEqual(tones.map(({ at, pitch, gain }) => [at, pitch, gain]), [
    [0, 48, 1.35],
    [0, 36, 1],
    [2, 38, 1],
    [3, 50, 0.55],
    [3, 36, 1],
    [5, 38, 1],
  ]);
});

Deno.test("letter case, line ends and stray bar lines make no difference to notes", async () => {
  deepEqual(
    await tonesOf({ voices: [{ notes: "| c4  bb3 |\r\n\r\n\tE4\r\nb3 ||" }] }),
    await tonesOf({ voices: [{ notes: "C4 Bb3 | E4 | B3" }] }),
  );
});

Deno.test("each slip in written music is reported with its line and bar", async () => {
  const slips = {
    "C4 | H4": /bar 2: expected a note such as C4, F#3 or Bb5, found "H4"/,
    "C4 D4 E4": /bar 1: expected steps that fit 4 beats, such as 4 or 8, found 3/,
    "[C4 D4": /bar 1: expected \[ and \] in pairs/,
    "% | C4": /bar 1: expected a bar before %/,
    "C9": /bar 1: expected a note from A0 to C8/,
    "C4 | C4 | C4": /goes evenly into the longest voice's 4, found 3/,
    "|": /expected 1 to 256 bars, found 0/,
  };
  const errors = await loadErrors({
    game: gameWith(
      "music:\n" + Object.keys(slips).map((notes, i) =>
        `  p${i}: { voices: [{ notes: "${notes}" }, { notes: ". | . | . | ." }] }\n`
      ).join("") + "  empty: { gain: 1 }\n",
    ),
  });
  [...Object.values(slips), /expected at least one of voices, mood/].forEach((expected, i) => {
    match(errors.find((line) => line.includes(`music.yaml:${i + 2}:`)), expected);
  });
});

Deno.test("a piece with too many notes is refused", async () => {
  const voices = [{ notes: ".|".repeat(256) }, { notes: "C4 ".repeat(64) }];
  match((await loadErrors({ game: gameWith({ din: { voices } }) }))[0], /at most 10000 notes/);
});

Deno.test("the stage names the game's default, a mod's choice over that, and a variant of either", async () => {
  const calm = { mood: "calm" };
  const game = gameWith({ day: calm, "day-winter": calm }, { music: { default: "day" } });
  const playing = async (...mods) => (await worldWith({ game, mods })).scene().stage.music;
  equal(await playing(), "day");
  equal(await playing(mod("cold", `{ stage: () => ({ variant: "winter" }) }`)), "day-winter");
  const files = { "content/music.yaml": "music: { war: { mood: tense } }" };
  equal(await playing(mod("foes", `{ stage: () => ({ music: "war" }) }`, { files })), "foes:war");
});
