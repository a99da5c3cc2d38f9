import { t } from "../../engine/plugin/schema.ts";
import { defineMethod, type Method, NO_RESULT } from "../method.ts";

const SLOT = { slot: t.string({ description: "Up to 64 letters, digits, - and _." }) };

export const SAVE_METHODS: Record<string, Method> = {
  "save.write": defineMethod({
    description: "Saves the world. A save that cannot be loaded is never written over.",
    kind: "command",
    role: "author",
    params: SLOT,
    result: t.object({ tick: t.integer() }),
    run({ host, world }, { slot }) {
      host.saves.write(slot, world);
      return { tick: world.tick };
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

  "save.delete": defineMethod({
    description: "Deletes a save.",
    kind: "command",
    role: "author",
    params: SLOT,
    result: NO_RESULT,
    run: ({ host }, { slot }) => host.saves.delete(slot),
  }),
};
