import { deepEqual, equal, match, ok } from "node:assert/strict";
import { INSTRUMENTS, MOODS } from "../../engine/scene/music.ts";
import { readTune } from "../../engine/core/notation.ts";
import { folderOf } from "../../mod.ts";
import { builtIn, worldWith } from "../support/games.ts";
import { decibels, recorderIn } from "./hearing.ts";

const toneFile = (name) => Deno.readFileSync(`${import.meta.dirname}/tones/${name}`).toBase64();

/** A WAV file that loops with no seam, which a compressed one need not. */
function steady(hertz) {
  const bytes = Uint8Array.fromBase64(toneFile("880.wav"));
  const samples = new Int16Array(bytes.buffer, 44);
  samples.forEach((_, i) => samples[i] = 2 ** 14 * Math.sin(2 * Math.PI * hertz * i / 16_000));
  return bytes.toBase64();
}
const [A440, E660] = [steady(440), steady(660)];

function written(tempo, ...parts) {
  const voices = parts.map((part) => ({ gain: 0.7, pan: 0, transpose: 0, ...part }));
  return { voices: readTune({ voices, tempo, beats: 4 }).tune };
}

const between = (value, low, high, what) => ok(value > low && value < high, `${what}: ${value}`);

/** Steps for a test that has a blank page to spare, since a browser is slow to start. */
export async function renderMusic(step, page) {
  const record = await recorderIn(page);

  await step(
    "every instrument plays the written pitch, about as loudly as the others",
    async () => {
      const names = INSTRUMENTS.filter((name) => name !== "drums");
      const tones = names.map((instrument, at) => (
        { instrument, at, length: 0.5, pitch: 57 + at, gain: 0.7, pan: 0 }
      ));
      const sound = await record(10, {
        0: { piece: { voices: { tempo: 60, length: 10, tones } } },
      });
      for (const { instrument, at, pitch } of tones) {
        const note = sound.during(at + 0.25, at + 0.5);
        equal(note.pitch, pitch, instrument);
        between(decibels(note.rms), -33, -20, instrument);
      }
    },
  );

  await step("a rhythm is struck on time, and loops with no gap unless told not to", async () => {
    const piece = written(120, { instrument: "drums", notes: "k . [s s] t" });
    const bar = [0.1, 1.1, 1.35, 1.6];
    deepEqual((await record(4, { 0: { piece } })).onsets, [...bar, 2.1, 3.1, 3.35, 3.6]);
    deepEqual((await record(4, { 0: { piece: { ...piece, loop: false } } })).onsets, bar);
  });

  await step("each mood, and the farm, is steadily audible and far from clipping", async () => {
    const game = folderOf("farm", {
      "game.yaml": "{ id: farm, title: Farm }",
      "content/music.yaml": builtIn("farm").read("content/music.yaml"),
    });
    const voices = (await worldWith({ game })).call("music.tune", { id: "valley" });
    for (const piece of [...MOODS.map((mood) => ({ mood })), { voices }]) {
      const sound = await record(3, { 0: { piece } });
      for (const at of [0, 1, 2]) {
        between(decibels(sound.during(at, at + 1).rms), -34, -19, piece.mood);
      }
      ok(sound.peak < 0.5, piece.mood);
    }
  });

  await step("the loudest piece that can be written does not clip", async () => {
    const din = { instrument: "piano", gain: 1, pan: -1, notes: "C3+C3+C3+C3+C3+C3! ".repeat(4) };
    const piece = { ...written(120, ...Array(8).fill(din)), file: A440 };
    between((await record(1, { 0: { piece } })).peak, 0.6, 1, "peak");
  });

  await step("MP3, Ogg and WAV files play, and go round", async () => {
    for (const name of ["440.mp3", "660.ogg", "880.wav"]) {
      const sound = await record(1, { 0: { piece: { file: toneFile(name) } } });
      const levels = [0.6, 0.7, 0.8].map((at) => sound.during(at, at + 0.05).at(parseInt(name)));
      between(Math.max(...levels), 0.25, 0.33, name);
    }
  });

  await step("a damaged file is reported, and the fallback plays", async () => {
    const sound = await record(2, { 0: { piece: { file: "AAAA", fallback: "calm" } } });
    match(sound.problems[0], /^tone cannot be played: /);
    ok(sound.during(1, 2).rms > 0.02);
  });

  await step("one piece fades into the next", async () => {
    const sound = await record(5, {
      0: { piece: { id: "old", file: A440 } },
      1: { piece: { id: "new", file: E660 } },
    });
    const levels = (at) => [440, 660].map((hertz) => sound.during(at, at + 0.1).at(hertz));
    const [before, during, after] = [0.65, 1.2, 4.4].map(levels);
    ok(before[0] > 0.25 && before[1] < 0.005, `${before}`);
    for (const level of during) between(level, 0.08, 0.22, "halfway");
    ok(after[0] < 0.005 && after[1] > 0.25, `${after}`);
  });

  await step("outputs combine, and one is switched off while the other plays on", async () => {
    const piece = { ...written(30, { instrument: "organ", notes: "C4 - G4 -" }), file: E660 };
    const sound = await record(5, { 0: { piece }, 1: { piece, outputs: ["voices"] } });
    const [both, one] = [sound.during(0.65, 0.8), sound.during(4.4, 4.6)];
    ok(both.at(660) > 0.25 && both.at(261.6) > 0.02);
    ok(one.at(660) < 0.005);
    equal(one.pitch, 67);
  });

  await step("music follows the master and music volumes, and not that of effects", async () => {
    const sound = await record(3, {
      0: { piece: { file: E660 } },
      1: { volumes: { master: 0.5, music: 0.5, effects: 0 } },
      2: { volumes: { master: 1, music: 0, effects: 1 } },
    });
    const [full, quarter, none] = [0.65, 1.65, 2.65].map((at) =>
      sound.during(at, at + 0.15).at(660)
    );
    between(quarter / full, 0.24, 0.26, "share");
    ok(none < 1e-4);
  });
}
