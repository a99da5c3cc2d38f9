import type {
  ReadResourceResult,
  Resource,
  ResourceTemplate,
} from "@modelcontextprotocol/sdk/types";
import { show } from "../../engine/content/problem.ts";
import type { Caller } from "../caller.ts";
import { badParam } from "../errors.ts";
import { MAX_RESOURCE_TEXT } from "./limits.ts";
import type { Part } from "./remainders.ts";
import type { Seat } from "./seat.ts";

const SCHEME = "tickwright://";
const JSON_TYPE = "application/json";
const TEXT = "text/plain";
const MARKDOWN = "text/markdown";

interface Route {
  /** A part in braces is a param of the method. */
  path: string;
  method: string;
  description: string;
}

const ROUTES: Route[] = [
  { path: "status", method: "world.status", description: "The tick, outcome and score." },
  { path: "actions", method: "world.actions", description: "What can be done now." },
  { path: "content", method: "content.list", description: "The kinds of content." },
  { path: "content/{kind}", method: "content.list", description: "The ids of one kind." },
  { path: "content/{kind}/{id}", method: "content.get", description: "One entry of content." },
  { path: "schema/{kind}", method: "content.schema", description: "One kind's JSON Schema." },
  { path: "state/{plugin}", method: "world.state", description: "A plugin's or mod's state." },
];

export const TEMPLATES: ResourceTemplate[] = ROUTES.filter(({ path }) => path.includes("{"))
  .map(({ path, description }) => ({
    uriTemplate: SCHEME + path,
    name: path,
    description,
    mimeType: JSON_TYPE,
  }));

/** Single entries of content are too many to list, and have a template. */
export function listResources(seat: Seat): Resource[] {
  const { kinds, plugins } = seat.host.worlds.main.bundle.registry;
  const resource = (mimeType: string, ...parts: string[]): Resource => ({
    uri: SCHEME + parts.map(encodeURIComponent).join("/"),
    name: parts.join("/"),
    mimeType,
  });
  return [
    ...ROUTES.filter(({ path }) => !path.includes("{"))
      .map(({ path, description }) => ({ ...resource(JSON_TYPE, path), description })),
    ...[...manualOf(seat).keys()].map((page) => resource(MARKDOWN, "manual", page)),
    ...["content", "schema"]
      .flatMap((top) => [...kinds.keys()].map((kind) => resource(JSON_TYPE, top, kind))),
    ...[...plugins.keys()].map((id) => resource(JSON_TYPE, "state", id)),
  ];
}

export async function readResource(
  seat: Seat,
  caller: Caller,
  uri: string,
): Promise<ReadResourceResult> {
  const parts = partsOf(uri);
  const [top, name] = parts.length === 2 ? parts : [];
  const whole = (text: string, mimeType: string): ReadResourceResult =>
    resultOf(uri, seat.remainders.first(text, MAX_RESOURCE_TEXT), mimeType);
  if (top === "more") return resultOf(uri, seat.remainders.next(name, MAX_RESOURCE_TEXT), TEXT);
  const page = top === "manual" ? manualOf(seat).get(name) : undefined;
  if (page !== undefined) return whole(page, MARKDOWN);

  for (const { path, method } of ROUTES) {
    const [first, ...holes] = path.split("/");
    if (first !== parts[0] || holes.length !== parts.length - 1) continue;
    const params = Object.fromEntries(holes.map((hole, i) => [hole.slice(1, -1), parts[i + 1]]));
    return whole(JSON.stringify(await caller.call(method, params)), JSON_TYPE);
  }
  throw badParam("uri", `there is no resource ${show(uri)}`);
}

function manualOf({ access, settings }: Seat): Map<string, string> {
  return new Map(access.role === "author" ? Object.entries(settings.manual) : []);
}

function partsOf(uri: string): string[] {
  try {
    return uri.startsWith(SCHEME)
      ? uri.slice(SCHEME.length).split("/").map(decodeURIComponent)
      : [];
  } catch {
    return [];
  }
}

function resultOf(uri: string, { text, rest }: Part, mimeType: string): ReadResourceResult {
  if (!rest) return { contents: [{ uri, mimeType, text }] };
  const note = `[${rest.length} more characters. Read ${SCHEME}more/${rest.cursor}]`;
  return { contents: [text, note].map((text) => ({ uri, mimeType: TEXT, text })) };
}
