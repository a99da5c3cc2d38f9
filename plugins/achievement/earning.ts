import {
  type Context,
  duration,
  type JsonObject,
  Refusal,
  secondsIn,
  type Widget,
} from "tickwright";

/** By actor and achievement, the `game.clock` at which it was earned. */
export type AchievementState = { earned: Record<string, Record<string, number>> };

type AchievementContext = Context<AchievementState, { every: number; facts?: string }>;

export function isEarned(ctx: AchievementContext, id: string): boolean {
  return Object.hasOwn(ctx.state.earned[ctx.actor] ?? {}, id);
}

/** Nothing if it fails, which must stop neither a catch-up nor the drawing of a page. */
function valueOf(ctx: AchievementContext, expression: string, event: JsonObject = {}): unknown {
  try {
    return ctx.call("rule.eval", { expression, event });
  } catch (error) {
    if (!(error instanceof Refusal)) ctx.log((error as Error).message);
    return undefined;
  }
}

function factsOf(ctx: AchievementContext): JsonObject | undefined {
  const { facts } = ctx.settings;
  return facts ? valueOf(ctx, facts) as JsonObject | undefined : {};
}

export function earn(ctx: AchievementContext, id: string): void {
  const clock = ctx.call("game.clock");
  (ctx.state.earned[ctx.actor] ??= {})[id] = clock;
  ctx.emit("achievementEarn", { achievement: id });
  const [title, text] = ["Achievement", ctx.content("achievement", id)!.name];
  if (ctx.call("game.uses", { plugin: "notice" })) {
    ctx.call("notice.post", { title, text, tone: "good" });
  } else ctx.call("message.show", { speaker: title, text });
  if (!ctx.call("game.uses", { plugin: "page" })) return;
  for (const [page, { shows }] of Object.entries(ctx.content("page"))) {
    if (shows === "achievements") ctx.call("page.flag", { page });
  }
}

export function check(ctx: AchievementContext, { facts }: { facts?: JsonObject }): void {
  const all = ctx.content("achievement");
  const waiting = Object.keys(all).filter((id) => all[id].when && !isEarned(ctx, id));
  const event = waiting.length > 0 && (facts ?? factsOf(ctx));
  if (!event) return;
  for (const id of waiting) {
    // One's effects may have granted another.
    if (isEarned(ctx, id) || !ctx.call("rule.fire", { kind: "achievement", id, event })) continue;
    if (!isEarned(ctx, id)) earn(ctx, id);
  }
}

export function widgets(ctx: AchievementContext): Widget[] {
  const all = Object.entries(ctx.content("achievement")).sort(([, a], [, b]) => a.order - b.order);
  const event = factsOf(ctx);
  const cards = all.map(([id, { name, description, symbol, secret, progress }]): Widget => {
    const card = { type: "card", title: name, note: description } as const;
    if (isEarned(ctx, id)) {
      const seconds = secondsIn(ctx, ctx.state.earned[ctx.actor][id]);
      const text = `Earned at ${duration(seconds)}`;
      return { ...card, symbol, children: [{ type: "badge", text, tone: "good" }] };
    }
    if (secret) return { type: "card", title: "Secret", symbol: "lock", children: [] };
    if (!progress || !event) return { ...card, symbol: "lock", children: [] };
    const share = Number(valueOf(ctx, progress, event)) || 0;
    const value = Math.floor(100 * Math.min(Math.max(share, 0), 1));
    const bar: Widget = { type: "bar", label: "Progress", value, max: 100, detail: `${value}%` };
    return { ...card, symbol: "lock", children: [bar] };
  });
  const value = all.filter(([id]) => isEarned(ctx, id)).length;
  return [
    { type: "bar", label: "Earned", value, max: all.length, tone: "good" },
    { type: "grid", children: cards },
  ];
}
