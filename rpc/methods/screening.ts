import { Refusal } from "../../engine/plugin/refusal.ts";
import { t } from "../../engine/plugin/schema.ts";
import type { Host } from "../host.ts";
import { Screening } from "../lockstep/screening.ts";
import { awaited, defineMethod, type Method, NO_RESULT } from "../method.ts";
import { matchOf } from "./match.ts";

export const SCREENING_METHODS: Record<string, Method> = {
  "match.review": defineMethod({
    description: "Leaves a match that is over, and shows its replay instead.",
    kind: "command",
    role: "player",
    result: NO_RESULT,
    run({ host, world }) {
      const match = matchOf(host);
      if (!match.isOver) throw new Refusal("The match is not over.");
      const review = (replay: unknown): null => {
        const screening = new Screening(world, replay, () => host.announce());
        screening.watch(match.actor);
        host.conductor = screening;
        match.leave();
        screening.play(1);
        return null;
      };
      return awaited(match.replay().then(review));
    },
  }),

  "replay.seek": defineMethod({
    description: "While a replay is on show: goes to a tick. A long way takes a while.",
    kind: "command",
    role: "player",
    params: { tick: t.integer({ minimum: 0 }) },
    result: NO_RESULT,
    run: ({ host }, { tick }) => screeningOf(host).seek(tick),
  }),

  "replay.play": defineMethod({
    description: "While a replay is on show: sets how fast it plays.",
    kind: "command",
    role: "player",
    params: { speed: t.number({ default: 1, minimum: 0, maximum: 64, description: "0 pauses." }) },
    result: NO_RESULT,
    run: ({ host }, { speed }) => screeningOf(host).play(speed),
  }),
};

function screeningOf({ conductor }: Host): Screening {
  if (conductor instanceof Screening) return conductor;
  throw new Refusal("No replay is on show.");
}
