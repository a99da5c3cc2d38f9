import { definePlugin, type Flaw, t } from "../plugin/mod.ts";
import { INSTRUMENTS, MOODS, type Music } from "../scene/music.ts";
import { readTune } from "./notation.ts";

const PHRASE = t.string({ maxLength: 16_000 });

const VOICE = t.object({
  instrument: t.enum(INSTRUMENTS, { default: "piano" }),
  notes: t.union([PHRASE, t.list(PHRASE, { maxItems: 256 })], {
    description: "Bars such as `C4 - E4 G4 | C4+E4+G4`, or a list of such phrases.",
  }),
  transpose: t.integer({ default: 0, minimum: -48, maximum: 48, description: "In semitones." }),
  gain: t.number({ default: 0.7, minimum: 0, maximum: 1 }),
  pan: t.number({ default: 0, minimum: -1, maximum: 1, description: "From left to right." }),
});

const MUSIC = t.object({
  voices: t.optional(t.list(VOICE, {
    minItems: 1,
    maxItems: 8,
    description: "Written notes. A shorter voice repeats until the longest ends.",
  })),
  mood: t.optional(t.enum(MOODS, { description: "Generated music, which never ends." })),
  file: t.optional(t.asset({ description: "An MP3, Ogg or WAV file." })),
  strudel: t.optional(t.string({
    maxLength: 16_000,
    description: "A Strudel pattern, for players who have that add-on.",
  })),
  fallback: t.optional(t.enum(MOODS, { description: "Generated when no other part can play." })),
  tempo: t.optional(t.number({
    minimum: 20,
    maximum: 300,
    description: "Beats a minute: 100 for voices, and a mood's own for a mood alone.",
  })),
  beats: t.integer({ default: 4, minimum: 1, maximum: 16, description: "In a bar of voices." }),
  loop: t.boolean({ default: true, description: "Whether voices and a file begin again." }),
  gain: t.number({ default: 1, minimum: 0, maximum: 1 }),
});

function checkMusic(music: Music): Flaw[] {
  const { voices, mood, file, strudel } = music;
  if (!voices && !mood && !file && !strudel) {
    return [{ path: [], message: "expected at least one of voices, mood, file and strudel" }];
  }
  if (file && !/\.(mp3|og[ga]|opus|wav)$/i.test(file)) {
    return [{ path: ["file"], message: `expected an MP3, Ogg or WAV file, found "${file}"` }];
  }
  return readTune(music).flaws;
}

export default definePlugin({
  id: "music",
  description: "Music, which the stage names and a viewer plays.",
  settings: {
    default: t.optional(t.ref("music", { description: "What plays where nothing else is named." })),
  },
  content: { music: { schema: MUSIC, check: (_, music) => checkMusic(music) } },
  stage: ({ settings }) => settings.default === undefined ? {} : { music: settings.default },
  queries: {
    tune: {
      description: "The notes of a piece's written voices, timed in beats and with MIDI pitches.",
      params: { id: t.ref("music") },
      result: t.object({
        tempo: t.number(),
        length: t.number(),
        tones: t.list(t.object({
          instrument: t.enum(INSTRUMENTS),
          at: t.number(),
          length: t.number(),
          pitch: t.integer(),
          gain: t.number(),
          pan: t.number(),
        })),
      }),
      run(ctx, { id }): unknown {
        const music = ctx.content("music", id) as unknown as Music;
        const { tune } = readTune(music);
        const text = music.voices?.flatMap(({ notes }) => notes).join("") ?? "";
        ctx.spend(text.length + 10 * tune.tones.length);
        return tune;
      },
    },
  },
});
