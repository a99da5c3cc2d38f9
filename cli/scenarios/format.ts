/** What a file under `tests/` holds: scenarios by name. */
import { type Infer, type Shape, t } from "../../engine/plugin/schema.ts";

const ACTOR = t.optional(t.string({ description: "Defaults to the game's first actor." }));

const STEPS = t.list(t.record(t.json()), { minItems: 1 });

export const SCENARIO = t.object({
  seed: t.integer({ default: 0 }),
  options: t.record(t.json(), { default: {}, description: "The options that the game declares." }),
  settings: t.record(t.record(t.json()), { default: {}, description: "Mods' settings, by id." }),
  steps: STEPS,
});

/** What may stand beside a command. */
export const BESIDE_COMMAND = {
  actor: ACTOR,
  refused: t.optional(t.union([t.string(), t.boolean()], {
    description: "Expects a refusal: true, or some of the reason's text.",
  })),
};

/** The fields of each other kind of step, by the key that marks it. */
export const STEP_KINDS = {
  step: { step: t.integer({ minimum: 0, description: "Lets this many ticks pass." }) },
  repeat: {
    repeat: t.integer({ minimum: 1, description: "Runs `steps` this many times." }),
    steps: STEPS,
  },
  expect: { expect: t.expression({ description: "A condition that must hold." }), actor: ACTOR },
  event: {
    event: t.event({ description: "Must have come from the last command, step or repeat." }),
    when: t.optional(t.expression({ description: "Only events for which this holds count." })),
    count: t.optional(t.integer({ minimum: 0, description: "Exactly how many; 0 for none." })),
  },
  state: {
    state: t.record(t.record(t.json()), {
      description: "By the id of a mod or plugin: fields that its state must have.",
    }),
  },
};

export type Setup = Infer<typeof SCENARIO>;
export type FieldsOf<K extends keyof typeof STEP_KINDS> = Shape<typeof STEP_KINDS[K]>;
