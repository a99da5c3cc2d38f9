import { type ComponentOf, type Context, definePlugin, t } from "tickwright";
import { type ContentFlaw, noRoom, placed, walledIn } from "../map/footing.ts";
import { SPOT, type Spot } from "../map/geometry.ts";

type Exit = ComponentOf<"exit">;

function exitAt(ctx: Context, { map, x, y }: Spot): Exit | undefined {
  return ctx.find("position", { map, x, y }).map((id) => ctx.get(id, "exit")).find(Boolean);
}

function leave(ctx: Context, move: Spot & { from: Spot }): void {
  const exit = exitAt(ctx, move);
  if (!exit) return;
  // Two exits may name each other's tiles, and arriving by one must not lead straight back.
  const last = exitAt(ctx, move.from)?.to;
  if (last?.map === move.map && last.x === move.x && last.y === move.y) return;
  if (exit.when && !ctx.call("rule.eval", { expression: exit.when })) ctx.refuse(exit.refusal);
  if (!exit.to) return;
  ctx.call("player.warp", exit.to);
  ctx.emit("exitTake", exit.to);
}

function leadingNowhere(ctx: Context): ContentFlaw[] {
  return placed(ctx, "exit").flatMap(({ entity, components, flaw }) => {
    const { to } = components.exit as Exit;
    const why = to ? noRoom(ctx, to) : "it has no `to`";
    const remedy = "Give it `components: { exit: { to: { map, x, y } } }` with a walkable tile.";
    return why ? flaw(`the exit "${entity}" leads nowhere: ${why}. ${remedy}`) : [];
  });
}

export default definePlugin({
  id: "exit",
  description: "Things that take whoever steps on them to another place.",
  requires: ["map", "player"],
  components: {
    exit: {
      schema: t.object({
        to: t.optional(t.object(SPOT, { description: "A template may leave it to each thing." })),
        when: t.optional(t.expression({ description: "Unless it holds, the step is refused." })),
        refusal: t.string({ default: "The way is shut.", maxLength: 200 }),
      }),
    },
  },
  events: { exitTake: SPOT },
  hooks: { onPlayerMove: leave },
  adjust: {
    "game.flaws": (ctx, others) => [...others, ...walledIn(ctx, "exit"), ...leadingNowhere(ctx)],
  },
});
