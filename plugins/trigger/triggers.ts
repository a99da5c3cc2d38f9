import { type ContentOf, type Context, type Flaw, type JsonObject, KEY_CODE, t } from "tickwright";
import { SPOT, type Spot } from "../map/geometry.ts";

const SIDE = t.integer({ default: 1, minimum: 1 });

export const TRIGGER = t.object({
  on: t.object({
    event: t.optional(t.event()),
    enter: t.optional(t.object({ ...SPOT, width: SIDE, height: SIDE })),
    key: t.optional(t.string({ description: "A key code, such as KeyH or Digit0." })),
    click: t.optional(t.ref("entity", { description: "A click on one of these, or the use key." })),
  }, { description: "Exactly one of these." }),
  label: t.optional(t.string({ description: "For a key or a click: what the player is shown." })),
  when: t.optional(t.expression()),
  refusal: t.string({
    default: "Nothing happens.",
    description: "For a key or a click: shown if it does not fire.",
  }),
  once: t.boolean({ default: false }),
  do: t.effects({ description: "If one is refused, none happens and the trigger has not fired." }),
});

type Trigger = ContentOf<"trigger">;

export type TriggerState = {
  /** How often each trigger has fired. */
  fired: Record<string, number>;
  /** The `once` triggers that have. Unlike the counts, this bears on what can still happen. */
  spent: Record<string, true>;
};
export type TriggerContext = Context<TriggerState>;

export function checkTrigger({ on }: Trigger): Flaw[] {
  if (Object.keys(on).length !== 1) {
    return [{ path: ["on"], message: "expected exactly one of event, enter, key and click" }];
  }
  if (on.key === undefined || KEY_CODE.test(on.key)) return [];
  const message = `expected a key code such as KeyH, Digit0 or Space, found "${on.key}"`;
  return [{ path: ["on", "key"], message }];
}

type Listed = readonly [id: string, trigger: Trigger];
type Cue = keyof Trigger["on"];

const indexes = new WeakMap<object, Record<Cue, Map<string | undefined, Listed[]>>>();

/**
 * The triggers that can still fire, in id order: those for one event, for places on one map or for
 * a click on one template; or, with `name` left out, for any key. No others are looked at.
 */
export function armed(ctx: TriggerContext, cue: Cue, name = ""): Listed[] {
  const all = ctx.content("trigger");
  let index = indexes.get(all);
  if (!index) {
    const by = (nameOf: (on: Trigger["on"]) => string | undefined) =>
      Map.groupBy(Object.entries(all), ([, { on }]) => nameOf(on));
    index = {
      event: by((on) => on.event),
      enter: by((on) => on.enter?.map),
      click: by((on) => on.click),
      key: by((on) => on.key && ""),
    };
    indexes.set(all, index);
  }
  return index[cue].get(name)?.filter(([id, { once }]) => !(once && ctx.state.spent[id])) ?? [];
}

/** Those for a click on anything that is on a tile. */
export function armedAt(ctx: TriggerContext, spot: Spot): Listed[] {
  const templates = ctx.call("map.at", spot).entities
    .flatMap((id) => ctx.get(id, "template")?.id ?? []);
  return [...new Set(templates)].flatMap((template) => armed(ctx, "click", template))
    .sort(([a], [b]) => a < b ? -1 : 1);
}

export function fire(ctx: TriggerContext, id: string, event: JsonObject): boolean {
  const { fired, spent } = ctx.state;
  const { once } = ctx.content("trigger", id)!;
  const before = fired[id];
  if (once && spent[id]) return false;
  // Noted first, so that a `once` trigger cannot be set off again by its own effects.
  fired[id] = (before ?? 0) + 1;
  if (once) spent[id] = true;
  if (ctx.call("rule.fire", { kind: "trigger", id, event })) {
    ctx.emit("triggerFire", { id });
    return true;
  }
  delete spent[id];
  if (before) fired[id] = before;
  else delete fired[id];
  return false;
}

export function inside(area: Trigger["on"]["enter"], { map, x, y }: Spot): boolean {
  return area?.map === map && x >= area.x && y >= area.y && x < area.x + area.width &&
    y < area.y + area.height;
}

/** The entity on a tile that a click trigger is about. */
export function clicked(
  ctx: TriggerContext,
  template: string | undefined,
  spot: Spot,
): number | undefined {
  if (template === undefined) return undefined;
  return ctx.call("map.at", spot).entities.find((id) => ctx.get(id, "template")?.id === template);
}
