/**
 * Zod keeps an issue, of about a kilobyte, for every bad member of a list or an object, so a few
 * megabytes of input could fill the memory. These checks give up on a value after enough of them.
 */
import * as z from "zod";
import { isObject } from "../world/json.ts";
import { suggest } from "./problem.ts";

const ENOUGH = 100;

/** Checks each member of a list or a record, and puts it in its full form. */
export function eachMember(parser: z.ZodType): (payload: z.core.ParsePayload) => void {
  return ({ value, issues }) => {
    const holder = value as Record<string | number, unknown>;
    for (const key of Array.isArray(value) ? value.keys() : Object.keys(holder)) {
      const member = parser._zod.run({ value: holder[key], issues: [] }, {}) as z.core.ParsePayload;
      holder[key] = member.value;
      if (member.issues.length === 0) continue;
      if (issues.push(...z.core.util.prefixIssues(key, member.issues)) >= ENOUGH) return;
    }
  };
}

/** Objects to fields other than `names`, even where those have mistakes too. */
export function onlyFields(names: readonly string[]): z.core.$ZodCheck<object> {
  return z.superRefine((value: object, { issues }) => {
    for (const key in value) {
      if (names.includes(key)) continue;
      const message = `unknown field.${suggest(key, names)}`;
      const params = { part: "key" };
      if (issues.push({ code: "custom", input: value, path: [key], message, params }) >= ENOUGH) {
        return;
      }
    }
  }, { when: ({ value }) => isObject(value) });
}
