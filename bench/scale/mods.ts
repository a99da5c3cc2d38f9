/** Ten times the mods. */
import type { Draft } from "./draft.ts";

/** It has work in all that is measured: each event, each tick, the actions and the scene. */
const diary = (n: number): string =>
  `import { definePlugin, t } from "tickwright";
export default definePlugin({
  state: { events: {}, ticks: 0, page: ${n} },
  content: { motto: { schema: t.object({ text: t.string() }) } },
  hooks: {
    onEvent(ctx, { type }) { ctx.state.events[type] = (ctx.state.events[type] ?? 0) + 1; },
  },
  systems: [{ run(ctx) { ctx.state.ticks += 1; } }],
  commands: {
    turn: { description: "Turns a page.", role: "player", run(ctx) { ctx.state.page += 1; } },
  },
  actions: () => [{ method: "diary-${n}.turn", params: {}, label: "Turn a page" }],
  panels: {
    page: (ctx) => ({
      place: "top-right",
      children: [{ type: "text", text: ctx.content("motto", "first").text + ctx.state.page }],
    }),
  },
});`;

/** For each of the game's own mods, or for one if it has none, so many more. */
export const addMods = (times: number) => (draft: Draft): void => {
  const own = [...draft.others.keys()].filter((path) => path.endsWith("/mod.yaml")).length;
  for (let n = 0; n < times * Math.max(own, 1); n++) {
    const folder = `mods/diary-${n}`;
    draft.others.set(`${folder}/mod.yaml`, `id: diary-${n}\nversion: 1.0.0\n`);
    draft.others.set(`${folder}/main.ts`, diary(n));
    draft.content.set(`${folder}/content/mottoes.yaml`, { motto: { first: { text: "Page " } } });
  }
};
