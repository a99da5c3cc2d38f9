import { show, suggest } from "./problem.ts";

/** Who is using a name, which decides what a short one means. */
export interface Speaker {
  /** A mod's id. What a mod declares is named `id:name`, and the mod may leave its own `id:` out. */
  readonly mod?: string;
  /** The other mods whose names it may use. Without this, it may use any. */
  readonly dependencies?: ReadonlySet<string>;
  /** In a mod's YAML a short name is the mod's own first. In code it may have come from the game. */
  readonly prefersOwn?: boolean;
  /** A person or script outside the game may leave `id:` out when only one mod has the name. */
  readonly outside?: boolean;
}

export function qualify(mod: string | undefined, name: string): string {
  return mod === undefined ? name : `${mod}:${name}`;
}

/** The mod that declared a name, or `undefined` for the game and built-in plugins. */
export function modOf(name: string): string | undefined {
  const colon = name.indexOf(":");
  return colon < 0 ? undefined : name.slice(0, colon);
}

/** The full name that `name` stands for among `known`, if any. */
export function resolve(
  known: ReadonlyMap<string, unknown>,
  name: string,
  speaker: Speaker,
): string | undefined {
  const exact = known.has(name);
  if (exact && !speaker.prefersOwn) return name;
  const own = qualify(speaker.mod, name);
  if (known.has(own)) return own;
  if (exact) return name;
  if (name.startsWith("game:") && known.has(name.slice(5))) return name.slice(5);
  if (!speaker.outside) return undefined;
  const matches = [...known.keys()].filter((id) => id.endsWith(`:${name}`));
  return matches.length === 1 ? matches[0] : undefined;
}

export function unknown(what: string, name: unknown, known: ReadonlyMap<string, unknown>): string {
  return `unknown ${what} ${show(name)}.${suggest(String(name), known.keys())}`;
}

/** Why `speaker` may not use `what`, which `plugin` declares; `undefined` if it may. */
export function undeclared(speaker: Speaker, plugin: string, what: string): string | undefined {
  if (!speaker.dependencies || plugin === speaker.mod || speaker.dependencies.has(plugin)) return;
  const where = speaker.mod === undefined ? "requires" : "requires or optional in mod.yaml";
  return `${what} belongs to "${plugin}", which is not a declared dependency. Add it to ${where}.`;
}
