import { deepEqual, equal, throws } from "node:assert/strict";
import { createEngine, folderOf } from "../../mod.ts";
import { mod } from "../../tests/support/games.ts";

const engine = await createEngine({
  game: folderOf("g", { "game.yaml": "id: g\ntitle: G\nplugins:\n  flag:" }),
  mods: [mod(
    "busy",
    `{
      state: { rolls: [], rung: 0 },
      components: { pebble: { schema: t.object({}) } },
      timers: { ring(ctx) { ctx.state.rung = ctx.tick; } },
      commands: {
        stir: { description: "", run(ctx) {
          ctx.state.rolls.push(ctx.random());
          ctx.grid("g").set(1, 1, ctx.state.rolls.length);
          ctx.spawn({ pebble: {} });
          ctx.after(10, "ring");
        } },
        cheat: { description: "", run: (ctx) => ctx.call("undo.back") },
        sneak: { description: "", run: (ctx) => ctx.call("rule.perform", { method: "undo.back" }) },
      },
    }`,
  )],
});

Deno.test("going back restores a mod's state, luck, grids, entities and timers, after a load too", async () => {
  const world = engine.createWorld();
  world.call("busy.stir");
  const [before, pebbles] = [world.hashes().busy, world.find(["busy:pebble"])];
  world.call("undo.mark", { label: "stir", keep: ["flag"] });
  world.call("busy.stir");
  world.call("flag.set", { name: "kept" });
  const loaded = engine.createWorld();
  loaded.load(world.save());
  for (const each of [world, loaded]) equal(each.call("undo.back"), "stir");
  deepEqual([world.hashes().busy, world.find(["busy:pebble"])], [before, pebbles]);
  equal(world.call("flag.get", { name: "kept" }), 1);
  equal(loaded.hash(), world.hash());
  equal((await engine.replay(loaded.replay())).hash(), world.hash());
});

Deno.test("a timer has the time left that it had at the mark", () => {
  const world = engine.createWorld();
  world.call("busy.stir");
  world.step(4);
  world.call("undo.mark", { label: "" });
  world.step(100);
  world.call("undo.back");
  world.step(100);
  equal(world.state("busy").rung, 110);
});

Deno.test("twenty moments are kept until content changes, and no mod can go back to one", () => {
  const world = engine.createWorld();
  for (let i = 0; i < 25; i++) world.call("undo.mark", { label: `${i}` });
  deepEqual([world.call("undo.count"), world.call("undo.back")], [20, "24"]);
  for (const name of ["busy.cheat", "busy.sneak"]) throws(() => world.call(name), /built-in/);
  world.put("sound", "beep", { notes: [{ wave: "sine", frequency: 440, duration: 0.1 }] });
  throws(() => world.call("undo.back"), /nothing to undo/);
});
