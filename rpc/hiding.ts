/** Keeps some mods' methods from a connection, whether it calls them or has them called. */
import type { World } from "../engine/sim/world.ts";
import type { Access } from "./access.ts";
import { Forbidden } from "./errors.ts";
import type { Host } from "./host.ts";
import type { Method } from "./method.ts";

type Table = ReadonlyMap<string, Method>;

export const EVERY_MOD = "*";

/** These make calls that they are given or that they choose, so they are hidden with any mod. */
const INDIRECT = /^(rule\.|env\.|world\.solve$)/;

/** Between the halves of a name: `a.b`, `(a) . b` or `a["b"]`. */
const DOT = String.raw`[\s)?]*[.[][\s("']*`;

interface View {
  shown: Table;
  /** Matches a hidden name, also as an expression may spell it. */
  mention: RegExp | undefined;
}

const views = new WeakMap<Table, WeakMap<readonly string[], View>>();

/** The methods that exist as far as a connection knows, whatever its role. */
export function shownMethods(host: Host, { hidden }: Access, world: World): Table {
  return hidden?.length ? viewOf(host, hidden, world).shown : host.methodsOf(world);
}

/** Refuses params, such as a trigger to put, that name a hidden method. */
export function checkMentions(host: Host, { hidden }: Access, world: World, params: unknown): void {
  const mention = hidden?.length ? viewOf(host, hidden, world).mention : undefined;
  if (mention && mentions(mention, params)) {
    throw new Forbidden("The params name a method that is hidden from agents.");
  }
}

function mentions(pattern: RegExp, value: unknown): boolean {
  if (typeof value === "string") return pattern.test(value);
  return typeof value === "object" && value !== null &&
    Object.entries(value).some(([key, inner]) => pattern.test(key) || mentions(pattern, inner));
}

function viewOf(host: Host, hidden: readonly string[], world: World): View {
  const all = host.methodsOf(world);
  if (!views.has(all)) views.set(all, new WeakMap());
  const known = views.get(all)!.get(hidden);
  if (known) return known;

  const names = [...world.bundle.registry.methods.values()]
    .filter(({ plugin }) =>
      plugin.isMod && [plugin.id, EVERY_MOD].some((id) => hidden.includes(id))
    )
    .map(({ name }) => name);
  if (names.length > 0) names.push(...[...all.keys()].filter((name) => INDIRECT.test(name)));
  const spellings = names.map((name) => name.replace(/[-_]/g, "[-_]").replace(".", DOT));
  const view = {
    shown: new Map([...all].filter(([name]) => !names.includes(name))),
    mention: names.length > 0 ? new RegExp(`\\b(${spellings.join("|")})\\b`) : undefined,
  };
  views.get(all)!.set(hidden, view);
  return view;
}
