/** The languages of one line or one grid: conditions, typed commands, levels and layouts. */
import { createEngine } from "../../mod.ts";
import { builtIn, ROOT } from "../support/games.ts";
import { playAtRandom } from "../support/play.ts";
import { mutateText } from "./mutation.ts";

const start = async (game) => (await createEngine({ game: builtIn(game) })).createWorld();

const CONDITIONS = [
  `time.now.season == "spring" and item.count("turnip") >= 3`,
  `not (tick % 2 == 0) or actor in ["player", 'other']`,
  `event.list[0].a > -1.5e3 ? min(1, 2) * floor(7 / 2) : "a" + event["text"]`,
  `map.at("farm", 3, 4).tile != null && !player.walking`,
  `item.list[0].count + abs(event.n) <= max(player.where.x, 2)`,
];

export async function conditions() {
  const world = await start("farm");
  const event = { list: [{ a: 1 }], text: "b", n: -2 };
  return {
    make: (dice) => mutateText(dice, dice.pick(CONDITIONS), CONDITIONS),
    run: (expression) => world.call("rule.eval", { expression, event }),
  };
}

export async function typed() {
  const world = await start("adventure");
  const lines = Deno.readTextFileSync(`${ROOT}/games/adventure/walkthrough.txt`).trim().split("\n");
  const phrases = [...lines, "drop all but it, them and me then again", "oops", 'say "hi"', "undo"];
  const moments = lines.slice(0, 20).map((text) => {
    const moment = world.checkpoint();
    world.call("parser.say", { text });
    world.step(20);
    return moment;
  });
  return {
    make(dice) {
      const moment = dice.below(moments.length);
      const line = (text) => mutateText(dice, text, phrases);
      return { moment, texts: [line(lines[moment]), line(dice.pick(phrases))] };
    },
    run({ moment, texts }) {
      world.restore(moments[moment]);
      for (const text of texts) world.call("parser.say", { text });
    },
  };
}

async function grids(game, option, samples) {
  const world = await start(game);
  return {
    make: (dice) => mutateText(dice, dice.pick(samples), samples),
    run(text) {
      world.reset({ options: { [option]: text } });
      playAtRandom(world, 20).scene();
    },
  };
}

export const levels = () =>
  grids("sokoban", "level", [
    "#######\n#     #\n#@ $ .#\n#  *  #\n#######",
    "; A title\r\n  #####\r\n###-_-#\r\n#+$ $.#\r\n#######\r\n",
  ]);

export const layouts = () =>
  grids("doorkey", "layout", ["#######\n#>.#..#\n#K.D..#\n#..#.G#\n#######"]);
