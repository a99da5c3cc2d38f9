/** Which popup each actor has open, and when it closes by itself. */
import { type CheckedOf, type Context, type Infer, t } from "tickwright";

export const TAB = t.object({
  id: t.string({ maxLength: 100 }),
  label: t.string({ maxLength: 100 }),
  order: t.number({ default: 100, description: "The lowest comes first." }),
  verb: t.optional(t.string({ description: 'If it comes first, begins the prompt: "Talk to".' })),
  title: t.optional(t.string({ description: "If it comes first, stands for the entity's name." })),
  key: t.optional(t.string({ description: "For a tab with no entity: the key that opens it." })),
  alone: t.optional(t.boolean({ description: "While it exists, it is the only tab." })),
});

export type Tab = Infer<typeof TAB>;
export type Opened = { entity?: number; tab: string };

export type PopupState = {
  open: Record<string, Opened>;
  /** The actors for whom the timer is set, so that there is never a second. */
  watched: Record<string, boolean>;
};

export type PopupContext = Context<PopupState>;

/** Ticks from one look at whether a popup's entity has gone or moved away to the next. */
const WATCH = 4;

export function tabsOf(ctx: PopupContext, entity: number | undefined): Tab[] {
  const tabs = [...ctx.call("popup.tabs", { entity })].sort((a, b) => a.order - b.order);
  const only = tabs.find(({ alone }) => alone);
  return only ? [only] : tabs;
}

/** The open popup as it now stands: a tab that has gone gives way to the first. */
export function shown(ctx: PopupContext): Opened & { tabs: Tab[] } | undefined {
  const opened = ctx.state.open[ctx.actor];
  if (!opened) return undefined;
  const { entity } = opened;
  if (entity !== undefined && !ctx.call("popup.reaches", { entity })) return undefined;
  const tabs = tabsOf(ctx, entity);
  const tab = tabs.find(({ id }) => id === opened.tab) ?? tabs[0];
  return tab && { entity, tab: tab.id, tabs };
}

export function open(ctx: PopupContext, { entity, tab: wanted }: CheckedOf<"popup.open">): void {
  const tabs = tabsOf(ctx, entity);
  if (tabs.length === 0) ctx.refuse("There is nothing to do here.");
  if (entity !== undefined && !ctx.call("popup.reaches", { entity })) {
    ctx.refuse("That is out of reach.");
  }
  const { id: tab } = tabs.find(({ id }) => id === (wanted ?? id)) ??
    ctx.refuse(`There is no tab "${wanted}" here, only ${tabs.map(({ id }) => id).join(", ")}.`);
  const before = ctx.state.open[ctx.actor];
  const isSame = before !== undefined && before.entity === entity;
  if (isSame && before.tab === tab) return;
  if (!isSame) {
    close(ctx);
    ctx.emit("popupOpen", { entity, tab });
  }
  ctx.state.open[ctx.actor] = { entity, tab };
  ctx.emit("popupTab", { entity, tab });
  if (entity !== undefined) keepWatch(ctx);
}

export function close(ctx: PopupContext): void {
  const opened = ctx.state.open[ctx.actor];
  if (!opened) return;
  ctx.emit("popupClose", { entity: opened.entity, tab: opened.tab });
  delete ctx.state.open[ctx.actor];
}

export function closeIfGone(ctx: PopupContext): void {
  if (!shown(ctx)) close(ctx);
}

function keepWatch(ctx: PopupContext): void {
  if (ctx.state.watched[ctx.actor]) return;
  ctx.state.watched[ctx.actor] = true;
  ctx.after(WATCH, "watch");
}

export function watch(ctx: PopupContext): void {
  delete ctx.state.watched[ctx.actor];
  closeIfGone(ctx);
  if (ctx.state.open[ctx.actor]?.entity !== undefined) keepWatch(ctx);
}
