import { getMimeType } from "hono/utils/mime";
import { unknown } from "../../engine/content/names.ts";
import { t } from "../../engine/plugin/schema.ts";
import { badParam } from "../errors.ts";
import { defineMethod, Later, type Method, NO_RESULT, opaque } from "../method.ts";
import { publicSchema } from "../openrpc.ts";

const KIND = t.string({ description: "A kind of content, such as `item`." });

export const CONTENT_METHODS: Record<string, Method> = {
  "content.list": defineMethod({
    description: "The ids of one kind of content or, with no kind, the kinds.",
    kind: "query",
    role: "player",
    params: { kind: t.optional(KIND) },
    result: t.list(t.string()),
    run({ world: { content } }, { kind }) {
      const named = kind === undefined
        ? content.entries
        : content.ids(kind, content.outside.speaker);
      return [...named.keys()].sort();
    },
  }),

  "content.get": defineMethod({
    description: "One entry of content, with its defaults filled in.",
    kind: "query",
    role: "player",
    params: { kind: KIND, id: t.string() },
    result: t.json(),
    run({ world: { content } }, { kind, id }) {
      const { speaker } = content.outside;
      const value = content.get(kind, id, speaker);
      if (value === undefined) throw badParam("id", unknown(kind, id, content.ids(kind, speaker)));
      return value;
    },
  }),

  "content.put": defineMethod({
    description: "Adds or replaces one entry of content, in this world alone. It can be undone.",
    kind: "command",
    role: "author",
    params: { kind: KIND, id: t.string(), value: t.json() },
    result: NO_RESULT,
    run: ({ world }, { kind, id, value }) => world.put(kind, id, value),
  }),

  "content.explain": defineMethod({
    description: "Each field of an entry, with the file and line that set it.",
    kind: "query",
    role: "author",
    params: { kind: KIND, id: t.string() },
    result: t.list(t.object({
      path: t.string(),
      value: t.json(),
      file: t.string(),
      line: t.integer(),
      column: t.integer(),
      by: t.string({ description: "A mod's id, `game`, `kit NAME` or `content.put`." }),
      default: t.boolean({ description: "Nobody wrote it: the place is that of its parent." }),
    })),
    run: ({ world }, { kind, id }) => world.explain(kind, id),
  }),

  "content.schema": defineMethod({
    description: "What an entry of one kind must look like.",
    kind: "query",
    role: "player",
    params: { kind: KIND },
    result: opaque("A JSON Schema."),
    run({ world: { content } }, { kind }) {
      const name = content.kind(kind, content.outside.speaker);
      return publicSchema(content.registry.kinds.get(name)!.schema);
    },
  }),

  "asset.get": defineMethod({
    description: "A file from the game's or a mod's assets folder.",
    kind: "query",
    role: "player",
    params: { path: t.string({ description: "`assets/a.png`, or `mod-id:assets/a.png`." }) },
    result: t.object({ type: t.string({ description: "Its media type." }), base64: t.string() }),
    run({ host, world: { content: { assets } } }, { path }) {
      const read = assets.get(path);
      if (!read) throw badParam("path", unknown("asset", path, assets));
      const type = getMimeType(path) ?? "application/octet-stream";
      const answer = () => ({ type, base64: read().toBase64() });
      const coming = host.reloader?.library.shelf.bring?.(path);
      return coming ? new Later(coming.then(answer)) : answer();
    },
  }),
};
