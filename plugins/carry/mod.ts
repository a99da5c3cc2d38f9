import { type Context, definePlugin, Refusal, type Shape, t } from "tickwright";

const SETTINGS = {
  onto: t.optional(t.string({ description: "The tag of the tiles that things may be put on." })),
};

type CarryContext = Context<unknown, Shape<typeof SETTINGS>>;

const TAKE = { method: "carry.take", params: {}, label: "Pick up" };
const DROP = { method: "carry.drop", params: {}, label: "Put down" };

const HANDS_FULL = new Refusal("Your hands are full.");
const HANDS_EMPTY = new Refusal("You are carrying nothing.");
const NOTHING_THERE = new Refusal("There is nothing to pick up.");
const NO_ROOM = new Refusal("There is no room to put it there.");

function load(ctx: CarryContext): number | undefined {
  return ctx.find("carried", { actor: ctx.actor })[0];
}

function take(ctx: CarryContext): Refusal | void {
  if (load(ctx) !== undefined) return HANDS_FULL;
  const { map, ahead: { x, y } } = ctx.call("player.where");
  const entity = ctx.find("position", { map, x, y }).find((id) => ctx.get(id, "portable"));
  if (entity === undefined) return NOTHING_THERE;
  ctx.call("map.lift", { entity });
  ctx.set(entity, "carried", { actor: ctx.actor });
  ctx.emit("carryTake", { entity });
}

function drop(ctx: CarryContext): Refusal | void {
  const entity = load(ctx);
  if (entity === undefined) return HANDS_EMPTY;
  const { map, ahead: { x, y } } = ctx.call("player.where");
  const { blocked, entities, tags } = ctx.call("map.at", { map, x, y });
  const { onto } = ctx.settings;
  if (blocked || entities.length > 0 || (onto && !tags.includes(onto))) return NO_ROOM;
  ctx.remove(entity, "carried");
  ctx.call("map.place", { entity, map, x, y });
  ctx.emit("carryDrop", { entity });
}

export default definePlugin({
  id: "carry",
  description: "Things that an avatar picks up and puts down, one at a time. For a bag of many, " +
    "use `item`.",
  requires: ["map", "player"],
  settings: SETTINGS,
  components: {
    portable: { schema: t.object({}) },
    carried: { schema: t.object({ actor: t.string() }), indexes: [["actor"]] },
  },
  events: { carryTake: { entity: t.integer() }, carryDrop: { entity: t.integer() } },
  commands: {
    take: { description: "Picks up what the avatar faces.", role: "player", run: take },
    drop: { description: "Puts its load on the empty tile ahead.", role: "player", run: drop },
  },
  queries: {
    held: {
      description: "The template of what the avatar carries.",
      result: t.union([t.string(), t.null()]),
      run: (ctx) => ctx.get(load(ctx) ?? 0, "template")?.id ?? null,
    },
  },
  adjust: {
    "player.choices"(ctx, others, { x, y }) {
      const { ahead } = ctx.call("player.where");
      return ahead.x === x && ahead.y === y ? [...others, load(ctx) ? DROP : TAKE] : others;
    },
  },
  panels: {
    load(ctx) {
      const entity = load(ctx);
      if (entity === undefined) return undefined;
      const text = ctx.get(entity, "name") ?? "something";
      const icon = ctx.get(entity, "look")?.sprite;
      return { place: "top-right", title: "Carrying", children: [{ type: "text", text, icon }] };
    },
  },
});
