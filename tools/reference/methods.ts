/** The JSON-RPC methods that a host adds to a game's own. */
import type { Registry } from "../../engine/sim/registry.ts";
import { methodTable } from "../../rpc/table.ts";
import { methodEntry } from "./schemas.ts";

export function methodsPage(registry: Registry): string[] {
  const methods = [...methodTable(registry)].filter(([name]) => !registry.methods.has(name));
  const groups = Map.groupBy(methods, ([name]) => name.split(".")[0]);
  return [
    "# Host methods\n",
    "A host answers these beside [the plugins'](plugins.md) and the mods' own. Every method also " +
    'takes `world` (default: `"main"`, the one made at the start) and `actor` (default: the ' +
    "connection's). A player may call only those that are marked so.",
    ...[...groups].flatMap(([group, members]) => [
      `\n## ${group}\n`,
      ...members.flatMap(([name, method]) => {
        const what = method.role === "player" ? "Player" : "Author";
        return methodEntry(`${what} ${method.kind}`, name, method);
      }),
    ]),
  ];
}
