/** In a match, the day ends when all who are there are ready for it to. */
import type { Widget } from "tickwright";
import { startDay, type TimeContext } from "./calendar.ts";

function present(ctx: TimeContext): { actor: string; name: string }[] {
  return ctx.call("party.members").filter((member) => member.present);
}

export function sleep(ctx: TimeContext): void {
  if (!ctx.settings.sleep) ctx.refuse("You cannot sleep here.");
  const { ready = [] } = ctx.state;
  if (present(ctx).every(({ actor }) => actor === ctx.actor || ready.includes(actor))) {
    return startDay(ctx);
  }
  if (ready.includes(ctx.actor)) return forget(ctx);
  ctx.state.ready = [...ready, ctx.actor];
  const speaker = ctx.call("party.name");
  ctx.call("message.show", { speaker, text: "I am ready to sleep when you are.", everyone: true });
}

/** Those who are left may all have been waiting for the one who has gone. */
export function excuse(ctx: TimeContext): void {
  forget(ctx);
  const { ready } = ctx.state;
  if (ready && present(ctx).every(({ actor }) => ready.includes(actor))) startDay(ctx);
}

function forget(ctx: TimeContext): void {
  const others = ctx.state.ready?.filter((actor) => actor !== ctx.actor) ?? [];
  if (others.length > 0) ctx.state.ready = others;
  else delete ctx.state.ready;
}

export function readiness(ctx: TimeContext): Widget[] {
  const { ready } = ctx.state;
  if (!ready) return [];
  const names = present(ctx).filter(({ actor }) => ready.includes(actor)).map(({ name }) => name);
  return [{ type: "text", text: `Ready to sleep: ${names.join(", ")}`, tone: "good" }];
}
