/** The method table as an agent sees it: which methods it has, their names, and which are listed. */
import type { Tool } from "@modelcontextprotocol/sdk/types";
import { unknown } from "../../engine/content/names.ts";
import type { Schema } from "../../engine/plugin/schema.ts";
import { UnknownMethod, type World } from "../../engine/sim/world.ts";
import { type Access, mayCall } from "../access.ts";
import { shownMethods } from "../hiding.ts";
import type { Host } from "../host.ts";
import type { Method } from "../method.ts";
import { publicSchema } from "../openrpc.ts";

export interface Entry {
  name: string;
  tool: string;
  method: Method;
  /** Whether it is in the short list of tools. */
  featured: boolean;
}

/** MCP has its own ways to do some of these, and is never in a match. */
const JSON_RPC_ONLY = /^(rpc\.cancel|world\.(un)?subscribe|match\.\w+|replay\.(seek|play))$/;
const FOR_PLAYING = /^render\.frame$/;
const FOR_AUTHORING = /^(content\.(?!explain$)\w+|game\.\w+|world\.(reset|solve))$/;

/** The strictest model APIs take no longer a name, and no dot in it. */
const MAX_NAME = 64;
/** In a tool's schema, a param that takes more characters than this is only outlined. */
const MAX_PARAM = 600;

export class Catalog {
  readonly entries: Entry[] = [];
  readonly #byName = new Map<string, Entry>();

  constructor(host: Host, access: Access, world: World) {
    for (const [name, method] of shownMethods(host, access, world)) {
      const plugin = world.bundle.registry.methods.get(name)?.plugin;
      if (!mayCall(access, method) || (!plugin && JSON_RPC_ONLY.test(name))) continue;
      const featured = plugin
        ? method.kind === "command" && (method.role === "player" || plugin.isMod)
        : FOR_PLAYING.test(name) || access.role === "author" && FOR_AUTHORING.test(name);
      const entry = { name, tool: this.#freeName(name), method, featured };
      this.entries.push(entry);
      this.#byName.set(name, entry).set(entry.tool, entry);
    }
  }

  /** By a method's name or its tool's. */
  find(name: string): Entry | undefined {
    return this.#byName.get(name);
  }

  get(name: string): Entry {
    const entry = this.find(name);
    if (entry) return entry;
    throw new UnknownMethod(`${unknown("method", name, this.#byName)} The tool search lists them.`);
  }

  #freeName(name: string): string {
    const plain = name.replace(/[^\w-]/g, "_");
    for (let count = 1;; count++) {
      const suffix = count > 1 || plain.length > MAX_NAME ? `_${count}` : "";
      const tool = plain.slice(0, MAX_NAME - suffix.length) + suffix;
      if (!this.#byName.has(tool)) return tool;
    }
  }
}

export function toolOf(
  name: string,
  { description, kind, role, params }: Pick<Method, "description" | "kind" | "role" | "params">,
): Tool {
  const properties = Object.entries(params.properties ?? {})
    .map(([param, schema]) => [param, compact(schema)]);
  return {
    name,
    description,
    inputSchema: {
      type: "object",
      properties: Object.fromEntries(properties),
      ...params.required?.length && { required: [...params.required] },
    },
    annotations: kind === "query"
      ? { readOnlyHint: true, openWorldHint: false }
      : { destructiveHint: role === "author", openWorldHint: false },
  };
}

function compact(schema: Schema): object {
  const isNoise = (key: string, value: unknown): boolean =>
    (key === "x-format" || key === "x-content") && typeof value === "string" ||
    key === "additionalProperties" && value === false;
  const text = JSON.stringify(
    publicSchema(schema),
    (key, value) => isNoise(key, value) ? undefined : value,
  );
  if (text.length <= MAX_PARAM) return JSON.parse(text);
  const description = `${schema.description ?? ""} The tool describe gives its schema.`.trim();
  return { type: schema.type, ...schema.items && { items: {} }, description };
}
