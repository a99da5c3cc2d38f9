import { Buffer } from "node:buffer";
import { PassThrough, Writable } from "node:stream";
// @ts-types="@modelcontextprotocol/sdk/server/stdio"
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import type { Access } from "../access.ts";
import type { Host } from "../host.ts";
import { MAX_MESSAGE_BYTES } from "../limits.ts";
import type { Output } from "../transports/stdio.ts";
import { AgentServer } from "./server.ts";
import type { AgentSettings } from "./settings.ts";

/** A client ends the input to end the server, but a piped script still wants its answers. */
const GRACE_MS = 2000;

/** Answers until the input ends or nobody reads the output. No clock runs: the agent keeps time. */
export async function serveAgent(
  host: Host,
  access: Access,
  settings: AgentSettings,
  input: ReadableStream<Uint8Array>,
  output: Output,
): Promise<void> {
  const server = new AgentServer(host, access, settings, true);
  const closed = new Promise<void>((resolve) => server.onClose = resolve);
  const incoming = new PassThrough();
  // Blocking on a full pipe holds back a client that sends and does not read.
  const outgoing = new Writable({
    write(bytes: Uint8Array, _, done): void {
      try {
        while (bytes.length > 0) bytes = bytes.subarray(output.writeSync(bytes));
      } catch {
        server.close();
      }
      done();
    },
  });
  const transport = new StdioServerTransport(incoming, outgoing, {
    maxBufferSize: MAX_MESSAGE_BYTES,
  });
  transport.onerror = ({ message }) => host.onError(`Not an MCP message: ${message.slice(0, 200)}`);
  await server.connect(transport);

  async function read(): Promise<void> {
    for await (const chunk of input) incoming.write(Buffer.from(chunk));
    await pause(0);
    await Promise.race([server.idle, pause(GRACE_MS)]);
    await pause(0);
  }
  await Promise.race([read(), closed]);
  await server.close();
}

function pause(ms: number): Promise<void> {
  return new Promise((resume) => setTimeout(resume, ms));
}
