import { readChecked } from "../content/checked.ts";
import type { Folder } from "../content/folder.ts";
import type { Findings } from "../content/problem.ts";
import type { Source } from "../content/source.ts";
import { checkId, checkVersion } from "../mods/manifest.ts";
import { type Infer, t } from "../plugin/schema.ts";
import { PLAN } from "../solve/plan.ts";

const TILES = t.integer({ minimum: 1, maximum: 128 });

export const GAME_MANIFEST = t.object({
  id: t.string({ description: "Names the game in saves and replays." }),
  title: t.string(),
  version: t.string({ default: "0.0.0" }),
  description: t.optional(t.string()),
  icon: t.optional(t.asset({
    description: "A square PNG for a packed game. Defaults to the middle of its first picture.",
  })),
  tickRate: t.number({ default: 20, minimum: 0, maximum: 240, description: "Ticks a second." }),
  tileSize: t.integer({ default: 16, minimum: 1, maximum: 1024, description: "In pixels." }),
  view: t.object({ width: TILES, height: TILES }, {
    default: { width: 20, height: 12 },
    description: "How many tiles a window shows, at least.",
  }),
  background: t.color({ default: "#101018", description: "Behind the tiles." }),
  actors: t.list(t.string({ minLength: 1 }), {
    default: ["player"],
    minItems: 1,
    maxItems: 1024,
    description: "Who may act. Changing these, or the id, needs a restart.",
  }),
  score: t.optional(t.expression({
    description: "The game's one score, which status, endings and leaderboards show. " +
      "Points come from plugins, as in `story.score.points`.",
  })),
  autosave: t.optional(t.integer({
    minimum: 1,
    description: "While only time passes, `play` saves after this many ticks, not every 3 seconds.",
  })),
  solve: t.optional(PLAN),
  kits: t.list(t.string({ minLength: 1 }), {
    default: [],
    description: "Shared content: a built-in kit's name, or a path such as ../kits/cave. The " +
      "game's entries go over a kit's, and a later kit's over an earlier one's. A kit cannot " +
      "hold kits or Tiled maps.",
  }),
  plugins: t.record(t.json(), {
    default: {},
    description: "The built-in plugins that the game uses, each with its settings. Those that " +
      "they require come along.",
  }),
});

export type GameManifest = Infer<typeof GAME_MANIFEST>;

export function readGameManifest(
  folder: Folder,
  findings: Findings,
): { value: GameManifest; source: Source } | undefined {
  const read = readChecked(folder, "game.yaml", GAME_MANIFEST, findings);
  if (read) {
    checkId(read.value.id, read.source, findings);
    checkVersion(read.value.version, read.source, findings);
  }
  return read;
}
