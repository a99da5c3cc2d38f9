import { deepEqual, equal, match, ok, throws } from "node:assert/strict";
import * as fc from "fast-check";
import { Search } from "../../engine/solve/search.ts";
import { createEngine } from "../../mod.ts";
import { eventsOf, faultsOf, loadErrors, mod, withFiles, worldWith } from "../support/games.ts";
import { gameOf, KEEP, keep, settle } from "./keep.ts";

const where = (world, thing) => {
  const { room, x, y } = world.call("room.where", { thing });
  return [room, x, y];
};
const patched = (...patch) => ({ "content/patch.json": JSON.stringify({ patch }) });
const withCat = (fields) =>
  keep(
    patched({
      room: "yard",
      set: { "things.cat": { sprite: "walker", x: 80, y: 140, ...fields } },
    }),
  );

function hold(world, x, y, ticks) {
  return eventsOf(world, () => {
    world.call("room.steer", { x, y });
    world.step(ticks);
    world.call("room.steer", { x: 0, y: 0 });
  });
}

const told = (events) =>
  events.filter(({ type }) => type === "message").map(({ data }) => data.text);

Deno.test("the arrows walk two pixels a tick, stop at the horizon and cross an edge", async () => {
  const world = await keep();
  hold(world, 1, 0, 5);
  world.step(5);
  deepEqual(where(world), ["yard", 40, 140]);
  hold(world, 0, -1, 60);
  deepEqual(where(world), ["yard", 40, 84]);
  world.call("room.go", { room: "yard", x: 157, y: 130 });
  const events = hold(world, 1, 0, 2);
  deepEqual(where(world), ["bank", 0, 130]);
  deepEqual(events.map(({ type, data }) => [type, data]), [["roomEnter", {
    room: "bank",
    from: "yard",
  }]]);
});

Deno.test("a halt or a move by a rule stops a hero who is being steered", async () => {
  const world = await keep();
  for (const [method, params] of [["room.halt", {}], ["room.go", { room: "yard" }]]) {
    world.call("room.steer", { x: 1, y: 0 });
    world.call(method, params);
    world.step(3);
    deepEqual(where(world), ["yard", 30, 140]);
  }
});

Deno.test("water and a shut zone stop the feet, and the reason is told once", async () => {
  const world = await keep();
  world.call("room.go", { room: "bank", x: 60, y: 140 });
  deepEqual([told(hold(world, 1, 0, 20)), where(world)], [[], ["bank", 69, 140]]);
  world.call("room.go", { room: "bank", x: 60, y: 115 });
  deepEqual([told(hold(world, 1, 0, 20)), where(world)], [["The bridge is up."], [
    "bank",
    69,
    115,
  ]]);
  throws(() => world.call("room.approach", { zone: "home" }), /The bridge is up/);
  world.call("flag.set", { name: "lever" });
  hold(world, 1, 0, 60);
  deepEqual([world.call("game.outcome"), where(world)], ["won", ["bank", 140, 115]]);
  throws(() => world.call("room.walk", { x: 1, y: 100 }), /over/);
});

Deno.test("water that is a zone is swum in", async () => {
  const world = await keep(patched({ room: "bank", set: { "zones.water": {} } }));
  world.call("room.go", { room: "bank", x: 68, y: 140 });
  const [touch] = hold(world, 1, 0, 3);
  deepEqual(touch.data, { room: "bank", zone: "water" });
  equal(Object.values(world.scene().sprites)[0].animation, "swim");
});

Deno.test("a click walks round what is solid, as near as it can get, and through a door", async () => {
  const world = await keep();
  world.call("room.go", { room: "yard", x: 100, y: 149 });
  world.call("room.walk", { x: 120, y: 149 });
  const rows = new Set();
  for (; world.call("room.walking"); world.step()) rows.add(where(world)[2]);
  deepEqual(where(world), ["yard", 120, 149]);
  ok(rows.size > 1);
  world.call("room.walk", { x: 100, y: 90 });
  settle(world);
  deepEqual(where(world), ["yard", 100, 92]);
  world.call("room.walk", { x: 118, y: 86 });
  settle(world);
  deepEqual(where(world), ["cellar", 80, 159]);
  hold(world, 0, 1, 1);
  equal(where(world)[0], "yard");
});

Deno.test("a walk goes round a trigger if it can, and sets it off if it cannot", async () => {
  const trap = (area) =>
    patched({
      room: "yard",
      set: { "zones.trap": { area, do: [{ "room.go": { room: "cellar" } }] } },
    });
  const round = await keep(trap([70, 100, 4, 68]));
  round.call("room.leave", { exit: "east" });
  equal(where(round)[0], "bank");
  const across = await keep(trap([70, 0, 4, 168]));
  across.call("room.leave", { exit: "east" });
  deepEqual([where(across)[0], across.call("room.walking")], ["cellar", false]);
});

