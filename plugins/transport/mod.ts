import {
  type Action,
  type Context,
  definePlugin,
  DIRECTION,
  type Direction,
  holds,
  refusalOf,
  runEffects,
  t,
} from "tickwright";
import { type ContentFlaw, noRoom, type Placed, placed, walledIn } from "../map/footing.ts";
import { ahead, distance, SPOT, type Spot } from "../map/geometry.ts";
import { hasBody, tilesOf } from "../map/things.ts";

const TRANSPORT = t.object({
  to: t.optional(t.object({ ...SPOT, facing: t.optional(DIRECTION) }, {
    description: "A template may leave it to each thing.",
  })),
  on: t.enum(["step", "use"], {
    default: "step",
    description: "With `step`, walking onto it is enough. Either kind can be used.",
  }),
  label: t.optional(t.string({ maxLength: 100, description: "Defaults to where it leads." })),
  when: t.optional(t.expression()),
  refusal: t.string({ default: "The way is shut.", description: "Shown unless `when` holds." }),
  do: t.effects({ default: [], description: "First, such as a fare. A refusal stops the trip." }),
  sound: t.optional(t.ref("sound")),
}, { description: "Takes an avatar elsewhere: a door, stairs, a ferry." });

const ENTITY = { entity: t.integer() };

function transportsOn(ctx: Context, spot: Spot): number[] {
  return ctx.call("map.at", spot).entities.filter((id) => ctx.get(id, "transport"));
}

function around(ctx: Context): number[] {
  const { map } = ctx.call("player.where");
  return ctx.find("position", { map }).filter((id) => ctx.get(id, "transport"));
}

function labelOf(ctx: Context, entity: number): string {
  const { label, to } = ctx.get(entity, "transport")!;
  if (!to) return label ?? "Go";
  const { map } = to;
  const area = ctx.call("game.uses", { plugin: "area" }) ? ctx.content("area", map) : undefined;
  return label ?? `Go to ${area?.name ?? map}`;
}

function carry(ctx: Context, entity: number): void {
  const transport = ctx.get(entity, "transport");
  if (!transport?.to) return ctx.refuse("That leads nowhere.");
  const { to: { facing, ...to }, when, refusal, sound } = transport;
  const event = { entity };
  if (!holds(ctx, when, event)) ctx.refuse(refusal);
  runEffects(ctx, transport.do, event);
  if (sound) ctx.call("sound.play", { id: sound });
  ctx.call("player.warp", to);
  if (facing) ctx.call("map.face", { entity: ctx.call("player.where").entity, direction: facing });
  ctx.emit("transportUse", { entity, ...to });
}

/** The transport that takes an avatar who moves from one tile to another. */
function metOn(ctx: Context, from: Spot, here: Spot): number | undefined {
  // One who arrives on the stairs has not stepped onto them.
  if (from.map !== here.map || distance(from, here) > 1) return;
  const entity = transportsOn(ctx, here).find((id) => ctx.get(id, "transport")!.on === "step");
  if (!entity) return;
  const brought = (id: number): boolean => {
    const { to } = ctx.get(id, "transport")!;
    return id === entity || (to?.map === here.map && distance(to, here) === 0);
  };
  return transportsOn(ctx, from).some(brought) ? undefined : entity;
}

/** A refusal after the step would come too late for a walk, or `world.actions`, to hear of it. */
function barIfShut(ctx: Context, step: { entity: number; direction: Direction }): void {
  const from = ctx.get(step.entity, "position");
  if (!from || ctx.get(step.entity, "avatar")?.actor !== ctx.actor) return;
  const to = { map: from.map, ...ahead(from, step.direction) };
  const entity = metOn(ctx, { map: from.map, x: from.x, y: from.y }, to);
  if (!entity || ctx.call("map.at", to).blocked) return;
  ctx.call("map.face", step);
  const reason = ctx.whyNot("transport.take", { entity });
  if (reason !== undefined) ctx.refuse(reason);
}

function stepOn(ctx: Context, { from, ...here }: Spot & { from: Spot }): void {
  const entity = metOn(ctx, from, here);
  if (!entity) return;
  if (hasBody(ctx, ctx.call("player.where").entity)) ctx.after(1, "board", entity);
  else ctx.call("transport.take", { entity });
}

/** Bodies all move in one system, which a mistake in one door's rules must not hold up. */
function board(ctx: Context, entity: number): void {
  if (ctx.get(entity, "position")?.map !== ctx.call("player.where").map) return;
  const refusal = refusalOf(() => ctx.call("transport.take", { entity }));
  if (refusal) ctx.call("message.show", { text: refusal.reason });
}

/** One that is used from beside it may stand in a wall. */
function isSteppedOn({ components }: Placed): boolean {
  return (components.transport as { on?: string }).on !== "use" && !components.solid;
}

function deadEnds(ctx: Context): ContentFlaw[] {
  return placed(ctx, "transport").flatMap(({ entity, components, flaw }) => {
    const { to } = components.transport as { to?: Spot };
    if (!to) {
      const remedy = "Give it `components: { transport: { to: { map, x, y } } }`.";
      return flaw(`"${entity}" leads nowhere: it has no \`to\`. ${remedy}`);
    }
    const why = ctx.content("map", to.map) && noRoom(ctx, to);
    return why ? flaw(`"${entity}" must lead to walkable ground, but ${why}.`) : [];
  });
}

export default definePlugin({
  id: "transport",
  description: "Doorways, stairs and ferries, which take an avatar to another place. Arriving " +
    "on one does not take it, and a walk to somewhere else goes round it. With a `footprint` it " +
    "is a wide exit. Its condition and effects see it as `event.entity`.",
  requires: ["map", "player"],
  optional: ["area", "motion"],
  components: { transport: { schema: TRANSPORT } },
  events: { transportUse: { ...ENTITY, ...SPOT } },
  hooks: { beforeMapStep: barIfShut, onPlayerMove: stepOn },
  timers: { board },
  commands: {
    use: {
      description: "Takes a transport within reach.",
      role: "player",
      params: ENTITY,
      run(ctx, { entity }): void {
        if (!ctx.call("player.reaches", { entity })) ctx.refuse("That is out of reach.");
        ctx.call("transport.take", { entity });
      },
    },
    take: {
      description: "Takes a transport from wherever the avatar is, if its condition holds.",
      params: ENTITY,
      run: (ctx, { entity }) => carry(ctx, entity),
    },
  },
  adjust: {
    "player.choices": (ctx, others, spot) => [
      ...others,
      ...transportsOn(ctx, spot).map((entity): Action => (
        { method: "transport.use", params: { entity }, label: labelOf(ctx, entity) }
      )),
    ],
    "player.destinations": (ctx, others) => [
      ...around(ctx).map((entity) => ({ entity, label: labelOf(ctx, entity) })),
      ...others.filter(({ entity }) => !ctx.get(entity, "transport")),
    ],
    "player.shunned": (ctx, others) => [
      ...others,
      ...around(ctx).filter((id) => ctx.get(id, "transport")!.on === "step")
        .flatMap((id) => tilesOf(ctx, id).map(({ x, y }) => ({ x, y }))),
    ],
    "game.flaws": (ctx, others) => [
      ...others,
      ...walledIn(ctx, "transport", isSteppedOn),
      ...deadEnds(ctx),
    ],
  },
});
