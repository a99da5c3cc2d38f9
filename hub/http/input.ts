/** What a request says, checked. */
import type { Context, MiddlewareHandler } from "hono";
import { bodyLimit } from "hono/body-limit";
import { HTTPException } from "hono/http-exception";
import type { ContentfulStatusCode } from "hono/utils/http-status";
import { z } from "zod";
import { LIMITS } from "../limits.ts";

/** Ends a request with a sentence for its sender. */
export function refuse(status: ContentfulStatusCode, message: string): never {
  throw new HTTPException(status, { message });
}

export function atMost(maxSize: number, what: string): MiddlewareHandler {
  return bodyLimit({
    maxSize,
    onError: () => refuse(413, `${what} may have at most ${maxSize} bytes.`),
  });
}

/** A name or a title, which others will see on one line. */
export const NAME: z.ZodType<string> = z.string().trim().max(LIMITS.nameLength)
  .regex(/^[^\p{Cc}\p{Cs}\p{Bidi_Control}]*$/u, "expected no control characters")
  .regex(/[^\s\p{Default_Ignorable_Code_Point}]/u, "expected something that can be seen");

export async function textOf(c: Context): Promise<string> {
  try {
    const text = new TextDecoder("utf-8", { fatal: true }).decode(await c.req.arrayBuffer());
    // PostgreSQL's text cannot hold this character.
    if (!text.includes("\0")) return text;
  } catch (error) {
    if (error instanceof HTTPException) throw error;
  }
  refuse(400, "Expected UTF-8 text.");
}

/** The pages show these to players, for whom zod's own words about lengths are not meant. */
function plainly(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.code !== "too_small" && issue.code !== "too_big") return undefined;
  const bound = issue.code === "too_big" ? `at most ${issue.maximum}` : `at least ${issue.minimum}`;
  const { input } = issue;
  if (typeof input === "string") return `expected ${bound} characters, found ${input.length}`;
  return typeof input === "number" ? `expected ${bound}, found ${input}` : undefined;
}

/** An empty body is an empty object. */
export async function bodyOf<S extends z.ZodRawShape>(
  c: Context,
  fields: S,
): Promise<z.infer<z.ZodObject<S>>> {
  const text = await textOf(c);
  let value: unknown;
  try {
    value = JSON.parse(text.trim() || "{}");
  } catch (error) {
    refuse(400, `Expected JSON: ${(error as Error).message}.`);
  }
  const { data, error } = z.strictObject(fields).safeParse(value, { error: plainly });
  if (!error) return data;
  const [{ path, message }] = error.issues;
  refuse(400, `${path.join(".") || "The body"}: ${message}.`);
}
