import { t } from "tickwright";
import { REALM } from "../realm/schemas.ts";
import { SPOT } from "../terrain/schemas.ts";

export const STRUCTURE = t.object({
  name: t.string(),
  description: t.string({ default: "" }),
  order: t.number({ default: 0, description: "Its place in the menu." }),
  sprite: t.looseRef("sprite"),
  cost: t.number({ minimum: 0, description: "In gold, for the first." }),
  dearer: t.number({ default: 0, minimum: 0, description: "What each one held adds to the cost." }),
  seconds: t.number({ default: 3, minimum: 0, maximum: 3600, description: "To build it." }),
  shore: t.boolean({ default: false, description: "It stands by the sea." }),
  capacity: t.number({
    default: 0,
    minimum: 0,
    description: "The share it adds to the troops kept.",
  }),
  defence: t.optional(t.object({
    radius: t.number({ minimum: 1, maximum: 256 }),
    factor: t.number({ minimum: 1, description: "How many times as hard land is to take there." }),
  })),
  fragile: t.boolean({ default: false, description: "It is destroyed, not captured." }),
});

export const BUILDING = t.object({
  structure: t.looseRef("structure"),
  realm: REALM,
  ...SPOT,
  ready: t.boolean({ description: "Whether it is finished." }),
});
