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
}

export function startServer(host: Host, job: ServeJob): Addresses {
  const tokens = new Tokens(job.token ?? lastingToken(job.saves), host.engine.bundle.game.actors);
  let port: number;
  try {
    port = listen(host, tokens, job.site, job.port);
  } catch (error) {
    throw new Failure(`Cannot listen on port ${job.port}: ${causeOf(error)}. Try --port 0.`);
  }
  const address = (token: string): string => `http://127.0.0.1:${port}/#token=${token}`;
  return {
    author: address(tokens.author),
    players: new Map([...tokens.players].map(([actor, token]) => [actor, address(token)])),
  };
}
