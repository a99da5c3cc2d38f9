import { type Context, definePlugin, duration, t, type Widget } from "tickwright";

const NOTICE = {
  text: t.string({ maxLength: 500 }),
  title: t.optional(t.string({ maxLength: 100 })),
  tone: t.enum(["plain", "good", "bad"], { default: "plain" }),
};
const TAB = "notices";

type Notice = { text: string; title?: string; tone: "plain" | "good" | "bad"; clock: number };
type NoticeState = { inbox: Record<string, Notice[]>; unread: Record<string, number> };
type NoticeContext = Context<NoticeState, { limit: number }>;

function widgets(ctx: NoticeContext): Widget[] {
  const [now, rate] = [ctx.call("game.clock"), ctx.call("game.tickRate") || 1];
  const notices = [...ctx.state.inbox[ctx.actor] ?? []].reverse();
  if (notices.length === 0) return [{ type: "text", text: "Nothing yet.", tone: "muted" }];
  return notices.map(({ title, text, tone, clock }) => ({
    type: "text",
    text: title ? `${title}: ${text}` : text,
    tone,
    note: `${duration((now - clock) / rate)} ago`,
  }));
}

function read(ctx: NoticeContext): void {
  delete ctx.state.unread[ctx.actor];
}

export default definePlugin({
  id: "notice",
  description:
    "Notifications: each is shown as a message, and kept in a tab of the actor's popup." +
    " For words that need not be kept, use `message.show`.",
  requires: ["popup"],
  optional: ["page", "away"],
  settings: {
    limit: t.integer({ default: 50, minimum: 1, maximum: 200, description: "How many are kept." }),
  },
  state: { inbox: {}, unread: {} } as NoticeState,
  hooks: {
    onPopupTab: (ctx, { entity, tab }) => void (entity === undefined && tab === TAB && read(ctx)),
    onPopupClose: (ctx, { entity, tab }) => void (entity === undefined && tab === TAB && read(ctx)),
    onPageOpen: (ctx, { page }) => void (ctx.content("page", page)!.shows === TAB && read(ctx)),
  },
  commands: {
    post: {
      description: "Notifies the actor. During a catch-up it is kept, but no message is shown.",
      params: NOTICE,
      run(ctx, notice): void {
        const { state: { inbox, unread }, settings: { limit }, actor } = ctx;
        const clock = ctx.call("game.clock");
        inbox[actor] = [...inbox[actor] ?? [], { ...notice, clock }].slice(-limit);
        unread[actor] = Math.min((unread[actor] ?? 0) + 1, limit);
        if (ctx.call("game.uses", { plugin: "away" }) && ctx.call("away.busy")) return;
        ctx.call("message.show", { text: notice.text, speaker: notice.title });
      },
    },
  },
  queries: {
    list: {
      description: "The actor's notices, oldest first, each with its `game.clock`.",
      result: t.list(t.object({ ...NOTICE, clock: t.integer() })),
      run: (ctx) => [...ctx.state.inbox[ctx.actor] ?? []],
    },
  },
  adjust: {
    "popup.tabs": (_, tabs, { entity }) =>
      entity === undefined ? [...tabs, { id: TAB, label: "Notifications", order: 90 }] : tabs,
    "popup.content": (ctx, others, { entity, tab }) =>
      entity === undefined && tab === TAB ? [...others, ...widgets(ctx)] : others,
    "page.fixtures": (ctx, others, { page }) =>
      ctx.content("page", page)!.shows === TAB
        ? [...others, { type: "card", children: widgets(ctx) }]
        : others,
    "page.tools": (ctx, others) => [...others, {
      type: "button",
      label: "Notifications",
      symbol: "bell",
      detail: ctx.state.unread[ctx.actor]?.toString(),
      call: { method: "popup.open", params: { tab: TAB } },
    }],
  },
});
