/** One message a line. Reads and writes block, which costs a fraction of the event loop's turn. */
import { conductedAccess } from "../conductor.ts";
import type { Message } from "../envelope.ts";
import type { Host } from "../host.ts";
import { Session } from "../session.ts";
import { Lines } from "./lines.ts";

export interface Input {
  readSync(buffer: Uint8Array): number | null;
  read(buffer: Uint8Array): Promise<number | null>;
}

export interface Output {
  writeSync(bytes: Uint8Array): number;
}

const BUFFER_BYTES = 2 ** 16;
const PROBE_MS = 1000;

/** Answers until the input ends or nobody reads the output. */
export async function serveLines(host: Host, input: Input, output: Output): Promise<void> {
  const writer = new Writer(output, () => session.close());
  const { conductor } = host;
  const access = conductor
    ? conductedAccess(host)
    : { role: "author", actor: host.engine.bundle.game.actors[0] } as const;
  const session = new Session(host, access, { send: (text) => writer.write(text + "\n") });
  const held: Message[] = [];
  const lines = new Lines((message) => {
    if (session.full || held.length > 0) held.push(message);
    else session.receive(message);
  });

  /** With no input to watch, only a write can tell that the client has died. JSON allows a space. */
  async function finishWork(): Promise<void> {
    const probe = setInterval(() => writer.write(" "), PROBE_MS);
    for (const message of held.splice(0)) {
      if (session.full) await session.busy;
      session.receive(message);
    }
    await session.busy;
    clearInterval(probe);
  }

  const buffer = new Uint8Array(BUFFER_BYTES);
  while (!writer.closed) {
    // A match needs the event loop. So does a long step, and the input may hold what cancels it.
    const count = conductor || session.busy ? await input.read(buffer) : input.readSync(buffer);
    if (count === null) break;
    lines.push(buffer.subarray(0, count));
    if (held.length > 0) await finishWork();
  }
  lines.end();
  await finishWork();
  session.close();
}

class Writer {
  closed = false;
  readonly #encoder = new TextEncoder();
  readonly #buffer = new Uint8Array(BUFFER_BYTES);

  constructor(private output: Output, private onClose: () => void) {}

  write(text: string): void {
    // A character takes at most three bytes.
    let bytes = 3 * text.length <= BUFFER_BYTES
      ? this.#buffer.subarray(0, this.#encoder.encodeInto(text, this.#buffer).written)
      : this.#encoder.encode(text);
    try {
      for (let sent; (sent = this.output.writeSync(bytes)) < bytes.length;) {
        bytes = bytes.subarray(sent);
      }
    } catch {
      this.closed = true;
      this.onClose();
    }
  }
}
