/** What a model is told after it looks or calls. */
import type { CallToolResult } from "@modelcontextprotocol/sdk/types";
import { Refusal } from "../../engine/plugin/refusal.ts";
import type { Action } from "../../engine/plugin/plugin.ts";
import type { Caller } from "../caller.ts";
import { MAX_IMAGE, MAX_TOOL_TEXT } from "./limits.ts";
import type { Part } from "./remainders.ts";
import type { Seat } from "./seat.ts";

export type Content = CallToolResult["content"];

/** Numbers the actions anew. */
export async function view(seat: Seat, caller: Caller): Promise<string> {
  // Begun together, these see one and the same tick.
  const [frame, status, actions] = await Promise.all([
    caller.call<string>("render.text"),
    caller.call<{ tick: number; outcome: string | null; score: number }>("world.status"),
    caller.call<Action[]>("world.actions"),
  ]);
  seat.actions = actions;
  const lines = actions.map(({ label, method, params }, i) =>
    `${i + 1}. ${label}: ${method} ${JSON.stringify(params)}`
  );
  return paragraphs(
    `Tick ${status.tick}, score ${status.score}, outcome ${status.outcome ?? "none yet"}.`,
    frame.trimEnd(),
    lines.length > 0 ? ["Actions:", ...lines].join("\n") : "No actions are on offer.",
  );
}

export function paragraphs(...texts: string[]): string {
  return texts.filter(Boolean).join("\n\n");
}

export function textOf(result: unknown): string {
  return typeof result === "string" ? result : JSON.stringify(result);
}

/** A text cut to size, with word of how to read on. */
export function said(seat: Seat, text: string): Content {
  return contentOf(seat.remainders.first(text, MAX_TOOL_TEXT));
}

export function contentOf({ text, rest }: Part): Content {
  const note = rest &&
    `[${rest.length} more characters. Call more with {"cursor":"${rest.cursor}"}.]`;
  return (note ? [text, note] : [text]).map((text) => ({ type: "text", text }));
}

/** A method's result as an image, if it is one. */
export function imageOf(method: string, result: unknown): Content | undefined {
  if (method !== "render.frame" && method !== "asset.get") return undefined;
  const { type = "image/png", base64 } = result as { type?: string; base64: string };
  if (type !== "image/png") return undefined;
  if (base64.length <= MAX_IMAGE) return [{ type: "image", mimeType: type, data: base64 }];
  throw new Refusal(
    `The picture takes ${base64.length} characters, and a reply may hold ${MAX_IMAGE}. ` +
      "Ask for a smaller one.",
  );
}