Deno.test("a walk made at once ends where one over ticks does", async () => {
  const [quick, slow] = [await keep(), await keep()];
  for (
    const [method, params] of [["room.approach", { thing: "guard" }], ["room.leave", {
      exit: "down",
    }]]
  ) {
    quick.call(method, params);
    slow.call(method, { ...params, walk: true });
    settle(slow);
    deepEqual(quick.call("room.where"), slow.call("room.where"));
    if (params.thing) ok(quick.call("room.near", params));
  }
  deepEqual([quick.tick, slow.tick > 40], [0, true]);
});

Deno.test("a shut exit is refused in its own words, and an open one runs its effects", async () => {
  const east = {
    to: "bank",
    when: 'flag.get("pass")',
    otherwise: "Halt!",
    do: [{ "flag.set": { name: "left" } }],
  };
  const world = await keep(patched({ room: "yard", set: { "exits.east": east } }));
  throws(() => world.call("room.leave", { exit: "east" }), /Halt!/);
  throws(() => world.call("room.leave", { exit: "constructor" }), /cannot go that way/);
  deepEqual(world.actions().map(({ label }) => label), ["Leave by down", "Walk to the guard"]);
  world.call("room.walk", { x: 159, y: 160 });
  deepEqual(told(eventsOf(world, () => settle(world))), ["Halt!"]);
  world.call("flag.set", { name: "pass" });
  world.call("room.leave", { exit: "east" });
  deepEqual([world.call("room.current"), world.call("flag.get", { name: "left" })], ["bank", 1]);
});

Deno.test("a thing patrols from room to room, until it is put somewhere", async () => {
  const world = await withCat({
    speed: 4,
    patrol: [{ room: "bank", x: 20, y: 100, wait: 5 }, { x: 80, y: 140 }],
  });
  const moves = eventsOf(world, () => world.step(80)).filter(({ type }) => type === "thingMove");
  deepEqual(moves.slice(0, 2).map(({ data }) => data.room), ["bank", "yard"]);
  world.call("room.put", { thing: "cat", room: "cellar", x: 50, y: 120 });
  world.step(20);
  deepEqual([where(world, "cat"), world.call("room.things", { room: "cellar" })], [[
    "cellar",
    50,
    120,
  ], ["cat"]]);
  world.call("room.send", { thing: "cat", room: "bank", x: 30, y: 90 });
  settle(world, "cat");
  deepEqual(where(world, "cat"), ["bank", 30, 90]);
  world.call("room.put", { thing: "cat" });
  equal(world.call("room.where", { thing: "cat" }), null);
});

Deno.test("a follower keeps near the hero, even if it was on its way when the hero left", async () => {
  const world = await withCat({ speed: 2 });
  world.call("room.follow", { thing: "cat" });
  world.step(2);
  world.call("room.leave", { exit: "east" });
  world.call("room.walk", { x: 50, y: 80 });
  world.step(100);
  deepEqual([where(world, "cat")[0], world.call("room.near", { thing: "cat" })], ["bank", true]);
});

Deno.test("random play keeps feet off walls, and replays and forks to the same hash", async () => {
  const files = patched({ room: "yard", set: { "things.cat": { x: 60, y: 130, wander: 30 } } });
  const engine = await createEngine({ game: withFiles(KEEP, files) });
  const lean = fc.integer({ min: -1, max: 1 });
  const move = fc.oneof(
    fc.tuple(fc.constant("room.steer"), fc.record({ x: lean, y: lean }, { noNullPrototype: true })),
    fc.tuple(
      fc.constant("room.walk"),
      fc.record({ x: fc.nat(159), y: fc.nat(167) }, { noNullPrototype: true }),
    ),
  );
  await fc.assert(
    fc.asyncProperty(fc.array(move, { minLength: 6, maxLength: 10 }), async (moves) => {
      const world = engine.createWorld({ seed: 3 });
      for (const [method, params] of moves) {
        world.call(method, params);
        for (let i = 0; i < 35; i++) {
          world.step();
          for (const thing of [undefined, "cat"]) {
            ok(!/wall|water/.test(world.call("room.where", { thing }).mark));
          }
        }
      }
      const fork = world.fork();
      for (const it of [world, fork]) it.step(30);
      deepEqual([fork.hash(), (await engine.replay(world.replay())).hash()], [
        world.hash(),
        world.hash(),
      ]);
    }),
    { seed: 7, numRuns: 6 },
  );
});

