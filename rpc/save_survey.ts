import { Refusal } from "../engine/plugin/refusal.ts";
import { type Infer, type Shape, t } from "../engine/plugin/schema.ts";
import { usingStored } from "../engine/save/format.ts";
import type { World } from "../engine/sim/world.ts";
import type { Call, Slices } from "./method.ts";

const STANDING = {
  seconds: t.number({ description: "Of game time." }),
  progress: t.string({ description: "What `theme.progress` gives." }),
  outcome: t.union([t.enum(["won", "lost"]), t.null()]),
};

export const SURVEY = t.object({
  world: t.object({
    ...STANDING,
    played: t.boolean({ description: "Whether anything has happened in it." }),
    kept: t.boolean({ description: "Whether one of `slots` holds it just as it is." }),
    autosaved: t.boolean(),
  }),
  slots: t.list(
    t.object({
      slot: t.string(),
      written: t.optional(t.number({ description: "Milliseconds since 1970." })),
      standing: t.optional(t.object(STANDING)),
      problem: t.optional(t.string({ description: "Why it cannot be loaded." })),
    }),
    { description: "Newest first, without the one that the world is autosaved in." },
  ),
});

export type Survey = Infer<typeof SURVEY>;

export function* survey({ host, session, world, actor }: Call): Slices<Survey> {
  const standingOf = (it: World): Shape<typeof STANDING> => ({
    seconds: it.tick / (it.bundle.game.tickRate || Infinity),
    progress: it.translated(String(it.call("theme.progress", {}, actor)), session.language),
    outcome: it.status(actor).outcome,
  });
  const { saves, autosaveSlot } = host;
  const slots: Survey["slots"][number][] = [];
  const hashes = new Set<string>();
  for (const slot of saves.list().filter((slot) => slot !== autosaveSlot)) {
    const written = saves.writtenAt(slot);
    try {
      const saved = world.fork();
      saved.load(saves.read(slot));
      hashes.add(saved.hash());
      slots.push({ slot, written, standing: usingStored(() => standingOf(saved)) });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      slots.push({ slot, written, problem: error.reason });
    }
    yield;
  }
  const { history } = world.checkpoint();
  return {
    world: {
      ...standingOf(world),
      played: world.tick > 0 || !history?.isAtSeed,
      kept: hashes.has(world.hash()),
      autosaved: autosaveSlot !== undefined,
    },
    slots: slots.sort((a, b) => (b.written ?? 0) - (a.written ?? 0)),
  };
}
