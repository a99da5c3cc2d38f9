/** A world's events as server-sent events. */
import type { GameEvent } from "../../engine/plugin/plugin.ts";
import type { Access } from "../access.ts";
import { CallError, messageFor } from "../caller.ts";
import { Busy } from "../errors.ts";
import type { Host } from "../host.ts";
import { Session } from "../session.ts";
import { DEFAULT_WORLD } from "../worlds.ts";

/** For each token. */
export const MAX_STREAMS = 64;
/** With this much unread, events wait in the subscription's backlog, which has a cap. */
const CONGESTED_BYTES = 2 ** 18;
const HEARTBEAT_MS = 15_000;

const encoder = new TextEncoder();
const counts = new WeakMap<Access, number>();

/** Takes the params of `world.subscribe`, and throws if that fails. It ends with its world. */
export function eventStream(
  host: Host,
  access: Access,
  params: { world?: string; actor?: string; language?: string },
): ReadableStream<Uint8Array> {
  if (counts.get(access) === MAX_STREAMS) {
    throw new Busy(`At most ${MAX_STREAMS} event streams can be open with one token.`);
  }
  let queue: ReadableStreamDefaultController<Uint8Array>;
  const stream = new ReadableStream<Uint8Array>(
    { start: (controller) => void (queue = controller), cancel: () => end() },
    new ByteLengthQueuingStrategy({ highWaterMark: CONGESTED_BYTES }),
  );
  const congested = (): boolean => queue.desiredSize! <= 0;
  const write = (text: string): void => text ? queue.enqueue(encoder.encode(text)) : undefined;
  let failure: CallError | undefined;
  const session = new Session(host, access, {
    congested,
    send(text): void {
      const { result, error, params: update } = JSON.parse(text);
      if (error) failure = new CallError(error);
      else write(result ? frame(result, "start") : framesOf(update));
    },
  });
  session.receive(messageFor("world.subscribe", params));
  if (failure) throw failure;

  const heartbeat = setInterval(() => congested() || write(":\n\n"), HEARTBEAT_MS);
  const { closers } = host.worlds.get(params.world ?? DEFAULT_WORLD);
  closers.add(close);
  counts.set(access, (counts.get(access) ?? 0) + 1);
  return stream;

  function close(): void {
    end();
    queue.close();
  }

  function end(): void {
    if (!closers.delete(close)) return;
    clearInterval(heartbeat);
    session.close();
    counts.set(access, counts.get(access)! - 1);
  }
}

function framesOf(update: { tick: number; events: GameEvent[]; dropped?: number }): string {
  const { tick, events, dropped } = update;
  const gap = dropped ? frame({ tick, dropped }, "resync") : "";
  return gap + events.map((event) => frame(event)).join("");
}

/** A game's events have no name here, so that a mod's cannot pass for `start` or `resync`. */
function frame(data: object, name?: string): string {
  return `${name ? `event: ${name}\n` : ""}data: ${JSON.stringify(data)}\n\n`;
}
