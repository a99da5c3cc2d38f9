/** Which pages an actor has, which is open, and which are new. */
import { type Action, actionsIn, type Context, type Control, type Panel } from "tickwright";

/** Each by actor. */
export type PageState = {
  open: Record<string, string>;
  seen: Record<string, string[]>;
  flagged: Record<string, string[]>;
};

type PageContext = Context<PageState>;

const opening = (page: string) => ({ method: "page.open", params: { page } });

function isThere(ctx: PageContext, id: string): boolean {
  return !ctx.content("page", id)!.when || ctx.call("rule.holds", { kind: "page", id });
}

function inOrder(ctx: PageContext): string[] {
  const all = ctx.content("page");
  return Object.keys(all).sort((a, b) => all[a].order - all[b].order);
}

/** Of the ordinary pages, only those `among` some are looked at, if they are given. */
function pagesOf(ctx: PageContext, among?: string[]): string[] {
  const [all, ids] = [ctx.content("page"), inOrder(ctx)];
  const only = ids.find((id) => all[id].alone && isThere(ctx, id));
  if (only) return [only];
  return ids.filter((id) => !all[id].alone && (among?.includes(id) ?? true) && isThere(ctx, id));
}

/** A page that has gone gives way to the first. */
export function current(ctx: PageContext, pages: string[] = pagesOf(ctx)): string | undefined {
  return pages.find((id) => id === ctx.state.open[ctx.actor]) ?? pages[0];
}

export function open(ctx: PageContext, { page }: { page: string }): void {
  const { state, actor } = ctx;
  // `world.actions` tries every page, so each try works out as few conditions as it can.
  const pages = pagesOf(ctx, [page, state.open[actor]]);
  if (!pages.includes(page)) ctx.refuse("That page is not open to you now.");
  const all = ctx.content("page");
  const isFirst = (id: string): boolean =>
    id === page || (!all[page].alone && !all[id].alone && isThere(ctx, id));
  const before = pages.includes(state.open[actor])
    ? state.open[actor]
    : inOrder(ctx).find(isFirst)!;
  state.open[actor] = page;
  state.seen[actor] = [...new Set([...state.seen[actor] ?? [], before, page])].sort();
  state.flagged[actor] = (state.flagged[actor] ?? []).filter((id) => id !== page);
  if (page !== before) ctx.emit("pageOpen", { page });
}

export function flag(ctx: PageContext, { page }: { page: string }): void {
  const { state, actor } = ctx;
  if (state.open[actor] === page) return;
  state.flagged[actor] = [...new Set([...state.flagged[actor] ?? [], page])].sort();
}

export function panel(ctx: PageContext): Panel {
  const pages = pagesOf(ctx);
  const page = current(ctx, pages);
  if (page === undefined) return { place: "page", children: [] };
  const all = ctx.content("page");
  const body = {
    place: "page" as const,
    title: all[page].label,
    note: all[page].description,
    children: [...ctx.call("page.fixtures", { page }), ...ctx.call("page.content", { page })],
  };
  if (all[page].alone) return body;
  const [seen = [], flagged = []] = [ctx.state.seen[ctx.actor], ctx.state.flagged[ctx.actor]];
  const nav = pages.map((id) => ({
    label: all[id].label,
    symbol: all[id].symbol,
    selected: id === page,
    fresh: id !== page && (flagged.includes(id) || (!!all[id].when && !seen.includes(id))),
    call: opening(id),
  }));
  return { ...body, nav, header: [...ctx.call("page.header")], tools: [...ctx.call("page.tools")] };
}

export function actions(ctx: PageContext): Action[] {
  const { nav = [], header = [], tools = [], children } = panel(ctx);
  // The ways out come first, so that a very long page cannot push them off the list.
  return [
    ...nav.flatMap(({ selected, call, label }) =>
      selected ? [] : { ...call, label: `Open ${label}` }
    ),
    ...[...tools, ...header, ...children].flatMap(actionsIn),
  ];
}

export function controls(ctx: PageContext): Record<string, Control> {
  return Object.fromEntries(
    Object.entries(ctx.content("page")).flatMap(([id, { label, key }]) =>
      key && isThere(ctx, id) ? [[id, { label, keys: [key], ...opening(id) }]] : []
    ),
  );
}
