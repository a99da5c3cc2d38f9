import { type Message, readMessage, rejected, TOO_LARGE } from "../envelope.ts";
import { MAX_MESSAGE_BYTES } from "../limits.ts";

const NEWLINE = 10;
const BOM = [0xef, 0xbb, 0xbf];

/** Cuts a stream of bytes into messages, one a line. An overlong line is never held whole. */
export class Lines {
  #parts: Uint8Array[] = [];
  #length = 0;

  constructor(private onMessage: (message: Message) => void) {}

  /** The caller may reuse `chunk` afterwards. */
  push(chunk: Uint8Array): void {
    let start = 0;
    while (start < chunk.length) {
      const end = chunk.indexOf(NEWLINE, start);
      if (end < 0) return this.#hold(chunk.subarray(start));
      const line = chunk.subarray(start, end);
      start = end + 1;
      if (this.#length === 0) this.#deliver(line);
      else {
        this.#hold(line);
        this.end();
      }
    }
  }

  /** Takes what is held as a whole line. */
  end(): void {
    const [parts, length] = [this.#parts, this.#length];
    this.#parts = [];
    this.#length = 0;
    if (length > MAX_MESSAGE_BYTES) return this.onMessage(rejected(TOO_LARGE));
    const line = new Uint8Array(length);
    let offset = 0;
    for (const part of parts) {
      line.set(part, offset);
      offset += part.length;
    }
    this.#deliver(line);
  }

  #hold(part: Uint8Array): void {
    this.#length += part.length;
    if (this.#length <= MAX_MESSAGE_BYTES) this.#parts.push(part.slice());
  }

  #deliver(line: Uint8Array): void {
    if (!line.every(isBlank)) this.onMessage(readMessage(line));
  }
}

function isBlank(byte: number, i: number): boolean {
  return byte === 32 || byte === 13 || byte === 9 || byte === BOM[i];
}
