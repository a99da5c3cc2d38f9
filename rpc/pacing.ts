import { type Call, Later } from "./method.ts";

/** Work is followed by a rest of so many times its length. */
const REST = 4;
/** Milliseconds of rest that may be owed before anything waits, so that ordinary play never does. */
const CREDIT = 3000;

/** By host and actor, when the rest is over. */
const rests = new WeakMap<object, Map<string, number>>();

/**
 * For costly work that cannot be sliced: one actor's takes at most a fifth of a host's time. It
 * waits rather than is refused, since a viewer asks only once.
 */
export function paced<T>({ host, actor }: Call, work: () => T): T | Later {
  if (!rests.has(host)) rests.set(host, new Map());
  const ends = rests.get(host)!;
  const left = (): number => (ends.get(actor) ?? 0) - CREDIT - performance.now();
  function timed(): T {
    const began = performance.now();
    try {
      return work();
    } finally {
      const taken = performance.now() - began;
      ends.set(actor, Math.max(ends.get(actor) ?? 0, began) + (1 + REST) * taken);
    }
  }
  async function afterRest(): Promise<T> {
    while (left() > 0) await new Promise((resolve) => setTimeout(resolve, left()));
    return timed();
  }
  return left() > 0 ? new Later(afterRest()) : timed();
}
