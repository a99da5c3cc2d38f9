import type { Binding } from "./bindings.ts";
import { type Device, isPad, keyName, writtenName } from "./key_names.ts";

const WORDS = new Set(["text", "label", "title", "note", "detail"]);

/** A game's text names a default key in brackets, as in `[E] Talk`. This names what works now. */
export class Prompts {
  readonly #names = new Map<string, string>();
  readonly #done = new WeakMap<object, unknown>();

  constructor(bindings: Binding[], device: Device) {
    for (const { name, defaults, codes, hasButton } of bindings.toReversed()) {
      const keys = codes.filter((code) => !isPad(code));
      const button = device === "gamepad" ? codes.find(isPad) : undefined;
      defaults.filter((code) => !isPad(code)).forEach((code, i) => {
        const now = button ?? (keys.includes(code) ? code : keys[i] ?? keys[0]);
        const shown = device === "touch" && hasButton ? name : now ? keyName(now) : "no key";
        this.#names.set(writtenName(code), shown);
      });
    }
  }

  text(text: string): string {
    return text.replace(/\[([^[\]]{1,16})\]/g, (_, name) => `[${this.#names.get(name) ?? name}]`);
  }

  /** A copy of panels with their keys named. What has not changed stays the same object. */
  within<T>(value: T): T {
    if (typeof value !== "object" || value === null) return value;
    if (!this.#done.has(value)) {
      const fields = Object.entries(value).map(([key, field]) => [key, this.#field(key, field)]);
      const copy = Array.isArray(value) ? fields.map(([, it]) => it) : Object.fromEntries(fields);
      this.#done.set(value, copy);
    }
    return this.#done.get(value) as T;
  }

  #field(key: string, value: unknown): unknown {
    if (typeof value !== "string") return key === "params" ? value : this.within(value);
    if (key === "hint") return this.#names.get(value) ?? value;
    return WORDS.has(key) ? this.text(value) : value;
  }
}
