import type { GameManifest } from "../engine/game/manifest.ts";
import { type Fields, type Schema, t } from "../engine/plugin/schema.ts";
import type { Method } from "./method.ts";

const EVERYWHERE: Fields = {
  world: t.string({ description: "The world's id. Defaults to the one made at start." }),
  actor: t.string({ description: "Who acts. Defaults to the connection's actor." }),
};

/** A schema as any JSON Schema tool reads it: the engine's own keywords go, or become `x-` ones. */
export function publicSchema(schema: Schema): object {
  const { format, "x-kind": kind, "x-optional": _, required, ...plain } = schema;
  const { items, anyOf, properties, additionalProperties: others } = schema;
  return {
    ...plain,
    ...required?.length && { required },
    ...items && { items: publicSchema(items) },
    ...anyOf && { anyOf: anyOf.map(publicSchema) },
    ...others && { additionalProperties: publicSchema(others) },
    ...properties && {
      properties: Object.fromEntries(
        Object.entries(properties).map(([name, field]) => [name, publicSchema(field)]),
      ),
    },
    ...format && { "x-format": format },
    ...kind && { "x-content": kind },
  };
}

export function openRpcDocument(game: GameManifest, methods: [string, Method][]): object {
  return {
    openrpc: "1.3.2",
    info: {
      title: game.title,
      version: game.version,
      description: game.description,
      "x-tick-rate": game.tickRate,
    },
    "x-game": game.id,
    methods: methods.map(([name, method]) => ({
      name,
      description: method.description,
      paramStructure: "by-name",
      params: describeParams(method.params),
      result: { name: "result", schema: publicSchema(method.result) },
      "x-role": method.role,
      "x-kind": method.kind,
    })),
  };
}

function describeParams({ properties, required = [] }: Schema): object[] {
  return Object.entries({ ...properties, ...EVERYWHERE })
    .map(([name, schema]) => ({
      name,
      description: schema.description,
      required: required.includes(name),
      schema: publicSchema(schema),
    }))
    // OpenRPC wants the optional ones last.
    .sort((left, right) => Number(right.required) - Number(left.required));
}
