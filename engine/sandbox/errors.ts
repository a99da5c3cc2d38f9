export type TrapKind = "fuel" | "stack" | "memory";

const MESSAGES: Record<TrapKind, string> = {
  fuel: "ran out of fuel",
  stack: "nested its calls too deeply",
  memory: "ran out of memory",
};

/** The guest hit a limit. No guest code, not even a `finally` block, runs after one. */
export class Trap extends Error {
  override name = "Trap";

  constructor(
    readonly kind: TrapKind,
    /** The innermost guest frames, one `at name (script:line:column)` a line. May be empty. */
    readonly guestStack: string,
    message: string = MESSAGES[kind],
  ) {
    super(message);
  }
}

/** The guest threw and did not catch. The message is the thrown value as a string. */
export class GuestError extends Error {
  override name = "GuestError";

  constructor(
    message: string,
    /** The thrown value's `stack`, or "" if it has none. */
    readonly guestStack: string,
  ) {
    super(message);
  }
}
