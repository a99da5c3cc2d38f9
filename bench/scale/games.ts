/** How each game is set up, played and filled, and what its work needs as it grows. */
import type { World } from "../../mod.ts";
import { play } from "../tycoon_play.ts";
import type { Draft } from "./draft.ts";
import {
  addBots,
  addRivalsAndSites,
  fillChamber,
  fillRooms,
  stackLevel,
  stackMaps,
} from "./entities.ts";
import type { Work } from "./works.ts";

export type Axis = "entities" | "content" | "mods" | "log";

export interface Subject {
  prepare?(draft: Draft): void;
  /** Plays up to an ordinary moment. */
  begin?(world: World): void;
  /** A player's command, which can be given again and again. */
  command(world: World, isEven: boolean): unknown;
  fill(draft: Draft): void;
  /** Work that must look at each of what has grown in this game, though not in every game. */
  linear?: Partial<Record<Axis, readonly Work[]>>;
}

const pace = (there: string, back: string) => (world: World, isEven: boolean): unknown =>
  world.call<string>("player.move", { direction: isEven ? there : back });

export const GAMES: Record<string, Subject> = {
  farm: { command: pace("left", "right"), fill: stackMaps },
  sokoban: {
    prepare: (draft) => void (draft.options.level = draft.all("level")["last-load"].text),
    command: pace("up", "down"),
    fill: stackLevel,
  },
  doorkey: {
    command: (world) => world.call("player.turn", { side: "left" }),
    fill: fillChamber,
  },
  gems: {
    begin: (world) => world.call("player.warp", { map: "cave", x: 1, y: 1 }),
    command: pace("down", "up"),
    fill: fillChamber,
  },
  rpg: {
    command: (world, isEven) => world.call("motion.steer", { x: 0, y: isEven ? -1 : 1 }),
    fill: stackMaps,
  },
  adventure: {
    command: (world, isEven) =>
      world.call("parser.say", { text: isEven ? "read the memo" : "look at the tide chart" }),
    fill: fillRooms,
  },
  tycoon: {
    begin: (world) => void play(world, "steward", ({ age }) => age >= 600),
    command: (world, isEven) => world.call("company.setPrice", { price: isEven ? 21 : 20 }),
    fill: addRivalsAndSites,
  },
  territory: {
    prepare: (draft) => void (draft.options.bots = 50),
    begin(world): void {
      world.call("realm.settle", world.call("realm.sites", { count: 1 })[0]);
      world.step(100);
    },
    command: (world, isEven) => world.call("council.nudge", { by: isEven ? 10 : -10 }),
    fill: addBots,
  },
};
