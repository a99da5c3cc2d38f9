/** What is shown of quests during play: the tracker, and marks over those who wait. */
import type { Mark, Panel, ResultOf, SceneSprite, Widget } from "tickwright";
import { foremost, isMet, plans, type QuestContext } from "./ledger.ts";
import { dealings, standingOf } from "./pages.ts";
import { stepsOf } from "./wording.ts";

export function tracker(ctx: QuestContext): Panel | undefined {
  const children = foremost(ctx).slice(0, ctx.settings.tracker).flatMap((id): Widget[] => {
    const { title } = plans(ctx).get(id)!;
    const isNamed = stepsOf(ctx, id).some(({ text }) => text === title);
    const head: Widget[] = isNamed ? [] : [{ type: "text", text: title, tone: "strong" }];
    return [...head, ...standingOf(ctx, id)];
  });
  return children.length > 0 ? { place: "top-left", children } : undefined;
}

type Sprites = ResultOf<"map.sprites">;

export function markers(ctx: QuestContext, sprites: Sprites): Sprites {
  const people = new Set(
    [...plans(ctx).values()].flatMap(({ giver, phases }) => [giver, ...phases.map((p) => p.taker)]),
  );
  let marked = sprites;
  for (const template of people) {
    if (template === undefined) continue;
    const seen = ctx.find("template", { id: template }).filter((id) => id in sprites);
    if (seen.length === 0) continue;
    const { offers, awaited } = dealings(ctx, template);
    const isDue = awaited.some((id) => isMet(ctx, id));
    if (!isDue && offers.length === 0) continue;
    const quest: Mark = isDue ? { text: "?", tone: "good" } : { text: "!", tone: "strong" };
    for (const id of seen) {
      const sprite: SceneSprite = marked[id];
      marked = { ...marked, [id]: { ...sprite, marks: { ...sprite.marks, quest } } };
    }
  }
  return marked;
}
