import { resolve, unknown } from "../content/names.ts";
import type { Mistake } from "../content/validate.ts";
import { type Infer, type Schema, t } from "../plugin/schema.ts";
import type { Registry } from "../sim/registry.ts";

const MAX_TICKS = 1_000_000;
const NAME = t.string({ minLength: 1 });

/** Stands for every component. */
export const EVERY = "*";

export const PLAN = t.object({
  state: t.optional(t.object({
    components: t.list(NAME, {
      default: [],
      description: 'Such as door, position.x, or "*" for all. Entity ids never count, so ' +
        "name `avatar` too.",
    }),
    plugins: t.list(NAME, {
      default: [],
      description: "A plugin or mod with its state, grids and timers, or a field: level.index.",
    }),
    expressions: t.list(t.expression(), { default: [], description: "Any other values." }),
    ignore: t.list(NAME, {
      default: [],
      description: "Components and plugins that change in play, but have no bearing on winning.",
    }),
  }, { description: "What tells states apart. Without it, everything does, even the tick." })),
  settle: t.optional(t.object({
    ticks: t.integer({ default: 0, minimum: 0, maximum: MAX_TICKS, description: "At least." }),
    while: t.optional(t.expression({ description: "More pass while this holds for any actor." })),
    limit: t.integer({ default: 2000, minimum: 1, maximum: MAX_TICKS, description: "Of those." }),
  }, { description: "The ticks that pass after each action." })),
  wait: t.optional(t.list(t.integer({ minimum: 1, maximum: MAX_TICKS }), {
    maxItems: 16,
    description: "Waits, in ticks, to try beside the actions. Without `state`, one of a tick.",
  })),
  skip: t.optional(t.list(NAME, { description: "Commands never to try, such as a restart." })),
  undo: t.optional({
    ...NAME,
    description:
      "A command that is called after each loss. If it takes the loss back, the search " +
      "goes on from there.",
  }),
  guide: t.optional(t.expression({ description: "How far off a win is. Nearer is tried first." })),
  hopeless: t.optional(
    t.expression({
      description:
        "Where the search for a win may give up. The verdict `unwinnable` trusts this, " +
        "and `--dead-ends` does not use it.",
    }),
  ),
}, { description: "How `tickwright solve` searches this game." });

export type Plan = Infer<typeof PLAN>;

/** `position.x` as the component's full name, if there is one, and the fields under it. */
export function componentPath(registry: Registry, text: string): [string | undefined, string[]] {
  const [name, ...fields] = text.split(".");
  return [resolve(registry.components, name, { outside: true }), fields];
}

/** The names in a plan that the game lacks. A misspelt one would merge states that differ. */
export function checkPlan({ state, skip = [], undo }: Plan, registry: Registry): Mistake[] {
  const at = (path: string[], names: readonly string[], check: Check): Mistake[] =>
    names.flatMap((name, i) => {
      const message = check(name, registry);
      return message ? { path: [...path, i], message } : [];
    });
  return [
    ...at(["state", "components"], state?.components ?? [], checkComponent),
    ...at(["state", "plugins"], state?.plugins ?? [], checkPlugin),
    ...at(["state", "ignore"], state?.ignore ?? [], checkIgnored),
    ...at(["skip"], skip, checkCommand),
    ...at([], undo ? [undo] : [], checkCommand).map((it) => ({ ...it, path: ["undo"] })),
  ];
}

type Check = (text: string, registry: Registry) => string | undefined;

const checkComponent: Check = (text, registry) => {
  if (text === EVERY) return undefined;
  const [name, fields] = componentPath(registry, text);
  if (name === undefined) return unknown("component", text.split(".")[0], registry.components);
  let schema: Schema | undefined = registry.components.get(name)!.schema;
  for (const field of fields) {
    // A record, a list or free JSON may have any member.
    if (!schema?.type || schema.additionalProperties || schema.items) return undefined;
    const known: Map<string, Schema> = new Map(Object.entries(schema.properties ?? {}));
    if (!known.has(field)) return unknown("field", field, known);
    schema = known.get(field);
  }
};

const checkPlugin: Check = (text, { plugins }) => {
  const [id, field] = text.split(".");
  const plugin = plugins.get(id);
  if (!plugin) return unknown("plugin", id, plugins);
  const known = new Map(Object.entries(plugin.definition.state ?? {}));
  return field === undefined || known.has(field) ? undefined : unknown("field", field, known);
};

const checkIgnored: Check = (name, registry) =>
  !name.includes(".") && (registry.plugins.has(name) || componentPath(registry, name)[0])
    ? undefined
    : unknown(
      "component or plugin",
      name,
      new Map<string, unknown>([...registry.components, ...registry.plugins]),
    );

const checkCommand: Check = (name, { methods }) =>
  methods.get(name)?.kind === "command" ? undefined : unknown("command", name, methods);
