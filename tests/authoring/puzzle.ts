/** Two rooms: the key is in the yard, and the treasure is behind a door in the vault. */
const legend = { "#": "wall", ".": "floor", ",": "grass", "~": "water", "*": "bush" };
const stairs = (x, y, to) => ({ entity: "stairs", x, y, components: { transport: { to } } });

export const YARD = {
  legend,
  rows: ["#######", "#*,,~~#", "#,...*#", "#######"],
  things: [{ entity: "key", x: 3, y: 1 }, stairs(4, 2, { map: "vault", x: 1, y: 1 })],
};

export const VAULT = {
  legend,
  rows: ["#######", "#..#..#", "#.....#", "#######"],
  things: [
    { entity: "door", x: 3, y: 2 },
    { entity: "treasure", x: 5, y: 1 },
    stairs(1, 1, { map: "yard", x: 4, y: 2 }),
  ],
};

/** Whoever goes down without the key cannot come back for it. */
export const ONE_WAY_VAULT = { ...VAULT, things: VAULT.things.slice(0, 2) };

export const PUZZLE = {
  game: {
    title: "The Vault",
    kits: ["starter"],
    view: { width: 9, height: 6 },
    solve: {
      state: { components: ["*"], plugins: ["map", "flag", "trigger.spent"] },
      skip: ["player.goto"],
    },
  },
  plugin: { player: { start: { map: "yard", x: 1, y: 2 } } },
  map: { yard: YARD, vault: VAULT },
};

export const changesOf = (put) =>
  Object.entries(put).flatMap(([kind, entries]) =>
    Object.entries(entries).map(([id, value]) => ({ kind, id, value }))
  );

/** The calls that win it. */
export const SOLUTION = "right right up use right down right use right right right up"
  .split(" ").map((word) =>
    word === "use" ? ["player.interact", {}] : ["player.move", { direction: word }]
  );
