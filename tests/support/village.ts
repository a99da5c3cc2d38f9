/** A small game whose map is in Tiled's XML format, with art made here. */
import { encodePng } from "../../engine/render/png.ts";

export const COLORS = {
  grass: [70, 150, 70, 255],
  wall: [120, 110, 100, 255],
  water: [50, 90, 200, 255],
  foam: [120, 170, 240, 255],
  plank: [170, 120, 60, 255],
  roof: [190, 60, 50, 255],
  rock: [80, 80, 90, 255],
  chest: [230, 190, 50, 255],
};
/** Each tile has this in the second pixel of its top row, which shows how it is flipped. */
export const MARK = [255, 255, 255, 255];

export function png(width, height, colorAt) {
  const pixels = Array.from(
    { length: width * height },
    (_, i) => colorAt(i % width, Math.floor(i / width)),
  );
  return encodePng({ width, height, pixels: Uint8Array.from(pixels.flat()) });
}

/** Four tiles by two, of 8 pixels, with a margin of 1 and a spacing of 2. */
const SHEET = png(40, 20, (x, y) => {
  const [u, v] = [(x + 9) % 10, (y + 9) % 10];
  if (u > 7 || v > 7) return [255, 0, 255, 255];
  const color = Object.values(COLORS)[Math.floor(y / 10) * 4 + Math.floor(x / 10)];
  if (color === COLORS.chest && (u === 0 || u === 7)) return [255, 0, 255, 255];
  return u === 1 && v === 0 ? MARK : color;
});

export const property = (name, value, type = typeof value === "boolean" ? "bool" : "string") =>
  `<property name="${name}" type="${type}" value="${value}"/>`;
export const properties = (...all) => `<properties>${all.join("")}</properties>`;

const TILESET = `<?xml version="1.0" encoding="UTF-8"?>
<tileset name="land" tilewidth="8" tileheight="8" margin="1" spacing="2" columns="4">
 <image source="..\\art\\land.png" trans="ff00ff" width="40" height="20"/>
 <tile id="0" type="lawn"/>
 <tile id="1">${properties(property("solid", true))}</tile>
 <tile id="2" type="water">${properties(property("solid", true), property("tags", "wet, deep"))}
  <animation><frame tileid="2" duration="300"/><frame tileid="3" duration="100"/></animation>
 </tile>
 <tile id="4">${properties(property("solid", false))}</tile>
 <tile id="6"><objectgroup><object id="1" x="1" y="1" width="6" height="6"/></objectgroup></tile>
</tileset>`;

/** A map of the tileset above, whose own first line is line 3 of the file. */
export const tmx = (body, size = `width="2" height="2"`) =>
  `<map orientation="orthogonal" ${size} tilewidth="8" tileheight="8">
 <tileset firstgid="1" source="sets/land.tsx"/>
${body}
</map>`;

export const layer = (csv, attributes = "", inner = "") => {
  const rows = csv.split(" ");
  const size = `width="${rows[0].split(",").length}" height="${rows.length}"`;
  return `<layer ${size} ${attributes}>${inner}<data encoding="csv">${rows}</data></layer>`;
};

const digits = (text) => text.split(" ").map((row) => [...row].join()).join(" ");

export const TOWN = tmx(
  [
    layer(digits("2222222222 2111131112 2111131112 2111131112 2111131172 2222222222")),
    layer(digits("0000000000 0000000000 0000050000 0000000000 0000000000 0000000000")),
    `<objectgroup>
  <object id="1" template="sets/chest.tx" x="56" y="16"/>
  <object id="2" name="Ada" type="villager" x="12" y="36"><point/>
   ${properties(property("talk.lines", "Hello.&#10;Mind the river."))}
  </object>
  <object id="3" x="58" y="33" gid="9"/>
 </objectgroup>
 <tileset firstgid="9" name="trees" tilewidth="8" tileheight="16">
  <tile id="0"><image source="art/tree.png"/></tile>
 </tileset>`,
    layer(
      digits("0000000000 0006600000 0006600000 0000000000 0000000000 0000000000"),
      `opacity="0.8"`,
      properties(property("above", true)),
    ),
  ].join("\n"),
  `width="10" height="6"`,
);

export const ASSETS = {
  "assets/art/land.png": SHEET,
  "assets/art/tree.png": png(
    8,
    16,
    (x, y) => y < 10 ? [20, 90, 40, 255] : x === 3 || x === 4 ? COLORS.plank : [0, 0, 0, 0],
  ),
  "assets/sets/land.tsx": TILESET,
  "assets/sets/chest.tx": `<template><tileset firstgid="1" source="land.tsx"/>
 <object type="chest" gid="8" width="8" height="8">${properties(property("solid", true))}</object>
</template>`,
  "assets/town.tmx": TOWN,
};

export const VILLAGE = {
  ...ASSETS,
  "game.yaml": `id: village
title: Village
tileSize: 8
view: { width: 10, height: 6 }
plugins:
  player: { entity: hero, start: { map: town, x: 1, y: 1 } }
  behavior:
  time: { seasons: [spring] }`,
  "content/town.yaml": `map:
  town: { tiled: assets/town.tmx }
season:
  spring: { name: Spring }
entity:
  hero: { look: { sprite: hero }, solid: {} }
  villager: { look: { sprite: hero }, solid: {} }
  chest: {}
sprite:
  hero:
    colors: { h: "#ffe0b0" }
    frames: { idle: { rows: [.hhhh., hhhhhh, hhhhhh, hhhhhh, hhhhhh, .h..h.] } }`,
};
