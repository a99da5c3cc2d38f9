import { type Action, definePlugin, t } from "tickwright";
import { NEARBY } from "../player/reach.ts";
import {
  armed,
  armedAt,
  checkTrigger,
  clicked,
  fire,
  inside,
  TRIGGER,
  type TriggerContext,
  type TriggerState,
} from "./triggers.ts";

const ID = { id: t.ref("trigger") };

function keyed(ctx: TriggerContext): (Action & { key: string })[] {
  return armed(ctx, "key").map(([id, { on, label = id }]) => (
    { method: "trigger.press", params: { id }, label, key: on.key! }
  ));
}

export default definePlugin({
  id: "trigger",
  description: "Rules in YAML that fire on an event, on entering a place, or on a key or click. " +
    "For a place that a template makes, or that notices leaving, use `zone`.",
  requires: ["map", "player"],
  ids: ["state.*.{trigger}"],
  state: { fired: {}, spent: {} } as TriggerState,
  content: { trigger: { schema: TRIGGER, check: (_, trigger) => checkTrigger(trigger) } },
  events: { triggerFire: ID },
  hooks: {
    onEvent(ctx, { type, data }): void {
      for (const [id] of armed(ctx, "event", type)) fire(ctx, id, data);
    },
    onPlayerMove(ctx, move): void {
      const entered = armed(ctx, "enter", move.map)
        .filter(([, { on }]) => inside(on.enter, move) && !inside(on.enter, move.from));
      for (const [id] of entered) fire(ctx, id, move);
    },
  },
  commands: {
    press: {
      description: "Fires a trigger that waits for a key.",
      role: "player",
      params: ID,
      run(ctx, { id }): void {
        const { on: { key }, refusal } = ctx.content("trigger", id)!;
        if (key === undefined) ctx.refuse(`The trigger "${id}" does not wait for a key.`);
        if (!fire(ctx, id, { key: key! })) ctx.refuse(refusal);
      },
    },
    click: {
      description: "Fires a trigger that waits for a click on something within reach.",
      role: "player",
      params: { ...ID, ...NEARBY },
      run(ctx, { id, ...point }): void {
        const spot = ctx.call("player.target", point);
        const { on, refusal } = ctx.content("trigger", id)!;
        const entity = clicked(ctx, on.click, spot) ??
          ctx.refuse(`Nothing here sets off the trigger "${id}".`);
        if (!fire(ctx, id, { entity, ...spot })) ctx.refuse(refusal);
      },
    },
  },
  queries: {
    count: {
      description: "How often a trigger has fired. In its own `when` and `do`, this time counts.",
      params: ID,
      result: t.integer(),
      run: (ctx, { id }) => ctx.state.fired[id] ?? 0,
    },
  },
  adjust: {
    "player.choices": (ctx, others, spot) => [
      ...armedAt(ctx, spot).map(([id, { label = "Use" }]) => (
        { method: "trigger.click", params: { id, x: spot.x, y: spot.y }, label }
      )),
      ...others,
    ],
  },
  actions: (ctx) => keyed(ctx).map(({ key: _, ...action }) => action),
  controls: (ctx) =>
    Object.fromEntries(
      keyed(ctx).map(({ key, ...action }) => [action.params.id, { ...action, keys: [key] }]),
    ),
});
