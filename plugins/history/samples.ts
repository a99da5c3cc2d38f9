/** A history is kept in small blocks, so that adding a sample costs the same however long it is. */
import type { Context, Samples } from "tickwright";

/** Samples are numbered from 0. Those from `first` up to `next` are kept, as `clock, value`. */
type Kept = { first: number; next: number; blocks: Record<string, number[]> };

export type HistoryState = { kept: Record<string, Kept> };

type HistoryContext = Context<HistoryState, { every: number }>;

const BLOCK = 20;

export function add(ctx: HistoryContext, id: string, clock: number, value: number): void {
  const { limit } = ctx.content("history", id)!;
  if (!Object.hasOwn(ctx.state.kept, id)) ctx.state.kept[id] = { first: 0, next: 0, blocks: {} };
  const kept = ctx.state.kept[id];
  const { blocks } = kept;
  (blocks[Math.floor(kept.next++ / BLOCK)] ??= []).push(clock, value);
  while (kept.next - kept.first > limit) {
    const oldest = Math.floor(kept.first++ / BLOCK);
    if (kept.first % BLOCK === 0) delete blocks[oldest];
    else blocks[oldest] = blocks[oldest].slice(2);
  }
}

/** Takes a sample of each history that has a `value`, if the last `ticks` passed a time for one. */
export function sample(ctx: HistoryContext, ticks: number): void {
  const clock = ctx.call("game.clock");
  if (clock % ctx.settings.every >= ticks) return;
  for (const [id, { value }] of Object.entries(ctx.content("history"))) {
    if (value === undefined) continue;
    const params = { history: id };
    ctx.call("rule.attempt", { kind: "history", id, method: "history.sample", params });
  }
}

export function blocksOf({ state: { kept } }: HistoryContext, id: string): Samples {
  return Object.hasOwn(kept, id) ? kept[id].blocks : {};
}

export function inSeconds(ctx: HistoryContext, id: string): Samples {
  const rate = ctx.call("game.tickRate") || 1;
  return Object.fromEntries(
    Object.entries(blocksOf(ctx, id))
      .map(([key, block]) => [key, block.map((it, i) => i % 2 === 0 ? it / rate : it)]),
  );
}
