import { Refusal } from "../../engine/plugin/refusal.ts";
import { t } from "../../engine/plugin/schema.ts";
import { defineMethod, type Method, NO_RESULT } from "../method.ts";
import { NO_NARRATOR } from "../narrator/narrator.ts";

export const NARRATOR_METHODS: Record<string, Method> = {
  "narrator.status": defineMethod({
    description: "Whether a language model hears the lines that the parser cannot place.",
    kind: "query",
    role: "player",
    result: t.object({
      available: t.boolean({ description: "Whether the host was started with one." }),
      on: t.boolean({ description: "For this actor." }),
      problem: t.optional(t.string({ description: "Why it was of no use for the last line." })),
    }),
    run: ({ host: { narrator }, actor }) => ({
      available: narrator !== undefined,
      on: narrator?.isOn(actor) ?? false,
      problem: narrator?.problem,
    }),
  }),

  "narrator.set": defineMethod({
    description: "Switches the narrator on or off for this actor.",
    kind: "command",
    role: "player",
    params: { on: t.boolean() },
    result: NO_RESULT,
    run({ host: { narrator }, actor }, { on }) {
      if (on && !narrator) throw new Refusal(NO_NARRATOR);
      narrator?.set(actor, on);
    },
  }),
};
