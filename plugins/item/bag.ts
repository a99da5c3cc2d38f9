/** Each kind of item that an actor has is one entity, so it can leave and return with its mod. */
import { type ComponentOf, type Context, type Shape, t } from "tickwright";
import { figure } from "./wording.ts";

export const MAX_COUNT = 1_000_000_000_000;

export const AMOUNT = {
  item: t.ref("item"),
  count: t.integer({ default: 1, minimum: 1, maximum: MAX_COUNT }),
};

export const SETTINGS = {
  start: t.list(t.object(AMOUNT), { default: [], description: "What each actor begins with." }),
  slots: t.optional(t.integer({ minimum: 1, description: "Without it, a bag has no limit." })),
  stack: t.optional(t.integer({ minimum: 1, description: "How many of an item a slot holds." })),
  hotbar: t.union([t.boolean(), t.list(t.string())], {
    default: true,
    description: "Whether items can be taken in hand, or the tags of those that can.",
  }),
  bag: t.boolean({ default: true, description: "Whether the actor's own popup has the bag." }),
};

/** By actor: the item in hand, and the one that the bag's tab shows. */
export type ItemState = { held: Record<string, string>; looking: Record<string, string> };
export type ItemContext = Context<ItemState, Shape<typeof SETTINGS>>;

export function count(ctx: ItemContext, item: string): number {
  return ctx.get(ctx.find("stack", { actor: ctx.actor, item })[0], "stack")?.count ?? 0;
}

/** `change` may be negative. */
export function add(ctx: ItemContext, actor: string, item: string, change: number): void {
  const [entity] = ctx.find("stack", { actor, item });
  const had = ctx.get(entity, "stack")?.count ?? 0;
  const stack = { actor, item, count: had + change };
  const { name } = ctx.content("item", item)!;
  if (stack.count < 0) {
    const [needed, owned] = [-change, had].map((count) => figure(ctx, { item, count }));
    ctx.refuse(`Not enough ${name}: that takes ${needed}, and you have ${owned}.`);
  }
  if (stack.count > MAX_COUNT) ctx.refuse(`You cannot carry more ${name}.`);
  if (entity === undefined) ctx.spawn({ stack });
  else if (stack.count === 0) ctx.remove(entity);
  else ctx.set(entity, "stack", stack);
}

/** In the order that they were got. */
export function stacks(ctx: ItemContext): ComponentOf<"stack">[] {
  return ctx.find("stack", { actor: ctx.actor }).map((id) => ctx.get(id, "stack")!);
}

function suitsHotbar(ctx: ItemContext, item: string): boolean {
  const { hotbar } = ctx.settings;
  const { currency, tags } = ctx.content("item", item)!;
  if (currency) return false;
  return typeof hotbar === "boolean" ? hotbar : tags.some((tag) => hotbar.includes(tag));
}

/** The items in the hotbar. */
export function holdable(ctx: ItemContext): string[] {
  return stacks(ctx).map(({ item }) => item).filter((item) => suitsHotbar(ctx, item));
}

export function held(ctx: ItemContext): string | null {
  const item = ctx.state.held[ctx.actor];
  return item !== undefined && count(ctx, item) > 0 ? item : null;
}

export function mustHave(ctx: ItemContext, item: string): void {
  if (count(ctx, item) === 0) ctx.refuse(`You have no ${ctx.content("item", item)!.name}.`);
}

export function outfit(ctx: ItemContext, actors: readonly string[]): void {
  const { start } = ctx.settings;
  const first = start.find(({ item }) => suitsHotbar(ctx, item));
  for (const actor of actors) {
    for (const { item, count } of start) add(ctx, actor, item, count);
    if (first) ctx.state.held[actor] = first.item;
  }
}
