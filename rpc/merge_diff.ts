import { equal, isObject, type Json, type JsonObject } from "../engine/world/json.ts";

/** The JSON Merge Patch (RFC 7386) from one object to another; `undefined` if they are alike. */
export function mergeDiff(before: object, after: object): JsonObject | undefined {
  const [from, to] = [before, after].map((value) => new Map<string, Json>(Object.entries(value)));
  const patch: [string, Json][] = [];
  for (const [key, was] of from) {
    if (was !== undefined && to.get(key) === undefined) patch.push([key, null]);
  }
  for (const [key, is] of to) {
    const was = from.get(key);
    if (is === was || is === undefined) continue;
    if (isObject(was) && isObject(is)) {
      const inner = mergeDiff(was, is);
      if (inner) patch.push([key, inner]);
    } else if (!equal(is, was)) patch.push([key, is]);
  }
  return patch.length > 0 ? Object.fromEntries(patch) : undefined;
}
