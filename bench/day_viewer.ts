/**
 * What a page holds as a game's patches pour in, in a real Chromium.
 * `deno run -q -P=browser-tests bench/day_viewer.ts [PATCHES] [GAME…]`
 */
import { roll, streamOf } from "../engine/world/random.ts";
import { header, row } from "./measure.ts";

// Not imported by name, since the tests are not typed.
const { playing } = await import(`${import.meta.dirname}/../tests/browser/browser.ts`);

const [patches = "6000", ...asked] = Deno.args;
const TICKS = 5;

/** Runs in the page. Counts the updates that arrive, and what WebGL has made and not deleted. */
const TALLY = `{
  const tally = globalThis.tally = { patches: 0, Texture: 0, Buffer: 0 };
  for (const { prototype } of [WebGLRenderingContext, WebGL2RenderingContext]) {
    for (const kind of ["Texture", "Buffer"]) {
      for (const [verb, change] of [["create", 1], ["delete", -1]]) {
        const original = prototype[verb + kind];
        prototype[verb + kind] = function (...args) {
          tally[kind] += change;
          return original.apply(this, args);
        };
      }
    }
  }
  globalThis.WebSocket = class extends WebSocket {
    constructor(...args) {
      super(...args);
      this.addEventListener("message", ({ data }) => tally.patches += data.includes('"patch":'));
    }
  };
}`;

async function watch(name: string): Promise<string> {
  await using game = await playing(name, "--paused");
  const { page, call } = game;
  await page.addInitScript(TALLY);
  await page.reload();
  await page.waitForSelector("body[data-state=live][data-dressed]");
  const devtools = await page.context().newCDPSession(page);
  const samples: (number | string)[][] = [];
  let draws = 0;
  for (const share of [1, 2, 3]) {
    while (await page.evaluate("tally.patches") < Number(patches) * share / 3) {
      if ((await call("world.status")).outcome !== null) await call("world.reset", { seed: draws });
      const offers = await call("world.actions");
      if (name === "tycoon") await call("autopilot.turn", { strategy: "steward" });
      for (let i = 0; i < 4; i++) {
        const offer = offers[Math.floor(roll(1, streamOf("player"), draws++) * offers.length)];
        // The first of these may have made the others impossible.
        if (offer) await call(offer.method, offer.params).catch(() => {});
        await call("world.step", { ticks: TICKS });
      }
    }
    await devtools.send("HeapProfiler.collectGarbage");
    const { usedSize, backingStorageSize } = await devtools.send("Runtime.getHeapUsage");
    const { nodes, jsEventListeners } = await devtools.send("Memory.getDOMCounters");
    const { Texture, Buffer } = await page.evaluate("tally");
    const megabytes = [usedSize, backingStorageSize].map((bytes) => (bytes / 1e6).toFixed(1));
    samples.push([...megabytes, nodes, jsEventListeners, Texture, Buffer]);
  }
  if (game.errors.length > 0) throw new Error(game.errors.join("\n"));
  return row(name, ...samples[0].map((_, i) => samples.map((it) => it[i]).join(" → ")));
}

console.log(
  header(
    `After each third of ${patches} patches`,
    ...["Heap, MB", "Arrays, MB", "DOM nodes", "Listeners", "Textures", "GPU buffers"],
  ),
);
for (const name of asked.length > 0 ? asked : ["farm", "rpg", "adventure", "tycoon", "territory"]) {
  console.log(await watch(name));
}
