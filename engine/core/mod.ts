import { suggest } from "../content/problem.ts";
import { definePlugin, Refusal, t } from "../plugin/mod.ts";
import { Activation } from "../sim/activation.ts";
import { STRIKES } from "../sim/loaded.ts";

function setStrikes(ctx: object, id: string, strikes: number): void {
  const { runner } = Activation.of(ctx);
  const mods = [...runner.registry.plugins.values()].filter((plugin) => plugin.isMod);
  const mod = mods.find((plugin) => plugin.id === id);
  if (!mod) throw new Refusal(`There is no mod "${id}".${suggest(id, mods.map(({ id }) => id))}`);
  runner.store.write(mod.strikes, strikes);
}

export default definePlugin({
  id: "mod",
  description: "The mods in a world.",
  events: { fault: { mod: t.string(), message: t.string() } },
  commands: {
    enable: {
      description: "Switches a mod on, and starts its count of faults afresh.",
      hostOnly: true,
      params: { id: t.string() },
      run: (ctx, { id }) => setStrikes(ctx, id, 0),
    },
    disable: {
      description: "Switches a mod's code off. Its content and its state stay.",
      hostOnly: true,
      params: { id: t.string() },
      run: (ctx, { id }) => setStrikes(ctx, id, STRIKES),
    },
  },
  queries: {
    list: {
      description: "The mods in load order, with their latest faults.",
      result: t.list(t.object({
        id: t.string(),
        version: t.string(),
        enabled: t.boolean(),
        faults: t.list(t.object({ tick: t.integer(), message: t.string() })),
      })),
      run(ctx): unknown {
        const { runner: { registry, store }, caller } = Activation.of(ctx);
        return [...registry.plugins.values()].filter(({ isMod }) => isMod).map((mod) => ({
          id: mod.id,
          version: mod.version,
          enabled: mod.enabled(store),
          // The wording of a fault may differ between hosts, so the simulation must not see it.
          faults: caller ? [] : store.read(mod.faults) ?? [],
        }));
      },
    },
  },
});
