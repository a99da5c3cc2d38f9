import type { Context, ResultOf } from "tickwright";

type Sight = ResultOf<"sight.things">;

/** Soil and plants have no `look`, so a grid observation hears of them from here. */
export function showPlots(ctx: Context<unknown, unknown>, sight: Sight): Sight {
  const plots: Sight["things"][number][] = [];
  const add = (entity: number, sprite: string, animation: string): void => {
    const at = ctx.get(entity, "position");
    if (at?.map !== sight.map) return;
    plots.push({ animation, height: 1, layer: 1, sprite, width: 1, x: at.x, y: at.y });
  };
  for (const id of ctx.find("soil")) add(id, "soil", ctx.get(id, "soil")!.wet ? "wet" : "dry");
  for (const { entity, crop, ripe, withered } of ctx.call("crop.list")) {
    const state = withered ? "withered" : ripe ? "ripe" : "growing";
    add(entity, ctx.content("crop", crop)!.sprite, state);
  }
  return { ...sight, things: [...plots, ...sight.things] };
}
