/** What each built-in plugin declares. */
import type { LoadedPlugin } from "../../engine/sim/loaded.ts";
import { hookCase, type Registry } from "../../engine/sim/registry.ts";
import { entry, methodEntry, shape } from "./schemas.ts";

function section(plugin: LoadedPlugin, registry: Registry): string[] {
  const { description, requires, settings, options, hooks, systems, timers } = plugin.definition;
  const own = <T extends { plugin: LoadedPlugin }>(table: Map<string, T>): [string, T][] =>
    [...table].filter(([, value]) => value.plugin === plugin);
  const replaceable = [
    ...Object.keys(hooks ?? {}).filter((name) => name.startsWith("on")),
    ...systems?.flatMap(({ name }) => name ?? []) ?? [],
    ...Object.keys(timers ?? {}),
  ].map((name) => `\`${plugin.id}.${name}\``);
  return [
    `\n## ${plugin.id}\n`,
    `${description}${requires ? ` Requires ${requires.join(", ")}.` : ""}\n`,
    ...settings ? entry("Settings", { properties: settings }) : [],
    ...options ? entry("Options", { properties: options }) : [],
    ...own(registry.kinds).flatMap(([name, { schema }]) => entry(`Kind **${name}**`, schema)),
    ...own(registry.components).flatMap(([name, { schema }]) =>
      entry(`Component **${name}**`, schema)
    ),
    ...own(registry.methods).flatMap(([name, method]) => {
      const command = method.role === "player" ? "Player command" : "Command";
      return methodEntry(method.kind === "query" ? "Query" : command, name, method);
    }),
    ...own(registry.events).map(([type, { schema }]) => {
      const hook = type === "fault" ? "" : ` (\`on${hookCase(type)}\`)`;
      return `- Event **${type}**${hook} \`${shape(schema)}\``;
    }),
    ...replaceable.length > 0 ? [`- A mod can replace ${replaceable.join(", ")}`] : [],
  ];
}

export function pluginsPage(registry: Registry): string[] {
  return [
    "# Plugins\n",
    "The plugins down to `patch` are in every game. The rest are in a game whose `game.yaml` " +
    "names them, or names one that requires them. Any command can be an effect in YAML, and any " +
    "query can be part of a condition. A command `shop.buy` has the hook `beforeShopBuy`.",
    ...[...registry.plugins.values()].flatMap((plugin) => section(plugin, registry)),
  ];
}

/** A row for each plugin, with the first sentence of its description. */
export function pluginTable(registry: Registry): string[] {
  return [
    "| Plugin | Gives |\n| --- | --- |",
    ...[...registry.plugins.values()].map(({ id, definition: { description } }) =>
      `| [\`${id}\`](reference/plugins.md#${id}) | ${description!.split(/(?<=\.) /)[0]} |`
    ),
  ];
}
