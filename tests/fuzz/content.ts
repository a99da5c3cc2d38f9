/** Content with a notation of its own: written music, fonts, strokes and fractions. */
import { renderFrame } from "../../engine/render/mod.ts";
import { createEngine, folderOf } from "../../mod.ts";
import { builtIn } from "../support/games.ts";
import { market } from "../support/market.ts";
import { playAtRandom, SMALL } from "../support/play.ts";
import { mutateJson, mutateText } from "./mutation.ts";

/** Puts mutants of `samples` in a world, and uses those that it takes. */
function putting(world, kind, id, samples, use) {
  const before = world.checkpoint();
  return {
    make: (dice) => mutateJson(dice, dice.pick(samples)),
    run(value) {
      world.restore(before);
      world.put(kind, id, value);
      use(world);
    },
  };
}

async function bare(content = {}) {
  const files = {
    "game.yaml": "{ id: bare, title: Bare }",
    "content/a.json": JSON.stringify(content),
  };
  return (await createEngine({ game: folderOf("bare", files) })).createWorld();
}

export async function music() {
  const voices = [
    { instrument: "piano", notes: "C4 E4+G4! - . | [A3 Bb3] F#4? - - | % | c5" },
    { instrument: "drums", notes: ["k h s h", "k [h h] snare+t ."] },
  ];
  const use = (world) => world.call("music.tune", { id: "air" });
  const target = putting(await bare(), "music", "air", [{ beats: 4, tempo: 90, voices }], use);
  const renoted = (dice) => ({
    voices: [{ ...voices[0], notes: mutateText(dice, voices[0].notes) }],
  });
  return { ...target, make: (dice) => dice.pick([target.make, renoted])(dice) };
}

export async function fonts() {
  const sheets = [
    { characters: "Aé", rows: [".#. ##", "### #.", "#.# ##"] },
    { characters: "😀", rows: ["#"] },
  ];
  return putting(await bare(), "font", "tiny", [{ sheets, descent: 1, spacing: 1 }], renderFrame);
}

export async function strokes() {
  const size = { width: 24, height: 16 };
  const leaf = { width: 4, height: 4, strokes: [{ ellipse: [2, 2, 2, 1], color: "green" }] };
  const samples = [
    [{ rect: [1, 1, 9, 9], color: [1, "red"], mix: 0.3, outline: 0, repeat: [2, 5, 1] }],
    [{ polygon: [0, 0, 20, 3, 9, 15], smooth: true, rough: 2, seed: 1, gradient: [1, "#ff8800"] }],
    [{ line: [0, 0, 9, 15], size: 2, color: 4 }, { fill: [20, 2], by: "look", mark: "wall" }],
    [{ brush: [2, 2, 20, 9, 3, 14], size: 3, spray: 0.5, color: 2, depth: "base", over: [0] }],
    [{ stamp: "leaf", at: [1, 1, 9, 9], scale: 2, flip: true, swap: { green: "red" }, depth: 3 }],
    [{ ellipse: [12, 8, 9, 5], texture: "leaf", fit: "tile", scale: 1.5 }],
    [{ rows: ["12.", ".34"], at: [2, 2] }, { color: [1, 2], pattern: ["#.", ".#"] }],
  ].map((strokes) => ({ ...size, strokes }));
  const use = (world) => world.call("picture.marks", { id: "view" });
  return putting(await bare({ picture: { leaf } }), "picture", "view", samples, use);
}

export async function fractions() {
  const world = await market();
  const before = world.checkpoint();
  const shops = [...world.content.entries.get("shop").keys()];
  const samples = ["1/3", "0.25", " 12.5 / 7 ", "3", "9999999999999/0.000000001"];
  return {
    make(dice) {
      const id = dice.pick(shops);
      const written = () =>
        dice.pick([mutateText(dice, dice.pick(samples), samples), mutateJson(dice, 2), 1, "1/2"]);
      const field = dice.pick(["charges", "pays", "fee", "step", "lowest", "highest"]);
      const change = { [field]: written() };
      const isOwn = ["charges", "pays", "fee"].includes(field);
      const shop = world.bundle.unedited.written({ kind: "shop", id });
      return { id, shop: { ...shop, ...isOwn ? change : { market: change } } };
    },
    run({ id, shop }) {
      world.restore(before);
      world.put("shop", id, shop);
      const { sells, buys } = world.call("shop.stock", { shop: id });
      for (const { item } of sells) {
        world.call("shop.quote", { shop: id, side: "buy", item, count: 2 });
      }
      for (const { item } of buys) {
        world.call("shop.quote", { shop: id, side: "sell", item, count: 999 });
      }
    },
  };
}

/** Any entry of any kind, in the games that use it. */
export async function entries({ games }) {
  const worlds = {};
  for (const game of games) {
    worlds[game] = (await createEngine({ game: builtIn(game) })).createWorld({
      options: SMALL[game],
    });
  }
  return {
    make(dice) {
      const game = dice.pick(games);
      const { content, bundle } = worlds[game];
      const [kind, all] = dice.pick([...content.entries].filter(([, all]) => all.size > 0));
      const id = dice.pick([...all.keys()]);
      return { game, kind, id, value: mutateJson(dice, bundle.written({ kind, id }) ?? {}) };
    },
    run({ game, kind, id, value }) {
      const world = worlds[game].fork();
      world.put(kind, id, value);
      world.reset({ options: SMALL[game] });
      playAtRandom(world, 20).scene();
    },
  };
}
