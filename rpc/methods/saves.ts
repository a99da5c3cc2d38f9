import { t } from "../../engine/plugin/schema.ts";
import type { Host } from "../host.ts";
import { MAX_SAVE_BYTES } from "../limits.ts";
import { awaited, defineMethod, type Method, NO_RESULT, Sliced } from "../method.ts";
import { SURVEY, survey } from "../save_survey.ts";
import { Steering } from "../steering.ts";

const SLOT = { slot: t.string({ description: "Up to 64 letters, digits, - and _." }) };

export const SAVE_METHODS: Record<string, Method> = {
  "save.write": defineMethod({
    description: "Saves the world. A save that cannot be loaded is never written over.",
    kind: "command",
    role: "author",
    params: SLOT,
    result: t.object({ tick: t.integer() }),
    run({ host, world }, { slot }) {
      host.saves.write(slot, Steering.atRest(host, world));
      return lasting(host, slot, { tick: world.tick });
    },
  }),

  "save.load": defineMethod({
    description: "Replaces the world with a saved one.",
    kind: "command",
    role: "author",
    params: SLOT,
    result: t.object({
      tick: t.integer(),
      differences: t.list(t.string(), { description: "How the game and mods have changed since." }),
    }),
    run({ host, world }, { slot }) {
      const differences = host.saves.load(slot, world);
      if (world === host.worlds.main) {
        host.differences = differences;
        host.announce();
      }
      return { tick: world.tick, differences };
    },
  }),

  "save.list": defineMethod({
    description: "The slots that hold a save of this game.",
    kind: "query",
    role: "author",
    result: t.list(t.string()),
    run: ({ host }) => host.saves.list(),
  }),

  "save.survey": defineMethod({
    description: "When each slot was saved and how far it had got, and the same of the world.",
    kind: "query",
    role: "author",
    result: SURVEY,
    run: (call) => new Sliced(survey(call)),
  }),

  "save.export": defineMethod({
    description: "The text of a save file: a slot's or, without one, the world's as it is now.",
    kind: "query",
    role: "author",
    params: { slot: t.optional(SLOT.slot) },
    result: t.string(),
    run: ({ host, world }, { slot }) =>
      slot === undefined ? Steering.atRest(host, world).save() : host.saves.read(slot),
  }),

  "save.import": defineMethod({
    description:
      "Keeps a save file of this game in a new slot. It changes no other, nor the world.",
    kind: "command",
    role: "author",
    params: { text: t.string({ description: `At most ${MAX_SAVE_BYTES} bytes.` }) },
    result: t.object(SLOT),
    run({ host, world }, { text }) {
      const slot = host.saves.adopt(text, world);
      return lasting(host, slot, { slot });
    },
  }),

  "save.delete": defineMethod({
    description: "Deletes a save.",
    kind: "command",
    role: "author",
    params: SLOT,
    result: NO_RESULT,
    run({ host }, { slot }) {
      host.saves.delete(slot);
      return lasting(host, slot, null) ?? undefined;
    },
  }),
};

/** A change to a slot is acknowledged only once it would outlast a crash. */
function lasting<T>({ saves }: Host, slot: string, result: T): T | Sliced<T> {
  const writing = saves.writing(slot);
  return writing ? awaited(writing.then(() => result)) : result;
}
