/** A patch changes content that the game or another mod wrote. This file reads them. */
import { type Infer, t } from "../plugin/schema.ts";
import type { Registry } from "../sim/registry.ts";
import { isList, isObject, type JsonObject } from "../world/json.ts";
import { checkSource } from "./checked.ts";
import { resolve, type Speaker, undeclared } from "./names.ts";
import { type Findings, show, suggest } from "./problem.ts";
import { type Source, within } from "./source.ts";

const { optional } = t;
const PLACE = t.integer({ default: 0, minimum: 0 });

/** Beside these, a patch has one field that names its target, as `sprite: tree` does. */
const FIELDS = {
  image: optional(t.string({ description: "The target, if it is an image: its asset path." })),
  with: optional(t.union([t.string(), t.list(t.string())], {
    description: "Apply only if these mods are installed.",
  })),
  when: optional(
    t.expression({
      description:
        "Apply only while this holds. It is looked at after each command and tick. Not " +
        "for `create` or `remove`.",
    }),
  ),
  create: optional(t.json({ description: "Make the entry, as `kind: { id: … }` would." })),
  set: optional(
    t.record(t.json(), { description: "Values by path, such as look.sprite or stages.0." }),
  ),
  unset: optional(t.list(t.string(), { description: "Paths of fields to take away." })),
  add: optional(t.record(t.list(t.json()), { description: "Items to append, by a list's path." })),
  drop: optional(t.record(t.list(t.json()), {
    description: "Items to take out, by a list's path. An object need only give some fields.",
  })),
  region: optional(t.object({
    at: t.string({ default: "", description: "The path of what has `rows`, such as frames.idle." }),
    x: PLACE,
    y: PLACE,
    legend: optional(t.record(t.json())),
    rows: t.list(t.string(), { minItems: 1, description: "A space leaves its cell as it is." }),
  }, { description: "Redraws a rectangle of a map's tiles or a frame's pixels." })),
  paint: optional(t.object({
    from: t.asset(),
    region: optional(t.list(t.integer({ minimum: 0 }), { minItems: 4, maxItems: 4 })),
    x: PLACE,
    y: PLACE,
  }, { description: "Replaces part of the target image with a PNG, or a region of one." })),
  remove: optional(
    t.boolean({
      description: "Take the entry out of the game. Whatever names it must be patched too.",
    }),
  ),
};

export const PATCH = t.object(FIELDS);

export interface Patch extends Infer<typeof PATCH> {
  /** Names it in a world's state. */
  key: string;
  /** `undefined` where the target is an image. */
  kind: string | undefined;
  /** As it was written. */
  target: string;
  source: Source;
  speaker: Speaker;
  /** The kit that it came from. */
  kit?: string;
}

const EDITS = ["set", "unset", "add", "drop", "region"] as const;

/** Reads a `patch` list. Those that wait for a mod which is not installed are left out. */
export function readPatches(
  list: Source,
  name: string,
  speaker: Speaker,
  registry: Registry,
  findings: Findings,
): Patch[] {
  if (!isList(list.value)) {
    findings.error(list.locate([]), `patch: expected a list, found ${show(list.value)}`);
    return [];
  }
  return list.value.flatMap((value, i) => {
    const key = `${speaker.mod ?? "game"} ${name} ${i + 1}`;
    return readPatch(within(list, [i], value), key, speaker, registry, findings) ?? [];
  });
}

function readPatch(
  source: Source,
  key: string,
  speaker: Speaker,
  registry: Registry,
  findings: Findings,
): Patch | undefined {
  const wrong = (message: string, ...path: string[]): undefined => {
    findings.error(source.locate(path, "key"), `patch: ${message}`);
  };
  if (!isObject(source.value)) return wrong(`expected an object, found ${show(source.value)}`);
  const written = source.value;
  const own = Object.entries(written).filter(([name]) => Object.hasOwn(FIELDS, name));
  const fields = within(source, [], Object.fromEntries(own) as JsonObject);
  const patch = checkSource(PATCH, fields, undefined, "patch", findings);
  if (!patch) return undefined;

  for (const mod of [patch.with ?? []].flat()) {
    const objection = undeclared(speaker, mod, "what this waits for");
    if (objection) return wrong(objection, "with");
    if (!registry.plugins.has(mod)) return undefined;
  }
  const others = Object.keys(written).filter((name) => !Object.hasOwn(FIELDS, name));
  const stranger = others.find((name) => !resolve(registry.kinds, name, speaker));
  if (stranger !== undefined) {
    const choices = [...Object.keys(FIELDS), ...registry.kinds.keys()];
    return wrong(`unknown field or kind "${stranger}".${suggest(stranger, choices)}`, stranger);
  }
  const target = written[others[0] ?? "image"];
  if (others.length + Number("image" in written) !== 1 || typeof target !== "string") {
    return wrong("expected one target, such as `sprite: tree` or `image: assets/trees.png`");
  }
  const edits = EDITS.some((name) => patch[name] !== undefined);
  const groups = [edits, patch.paint, patch.remove, patch.create !== undefined].filter(Boolean);
  if (groups.length !== 1) {
    return wrong(`expected either some of ${EDITS.join(", ")}, or one of create, paint and remove`);
  }
  if (!patch.paint !== !patch.image) {
    return wrong("paint is for images, and the only patch for one");
  }
  if (patch.when !== undefined && (patch.remove || patch.create !== undefined)) {
    return wrong("an entry cannot come and go with a condition, as the world may hold it", "when");
  }
  const kind = others[0] && resolve(registry.kinds, others[0], speaker);
  return { ...patch, key, kind, target, source, speaker };
}
