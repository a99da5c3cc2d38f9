/** Something that the user can put right. Its message is all that they are shown. */
export class Failure extends Error {
  override name = "Failure";
}

/** Why a file could not be used, without the system call and path that Deno appends. */
export function causeOf(error: unknown): string {
  const message = error instanceof Error ? error.message : String(error);
  return message.replace(/ \(os error \d+\).*/s, "").replace(
    /^[A-Z](?=[a-z])/,
    (first) => first.toLowerCase(),
  );
}
