/** Turns what an author asks for into a bundle, and into the changes that would undo it. */
import { resolve, unknown } from "../content/names.ts";
import { InvalidInput } from "../content/validate.ts";
import { hashOf } from "../world/digest.ts";
import { canonical, equal, isObject } from "../world/json.ts";
import type { Bundle } from "./bundle.ts";
import { type Change, type Edit, FIELD, isSetup, keyOf, PLUGIN } from "./edits.ts";

/** Saves, replays and connections go by these. */
const FIXED = ["id", "version", "actors"];

/** What {@link Edit}'s `over` holds. */
export function stampOf(bundle: Bundle, entry: Pick<Edit, "kind" | "id">): string {
  const value = bundle.written(entry);
  return value === undefined ? "" : hashOf([value]);
}

/** Throws {@link InvalidInput}, naming `subject`, unless the result is sound. */
export function applyChanges(
  bundle: Bundle,
  asked: readonly Change[],
  subject: string,
): { bundle: Bundle; inverse: Change[] } {
  const wrong = (message: string): InvalidInput =>
    new InvalidInput(subject, [{ path: [], message }]);
  const base = bundle.unedited;
  const edits = new Map(bundle.edits.map((edit) => [keyOf(edit), edit]));
  const inverse = new Map<string, Change>();

  function apply({ kind, id, value, revert, over }: Change): void {
    const key = keyOf({ kind, id });
    const earlier = edits.get(key);
    const written = base.written({ kind, id });
    if (inverse.has(key)) throw wrong(`${kind} "${id}" is changed twice`);
    inverse.set(key, {
      kind,
      id,
      value: earlier ? earlier.value : written,
      revert: true,
      over: earlier?.over,
    });
    if (revert ? equal(value, written) : value === undefined && written === undefined) {
      edits.delete(key);
    } else {edits.set(key, {
        kind,
        id,
        value,
        over: earlier?.over ?? over ?? stampOf(base, { kind, id }),
      });}
  }

  const changes = asked.flatMap(byPlugin);
  for (const change of changes.filter(isSetup)) {
    const { kind, id, value, revert } = change;
    if (kind === FIELD && [...FIXED, "plugins"].includes(id)) {
      throw wrong(
        FIXED.includes(id)
          ? `the game's ${id} cannot change while it runs. Edit game.yaml instead.`
          : "plugins: expected settings by plugin",
      );
    }
    if (value === undefined && !revert && bundle.written(change) === undefined) {
      throw wrong(`game.yaml has no ${kind === PLUGIN ? "plugin" : "field"} "${id}" to remove`);
    }
    apply(change);
  }
  // A kind may come with a plugin that this very edit adds, or go with one that it removes.
  const { registry } = changes.some(isSetup) ? base.setUp([...edits.values()], subject) : bundle;
  const kinds = new Map([...bundle.registry.kinds, ...registry.kinds]);
  for (const change of changes.filter((it) => !isSetup(it))) {
    const { id, value, revert } = change;
    const kind = resolve(kinds, change.kind, { outside: true }) ?? (revert ? change.kind : "");
    if (!kind) {
      const plugin = base.pluginDeclaring(change.kind);
      throw wrong(
        plugin
          ? `the kind "${change.kind}" needs the plugin "${plugin}". Put that too, as the kind ` +
            `"${PLUGIN}".`
          : unknown("kind", change.kind, kinds),
      );
    }
    if (value === undefined && !revert && bundle.written({ kind, id }) === undefined) {
      const ids = bundle.content.entries.get(kind) ?? new Map();
      throw wrong(
        ids.has(id)
          ? `${kind} "${id}" is a kit's. It can be replaced, and goes only with the kit.`
          : unknown(kind, id, ids),
      );
    }
    apply({ ...change, kind });
  }
  return {
    bundle: base.edited(canonical([...edits.values()], -2) as Edit[], subject),
    inverse: canonical([...inverse.values()], -2) as Change[],
  };
}

/** `plugins` as `game.yaml` has it changes those that it names, and leaves the rest. */
function byPlugin(change: Change): Change[] {
  const { kind, id, value } = change;
  if (kind !== FIELD || id !== "plugins" || !isObject(value)) return [change];
  return Object.entries(value).map(([id, value]) => ({ kind: PLUGIN, id, value }));
}
