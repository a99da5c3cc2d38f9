/** The score, the two endings, and the way back from them. */
import type { StoryContext } from "./schema.ts";
import { describeRoom } from "./describing.ts";
import { currentRoom } from "./whereabouts.ts";
import { phrase, say } from "./wording.ts";

/** What was said and typed stays so. */
const KEPT = ["transcript", "parser"];

export function score(ctx: StoryContext): { points: number; max: number } {
  const total = { points: 0, max: 0 };
  const won = new Set(ctx.state.awards);
  for (const [id, { points }] of Object.entries(ctx.content("award"))) {
    total.max += points;
    if (won.has(id)) total.points += points;
  }
  return total;
}

export function award(ctx: StoryContext, id: string): void {
  if (ctx.state.awards.includes(id)) return;
  // Sorted, so that the order in which they were won makes no different state.
  ctx.state.awards = [...ctx.state.awards, id].sort();
  const { points } = ctx.content("award", id)!;
  say(ctx, phrase(ctx, points === 1 ? "point" : "points", { points }), "good");
  if (ctx.settings.chime) ctx.call("sound.play", { id: ctx.settings.chime });
  ctx.emit("storyAward", { id, points });
}

export function beginMove(ctx: StoryContext, label: string): void {
  if (ctx.state.acting) return;
  ctx.call("undo.mark", { label: label.slice(0, 300), keep: KEPT });
  ctx.state.movedAt = ctx.tick;
}

/** Runs `work` as one move, which `undo` takes back. */
export function asMove(ctx: StoryContext, label: string, work: () => void): void {
  if (ctx.state.acting) return work();
  beginMove(ctx, label);
  ctx.state.acting = true;
  work();
  ctx.state.acting = false;
}

export function end(ctx: StoryContext, outcome: "won" | "lost", text: string): void {
  if (ctx.call("game.outcome") !== null) return;
  if (ctx.state.movedAt !== ctx.tick) {
    ctx.call("undo.mark", { label: "", keep: KEPT });
    ctx.state.strayed = true;
  }
  ctx.state.ending = text;
  say(ctx, text, outcome === "won" ? "good" : "bad");
  ctx.call("game.end", { outcome });
  say(ctx, endingText(ctx), "aside");
}

export function endingText(ctx: StoryContext): string {
  return phrase(ctx, ctx.call("game.outcome") === "lost" ? "dead" : "over", score(ctx));
}

export function undo(ctx: StoryContext): void {
  const [{ strayed }, room] = [ctx.state, currentRoom(ctx)];
  const ended = ctx.call("game.outcome") !== null;
  // A change of content clears the moments, and must not leave a player dead for good.
  const revived = ended && ctx.call("undo.count") === 0;
  const label = revived ? "" : ctx.call("undo.back");
  if (revived) {
    ctx.call("game.resume");
    ctx.state.strayed = false;
    ctx.state.ending = null;
  }
  say(ctx, phrase(ctx, label ? "undone" : "revived", { deed: label }), "aside");
  ctx.call("room.halt");
  if (strayed || revived) {
    ctx.state.movedAt = ctx.tick;
    ctx.call("room.go", { room: currentRoom(ctx) });
  } else if (ended || room !== currentRoom(ctx)) describeRoom(ctx);
}
