import { type Change, keyOf } from "../../engine/game/edits.ts";
import { Refusal } from "../../engine/plugin/refusal.ts";
import { type Infer, t } from "../../engine/plugin/schema.ts";
import type { World } from "../../engine/sim/world.ts";
import { badParam } from "../errors.ts";
import { awaited, type Call, defineMethod, type Method } from "../method.ts";

const STANDING = t.object({
  unwritten: t.list(t.object({ kind: t.string(), id: t.string(), removed: t.boolean() })),
  undo: t.integer({ description: "How many edits can be undone." }),
  redo: t.integer(),
  aside: t.integer({ description: "Entities kept out of play until what they need is back." }),
});

export const EDITING_METHODS: Record<string, Method> = {
  "content.edit": defineMethod({
    description: "Puts and removes several entries at once: all of them, or none. The kind " +
      "`game` has game.yaml's fields (title, kits, solve…), and `plugin` each plugin's settings.",
    kind: "command",
    role: "author",
    params: {
      put: t.record(t.record(t.json()), {
        default: {},
        description: "As in a content file: { kind: { id: value } }.",
      }),
      remove: t.record(t.list(t.string()), { default: {}, description: "Ids by kind." }),
    },
    result: STANDING,
    run({ world }, { put, remove }) {
      const changes: Change[] = [
        ...Object.entries(put).flatMap(([kind, entries]) =>
          Object.entries(entries).map(([id, value]) => ({ kind, id, value }))
        ),
        ...Object.entries(remove).flatMap(([kind, ids]) => ids.map((id) => ({ kind, id }))),
      ];
      if (changes.length === 0) throw badParam("put", "expected something to put or remove");
      world.edit(changes);
      return standingOf(world);
    },
  }),

  "content.undo": revising("Takes back the last edit, and nothing of play.", (it) => it.undo()),
  "content.redo": revising("Makes the last undone edit again.", (it) => it.redo()),

  "content.revert": defineMethod({
    description: "Goes back to what the files have, for one entry, one kind or everything.",
    kind: "command",
    role: "author",
    params: { kind: t.optional(t.string()), id: t.optional(t.string()) },
    result: STANDING,
    run({ world }, asked) {
      const { edits, unedited } = world.bundle;
      const changes = edits
        .filter((it) => keyOf(it) === keyOf({ kind: asked.kind ?? it.kind, id: asked.id ?? it.id }))
        .map(({ kind, id }) => ({ kind, id, value: unedited.written({ kind, id }), revert: true }));
      if (changes.length === 0) throw new Refusal("No such edit is unwritten. See content.edits.");
      world.edit(changes);
      return standingOf(world);
    },
  }),

  "content.edits": defineMethod({
    description: "The edits that are not in the game's files, and game.yaml as edits have it.",
    kind: "query",
    role: "author",
    result: t.object({ ...STANDING.properties, game: t.json() }),
    run: ({ world }) => ({ ...standingOf(world), game: world.bundle.game as never }),
  }),

  "content.write": defineMethod({
    description: "Writes this world's edits into the game's files, keeping their comments. An " +
      "edit to a mod's entry, a Tiled map or a shared YAML anchor is refused.",
    kind: "command",
    role: "author",
    params: {
      force: t.boolean({ default: false, description: "Even over an entry changed on disk." }),
    },
    result: t.object({
      files: t.list(t.string(), { description: "Those that changed." }),
      patched: t.list(t.string(), { description: "Entries that patches now change again." }),
    }),
    run({ host: { reloader }, world }, { force }) {
      if (!reloader) throw new Refusal("This host has no files to write.");
      return awaited(reloader.write(world, force));
    },
  }),
};

function revising(description: string, revise: (world: World) => void): Method {
  const run = ({ world }: Call): Infer<typeof STANDING> => {
    revise(world);
    return standingOf(world);
  };
  return defineMethod({ description, kind: "command", role: "author", result: STANDING, run });
}

function standingOf(world: World): Infer<typeof STANDING> {
  const { bundle: { edits }, revisions: { undo, redo } } = world;
  return {
    unwritten: edits.map(({ kind, id, value }) => ({ kind, id, removed: value === undefined })),
    undo: undo.length,
    redo: redo.length,
    aside: world.aside().reduce((sum, { entities }) => sum + entities, 0),
  };
}
