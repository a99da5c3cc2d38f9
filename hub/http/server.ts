import { setTimeout as sleep } from "node:timers/promises";
import type { Hono } from "hono";

/** How long a stop waits for clients that are slow to send, and then for those slow to take. */
const PATIENCE_MS = 3000;

export interface Server {
  port: number;
  /** Turns new requests away, and settles when those under way have their answers. */
  drain(): Promise<void>;
  close(): Promise<void>;
}

export function serve(app: Hono, hostname: string, port: number): Server {
  const underWay = new Set<Promise<Response>>();
  let isDraining = false;
  const server = Deno.serve({ hostname, port, onListen() {} }, async (request, info) => {
    if (isDraining) return Response.json({ error: "The hub is stopping." }, { status: 503 });
    const answer = Promise.resolve(app.fetch(request, info));
    underWay.add(answer);
    return await answer.finally(() => underWay.delete(answer));
  });
  return {
    port: server.addr.port,
    drain(): Promise<void> {
      isDraining = true;
      return patiently(Promise.allSettled(underWay));
    },
    close: () => patiently(server.shutdown()),
  };
}

async function patiently(work: Promise<unknown>): Promise<void> {
  const done = new AbortController();
  await Promise.race([work, sleep(PATIENCE_MS, null, { signal: done.signal }).catch(() => {})]);
  done.abort();
}
