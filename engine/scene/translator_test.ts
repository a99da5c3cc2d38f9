import { deepEqual, equal, match } from "node:assert/strict";
import { builtIn, loadErrors, mod, worldWith } from "../../tests/support/games.ts";

const language = (id, yaml) =>
  mod(id, null, { files: { "content/a.yaml": `translation:\n${yaml}` } });

const german = language(
  "german",
  `  de:
    Till: Hacken
    Spring: Frühling
    Dry tomorrow: Morgen trocken
    "{season}, day {day}": "{day}. Tag im {season}"
    "[Space] {action}": "Leertaste: {action}"
  de-AT: { Till: Umgraben }`,
);

Deno.test("a mod translates the game, its plugins and other mods, and the hash knows nothing of it", async () => {
  const world = await worldWith({ game: builtIn("farm"), mods: [german] });
  const hash = world.hash();
  const texts = (tag) =>
    ["time.clock", "player.prompt", "rain.forecast"].map((key) =>
      world.scene(undefined, tag).panels[key].children[0].text
    );
  deepEqual(texts("de-DE"), ["1. Tag im Frühling", "Leertaste: Hacken", "Morgen trocken"]);
  equal(texts("de-at")[1], "Leertaste: Umgraben");
  deepEqual(texts("fr"), texts(undefined));
  deepEqual(
    world.actions(undefined, "de").find(({ label }) => label === "Hacken").params.item,
    "hoe",
  );
  deepEqual(world.call("text.languages"), ["de", "de-at"]);
  equal(world.hash(), hash);
});

Deno.test("a translation with a blank that the original lacks is an error", async () => {
  match(
    (await loadErrors({ mods: [language("m", `  de: { "Hi {a}": "Hallo {b}" }`)] }))[0],
    /\{b\} is not in the original/,
  );
  match((await loadErrors({ mods: [language("m", `  german: {}`)] }))[0], /expected a language/);
});
