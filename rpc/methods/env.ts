import { Batch } from "../../engine/env/batch.ts";
import type { Progress } from "../../engine/env/episode.ts";
import { trajectoryOf } from "../../engine/env/trajectory.ts";
import { Refusal } from "../../engine/plugin/refusal.ts";
import { t } from "../../engine/plugin/schema.ts";
import { renderFrame, renderText } from "../../engine/render/mod.ts";
import { readReplay } from "../../engine/save/playback.ts";
import type { Checkpoint, World } from "../../engine/sim/world.ts";
import { badParam } from "../errors.ts";
import { defineMethod, type Method, opaque } from "../method.ts";

const MAX_COUNT = 65_536;

/** By the world that each was opened on, so that a batch goes when that world does. */
const batches = new WeakMap<World, Batch>();
const progress = new WeakMap<Checkpoint, { batch: Batch; progress: Progress }>();

const INDEX = t.integer({ minimum: 0 });
const NAMES = t.list(t.string(), { minItems: 1 });
const STARTS = t.list(t.object({
  index: INDEX,
  seed: t.integer({ minimum: 0 }),
  options: t.optional(opaque("They go over those of the set.")),
}));
const RECORDS = {
  data: t.string({ description: "Base64: a record for each actor of each world." }),
  texts: t.optional(t.list(t.string(), { description: "The text observations, in that order." })),
};
const NAMED = { checkpoint: t.string({ description: "Free it with world.release." }) };
const COMMAND = { kind: "command", role: "author" } as const;
const QUERY = { kind: "query", role: "author" } as const;

function batchOf(world: World): Batch {
  const batch = batches.get(world);
  if (batch) return batch;
  throw new Refusal("This world is not an environment yet. Call env.open first.");
}

function recordsOf({ records, texts }: Batch): { data: string; texts?: string[] } {
  return { data: records.toBase64(), texts };
}

export const ENV_METHODS: Record<string, Method> = {
  "env.open": defineMethod({
    description: "Makes the world, and forks of it, an environment. Tells how to read its " +
      "records. Each has the reward as a little-endian 64-bit float, a byte each for " +
      "terminated, truncated, refused and success, and then the observations at their offsets.",
    ...COMMAND,
    params: {
      id: t.optional(t.string({ description: "Defaults to the only one, or to `default`." })),
      count: t.integer({ default: 1, minimum: 1, maximum: MAX_COUNT, description: "Of worlds." }),
      observe: t.optional(t.union([t.string(), NAMES])),
      actors: t.optional({ ...NAMES, description: "Those who act. Defaults to all." }),
      set: t.optional(t.string()),
      limit: t.optional(t.integer({ minimum: 1 })),
      frameSkip: t.optional(t.integer({ minimum: 1, maximum: 1000 })),
      mask: t.boolean({ default: false, description: "Put the action mask in every record." }),
      note: t.boolean({ default: false, description: "Note each step in the log." }),
    },
    result: t.object({
      id: t.string(),
      actors: NAMES,
      actions: NAMES,
      observe: t.union([t.string(), NAMES]),
      fields: t.list(t.object({
        name: t.string(),
        offset: INDEX,
        type: t.enum(["uint8", "float32", "choice", "text"]),
        shape: t.list(INDEX),
        low: t.list(t.number()),
        high: t.list(t.number()),
      })),
      maskOffset: t.optional(INDEX),
      recordBytes: INDEX,
    }),
    run({ world }, { count, ...choices }) {
      const batch = new Batch(world, count, choices);
      batches.set(world, batch);
      const { id, actors, declared, observe, fields, maskOffset, recordBytes } = batch.rules;
      return {
        id,
        actors,
        actions: declared.actions.map(({ name }) => name),
        observe,
        fields: fields.map(({ name, offset, space }) => ({ name, offset, ...space })),
        maskOffset,
        recordBytes,
      };
    },
  }),

  "env.reset": defineMethod({
    description: "Starts a new episode in some of the environment's worlds.",
    ...COMMAND,
    params: { starts: STARTS },
    result: t.object(RECORDS),
    run({ world }, { starts }) {
      const batch = batchOf(world);
      batch.reset(starts);
      return recordsOf(batch);
    },
  }),

  "env.step": defineMethod({
    description: "Takes an action for each actor of each world. A refused one is a step too.",
    ...COMMAND,
    params: {
      actions: t.list(INDEX),
      starts: t.optional({ ...STARTS, description: "Worlds to reset instead." }),
    },
    result: t.object(RECORDS),
    run({ world }, { actions, starts }) {
      const batch = batchOf(world);
      batch.step(actions, starts);
      return recordsOf(batch);
    },
  }),

  "env.masks": defineMethod({
    description: "Base64: a byte for each action of each record, 0 if it would be refused.",
    ...QUERY,
    result: t.string(),
    run: ({ world }) => batchOf(world).masks().toBase64(),
  }),

  "env.frames": defineMethod({
    description: "What the first actor sees in each world, as RGBA in base64.",
    ...QUERY,
    result: t.list(t.object({ width: INDEX, height: INDEX, data: t.string() })),
    run: ({ world }) =>
      batchOf(world).episodes.map((episode) => {
        const { actor } = episode.seats[0].at;
        const { width, height, pixels } = renderFrame(episode.enter(), { actor });
        return { width, height, data: pixels.toBase64() };
      }),
  }),

  "env.texts": defineMethod({
    description: "What the first actor sees in each world, as text.",
    ...QUERY,
    result: t.list(t.string()),
    run: ({ world }) =>
      batchOf(world).episodes
        .map((episode) => renderText(episode.enter(), { actor: episode.seats[0].at.actor })),
  }),

  "env.checkpoint": defineMethod({
    description: "Holds this moment of the first world's episode.",
    ...COMMAND,
    result: t.object(NAMED),
    run({ host: { worlds }, world, worldId }) {
      const batch = batchOf(world);
      const checkpoint = worlds.checkpoint(worldId);
      const moment = { batch, progress: batch.episodes[0].progress };
      progress.set(worlds.held(checkpoint).checkpoint, moment);
      return { checkpoint };
    },
  }),

  "env.restore": defineMethod({
    description: "Takes the first world's episode back to what env.checkpoint held.",
    ...COMMAND,
    params: NAMED,
    result: t.object(RECORDS),
    run({ host, world }, { checkpoint: id }) {
      const batch = batchOf(world);
      const { checkpoint } = host.worlds.held(id);
      const moment = progress.get(checkpoint);
      if (moment?.batch !== batch) throw badParam("checkpoint", "it is not this environment's");
      world.restore(checkpoint);
      batch.episodes[0].resume(moment.progress);
      return recordsOf(batch);
    },
  }),

  "env.trajectory": defineMethod({
    description: "A replay's actions, with the records of its start and of each step.",
    ...QUERY,
    params: { replay: t.json({ description: "What replay.get gave." }) },
    result: t.object({ ...RECORDS, actions: t.list(INDEX) }),
    run({ host, world }, { replay }) {
      const { rules, episodes } = batchOf(world);
      episodes[0].enter();
      const scratch = host.engine.createWorld({ log: false });
      const { records, texts, actions } = trajectoryOf(rules, scratch, readReplay(replay));
      return { data: records.toBase64(), texts, actions };
    },
  }),
};
