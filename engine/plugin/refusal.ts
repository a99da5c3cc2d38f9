/**
 * The game's rules say no. Whatever the command had done is undone. A built-in plugin's command may
 * return one instead of throwing it, which is several times cheaper.
 */
export class Refusal extends Error {
  override name = "Refusal";

  constructor(readonly reason: string) {
    // Refusals are routine (every bump into a wall), and V8 spends microseconds on a stack trace.
    const v8 = Error as { stackTraceLimit?: number };
    const limit = v8.stackTraceLimit;
    v8.stackTraceLimit = 0;
    super(reason);
    v8.stackTraceLimit = limit;
  }
}

/** Does `work`, and gives the refusal that stopped it, if one did. Other errors pass. */
export function refusalOf(work: () => unknown): Refusal | undefined {
  try {
    work();
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}
