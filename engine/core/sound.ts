import { definePlugin, t } from "../plugin/mod.ts";

const NOTE = t.object({
  wave: t.enum(["sine", "square", "sawtooth", "triangle", "noise"], { default: "square" }),
  frequency: t.number({ default: 440, minimum: 0, maximum: 20000, description: "In hertz." }),
  duration: t.number({ default: 0.1, minimum: 0.001, maximum: 10, description: "In seconds." }),
  gain: t.number({ default: 0.2, minimum: 0, maximum: 1 }),
  slide: t.number({ default: 0, description: "Hertz added over the duration." }),
});

export default definePlugin({
  id: "sound",
  description: "Sound cues.",
  content: {
    sound: {
      schema: t.object({
        notes: t.optional(t.list(NOTE, { minItems: 1, maxItems: 256 })),
        file: t.optional(t.asset()),
        gain: t.number({ default: 1, minimum: 0, maximum: 1 }),
      }),
      check: (_, { notes, file }) =>
        !notes === !file ? [{ path: [], message: "expected exactly one of notes and file" }] : [],
    },
  },
  events: { sound: { id: t.ref("sound") } },
  commands: {
    play: {
      description: "Plays a sound.",
      params: { id: t.ref("sound") },
      run: (ctx, { id }) => ctx.emit("sound", { id }),
    },
  },
});
