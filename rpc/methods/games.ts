import { Refusal } from "../../engine/plugin/refusal.ts";
import { t } from "../../engine/plugin/schema.ts";
import { messageOf } from "../../engine/sim/fault.ts";
import type { Host } from "../host.ts";
import { awaited, defineMethod, type Method, type Sliced } from "../method.ts";
import { checkLeaving, type Studio, switchGame } from "../studio.ts";

const NAME = t.string({ maxLength: 200 });
const FORCE = t.boolean({
  default: false,
  description: "Leave even with unwritten edits or other worlds open.",
});
const SWITCHED = t.object({
  saved: t.union([t.string(), t.null()], {
    description: "The slot that holds the game that was left, if it was played or edited.",
  }),
});

export const GAME_METHODS: Record<string, Method> = {
  "game.list": defineMethod({
    description: "The games that game.open can switch to.",
    kind: "query",
    role: "author",
    result: t.list(
      t.object({ name: t.string(), title: t.string(), builtIn: t.boolean(), open: t.boolean() }),
    ),
    run: ({ host }) => studioOf(host).list(),
  }),

  "game.create": defineMethod({
    description: "Makes a game in the folder of games, and switches to it.",
    kind: "command",
    role: "author",
    params: {
      name: { ...NAME, description: "Its id and folder: lower-case letters, digits and -." },
      from: t.string({ default: "empty", description: "A built-in game to copy." }),
      title: t.optional(t.string({ maxLength: 200 })),
      force: FORCE,
    },
    result: SWITCHED,
    run: ({ host }, { name, from, title, force }) =>
      inTurn(host, async (studio) => {
        if (!force) checkLeaving(host);
        await studio.create(name, from, title);
        return { saved: await switchGame(host, studio, name, force) };
      }),
  }),

  "game.open": defineMethod({
    description: "Switches every connection to another game, after saving this one. Without " +
      "force, it is refused while there are unwritten edits or other open worlds.",
    kind: "command",
    role: "author",
    params: { name: NAME, force: FORCE },
    result: SWITCHED,
    run: ({ host }, { name, force }) =>
      inTurn(host, async (studio) => ({ saved: await switchGame(host, studio, name, force) })),
  }),
};

function studioOf({ studio }: Host): Studio {
  if (studio) return studio;
  throw new Refusal("This process has no folder of games. Start it with --games DIR.");
}

function inTurn<T>(host: Host, work: (studio: Studio) => Promise<T>): Sliced<T> {
  const studio = studioOf(host);
  return awaited(
    host.inTurn(() => work(studio)).catch((error) => {
      throw new Refusal(messageOf(error));
    }),
  );
}
