/** Streamable HTTP, behind the server's own checks of token, Host, Origin and size. */
// @ts-types="@modelcontextprotocol/sdk/server/webStandardStreamableHttp"
import { WebStandardStreamableHTTPServerTransport as HttpTransport } from "@modelcontextprotocol/sdk/server/webStandardStreamableHttp.js";
// @ts-types="@modelcontextprotocol/sdk/types"
import {
  CancelledNotificationSchema,
  isInitializeRequest,
  isJSONRPCRequest,
} from "@modelcontextprotocol/sdk/types.js";
import type { Access } from "../access.ts";
import { errorText } from "../envelope.ts";
import { CODES } from "../errors.ts";
import type { Host } from "../host.ts";
import { MAX_SESSIONS } from "./limits.ts";
import { AgentServer } from "./server.ts";
import type { AgentSettings } from "./settings.ts";

export class AgentSessions {
  /** For each token, by id, the one that was used longest ago first. */
  readonly #open = new Map<Access, Map<string, HttpTransport>>();

  constructor(private host: Host, private settings: AgentSettings) {}

  async answer(access: Access, request: Request): Promise<Response> {
    if (!this.#open.has(access)) this.#open.set(access, new Map());
    const sessions = this.#open.get(access)!;
    let parsedBody: unknown;
    try {
      if (request.method === "POST") parsedBody = await request.json();
    } catch {
      return failure(400, CODES.parse, "Parse error");
    }

    const id = request.headers.get("mcp-session-id");
    if (id === null) {
      if (isInitializeRequest(parsedBody)) return this.#begin(access, request, parsedBody);
      return failure(400, CODES.invalidRequest, "Send initialize, then its Mcp-Session-Id.");
    }
    const transport = sessions.get(id);
    if (!transport) return failure(404, CODES.invalidRequest, "Session not found");
    sessions.delete(id);
    sessions.set(id, transport);

    // No stream can be resumed, so the answer to a client that has gone is of no use.
    request.signal.addEventListener("abort", () => {
      for (const { id: requestId } of [parsedBody].flat().filter(isJSONRPCRequest)) {
        const params = { requestId };
        transport.onmessage?.({ jsonrpc: "2.0", method: "notifications/cancelled", params });
      }
    });
    return transport.handleRequest(request, { parsedBody });
  }

  async #begin(access: Access, request: Request, parsedBody: unknown): Promise<Response> {
    const { host, settings } = this;
    const sessions = this.#open.get(access)!;
    const transport = new HttpTransport({
      sessionIdGenerator: () => crypto.randomUUID(),
      // Many clients never end a session, so the stalest gives way to a new one.
      async onsessioninitialized(id): Promise<void> {
        sessions.set(id, transport);
        if (sessions.size > MAX_SESSIONS) await sessions.values().next().value!.close();
      },
    });
    // A cancelled request gets no answer, which is what would otherwise end its stream.
    transport.onmessage = (message) => {
      const requestId = CancelledNotificationSchema.safeParse(message).data?.params.requestId;
      if (requestId !== undefined) transport.closeSSEStream(requestId);
    };
    const server = new AgentServer(host, { ...access, hidden: settings.hidden }, settings, false);
    server.onClose = () => sessions.delete(transport.sessionId!);
    await server.connect(transport);
    const response = await transport.handleRequest(request, { parsedBody });
    if (transport.sessionId === undefined) await server.close();
    return response;
  }
}

function failure(status: number, code: number, message: string): Response {
  const headers = { "content-type": "application/json" };
  return new Response(errorText("null", { code, message }), { status, headers });
}
