/** Ten times the entities, in each genre's own way. */
import { COPIES, type Draft, TIMES, type Written } from "./draft.ts";

/** Each map is repeated downward, and its people keep their hours in their own part. */
export function stackMaps(draft: Draft): void {
  const [maps, templates] = [draft.all("map"), draft.all("entity")];
  const heights = new Map(Object.entries(maps).map(([id, { rows }]) => [id, rows.length]));
  for (const [id, map] of Object.entries(maps)) {
    const { rows, things = [] } = map;
    map.rows = Array.from({ length: TIMES }, () => rows).flat();
    map.things = [1, ...COPIES].flatMap((copy) => {
      const lower = (spot: Written, on = spot.map): Written => (
        { ...spot, y: spot.y + (copy - 1) * heights.get(on) }
      );
      return things.map((thing: Written) => {
        const { schedule, transport } = { ...templates[thing.entity], ...thing.components };
        const components = {
          ...thing.components,
          ...schedule && { schedule: { stops: schedule.stops.map((it: Written) => lower(it)) } },
          ...transport?.to && { transport: { ...transport, to: lower(transport.to) } },
        };
        return { ...lower(thing, id), components };
      });
    });
  }
}

/** What is within the level's walls is repeated downward, with the player in the first. */
export function stackLevel({ options }: Draft): void {
  const [wall, ...rows] = options.level.trim().split("\n").slice(0, -1);
  const part = `${rows.join("\n")}\n`;
  options.level = `${wall}\n${part}${part.replace("@", " ").repeat(TIMES - 1)}${wall}`;
}

/** On ten times the floor. */
export function fillChamber(draft: Draft): void {
  for (const chamber of Object.values(draft.all("chamber"))) {
    chamber.size = Math.round((chamber.size - 2) * Math.sqrt(TIMES)) + 2;
    const things = chamber.steps.filter((step: Written) => step.entity && step.width);
    const share = (TIMES * chamber.steps.filter((step: Written) => step.entity).length -
      chamber.steps.filter((step: Written) => step.entity && !step.width).length) / things.length;
    for (const step of things) step.count = (step.count ?? 1) * share;
  }
}

/** Each thing has nine twins in its room, which are nouns too. */
export function fillRooms(draft: Draft): void {
  const [nouns, twins] = [draft.all("noun"), {} as Written];
  for (const { things = {} } of Object.values(draft.all("room"))) {
    for (const [id, thing] of Object.entries(things)) {
      for (const copy of COPIES) {
        things[`${id}-${copy}`] = thing;
        if (nouns[id]) twins[`${id}-${copy}`] = nouns[id];
      }
    }
  }
  draft.content.set("content/twins.yaml", { noun: twins });
}

/** A company's world is its rivals and its sites. */
export function addRivalsAndSites(draft: Draft): void {
  const { rules } = draft.all("balance");
  const twins = (rows: Written[], changes = {}): Written[] =>
    COPIES.flatMap((copy) => rows.map((it) => ({ ...it, ...changes, id: `${it.id}-${copy}` })));
  rules.sites.push(...twins(rules.sites));
  // Rivals' answers multiply, and forty of them would soon end the game.
  rules.rivals.push(...twins(rules.rivals, { rush: 0, compliance: 1, price: 1, apiPrice: 1 }));
}

export function addBots({ options }: Draft): void {
  options.bots *= TIMES;
}
