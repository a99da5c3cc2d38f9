/**
 * Results of parsing and compiling, by a hash of the source. A reload then pays only for the files
 * that changed, and a release can ship its games already parsed and compiled.
 */
import { hashOf } from "../world/digest.ts";
import type { Json } from "../world/json.ts";

const MAX_ENTRIES = 512;

/** Least recently used first. */
const results = new Map<string, Json>();

export function memoKey(...source: string[]): string {
  return hashOf(source);
}

export function recall(key: string): Json | undefined {
  const result = results.get(key);
  if (result !== undefined) remember(key, result);
  return result;
}

export function remember<T extends Json>(key: string, result: T): T {
  results.delete(key);
  results.set(key, result);
  if (results.size > MAX_ENTRIES) results.delete(results.keys().next().value!);
  return result;
}

/** All that is remembered, for another process of the same build to {@link remember}. */
export function memoEntries(): [string, Json][] {
  return [...results];
}
