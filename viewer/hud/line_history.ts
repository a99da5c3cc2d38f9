const MAX_LINES = 100;

/** The lines that were sent from a text field, and a place among them. */
export class LineHistory {
  #lines: string[] = [];
  #at = 0;
  /** What was being typed when browsing began. */
  #draft = "";

  add(line: string): void {
    if (line !== this.#lines.at(-1)) this.#lines = [...this.#lines, line].slice(-MAX_LINES);
    this.#at = this.#lines.length;
  }

  /** What the field should hold after a step back (-1) or forward (1) from holding `shown`. */
  browse(step: number, shown: string): string {
    if (shown !== this.#lines[this.#at]) [this.#at, this.#draft] = [this.#lines.length, shown];
    this.#at = Math.min(Math.max(this.#at + step, 0), this.#lines.length);
    return this.#lines[this.#at] ?? this.#draft;
  }
}
