import { readChecked } from "../content/checked.ts";
import type { Folder } from "../content/folder.ts";
import { Findings } from "../content/problem.ts";
import { type Infer, t } from "../plugin/schema.ts";

/** What a user has chosen about their mods. Ids of mods that are not installed are passed over. */
export const CHOICES = t.object({
  order: t.list(t.string(), {
    default: [],
    description: "These load first, in this order, as far as their dependencies allow.",
  }),
  disabled: t.list(t.string(), { default: [], description: "These are not loaded." }),
  settings: t.record(t.record(t.json()), { default: {}, description: "By a mod's id." }),
});

export type Choices = Partial<Infer<typeof CHOICES>>;

/** What `disabled` calls a mod whose id cannot be read: the name of its folder or zip. */
export function placeName(path: string): string {
  return path.split(/[\\/]/).at(-1)!;
}

/** Throws `LoadError`. */
export function readChoices(folder: Folder, path: string): Infer<typeof CHOICES> {
  const findings = new Findings();
  const read = readChecked(folder, path, CHOICES, findings);
  findings.throwIfAny();
  return read!.value;
}
