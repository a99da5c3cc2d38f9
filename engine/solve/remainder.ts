/** What a plan says nothing of. Two worlds that it takes for one must not differ there. */
import type { Registry } from "../sim/registry.ts";
import { hashOf } from "../world/digest.ts";
import type { Store } from "../world/store.ts";
import { componentPath, EVERY, type Plan } from "./plan.ts";

interface Part {
  name: string;
  read(store: Store): unknown;
  /** What it was at the start, and the hash of that. */
  first: unknown;
  hash: string;
}

export class Remainder {
  readonly #parts: Part[];

  /** To name any field of a component or plugin is to say that its other fields do not matter. */
  constructor(
    { components, plugins, ignore = [] }: NonNullable<Plan["state"]>,
    registry: Registry,
    start: Store,
  ) {
    const named = new Set(
      [...components, ...ignore].map((text) => componentPath(registry, text)[0]),
    );
    const ids = new Set([...plugins, ...ignore].map((text) => text.split(".")[0]));
    const parts: Pick<Part, "name" | "read">[] = [
      ...[...registry.components].filter(([name]) =>
        !named.has(name) && !components.includes(EVERY)
      )
        .map(([name, { table }]) => ({ name, read: (store: Store) => store.read(table.slot) })),
      ...[...registry.plugins].filter(([id]) => !ids.has(id)).flatMap(([name, plugin]) => [
        { name, read: (store: Store) => plugin.state(store) },
        { name, read: (store: Store) => plugin.grids.any(store) && plugin.grids.all(store) },
      ]),
    ];
    this.#parts = parts.map((part) => ({
      ...part,
      first: part.read(start),
      hash: hashOf(part.read(start)),
    }));
  }

  /** The parts that are not as they were at the start, each as `name=hash`, with spaces between. */
  of(store: Store): string {
    let text = "";
    for (const { name, read, first, hash } of this.#parts) {
      const value = read(store);
      const now = value === first ? hash : hashOf(value);
      if (now !== hash) text += `${name}=${now} `;
    }
    return text;
  }
}

/** The doubt that two differing remainders raise. */
export function doubtOf(one: string, other: string): string {
  const differing = new Set(one.split(" ")).symmetricDifference(new Set(other.split(" ")));
  const names = [...new Set([...differing].map((part) => part.split("=")[0]))].sort();
  return `Two worlds that solve.state takes for one differ in: ${names.join(", ")}. Add what ` +
    "differs to solve.state or, if it has no bearing on winning, to solve.state.ignore.";
}
