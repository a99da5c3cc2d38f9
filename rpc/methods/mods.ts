import { show, suggest } from "../../engine/content/problem.ts";
import type { Choices } from "../../engine/mods/choices.ts";
import { Refusal } from "../../engine/plugin/refusal.ts";
import { t } from "../../engine/plugin/schema.ts";
import { badParam } from "../errors.ts";
import type { Host } from "../host.ts";
import { INSTALLED_MOD, installedMods } from "../installed.ts";
import { awaited, defineMethod, type Method, NO_RESULT } from "../method.ts";
import type { Reloader } from "../reloader.ts";

const RELOADED = t.object({
  changed: t.boolean({ description: "False if the world had these files and choices already." }),
  differences: t.list(t.string(), { description: "How the game and mods have changed." }),
  warnings: t.list(t.string()),
});

export const MOD_METHODS: Record<string, Method> = {
  "world.reload": defineMethod({
    description: "Reads the game's and mods' files again, and carries the world over to them.",
    kind: "command",
    role: "author",
    result: RELOADED,
    run: ({ host, world }) => awaited(reloaderOf(host).reload(world)),
  }),

  "mod.installed": defineMethod({
    description: "Every mod that was found, loaded or not, with its manifest and settings.",
    kind: "query",
    role: "player",
    result: t.object({
      mods: t.list(INSTALLED_MOD, { description: "Those loaded come first, in load order." }),
      kept: t.boolean({ description: "Whether choices outlast this process." }),
      added: t.optional(t.list(t.string(), {
        description: "On a host that takes mod.add: the ids that came that way.",
      })),
    }),
    run: ({ host, world, session }) => ({
      mods: installedMods(host, world, session.access.role),
      kept: host.reloader?.library.keepsChoices ?? false,
      added: host.reloader?.library.shelf.added?.zips.keys().toArray(),
    }),
  }),

  "mod.configure": defineMethod({
    description: "Reloads with other mods, order or settings. If refused, it changes nothing.",
    kind: "command",
    role: "author",
    params: {
      disabled: t.optional(t.list(t.string(), { description: "All the mods to leave out." })),
      order: t.optional(t.list(t.string(), {
        description: "These load first, in this order, as far as their dependencies allow.",
      })),
      settings: t.optional(t.record(t.record(t.json()), {
        description: "By a mod's id. Each replaces all that was chosen for that mod.",
      })),
    },
    result: RELOADED,
    run({ host, world }, change) {
      const reloader = reloaderOf(host);
      const ids = new Set(reloader.library.found.map(({ id }) => id));
      return awaited(reloader.configure(world, (choices) => revised(choices, change, ids)));
    },
  }),

  "mod.aside": defineMethod({
    description: "What the world keeps for mods and content that are not loaded.",
    kind: "query",
    role: "player",
    result: t.list(t.object({
      mod: t.union([t.string(), t.null()], { description: "Null for content that was removed." }),
      entities: t.integer(),
    })),
    run: ({ world }) => world.aside(),
  }),

  "mod.purge": defineMethod({
    description: "Throws away for good what the world keeps for a mod that is not loaded.",
    kind: "command",
    role: "author",
    params: { mod: t.optional(t.string({ description: "Without this, all that is kept aside." })) },
    result: NO_RESULT,
    run: ({ world }, { mod }) => world.purge(mod),
  }),

  "mod.reports": defineMethod({
    description: "The latest faults and ctx.log lines from all worlds, oldest first.",
    kind: "query",
    role: "author",
    params: { after: t.integer({ default: 0, description: "Only those with a higher serial." }) },
    result: t.list(t.object({
      serial: t.integer(),
      kind: t.enum(["fault", "log"]),
      plugin: t.string(),
      tick: t.integer(),
      message: t.string(),
      count: t.integer({ description: "How many times in a row it came." }),
    })),
    run: ({ host }, { after }) => host.reloader?.library.reports.after(after) ?? [],
  }),
};

function reloaderOf({ reloader }: Host): Reloader {
  if (reloader) return reloader;
  throw new Refusal("This host cannot load its game again.");
}

/** What was chosen for a mod that is away for now is kept for its return. */
function revised(choices: Choices, change: Choices, installed: ReadonlySet<string>): Choices {
  const named = { ...change, settings: Object.keys(change.settings ?? {}) };
  for (const [param, ids] of Object.entries(named)) {
    const stranger = ids.find((id) => !installed.has(id));
    if (stranger === undefined) continue;
    throw badParam(param, `unknown mod ${show(stranger)}.${suggest(stranger, installed)}`);
  }
  const list = (key: "order" | "disabled"): string[] => {
    const before = choices[key] ?? [];
    return [...new Set([...change[key] ?? before, ...before.filter((id) => !installed.has(id))])];
  };
  const settings = Object.entries({ ...choices.settings, ...change.settings })
    .filter(([, chosen]) => Object.keys(chosen).length > 0);
  return {
    disabled: list("disabled"),
    order: list("order"),
    settings: Object.fromEntries(settings),
  };
}
