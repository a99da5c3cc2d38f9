import { defineMethod, type Method } from "../method.ts";
import { SCORES } from "../scores.ts";

/** For a game with the plugin `score`. */
export const SCORE_METHODS: Record<string, Method> = {
  "score.list": defineMethod({
    description: "The best scores of the games played here, best first.",
    kind: "query",
    role: "player",
    result: SCORES,
    run: ({ host }) => host.scores.list(),
  }),
};
