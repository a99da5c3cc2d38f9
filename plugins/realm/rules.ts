import type { ContentOf } from "tickwright";
import type { AnyContext } from "../terrain/schemas.ts";
import type { RealmContext, Warfare } from "./schemas.ts";

/** One that content no longer has gives way to the game's own. */
export function scenarioOf(ctx: RealmContext): ContentOf<"scenario"> {
  return ctx.content("scenario", ctx.state.scenario) ??
    ctx.content("scenario", ctx.settings.scenario)!;
}

export function warfareOf(ctx: RealmContext): Warfare {
  return ctx.content("warfare", scenarioOf(ctx).warfare)!;
}

/** The realm that a player's command is for. It refuses if there is none, or no war yet. */
export function commander(ctx: AnyContext): number {
  const realm = ctx.call("realm.mine") || ctx.refuse("You have no realm.");
  if (ctx.call("realm.progress").phase === "muster") ctx.refuse("The game has not begun.");
  return realm;
}

export function nameOf(ctx: AnyContext, realm: number): string {
  return ctx.get(realm, "realm")?.name ?? "empty land";
}

/** The actor who plays a realm, if any does. */
export function rulerOf(ctx: AnyContext, realm: number): string | undefined {
  const actor = ctx.get(realm, "realm")?.actor;
  return actor && ctx.call("game.actors").includes(actor) ? actor : undefined;
}

/** Shows a line to whoever plays a realm. */
export function tell(ctx: AnyContext, realm: number, text: string): void {
  const actor = rulerOf(ctx, realm);
  if (actor) ctx.call("message.show", { text }, actor);
}

export function percent(share: number): string {
  return `${(100 * share).toFixed(share < 0.001 ? 2 : 1)}%`;
}
