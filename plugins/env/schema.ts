/** An environment as YAML writes it. `engine/env/` runs it. */
import { t } from "tickwright";

const BYTE = t.integer({ minimum: 0, maximum: 255 });
const CODE = t.list(BYTE, { minItems: 1, maxItems: 64 });
const COUNT = t.integer({ minimum: 1 });

const CELLS = {
  tiles: t.record(CODE, { description: "By tile: a number for each channel." }),
  things: t.record(t.list(t.union([BYTE, t.null()])), {
    default: {},
    description: "By sprite or `sprite.animation`; the observer is `self`. A null leaves the " +
      "channel as it is beneath. What is not listed is not seen.",
  }),
  other: t.optional({ ...CODE, description: "For a tile that is not listed. Defaults to zeros." }),
  outside: t.optional(t.ref("tile", { description: "Stands beyond the map's edge." })),
  holding: t.optional(t.expression({ description: "If it gives `x`, the observer is `self.x`." })),
  axes: t.enum(["yx", "xy"], { default: "yx", description: "The order of the first two axes." }),
  sight: t.expression({ default: "sight.things" }),
  ground: t.expression({ default: "map.tiles(event.map)" }),
};

const WINDOW = t.integer({ minimum: 1, maximum: 31 });
const SIDE = t.integer({ default: 1, minimum: 1, maximum: 4096 });

const OBSERVATION = t.union([
  t.object({ type: t.enum(["grid"]), width: SIDE, height: SIDE, ...CELLS }, {
    description: "The whole map, padded to at least this size.",
  }),
  t.object({
    type: t.enum(["egocentric"]),
    width: WINDOW,
    height: WINDOW,
    ahead: t.boolean({
      default: false,
      description: "The observer is at the bottom and looks up, instead of in the middle.",
    }),
    opaque: t.list(t.string(), { default: [], description: "Tiles and things that block sight." }),
    ...CELLS,
  }, { description: "The tiles around the observer. Those out of sight are zeros." }),
  t.object({
    type: t.enum(["vector"]),
    values: t.list(
      t.object({ value: t.expression(), min: t.number({ default: 0 }), max: t.number() }),
      { minItems: 1 },
    ),
  }, { description: "Numbers, each clipped to its range." }),
  t.object({
    type: t.enum(["choice"]),
    value: t.expression(),
    among: t.list(t.json(), { minItems: 1, maxItems: 256 }),
  }, { description: "The place of a value in a list." }),
  t.object({
    type: t.enum(["pixels"]),
    width: t.integer({ minimum: 1, maximum: 2048 }),
    height: t.integer({ minimum: 1, maximum: 2048 }),
  }, { description: "The scene, as RGB." }),
  t.object({
    type: t.enum(["text"]),
    maxLength: t.integer({ default: 8192, minimum: 1, maximum: 1_000_000 }),
  }, { description: "The scene, as text." }),
]);

export const ENV = t.object({
  description: t.optional(t.string()),
  actions: t.list(t.object({ name: t.string({ minLength: 1 }), do: t.effects({ default: [] }) }), {
    minItems: 1,
    maxItems: 4096,
    description: "An action's index is its place here, so add new ones at the end.",
  }),
  observations: t.record(OBSERVATION),
  observe: t.union([t.string(), t.list(t.string(), { minItems: 1 })], {
    description: "The default observation, or several as a dictionary.",
  }),
  score: t.optional(t.expression({ description: "Its change in a step is `event.gain`." })),
  reward: t.expression({
    default: "event.gain",
    description: "`event` has step, limit, gain and refused.",
  }),
  terminated: t.expression({ default: "game.outcome != null" }),
  success: t.expression({
    default: 'game.outcome == "won"',
    description: "Whether an episode that has ended went well for this actor.",
  }),
  limit: t.union([COUNT, t.expression()], { description: "Steps until an episode is cut short." }),
  ticks: t.integer({ default: 0, minimum: 0, maximum: 100_000, description: "After each step." }),
  wait: t.optional(t.expression({ description: "More ticks pass while this holds." })),
  frameSkip: t.integer({
    default: 1,
    minimum: 1,
    maximum: 1000,
    description: "Steps taken with each action that the agent chooses.",
  }),
  sets: t.record(
    t.object({
      seeds: t.optional(t.object({ from: t.integer(), count: COUNT })),
      options: t.optional(t.list(t.record(t.json()), { minItems: 1 })),
    }),
    { default: {}, description: "The seeds and the world options that episodes are drawn from." },
  ),
  set: t.optional(t.string({ description: "The default set." })),
});
