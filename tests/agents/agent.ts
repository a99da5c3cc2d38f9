/** The official MCP client on each transport, and servers for it. */
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { entryFor, type Launch, Process, scratch } from "../cli/process.ts";

export class Agent extends Client {
  stderr = "";
  readonly notices: string[] = [];
  fallbackNotificationHandler = ({ method }) => Promise.resolve(void this.notices.push(method));

  constructor() {
    super({ name: "test", version: "1.0.0" });
  }

  static async onStdio(args: string[], { entry = entryFor(args), cwd, env }: Launch = {}) {
    const agent = new Agent();
    const transport = new StdioClientTransport({
      command: Deno.execPath(),
      args: [...entry, "mcp", ...args],
      cwd,
      env: { ...Deno.env.toObject(), ...env },
      stderr: "pipe",
    });
    transport.stderr.on("data", (bytes) => agent.stderr += bytes);
    await agent.connect(transport);
    return agent;
  }

  /** Takes an address as the server prints it. */
  static async onHttp(address: string) {
    const agent = new Agent();
    const requestInit = { headers: bearer(address) };
    await agent.connect(
      new StreamableHTTPClientTransport(new URL("/mcp", address), { requestInit }),
    );
    return agent;
  }

  /** Gives the texts of the reply, or throws the text of a tool error. */
  async use(name: string, params: object = {}): Promise<string[]> {
    const { content, isError } = await this.callTool({ name, arguments: params });
    if (isError) throw new Error(`Tool error: ${content[0].text}`);
    return content.map(({ text }) => text);
  }

  async call(method: string, params?: object) {
    const [text] = await this.use("call", { method, params });
    return text === "Done." ? null : JSON.parse(text);
  }

  async all(what: "Tools" | "Resources") {
    const items = [];
    let cursor;
    do {
      const page = await this[`list${what}`]({ cursor });
      items.push(...page[what.toLowerCase()]);
      cursor = page.nextCursor;
    } while (cursor);
    return items;
  }

  async toolNames(): Promise<string[]> {
    return (await this.all("Tools")).map(({ name }) => name);
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.close();
  }
}

export function bearer(address: string): { authorization: string } {
  return { authorization: `Bearer ${address.split("#token=")[1]}` };
}

/** A `serve` of its own. `player` is the first actor's address. */
export async function served(...args: string[]) {
  const saves = scratch();
  const process = new Process(["serve", ...args, "--port=0", `--saves=${saves.path}`]);
  return {
    process,
    author: await process.line(),
    player: (await process.line()).split(": ")[1],
    async [Symbol.asyncDispose](): Promise<void> {
      await process[Symbol.asyncDispose]();
      saves[Symbol.dispose]();
    },
  };
}
