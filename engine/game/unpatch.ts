/** An author edits what `content.get` shows, which has defaults and patches that the file has not. */
import { equal, isList, isObject, type Json, type JsonObject } from "../world/json.ts";

/** One part of an entry, before the edit. */
export interface Before {
  written: Json | undefined;
  /** With its defaults. */
  plain: Json | undefined;
  /** With its patches too: one for each set of them that may have been in force. */
  seen: (Json | undefined)[];
  isItem?: boolean;
}

/** What was written, with only what the author changed. `undefined` leaves a field out. */
export function unpatch(before: Before, now: Json | undefined): Json | undefined {
  const { written, plain, seen } = before;
  if (equal(now, plain) || seen.some((it) => equal(now, it))) return written;
  if (isObject(now) && isObject(plain)) {
    const keys = new Set([...Object.keys(isObject(written) ? written : {}), ...Object.keys(now)]);
    const fields = [...keys].map((key) => [key, unpatch(partOf(before, key), now[key])]);
    return Object.fromEntries(fields.filter(([, value]) => value !== undefined));
  }
  if (isList(now) && isList(plain)) return unpatchList(before, plain, now);
  // A patch redraws a row of tiles or pixels character by character.
  const isRow = (it: Json | undefined): it is string =>
    typeof it === "string" && typeof now === "string" && it.length === now.length;
  if (!isRow(now) || !isRow(written) || !before.isItem) return now;
  const rows = seen.filter(isRow);
  return now.split("").map((cell, i) => rows.some((row) => row[i] === cell) ? written[i] : cell)
    .join("");
}

function unpatchList(before: Before, plain: readonly Json[], now: readonly Json[]): Json {
  const written = isList(before.written) ? before.written : plain;
  const seen = before.seen.filter(isList);
  const has = (list: readonly Json[], item: Json): boolean => list.some((it) => equal(item, it));
  if ([now, ...seen].every(({ length }) => length === plain.length)) {
    return now.map((item, i) => unpatch({ ...partOf(before, i), isItem: true }, item) ?? plain[i]);
  }
  const own = now.flatMap((item) => {
    const at = plain.findIndex((it) => equal(item, it));
    if (at >= 0) return [written[at]];
    // Where no patch has added or dropped, one that differs is a patched form of the one there.
    const list = seen.find((it) => has(it, item));
    if (!list) return [item];
    return list.length === plain.length ? [written[list.findIndex((it) => equal(item, it))]] : [];
  });
  plain.forEach((item, i) => {
    const isDropped = seen.some((list) => list.length !== plain.length && !has(list, item));
    if (isDropped && !has(now, item)) own.splice(i, 0, written[i]);
  });
  return own;
}

function partOf({ written, plain, seen }: Before, key: string | number): Before {
  const part = (whole: Json | undefined): Json | undefined =>
    typeof whole === "object" && whole !== null && Object.hasOwn(whole, key)
      ? (whole as JsonObject)[key]
      : undefined;
  return { written: part(written), plain: part(plain), seen: seen.map(part) };
}
