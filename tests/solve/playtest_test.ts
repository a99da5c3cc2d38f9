import { deepEqual, equal, match, ok } from "node:assert/strict";
import { playtest } from "../../engine/solve/playtest.ts";
import { definePlugin } from "../../mod.ts";
import { mod } from "../support/games.ts";
import { house } from "./games.ts";

const manifest = "requires: { item: '*' }";

async function defectWith(options, ticks = 1000) {
  const shared = options.trust ? undefined : await house({}, options);
  const open = async () => shared ?? await house({}, options);
  return (await playtest(open, { seed: 1 }, ticks)).defect;
}

const outline = ({ script }) => script.map((beat) => beat.move?.label ?? beat.ticks ?? beat.type);

Deno.test("a sound game with a mod that rolls dice has no defect", async () => {
  const dice = mod(
    "m",
    `{ state: { n: 0 }, systems: [{ every: 7, run(c) { c.state.n = c.random(); } }] }`,
  );
  equal(await defectWith({ mods: [dice] }), undefined);
});

Deno.test("a fault is shrunk to the moves that cause it, and its replay shows it again", async () => {
  const mods = [
    mod("m", `{ hooks: { onItemAcquire() { throw new Error("boom"); } } }`, { manifest }),
  ];
  const defect = await defectWith({ mods });
  deepEqual([defect.kind, defect.culprits], ["fault", ["m"]]);
  deepEqual(outline(defect), ["Move down", "Move down"]);
  const reports = [];
  await (await house({}, { mods, onReport: (it) => reports.push(it.message) })).replay(
    defect.replay,
  );
  deepEqual(reports, [defect.message]);
});

Deno.test("a fault that needs only time, in a tick or in a scene, is shrunk to a wait", async () => {
  const late = `(ctx) { if (ctx.tick >= 333) throw new Error("late"); }`;
  for (const code of [`{ systems: [{ run${late} }] }`, `{ panels: { p${late} } }`]) {
    deepEqual(outline(await defectWith({ mods: [mod("m", code)] })), [333]);
  }
});

Deno.test("an action that is not callable as given is found", async () => {
  const misspelt = mod(
    "m",
    `{ actions: () => [{ method: "player.move", params: {}, label: "Go" }] }`,
  );
  match((await defectWith({ mods: [misspelt] })).message, /mod "m", action player.move.*direction/);

  const veto = definePlugin({
    id: "veto",
    hooks: { onPlayerMove: (ctx, { x }) => void (x === 3 && ctx.refuse("Not there.")) },
  });
  const defect = await defectWith({ plugins: [veto] });
  deepEqual([defect.kind, outline(defect)], ["uncallable", ["Move right", "Move right"]]);
});

Deno.test("a trusted mod that hides state is named, and in the sandbox it hides nothing", async () => {
  const mods = [mod(
    "hoard",
    `{ state: { n: 0 }, hooks: { onItemAcquire: ((n) => (ctx) => { ctx.state.n = ++n; })(0) } }`,
    { manifest },
  )];
  const defect = await defectWith({ mods, trust: ["hoard"] });
  deepEqual([defect.kind, defect.culprits], ["desync", ["hoard"]]);
  match(defect.message, /differs from straight play in the hash of mod "hoard"$/);
  ok(defect.script.length <= 3, String(outline(defect)));
  equal(await defectWith({ mods }), undefined);
});

Deno.test("hidden state that only a load loses, or only drawing changes, is a desync too", async () => {
  const hiding = (members) => ({
    mods: [mod("m", `((seen) => ({ state: { n: 0 }, ${members} }))(new Set())`)],
    trust: ["m"],
  });
  const copy = "systems: [{ every: 50, run(ctx) { ctx.state.n = seen.size; } }]";
  const lost = await defectWith(hiding(`hooks: { onWorldStart() { seen.add(1); } }, ${copy}`), 200);
  match(lost.message, /^a world that was saved and loaded differs/);
  const drawn = await defectWith(hiding(`panels: { p() { seen.add(1); } }, ${copy}`), 200);
  deepEqual([drawn.culprits, drawn.replay.tick], [["m"], 50]);
});
