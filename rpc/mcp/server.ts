/** One MCP connection, over any transport. The SDK's low-level server suits a list that changes. */
// @ts-types="@modelcontextprotocol/sdk/server/index"
import { Server } from "@modelcontextprotocol/sdk/server/index.js";
import type { Transport } from "@modelcontextprotocol/sdk/shared/transport";
// @ts-types="@modelcontextprotocol/sdk/types"
import {
  CallToolRequestSchema,
  GetPromptRequestSchema,
  ListPromptsRequestSchema,
  ListResourcesRequestSchema,
  ListResourceTemplatesRequestSchema,
  ListToolsRequestSchema,
  ReadResourceRequestSchema,
} from "@modelcontextprotocol/sdk/types.js";
import { show } from "../../engine/content/problem.ts";
import { VERSION } from "../../engine/version.ts";
import type { Access } from "../access.ts";
import { Caller } from "../caller.ts";
import { badParam, Busy, CODES } from "../errors.ts";
import type { Host } from "../host.ts";
import { LIST_PAGE, MAX_WAITING_CALLS } from "./limits.ts";
import { getPrompt, instructionsFor, listPrompts } from "./prompts.ts";
import { listResources, readResource, TEMPLATES } from "./resources.ts";
import { Seat } from "./seat.ts";
import type { AgentSettings } from "./settings.ts";
import { callTool, errorOf, hasTool, listTools } from "./tools.ts";

const RESOURCE_NOT_FOUND = -32002;

export class AgentServer {
  /** Settles when the tool calls that have come so far are answered. */
  idle: Promise<unknown> = Promise.resolve();
  onClose: (() => void) | undefined;
  readonly #seat: Seat;
  readonly #server: Server;
  #waiting = 0;
  /** What the client would be given if it asked now. Unset until it is ready for news. */
  #lists: { catalog: object; tools: string; resources: string } | undefined;

  constructor(host: Host, access: Access, settings: AgentSettings, ownsTime: boolean) {
    const announce = (): void => this.#announce();
    const seat = this.#seat = new Seat(host, access, settings, ownsTime, announce);
    const server = this.#server = new Server({ name: "tickwright", version: VERSION }, {
      capabilities: { tools: { listChanged: true }, resources: { listChanged: true }, prompts: {} },
      instructions: instructionsFor(seat),
    });
    host.watchers.add(announce);
    server.oninitialized = () => this.#lists = this.#currentLists();
    server.onclose = () => {
      host.watchers.delete(announce);
      seat.news.close();
      this.#lists = undefined;
      this.onClose?.();
    };

    server.setRequestHandler(ListToolsRequestSchema, ({ params }) =>
      this.#answer(() => {
        const { items, nextCursor } = pageOf(listTools(seat), params?.cursor);
        return { tools: items, nextCursor };
      }));
    server.setRequestHandler(
      CallToolRequestSchema,
      ({ params }, { signal }) =>
        this.#answer(() =>
          this.#inTurn(() => {
            const { name, arguments: given = {} } = params;
            if (!hasTool(seat, name)) throw badParam("name", `there is no tool ${show(name)}`);
            return callTool(seat, name, given, signal);
          })
        ),
    );
    server.setRequestHandler(ListResourcesRequestSchema, ({ params }) =>
      this.#answer(() => {
        const { items, nextCursor } = pageOf(listResources(seat), params?.cursor);
        return { resources: items, nextCursor };
      }));
    server.setRequestHandler(
      ListResourceTemplatesRequestSchema,
      () => ({ resourceTemplates: TEMPLATES }),
    );
    server.setRequestHandler(ReadResourceRequestSchema, ({ params }, { signal }) =>
      this.#answer(
        () => readResource(seat, new Caller(host, access, signal), params.uri),
        RESOURCE_NOT_FOUND,
      ));
    server.setRequestHandler(ListPromptsRequestSchema, () => ({ prompts: listPrompts(seat) }));
    server.setRequestHandler(
      GetPromptRequestSchema,
      ({ params }) => this.#answer(() => getPrompt(seat, params.name, params.arguments?.goal)),
    );
  }

  connect(transport: Transport): Promise<void> {
    return this.#server.connect(transport);
  }

  /** Cuts short any call in progress. */
  close(): Promise<void> {
    return this.#server.close();
  }

  /** The SDK answers with the code and the message of what is thrown. */
  async #answer<T>(work: () => T | Promise<T>, wrong: number = CODES.invalidParams): Promise<T> {
    try {
      return await work();
    } catch (thrown) {
      const { code, message } = errorOf(this.#seat, thrown);
      throw Object.assign(new Error(message), {
        code: code === CODES.invalidParams ? wrong : code,
      });
    }
  }

  /** A model may send several calls at once, and means them in order. */
  #inTurn<T>(work: () => Promise<T>): Promise<T> {
    if (this.#waiting >= MAX_WAITING_CALLS) throw new Busy("Too many tool calls are waiting.");
    this.#waiting++;
    const done = this.idle.then(work).finally(() => {
      this.#waiting--;
      this.#announce();
    });
    this.idle = done.catch(() => {});
    return done;
  }

  #currentLists(): { catalog: object; tools: string; resources: string } {
    const seat = this.#seat;
    const [tools, resources] = [listTools(seat), listResources(seat)].map((it) =>
      JSON.stringify(it)
    );
    return { catalog: seat.catalog(), tools, resources };
  }

  #announce(): void {
    const before = this.#lists;
    if (!before || before.catalog === this.#seat.catalog()) return;
    const { tools, resources } = this.#lists = this.#currentLists();
    const { onError } = this.#seat.host;
    if (tools !== before.tools) this.#server.sendToolListChanged().catch(onError);
    if (resources !== before.resources) this.#server.sendResourceListChanged().catch(onError);
  }
}

function pageOf<T>(all: T[], cursor = "0"): { items: T[]; nextCursor?: string } {
  if (!/^\d{1,9}$/.test(cursor)) throw badParam("cursor", `${show(cursor)} is not one of ours`);
  const end = Number(cursor) + LIST_PAGE;
  return { items: all.slice(Number(cursor), end), ...end < all.length && { nextCursor: `${end}` } };
}
