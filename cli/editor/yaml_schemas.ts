/** A JSON Schema for each sort of YAML file in a game or a mod. */
import type { Content } from "../../engine/content/content.ts";
import { PATCH } from "../../engine/content/patch.ts";
import { CORE } from "../../engine/core/plugins.ts";
import { GAME_MANIFEST } from "../../engine/game/manifest.ts";
import { MOD_MANIFEST } from "../../engine/mods/manifest.ts";
import { t } from "../../engine/plugin/schema.ts";
import { PLUGINS } from "../../plugins/mod.ts";
import { BESIDE_COMMAND, SCENARIO, STEP_KINDS } from "../scenarios/format.ts";
import { closed, type JsonSchema, mapValues, orEmpty, Translator } from "./json_schema.ts";

/** For a game's own files, or with `mod` for that mod's. */
export function yamlSchemas(content: Content, mod?: string): Record<string, JsonSchema> {
  const speaker = { ...content.registry.plugins.get(mod ?? "")?.speaker, prefersOwn: true };
  const roots = {
    ...mod === undefined ? { game: gameFile } : { mod: modFile },
    content: contentFile,
    tests: testFile,
  } as Record<string, (translator: Translator) => JsonSchema>;
  return mapValues(roots, (root) => {
    // A scenario may use any mod that is loaded.
    const dependencies = root === testFile ? undefined : speaker.dependencies;
    const translator = new Translator(content, { ...speaker, dependencies });
    return translator.document(root(translator));
  });
}

function withProperties(schema: JsonSchema, more: Record<string, JsonSchema>): JsonSchema {
  const properties = schema.properties as Record<string, JsonSchema>;
  const merged = Object.entries(more)
    .map(([name, it]) => [name, { description: properties[name]?.description, ...it }]);
  return { ...schema, properties: { ...properties, ...Object.fromEntries(merged) } };
}

function modFile(translator: Translator): JsonSchema {
  return translator.translate(MOD_MANIFEST);
}

function gameFile(translator: Translator): JsonSchema {
  const named = [...CORE.filter(({ settings }) => settings), ...PLUGINS];
  const plugins = named.map(({ id, description, settings }) =>
    [id, orEmpty({ ...translator.fields(settings), description })] as const
  );
  return withProperties(translator.translate(GAME_MANIFEST), {
    plugins: closed(Object.fromEntries(plugins)),
  });
}

function contentFile(translator: Translator): JsonSchema {
  const kinds = mapValues(
    translator.named(translator.content.registry.kinds),
    ({ schema, plugin }) => {
      const kind = Object.values(plugin.definition.content ?? {}).find((it) =>
        it.schema === schema
      );
      const entry = Object.entries(kind?.importers ?? {}).reduce<JsonSchema>(
        (otherwise, [field, importer]) => ({
          if: { type: "object", required: [field] },
          then: translator.translate(importer.schema),
          else: otherwise,
        }),
        orEmpty(translator.translate(schema)),
      );
      return orEmpty({ type: "object", additionalProperties: entry });
    },
  );
  const targets = Object.keys(kinds).map((kind) => [kind, translator.translate(t.ref(kind))]);
  const items = withProperties(translator.translate(PATCH), Object.fromEntries(targets));
  return orEmpty(closed({ ...kinds, patch: { type: ["array", "null"], items } }));
}

function testFile(translator: Translator): JsonSchema {
  const { plugins, options } = translator.content.registry;
  const steps = (): JsonSchema =>
    translator.shared("steps", () => ({
      type: "array",
      minItems: 1,
      items: {
        anyOf: [
          {
            ...withProperties(translator.fields(BESIDE_COMMAND), translator.commands()),
            minProperties: 1,
          },
          ...Object.values(STEP_KINDS).map((fields) =>
            withProperties(translator.fields(fields), "steps" in fields ? { steps: steps() } : {})
          ),
        ],
      },
    }));
  const settings = [...plugins.values()].filter(({ isMod }) => isMod)
    .map(({ id, definition }) => [id, translator.fields(definition.settings)]);
  return orEmpty({
    type: "object",
    additionalProperties: withProperties(translator.translate(SCENARIO), {
      options: translator.translate(options),
      settings: closed(Object.fromEntries(settings)),
      steps: steps(),
    }),
  });
}
