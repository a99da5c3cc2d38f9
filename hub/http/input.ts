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
export const NAME: z.ZodType<string> = z.string().trim().min(1).max(LIMITS.nameLength)
  .regex(/^[^\p{Cc}\p{Cs}\p{Bidi_Control}]*$/u, "expected no control characters");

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
  const { data, error } = z.strictObject(fields).safeParse(value);
  if (!error) return data;
  const [{ path, message }] = error.issues;
  refuse(400, `${path.join(".") || "The body"}: ${message}.`);
}
