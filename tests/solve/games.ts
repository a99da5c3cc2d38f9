/** A key-and-door game of two rooms, and ways to spoil it. */
import { Search } from "../../engine/solve/search.ts";
import { createEngine, folderOf } from "../../mod.ts";

export const PLAN = {
  state: {
    components: ["avatar", "position.x", "position.y", "stack"],
    plugins: ["map"],
    ignore: ["trigger", "player"],
  },
  settle: { while: "player.walking" },
};

const at = (x, y) => ({ enter: { map: "house", x, y } });

const TRIGGERS = {
  key: {
    on: at(1, 3),
    when: 'item.count("key") == 0 and trigger.count("key") == 1',
    do: [{ "item.give": { item: "key" } }],
  },
  unlock: {
    on: at(3, 1),
    do: [{ "item.take": { item: "key" } }, {
      "map.setTile": { map: "house", x: 4, y: 1, tile: "floor" },
    }],
  },
  out: { on: at(6, 1), do: [{ "game.end": { outcome: "won" } }] },
};

/** Whoever carries the key past the well drops it in. */
export const WELL = { well: { on: at(3, 3), do: [{ "item.take": { item: "key" } }] } };
export const PIT = { pit: { on: at(3, 2), do: [{ "game.end": { outcome: "lost" } }] } };

/** With `solve: null`, nothing is declared. */
export function houseFiles({ triggers = {}, solve = {}, things = [] } = {}) {
  const state = { ...PLAN.state, expressions: ['trigger.count("key")'] };
  return {
    "game.yaml": JSON.stringify(
      {
        id: "house",
        title: "House",
        solve: solve ? { ...PLAN, state, ...solve } : undefined,
        plugins: {
          player: { entity: "hero", start: { map: "house", x: 1, y: 1 }, reach: things.length > 0 },
          item: { bag: false },
          trigger: {},
        },
      },
      null,
      1,
    ),
    "content/house.json": JSON.stringify({
      tile: { floor: {}, wall: { solid: true }, door: { solid: true } },
      item: { key: { name: "Key", currency: true } },
      entity: { hero: { solid: {} }, sign: { name: "the sign" } },
      map: {
        house: {
          legend: { "#": "wall", ".": "floor", "D": "door" },
          rows: ["########", "#...D..#", "#...####", "#...####", "########"],
          things,
        },
      },
      trigger: { ...TRIGGERS, ...triggers },
    }),
  };
}

export function house(variant = {}, options = {}) {
  return createEngine({ game: folderOf("house", houseFiles(variant)), ...options });
}

export function finish(search) {
  const work = search.run();
  for (;;) {
    const { done, value } = work.next();
    if (done) return value;
  }
}

export const solve = (world, question = {}) => finish(new Search(world, question));

export const labelsOf = ({ steps }) => steps.map(({ label }) => label.replace("Move ", ""));
