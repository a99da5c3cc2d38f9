import { Refusal } from "../../engine/plugin/refusal.ts";
import { t } from "../../engine/plugin/schema.ts";
import type { Ranked } from "../cloud/ranked.ts";
import {
  awaited,
  type Call,
  defineMethod,
  Later,
  type Method,
  NO_RESULT,
  opaque,
} from "../method.ts";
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

  "score.rank": defineMethod({
    description: "Starts the default world over as a ranked run. A game under way is saved first.",
    kind: "command",
    role: "author",
    result: NO_RESULT,
    run: (call) => awaited(rankedOf(call).start().then(() => null)),
  }),

  "score.unrank": defineMethod({
    description: "Goes on with a ranked run as an ordinary game, which may be edited.",
    kind: "command",
    role: "author",
    result: NO_RESULT,
    run: (call) => rankedOf(call).giveUp(),
  }),

  "score.submit": defineMethod({
    description: "Sends the ranked run as it stands to the hub, which plays it again.",
    kind: "command",
    role: "author",
    result: t.list(opaque("Its `category`, `label`, `score`, `isBest` and `rank`.")),
    // The game goes on while the hub checks.
    run: (call) => new Later(rankedOf(call).submit()) as never,
  }),
};

function rankedOf({ host }: Call): Ranked {
  if (host.scores.ranked) return host.scores.ranked;
  throw new Refusal("Ranked runs need a hub that has this game. See `play --hub`.");
}
