/** The files that users write, apart from content, whose kinds are the plugins'. */
import { BESIDE_COMMAND, SCENARIO, STEP_KINDS } from "../../cli/scenarios/format.ts";
import { PATCH } from "../../engine/content/patch.ts";
import { KIT_MANIFEST } from "../../engine/game/kits.ts";
import { GAME_MANIFEST } from "../../engine/game/manifest.ts";
import { CHOICES } from "../../engine/mods/choices.ts";
import { MOD_MANIFEST } from "../../engine/mods/manifest.ts";
import type { Schema } from "../../engine/plugin/schema.ts";
import { entry, fieldList } from "./schemas.ts";

const FILES: [heading: string, about: string, schema: Schema][] = [
  ["game.yaml", "At the top of a game's folder.", GAME_MANIFEST],
  ["mod.yaml", "At the top of a mod's folder.", MOD_MANIFEST],
  ["kit.yaml", "At the top of a kit's folder.", KIT_MANIFEST],
  ["mods.yaml", "A player's choices, in the saves folder or given with `--mod-config`.", CHOICES],
  ["Patches", "Each item under `patch` also names one target, as `crop: turnip` does.", PATCH],
  ["Scenarios", "A file under `tests/` holds scenarios by name.", SCENARIO],
];

export function filesPage(): string[] {
  return [
    "# Files",
    ...FILES.flatMap(([heading, about, { properties }]) => [
      `\n## ${heading}\n\n${about}\n`,
      ...fieldList(properties!),
    ]),
    "\nA step is one of these:\n",
    ...entry("A command with its params, as in an effect. Beside it:", {
      properties: BESIDE_COMMAND,
    }),
    ...Object.entries(STEP_KINDS)
      .flatMap(([name, properties]) => entry(`**${name}**`, { properties })),
  ];
}
