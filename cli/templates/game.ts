import { titleOf } from "./copy.ts";

/** A game of one room, which is won by walking to the flag. */
export function gameTemplate(id: string): Record<string, string> {
  return {
    "game.yaml": `# yaml-language-server: $schema=.tickwright/game.schema.json
id: ${id}
title: "${titleOf(id)}"
version: 0.1.0
description: Walk to the flag.
tileSize: 8
view: { width: 12, height: 8 }

solve:
  state: { components: ["*"], plugins: [map, trigger.spent] }
  skip: [player.goto]

plugins:
  player:
    entity: hero
    start: { map: yard, x: 2, y: 3 }
  trigger:
`,
    "content/yard.yaml": `# yaml-language-server: $schema=../.tickwright/content.schema.json
tile:
  grass:
  wall: { solid: true }

entity:
  hero:
    look: { sprite: hero, glide: 0.15 }
    solid:
  flag:
    look: { sprite: flag }

map:
  yard:
    legend: { "#": wall, ".": grass }
    rows:
      - "##########"
      - "#........#"
      - "#...#....#"
      - "#...#....#"
      - "#........#"
      - "##########"
    things:
      - { entity: flag, x: 7, y: 3 }

trigger:
  reach-flag:
    on: { enter: { map: yard, x: 7, y: 3 } }
    once: true
    do:
      - message.show: { text: You have reached the flag! }
      - game.end: { outcome: won }
`,
    "content/art.yaml": `# yaml-language-server: $schema=../.tickwright/content.schema.json
palette:
  main: { g: "#5da14e", G: "#6db35a", s: "#7e7a86", S: "#55515e", f: "#f8cda4", b: "#3d6fbf", r: "#bf3d3c" }

sprite:
${Object.entries(SPRITES).map(sprite).join("")}`,
    "tests/yard.yaml": `# yaml-language-server: $schema=../.tickwright/tests.schema.json
the wall is in the way:
  steps:
    - player.move: { direction: right }
    - player.move: { direction: right }
      refused: in the way
    - expect: player.where.x == 3

reaching the flag wins:
  steps:
    - player.goto: { x: 7, y: 3 }
    - step: 100
    - event: gameEnd
    - expect: game.outcome == "won"
`,
  };
}

const SPRITES = {
  grass: "gggggggg gGgggggg gggggggg gggggGgg gggggggg gggggggg ggGggggg gggggggg",
  wall: "sssSssss sssSssss sssSssss SSSSSSSS sssssssS sssssssS sssssssS SSSSSSSS",
  hero: "..ffff.. ..SffS.. ..ffff.. .bbbbbb. .fbbbbf. ..bbbb.. ..S..S.. ..S..S..",
  flag: "..Srr... ..Srrrr. ..Srrrr. ..Srr... ..S..... ..S..... ..S..... .SSS....",
};

function sprite([id, pixels]: [string, string]): string {
  const rows = pixels.split(" ").map((row) => `          - "${row}"\n`);
  return `  ${id}:\n    palette: main\n    frames:\n      idle:\n        rows:\n${rows.join("")}`;
}
