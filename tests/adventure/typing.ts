/** Typed games for tests. */
import { Search } from "../../engine/solve/search.ts";
import { createEngine, folderOf } from "../../mod.ts";
import { eventsOf, ROOT } from "../support/games.ts";

export const WALKTHROUGH = Deno.readTextFileSync(`${ROOT}/games/adventure/walkthrough.txt`)
  .trim().split("\n");

/** The replies to some lines, without their echoes. */
export function replies(world, ...lines) {
  return eventsOf(world, () => lines.forEach((text) => world.call("parser.say", { text })))
    .filter(({ type, data }) => type === "transcriptLine" && data.tone !== "typed")
    .map(({ data }) => data.text);
}

/** As in a terminal, where a second passes after each line. */
export function playLines(world, lines) {
  for (const text of lines) {
    world.call("parser.say", { text });
    world.step(20);
  }
  return world;
}

/** Every state is explored. The sample of real play that follows is cut short, as by `--seconds`. */
export function deadEnds(world) {
  const search = new Search(world, { deadEnds: true });
  const run = search.run();
  for (let sampled = 0;;) {
    const { done, value } = run.next();
    if (done) return value;
    sampled = search.progress.open === 0 ? sampled + 1 : 0;
    if (sampled > 400) search.stop("seconds");
  }
}

export const COTTAGE = {
  "game.yaml": `
id: cottage
title: Cottage
kits: [ega, english]
plugins:
  room: { start: { room: hall } }`,
  "content/story.yaml": `
picture:
  bare: { width: 16, height: 16, strokes: [{ color: green }] }
room:
  hall:
    name: Great Hall
    picture: bare
    spawns: { middle: { x: 8, y: 8 } }
    exits: { north: { to: yard } }
    zones: { pit: { area: [0, 12, 4, 4], do: [story.die: { text: You fall. }] } }
    things:
      troll: { x: 12, y: 12 }
      fish: { x: 4, y: 4 }
  yard: { name: Yard, picture: bare, exits: { south: { to: hall } } }
item:
  brass-key: { name: brass key }
  iron-key: { name: iron key }
  fish: { name: fish }
  box: { name: box }
  sceptre: { name: sceptre }
  light: { name: light }
noun:
  brass-key: { in: hall, adjectives: [shiny] }
  iron-key: { in: hall }
  fish: { words: [crème brûlée], here: A fish is on the slab. }
  box: { in: hall, container: open }
  light: { in: yard }
  safe: { in: hall, container: closed, holds: sceptre }
  sceptre: { in: safe }
  troll: { person: true, leaves: The troll stumps off., arrives: The troll stumps in. }
  sun: { in: yard, far: true, when: not flag.get("night") }
  weather: {}
verb:
  frotz: { secret: true, forms: [frotz] }
award:
  lunch: { points: 3 }
  magic: { points: 1 }
response:
  feed: { verb: give, noun: fish, second: troll, say: Munch., award: lunch, do: [item.take: { item: fish }] }
  a-bribe: { verb: give, second: troll, say: Never seen., do: [item.take: { item: sceptre, count: 2 }] }
  b-spurn: { verb: give, second: troll, say: "He spurns {noun}." }
  chat: { verb: ask, noun: troll, second: weather, say: Damp. }
  shoo: { verb: push, noun: troll, do: [room.send: { thing: troll, room: yard }] }
  spell: { verb: frotz, award: magic, do: [flag.set: { name: night }] }
  mark: { verb: touch, when: event.noun != "me", do: [flag.set: { name: touched, value: =event.noun }] }
  choke: { verb: eat, noun: fish, do: [item.take: { item: fish }, story.die: { text: A bone. }] }`,
};

export const cottage = await createEngine({ game: folderOf("cottage", COTTAGE) });
