const encoder = new TextEncoder();

/** Text from a mod or a file must not move the cursor, recolour the terminal or reorder a line. */
export function printable(text: string): string {
  return text.replace(
    /(?!\n)[\p{Cc}\p{Bidi_Control}]/gu,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

/** Writes a line of the command's result. */
export function print(text: string): void {
  write(Deno.stdout, text);
}

/** Writes a line for the person watching. */
export function tell(text: string): void {
  write(Deno.stderr, text);
}

function write(stream: { writeSync(bytes: Uint8Array): number }, text: string): void {
  let bytes = encoder.encode(printable(text) + "\n");
  try {
    while (bytes.length > 0) bytes = bytes.subarray(stream.writeSync(bytes));
  } catch {
    // With nobody reading there is nobody to tell, and a game should go on.
  }
}
