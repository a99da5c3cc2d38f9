import { deepEqual, equal, match, ok } from "node:assert/strict";
import { folderOf } from "../../mod.ts";
import { exampleGame } from "../../tests/support/examples.ts";
import { loadErrors, mod, worldWith } from "../../tests/support/games.ts";
import { describeScene } from "../render/text.ts";
import { LOOKS } from "./looks.ts";

const themed = (theme, content = "{}") =>
  folderOf("g", {
    "game.yaml": `id: g\ntitle: G\nplugins:\n  theme: ${theme}`,
    "content/a.yaml": content,
    "assets/a.png": "",
  });

Deno.test("an example's theme loads, lies over its look, and picks an ending", async () => {
  const world = await worldWith({ game: exampleGame("pearls") });
  const { colors, font, titleFont } = world.call("theme.get");
  deepEqual([colors.accent, colors.ink], ["#1f4f7a", LOOKS.parchment.colors.ink]);
  deepEqual([font, titleFont, world.scene().ending], ["lantern", "blocks", undefined]);
  const loser = world.fork();
  loser.call("game.end", { outcome: "lost" });
  deepEqual([loser.scene().ending.title, loser.scene().ending.playOn], ["Game over", false]);
  world.call("flag.set", { name: "pearls", value: 3 });
  world.call("game.end", { outcome: "won" });
  match(describeScene(world.scene()), /Every pearl\n.*\nPearls: 3$/);
});

Deno.test("a colour is only ever a colour, from the game or from a mod", async () => {
  const [error] = await loadErrors({ game: themed(`{ colors: { ink: "red; top: 0" } }`) });
  match(error, /game.yaml:4:\d+.*expected a colour/);
  const adjust = `{ adjust: { "theme.get": (_, theme) =>
    ({ ...theme, colors: { ...theme.colors, surface: "url(a.png)" } }) } }`;
  const world = await worldWith({ game: themed("{}"), mods: [mod("paint", adjust)] });
  equal(world.call("theme.get").colors.surface, LOOKS.wood.colors.surface);
});

Deno.test("each slip in a font is reported at its line", async () => {
  const errors = await loadErrors({
    game: themed(
      "{}",
      `font:
  both: { file: assets/a.png, sheets: [{ characters: A, rows: ["#"] }] }
  picture: { file: assets/a.png }
  drawn:
    sheets:
      - characters: AA
        rows:
          - "## #"
          - "##"
          - "# #"
          - "#x #"`,
    ),
  });
  const expected = [
    /:2:.*exactly one of file and sheets/,
    /:3:.*expected a \.ttf/,
    /:6:.*"A" is drawn twice/,
    /:9:.*expected 2 glyphs.*found 1/,
    /:10:.*2 wide.*found 1/,
    /:11:.*found "x"/,
  ];
  expected.forEach((pattern, i) => match(errors[i], pattern));
});

Deno.test("every look's text has a contrast of 4.5 on its panels and buttons", () => {
  const luminance = (color) =>
    [0.2126, 0.7152, 0.0722].reduce((sum, weight, i) => {
      const level = parseInt(color.slice(1 + 2 * i, 3 + 2 * i), 16) / 255;
      return sum + weight * (level <= 0.04045 ? level / 12.92 : ((level + 0.055) / 1.055) ** 2.4);
    }, 0.05);
  for (const [look, { colors }] of Object.entries(LOOKS)) {
    for (const text of ["ink", "muted", "accent", "good", "bad"]) {
      for (const ground of ["surface", "raised"]) {
        const [a, b] = [luminance(colors[text]), luminance(colors[ground])];
        ok(Math.max(a / b, b / a) >= 4.5, `${look}: ${text} on ${ground}`);
      }
    }
  }
});
