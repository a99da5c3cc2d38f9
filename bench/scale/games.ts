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
  /**
   * Work that must look at each of what has grown in this game, though not in every game: the scene
   * where the whole place is in view, and the actions where things can be walked to or attacked.
   */
  linear?: Partial<Record<Axis, readonly Work[]>>;
}

const pace = (there: string, back: string) => (world: World, isEven: boolean): unknown =>
  world.call<string>("player.move", { direction: isEven ? there : back });

/** The copies of a quest that starts by itself are in hand too, and their conditions are watched. */
const QUESTS = ["tick", "replay"] as const;

export const GAMES: Record<string, Subject> = {
  farm: {
    command: pace("left", "right"),
    fill: stackMaps,
    linear: { content: QUESTS },
  },
  sokoban: {
    prepare: (draft) => void (draft.options.level = draft.all("level")["last-load"].text),
    command: pace("up", "down"),
    fill: stackLevel,
    linear: { entities: ["scene"] },
  },
  doorkey: {
    command: (world) => world.call("player.turn", { side: "left" }),
    fill: fillChamber,
    linear: { entities: ["actions", "scene"] },
  },
  gems: {
    begin: (world) => world.call("player.warp", { map: "cave", x: 1, y: 1 }),
    command: pace("down", "up"),
    fill: fillChamber,
    linear: { entities: ["scene"] },
  },
  rpg: {
    command: (world, isEven) => world.call("motion.steer", { x: 0, y: isEven ? -1 : 1 }),
    fill: stackMaps,
    linear: { entities: ["actions"], content: QUESTS },
  },
  adventure: {
    command: (world, isEven) =>
      world.call("parser.say", { text: isEven ? "read the memo" : "look at the tide chart" }),
    fill: fillRooms,
    // Each copy of a verb has the same words, so all of them fit a line, and all are on offer.
    linear: { content: ["command", "actions", "fork", "replay"] },
  },
  tycoon: {
    begin: (world) => void play(world, "steward", ({ age }) => age >= 600),
    command: (world, isEven) => world.call("company.setPrice", { price: isEven ? 21 : 20 }),
    fill: addRivalsAndSites,
    // Each site, page and project is an action, and each page is in the navigation.
    linear: { entities: ["actions"], content: ["actions", "scene"] },
  },
  territory: {
    prepare: (draft) => void (draft.options.bots = 50),
    begin(world): void {
      world.call("realm.settle", world.call("realm.sites", { count: 1 })[0]);
      world.step(100);
    },
    command: (world, isEven) => world.call("council.nudge", { by: isEven ? 10 : -10 }),
    fill: addBots,
    // Each kind of building and missile is a tool on show, and an action.
    linear: { entities: ["actions", "scene"], content: ["actions", "scene"] },
  },
};
