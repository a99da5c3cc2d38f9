import { lexiconOf, type Noun } from "./lexicon.ts";
import type { StoryContext } from "./schema.ts";
import { currentRoom, hasMoved, inRoom, isOpen, within } from "./whereabouts.ts";
import { choose, inventoryOf, phrase, say, series, the } from "./wording.ts";

export function roomName(ctx: Pick<StoryContext, "content">, room: string): string {
  return ctx.content("room", room)?.name ?? room;
}

/** A drawn noun's `here` is about the spot where it was written, so it lapses when it leaves. */
function hereText(ctx: StoryContext, noun: Noun): string | undefined {
  if (noun.portable && noun.drawn) {
    const written = ctx.content("room", currentRoom(ctx))?.things[noun.id];
    const now = ctx.call("room.where", { thing: noun.id });
    if (!written || written.x !== now?.x || written.y !== now.y) return undefined;
  } else if (noun.portable && hasMoved(ctx, noun.id)) return undefined;
  return choose(ctx, noun.here);
}

export function contentsText(ctx: StoryContext, noun: Noun): string | undefined {
  const inside = isOpen(ctx, noun) ? within(ctx, noun.id) : [];
  if (inside.length === 0) return undefined;
  return phrase(ctx, "contents", { noun: the(ctx, noun), list: inventoryOf(ctx, inside) });
}

export function exitsText(ctx: StoryContext): string {
  const { nouns } = lexiconOf(ctx);
  const exits = ctx.content("room", currentRoom(ctx))?.exits ?? {};
  const names = Object.keys(exits).map((id) => nouns.get(id)!.name);
  if (names.length === 0) return phrase(ctx, "no-exits");
  return phrase(ctx, "exits", { list: series(names, phrase(ctx, "and")) });
}

/** The hero's room, in texts that are each translated by themselves. */
export function roomTexts(ctx: StoryContext): string[] {
  const nouns = inRoom(ctx);
  const own = nouns.map((noun) => hereText(ctx, noun));
  const loose = nouns.filter((noun, i) => own[i] === undefined && (noun.portable || noun.person));
  return [
    choose(ctx, ctx.content("place", currentRoom(ctx))?.description),
    ...own,
    loose.length > 0 ? phrase(ctx, "lying", { list: inventoryOf(ctx, loose) }) : undefined,
    ...nouns.map((noun) => contentsText(ctx, noun)),
  ].filter((text) => text !== undefined);
}

export function describeRoom(ctx: StoryContext): void {
  say(ctx, roomName(ctx, currentRoom(ctx)), "strong");
  for (const text of roomTexts(ctx)) say(ctx, text);
}

export function describeNoun(ctx: StoryContext, noun: Noun): void {
  const blanks = { noun: the(ctx, noun) };
  const state = noun.container &&
    (contentsText(ctx, noun) ?? phrase(ctx, isOpen(ctx, noun) ? "empty" : "is-closed", blanks));
  const own = choose(ctx, noun.description);
  if (own || !state) say(ctx, own ?? phrase(ctx, "nothing-special", blanks));
  if (state) say(ctx, state);
}
