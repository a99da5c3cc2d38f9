/** Where nouns are. The bag is `item`'s and a drawn noun's room is `room`'s; the rest is kept here. */
import { holds } from "tickwright";
import { lexiconOf, type Noun } from "./lexicon.ts";
import { CARRIED, listed, type StoryContext } from "./schema.ts";
import { phrase, say, the } from "./wording.ts";

export function nounNamed(ctx: StoryContext, id: string): Noun {
  return lexiconOf(ctx).nouns.get(id) ?? ctx.refuse(`There is no noun "${id}".`);
}

export function currentRoom(ctx: StoryContext): string {
  return ctx.call("room.current");
}

export function isCarried(ctx: StoryContext, { id, portable }: Noun): boolean {
  return portable && ctx.call("item.count", { item: id }) > 0;
}

export function hasMoved(ctx: StoryContext, id: string): boolean {
  return Object.hasOwn(ctx.state.places, id);
}

/** A room, a container, {@link CARRIED} or `null`. */
export function placeOf(ctx: StoryContext, noun: Noun): string | null {
  if (isCarried(ctx, noun)) return CARRIED;
  if (hasMoved(ctx, noun.id)) return ctx.state.places[noun.id];
  if (noun.drawn) return ctx.call("room.where", { thing: noun.id })?.room ?? null;
  const here = currentRoom(ctx);
  const homes = listed(noun.in);
  return noun.everywhere || noun.direction || homes.includes(here) ? here : homes[0] ?? null;
}

export function isOpen(ctx: StoryContext, { id, container }: Noun): boolean {
  if (container === undefined || container === "lidless") return container !== undefined;
  return (container === "open") !== ctx.state.flipped.includes(id);
}

export function setOpen(ctx: StoryContext, noun: Noun, open: boolean): void {
  if (isOpen(ctx, noun) === open) return;
  const others = ctx.state.flipped.filter((id) => id !== noun.id);
  ctx.state.flipped = (noun.container === "open") === open ? others : [...others, noun.id].sort();
}

/** Whether the actor can refer to a noun. */
export function isPresent(ctx: StoryContext, noun: Noun): boolean {
  const place = placeOf(ctx, noun);
  if (place === null || !holds(ctx, noun.when)) return false;
  if (place === CARRIED) return true;
  if (place === currentRoom(ctx)) return !noun.drawn || ctx.call("room.things").includes(noun.id);
  const holder = lexiconOf(ctx).nouns.get(place);
  return holder !== undefined && isOpen(ctx, holder) && isPresent(ctx, holder);
}

export function carried(ctx: StoryContext): Noun[] {
  return ctx.call("item.list").map(({ item }) => nounNamed(ctx, item));
}

/** What is noticed directly in a container, or in the hero's room. */
export function within(ctx: StoryContext, place: string, drawn: readonly string[] = []): Noun[] {
  const { homes, nouns } = lexiconOf(ctx);
  const { places } = ctx.state;
  const ids = [
    ...drawn,
    ...(homes.get(place) ?? []).filter((id) => !hasMoved(ctx, id)),
    ...Object.keys(places).filter((id) => places[id] === place),
  ];
  ctx.spend(ids.length);
  return ids.flatMap((id) => nouns.get(id) ?? [])
    .filter((noun) => holds(ctx, noun.when) && !isCarried(ctx, noun));
}

export function inRoom(ctx: StoryContext): Noun[] {
  return within(ctx, currentRoom(ctx), ctx.call("room.things"));
}

/** All that the actor can refer to. */
export function scope(ctx: StoryContext): Noun[] {
  const constant = lexiconOf(ctx).constant.map((id) => nounNamed(ctx, id));
  const held = [...carried(ctx), ...constant].filter(({ when }) => holds(ctx, when));
  const found = new Set([...inRoom(ctx), ...held]);
  for (const noun of found) {
    if (isOpen(ctx, noun)) { for (const inner of within(ctx, noun.id)) found.add(inner); }
  }
  return [...found];
}

/** Whether `inner` is `outer`, or somewhere inside it. */
function encloses(ctx: StoryContext, outer: Noun, inner: Noun | undefined): boolean {
  if (inner === undefined || inner === outer) return inner === outer;
  const holder = lexiconOf(ctx).nouns.get(placeOf(ctx, inner) ?? "");
  return holder?.container !== undefined && encloses(ctx, outer, holder);
}

/** Records a place, and takes a drawn noun off the stage. The bag is left alone. */
export function settle(ctx: StoryContext, noun: Noun, place: string | null): void {
  const homes = listed(noun.in);
  const isHome = homes.length < 2 && !noun.everywhere && (homes[0] ?? null) === place;
  if (isHome) delete ctx.state.places[noun.id];
  else ctx.state.places[noun.id] = place;
  if (noun.drawn) ctx.call("room.put", { thing: noun.id });
}

export function move(ctx: StoryContext, noun: Noun, to: string | null): void {
  const { id } = noun;
  const from = placeOf(ctx, noun);
  if (to === CARRIED) {
    if (!noun.portable) ctx.refuse(`There is no item "${id}", so it cannot be carried.`);
    if (from !== CARRIED) ctx.call("item.give", { item: id });
    return settle(ctx, noun, null);
  }
  const isRoom = to !== null && ctx.content("room", to) !== undefined;
  if (to !== null && !isRoom) {
    const holder = nounNamed(ctx, to);
    if (!holder.container || encloses(ctx, noun, holder)) {
      ctx.refuse(phrase(ctx, "no-fit", { noun: the(ctx, noun), second: the(ctx, holder) }));
    }
  }
  if (from === CARRIED) {
    ctx.call("item.take", { item: id, count: ctx.call("item.count", { item: id }) });
  }
  if (!isRoom || !noun.drawn) {
    settle(ctx, noun, to);
    if (isRoom) announce(ctx, noun, from, to);
    return;
  }
  delete ctx.state.places[id];
  const hero = ctx.call("room.where");
  const spot = hero?.room === to ? { x: hero.x, y: hero.y } : {};
  ctx.call("room.put", { thing: id, room: to, ...spot });
}

/** Tells of a character who comes into or goes out of the hero's room. */
export function announce(ctx: StoryContext, noun: Noun, from: string | null, to: string): void {
  const here = currentRoom(ctx);
  if (from === to || from === null || (from !== here && to !== here)) return;
  const text = to === here ? noun.arrives : noun.leaves;
  if (text) say(ctx, text);
}