Deno.test("the solver proves that the keep has no dead end, and finds one that a trapdoor makes", async () => {
  const verdict = (world) => {
    const search = new Search(world, { deadEnds: true }).run();
    for (;;) {
      const { done, value } = search.next();
      if (done) return value;
    }
  };
  equal(verdict(await keep()).verdict, "no-dead-end");
  const found = verdict(await keep(patched({ room: "bank", unset: ["exits.west"] })));
  deepEqual([found.verdict, found.steps.map(({ label }) => label)], ["dead-end", ["Go east"]]);
});

Deno.test("a spawn or a door in a wall, and an exit that cannot be reached, are errors", async () => {
  const wall = (rect) => ({ picture: "yard", add: { strokes: [{ rect, mark: "wall" }] } });
  const cases = [
    [wall([25, 135, 10, 10]), /spawns\.gate: 30, 140 is in a wall/],
    [wall([105, 92, 30, 2]), /exits\.down: walls cut it off/],
    [wall([159, 0, 1, 168]), /exits\.east: the east edge has no floor/],
    [
      { room: "cellar", set: { "exits.up.area": [0, 0, 5, 5] } },
      /exits\.up: the door is in a wall/,
    ],
    [
      { room: "cellar", set: { "exits.up.spawn": "gat" } },
      /one of its spawns \(gate\), found "gat"/,
    ],
    [
      { room: "cellar", set: { "exits.in": { to: "yard" } } },
      /expected one of edge, area and mark/,
    ],
    [
      { room: "cellar", set: { "things.guard": { x: 1, y: 1 } } },
      /"guard" is the id of a thing in the room "cellar"/,
    ],
    [{ room: "cellar", set: { "zones.pit": {} } }, /zones\.pit: no floor is in it/],
  ];
  for (const [patch, wanted] of cases) {
    match((await loadErrors({ game: withFiles(KEEP, patched(patch)) })).join("\n"), wanted);
  }
});

Deno.test("the world follows edits: a thing moves, a walled-in hero steps out, a lost room is left", async () => {
  const world = await keep();
  const get = (kind, id) => world.content.get(kind, id, {});
  world.call("room.go", { room: "yard", x: 80, y: 140 });
  const yard = get("room", "yard");
  world.put("room", "yard", {
    ...yard,
    things: { guard: { x: 5, y: 150 }, hen: { x: 9, y: 150 } },
  });
  deepEqual([where(world, "guard"), where(world, "hen")], [["yard", 5, 150], ["yard", 9, 150]]);
  world.put("picture", "yard", {
    strokes: [...get("picture", "yard").strokes, { rect: [70, 139, 20, 9], mark: "wall" }],
  });
  deepEqual(where(world), ["yard", 80, 138]);
  world.put("room", "attic", { picture: "cellar" });
  world.call("room.go", { room: "attic" });
  world.undo();
  deepEqual(where(world), ["yard", 30, 140]);
});

Deno.test("a mod's room plays its music, and a failing rule in it is the mod's fault", async () => {
  const content = {
    music: { hum: { mood: "eerie" } },
    room: {
      vault: {
        picture: "cellar",
        music: "hum",
        zones: { pit: { area: [0, 90, 9, 9], do: [{ "room.go": { room: "=tick" } }] } },
      },
    },
  };
  const files = { "content/a.json": JSON.stringify(content) };
  const extra = mod("extra", undefined, { manifest: 'requires: { keep: "*" }', files });
  const world = await keep({}, { mods: [extra] });
  world.call("room.go", { room: "extra:vault" });
  equal(world.scene().stage.music, "extra:hum");
  world.call("room.approach", { zone: "pit" });
  equal(faultsOf(world, "extra").length, 1);
});

Deno.test("each actor has a hero, whose events are that actor's", async () => {
  const content = {
    picture: { a: {} },
    room: { a: { exits: { east: { to: "b" } } }, b: { picture: "a" } },
  };
  const plugins = { room: { start: { room: "a", x: 158, y: 9 } } };
  const world = await worldWith({ game: gameOf(content, { plugins, actors: ["one", "two"] }) });
  world.call("room.steer", { x: 1, y: 0 }, "two");
  deepEqual(eventsOf(world, () => world.step(2)).map(({ type, actor }) => [type, actor]), [[
    "roomEnter",
    "two",
  ]]);
  deepEqual(["one", "two"].map((actor) => world.scene(actor).stage.place), ["a", "b"]);
});
