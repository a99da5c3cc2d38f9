import type { Action, Call, Context, Effect, Flaw, TreeNode, Widget } from "tickwright";

export type UnlockState = { gained: Record<string, string[]> };

type UnlockContext = Context<UnlockState>;

const taking = (unlock: string): Call => ({ method: "unlock.take", params: { unlock } });

export function has(ctx: UnlockContext, id: string): boolean {
  return ctx.state.gained[ctx.actor]?.includes(id) ?? false;
}

export function statusOf(ctx: UnlockContext, id: string): "locked" | "open" | "done" {
  if (has(ctx, id)) return "done";
  const { requires, when } = ctx.content("unlock", id)!;
  const isOpen = requires.every((it) => has(ctx, it)) &&
    (!when || ctx.call("rule.holds", { kind: "unlock", id }));
  return isOpen ? "open" : "locked";
}

export function grant(ctx: UnlockContext, { unlock }: { unlock: string }): void {
  gain(ctx, unlock, []);
}

export function take(ctx: UnlockContext, { unlock }: { unlock: string }): void {
  const { name, price } = ctx.content("unlock", unlock)!;
  gain(ctx, unlock, price ?? ctx.refuse(`${name} cannot be bought.`));
}

function gain(ctx: UnlockContext, unlock: string, price: readonly Effect[]): void {
  const { name, do: effects } = ctx.content("unlock", unlock)!;
  const status = statusOf(ctx, unlock);
  if (status === "done") ctx.refuse(`You have ${name} already.`);
  if (status === "locked") ctx.refuse(`${name} is still locked.`);
  const apply = (field: string): boolean =>
    ctx.call("rule.apply", { kind: "unlock", id: unlock, field, needed: field === "price" });
  if (price.length > 0 && !apply("price")) ctx.refuse(`${name} cannot be bought.`);
  ctx.state.gained[ctx.actor] = [...ctx.state.gained[ctx.actor] ?? [], unlock].sort();
  ctx.emit("unlockGain", { unlock });
  if (effects.length > 0) apply("do");
}

export function actions(ctx: UnlockContext): Action[] {
  return Object.entries(ctx.content("unlock")).filter(([id, { price }]) => price && !has(ctx, id))
    .map(([id, { tree, name }]) => ({ ...taking(id), label: `${tree}: ${name}` }));
}

export function widgets(ctx: UnlockContext, only?: string): Widget[] {
  const all = Object.entries(ctx.content("unlock")).sort(([, a], [, b]) => a.order - b.order);
  const trees = only === undefined ? [...new Set(all.map(([, { tree }]) => tree))] : [only];
  return trees.map((label) => {
    const nodes = all.filter(([, { tree }]) => tree === label).map(([id, entry]): TreeNode => ({
      id,
      label: entry.name,
      note: entry.description,
      detail: entry.detail,
      requires: entry.requires,
      status: statusOf(ctx, id),
      call: entry.price && taking(id),
    }));
    return { type: "card", title: label, wide: true, children: [{ type: "tree", label, nodes }] };
  });
}

export function check(
  ctx: UnlockContext,
  entry: { requires: readonly string[] },
  id: string,
): Flaw[] {
  const needed = new Set(entry.requires);
  for (const other of needed) {
    for (const further of ctx.content("unlock", other)?.requires ?? []) needed.add(further);
  }
  if (!needed.has(id)) return [];
  return [{ path: ["requires"], message: "it requires itself in the end, so it can never open" }];
}
