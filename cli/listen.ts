import { suggest } from "../engine/content/problem.ts";
import { EVERY_MOD } from "../rpc/hiding.ts";
import type { Host } from "../rpc/host.ts";
import { listen } from "../rpc/transports/server.ts";
import { Tokens } from "../rpc/transports/tokens.ts";
import { causeOf, Failure } from "./failure.ts";
import type { ServeJob } from "./job.ts";
import { lastingToken } from "./token.ts";

export interface Addresses {
  author: string;
  /** By actor. */
  players: Map<string, string>;
  /** A line for each token that cannot reach the hidden mods. */
  agents: string[];
}

/** A misspelt id would hide nothing, and nobody would notice. */
export function checkHidden(host: Host, hidden: readonly string[]): void {
  const ids = host.reloader!.library.found.map(({ id }) => id);
  const stray = hidden.find((id) => id !== EVERY_MOD && !ids.includes(id));
  if (stray === undefined) return;
  throw new Failure(`--hide-tools: there is no mod "${stray}".${suggest(stray, ids)}`);
}

export function startServer(host: Host, job: ServeJob): Addresses {
  checkHidden(host, job.agents.hidden);
  const { actors } = host.engine.bundle.game;
  const tokens = new Tokens(job.token ?? lastingToken(job.saves), actors, job.agents.hidden);
  let port: number;
  try {
    port = listen(host, tokens, job.site, job.port, job.agents);
  } catch (error) {
    throw new Failure(`Cannot listen on port ${job.port}: ${causeOf(error)}. Try --port 0.`);
  }
  const address = (token: string): string => `http://127.0.0.1:${port}/#token=${token}`;
  return {
    author: address(tokens.author),
    players: new Map([...tokens.players].map(([actor, token]) => [actor, address(token)])),
    agents: [
      ["author", tokens.author],
      ...[...tokens.players].map(([actor, token]) => [`player "${actor}"`, token]),
    ].filter(([, token]) => tokens.agents.has(token))
      .map(([who, token]) => `token for an agent as ${who}: ${tokens.agents.get(token)}`),
  };
}
