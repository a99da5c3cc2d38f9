import { t } from "tickwright";
import { roomName, roomTexts } from "./describing.ts";
import { score } from "./fate.ts";
import { responseDeeds } from "./offers.ts";
import { DEED, NOUN_ID, type StoryContext } from "./schema.ts";
import * as where from "./whereabouts.ts";

export const NAMED = { noun: NOUN_ID };
const NAMES = t.list(t.string());

type Named = { noun: string };

export const QUERIES = {
  where: {
    description: "The room or container that a noun is in, or `carried`.",
    params: NAMED,
    result: t.union([t.string(), t.null()]),
    run: (ctx: StoryContext, { noun }: Named): unknown =>
      where.placeOf(ctx, where.nounNamed(ctx, noun)),
  },
  has: {
    description: "Whether the actor carries an item.",
    params: { item: t.ref("item") },
    result: t.boolean(),
    run: (ctx: StoryContext, { item }: { item: string }): boolean =>
      ctx.call("item.count", { item }) > 0,
  },
  sees: {
    description: "Whether a noun is present.",
    params: NAMED,
    result: t.boolean(),
    run: (ctx: StoryContext, { noun }: Named): unknown =>
      where.isPresent(ctx, where.nounNamed(ctx, noun)),
  },
  isOpen: {
    description: "Whether a container is open.",
    params: NAMED,
    result: t.boolean(),
    run: (ctx: StoryContext, { noun }: Named): unknown =>
      where.isOpen(ctx, where.nounNamed(ctx, noun)),
  },
  awarded: {
    description: "Whether an award has been given.",
    params: { id: t.ref("award") },
    result: t.boolean(),
    run: (ctx: StoryContext, { id }: { id: string }): boolean => ctx.state.awards.includes(id),
  },
  score: {
    description: "The points so far, and the most that there are.",
    result: t.object({ points: t.integer(), max: t.integer() }),
    run: score,
  },
  scope: {
    description: "The nouns that are present.",
    result: NAMES,
    run: (ctx: StoryContext): unknown => where.scope(ctx).map(({ id }) => id),
  },
  view: {
    description: "What the hero sees and has, in words.",
    result: t.object({
      room: t.string(),
      description: t.string(),
      things: NAMES,
      carried: NAMES,
      ways: NAMES,
    }),
    run: (ctx: StoryContext): unknown => ({
      room: roomName(ctx, where.currentRoom(ctx)),
      description: roomTexts(ctx).join(" "),
      things: where.inRoom(ctx).map(({ name }) => name),
      carried: where.carried(ctx).map(({ name }) => name),
      ways: Object.keys(ctx.content("room", where.currentRoom(ctx))?.exits ?? {}),
    }),
  },
  secrets: {
    description: "Those of `world.actions` whose words are the answer to a puzzle.",
    result: t.list(t.object({ method: t.string(), params: t.object(DEED) })),
    run: (ctx: StoryContext): unknown =>
      responseDeeds(ctx, where.scope(ctx))
        .filter(([{ verb }, { secret }]) => secret || ctx.content("verb", verb)!.secret)
        .map(([params]) => ({ method: "story.do", params })),
  },
};
