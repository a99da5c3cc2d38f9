/** A game that is one still scene, with a little of everything that a renderer must draw. */
import { encodePng } from "../../engine/render/png.ts";

const sheet = encodePng({
  width: 8,
  height: 4,
  pixels: Uint8Array.from({ length: 128 }, (_, i) => i % 4 === 3 ? 255 : i * 37 % 256),
});

export const STUDIO = {
  "game.yaml": `
id: studio
title: Studio
tileSize: 4
view: { width: 12, height: 10 }
background: "#204060"`,
  "assets/sheet.png": sheet,
  "content/art.yaml": `
palette:
  inks: { r: "#ff0000", g: "#00ff00", b: "#0000ff", h: "#ffffff80" }
sprite:
  grass:
    palette: inks
    frames: { a: { rows: [gggg, gggg, gggg, gggg] }, b: { rows: [gggg, grgg, gggg, gggb] } }
    animations: { idle: { scatter: true, frames: [{ frame: a, weight: 2 }, b] } }
  hero:
    palette: inks
    frames:
      idle-right: { rows: [rb., rb., rbb, rrr, rrr, r.r] }
      idle-left: { mirror: idle-right }
  lamp:
    palette: inks
    frames: { lit: { rows: [r] }, out: { rows: [b] } }
    animations: { blink: { seconds: 2, frames: [lit, out] } }
  poster: { frames: { only: { image: assets/sheet.png, region: [3, 0, 5, 4] } } }
  mist: { palette: inks, frames: { only: { rows: [h...., ..h.., ....., .....] } } }`,
  "mods/set/mod.yaml": "id: set\nversion: 1.0.0",
  "mods/set/main.ts": `
import { definePlugin, t } from "tickwright";
export default definePlugin({
  state: { stage: {}, drawing: {}, children: [] },
  commands: {
    show: {
      description: "Sets the scene.",
      params: {
        stage: t.json({ default: {} }),
        drawing: t.json({ default: {} }),
        children: t.json({ default: [] }),
      },
      run: (ctx, params) => void Object.assign(ctx.state, params),
    },
  },
  stage: (ctx) => ctx.state.stage,
  layers: { all: (ctx) => ctx.state.drawing },
  panels: {
    all: ({ state: { children } }) => children.length ? { place: "top", children } : undefined,
  },
});`,
};

export const lawn = (width, height) => ({
  lawn: { layer: 0, x: 0, y: 0, width, palette: ["grass"], cells: Array(width * height).fill(0) },
});
