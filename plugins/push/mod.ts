import { type Context, definePlugin, type Shape, t } from "tickwright";
import { ahead, type Spot } from "../map/geometry.ts";
import { OUTLOOK, outlook } from "./outlook.ts";

const SETTINGS = {
  goal: t.string({ default: "goal", description: "The tag of the tiles that things belong on." }),
};

/** One move: where the avatar stood, and what it pushed from where. */
type Move = { from: Spot; pushed?: { entity: number; from: Spot } };

type PushState = { moves: number; pushes: number; trail: Move[] };
type PushContext = Context<PushState, Shape<typeof SETTINGS>>;

/** How many moves can be undone, at least. */
const UNDO_DEPTH = 500;

function onGoal(ctx: PushContext, entity: number): boolean {
  const at = ctx.get(entity, "position");
  if (!at) return false;
  return ctx.call("map.at", { map: at.map, x: at.x, y: at.y }).tags.includes(ctx.settings.goal);
}

function progress(ctx: PushContext): { placed: number; total: number } {
  const all = ctx.find("pushable");
  return { placed: all.filter((entity) => onGoal(ctx, entity)).length, total: all.length };
}

/** Shows which of these things are in place, and wins if all in the world are. */
function review(ctx: PushContext, entities: readonly number[]): void {
  for (const entity of entities.filter((id) => ctx.get(id, "look"))) {
    ctx.call("map.dress", { entity, animation: onGoal(ctx, entity) ? "placed" : undefined });
  }
  const all = ctx.find("pushable");
  if (all.length > 0 && all.every((entity) => onGoal(ctx, entity))) {
    ctx.call("game.end", { outcome: "won" });
  }
}

function mustBePlaying(ctx: PushContext): void {
  if (ctx.call("game.outcome") !== null) ctx.refuse("The level is over.");
}

export default definePlugin({
  id: "push",
  description: "Things that the player pushes, one at a time. All on goal tiles is a win.",
  requires: ["map", "player", "level"],
  settings: SETTINGS,
  state: { moves: 0, pushes: 0, trail: [] } as PushState,
  components: { pushable: { schema: t.object({}) } },
  events: { push: { entity: t.integer(), placed: t.boolean() } },
  hooks: {
    onLevelStart(ctx): void {
      ctx.state = { moves: 0, pushes: 0, trail: [] };
      review(ctx, ctx.find("pushable"));
    },
    beforePlayerMove(ctx, { direction }): void {
      mustBePlaying(ctx);
      const { map, x, y } = ctx.call("player.where");
      const front = { map, ...ahead({ x, y }, direction) };
      const entity = ctx.find("position", front).find((id) => ctx.get(id, "pushable"));
      const move: Move = { from: { map, x, y } };
      if (entity !== undefined) {
        ctx.call("map.step", { entity, direction });
        move.pushed = { entity, from: front };
        ctx.state.pushes += 1;
        ctx.emit("push", { entity, placed: onGoal(ctx, entity) });
        review(ctx, [entity]);
      }
      ctx.state.moves += 1;
      if (ctx.state.trail.push(move) > 2 * UNDO_DEPTH) ctx.state.trail.splice(0, UNDO_DEPTH);
    },
  },
  commands: {
    undo: {
      description: "Takes back the last move.",
      role: "player",
      run(ctx): void {
        mustBePlaying(ctx);
        const { from, pushed } = ctx.state.trail.pop() ?? ctx.refuse("There is nothing to undo.");
        ctx.state.moves -= 1;
        ctx.call("player.warp", from);
        if (!pushed) return;
        ctx.state.pushes -= 1;
        ctx.call("map.place", { entity: pushed.entity, ...pushed.from });
        review(ctx, [pushed.entity]);
      },
    },
  },
  queries: {
    outlook: {
      description: "Whether the level is plainly lost, and how far it is from won.",
      result: OUTLOOK,
      run: (ctx) => outlook(ctx, ctx.settings.goal),
    },
    progress: {
      description: "How many things are in place, and the moves and pushes so far.",
      result: t.object({
        placed: t.integer(),
        total: t.integer(),
        moves: t.integer(),
        pushes: t.integer(),
      }),
      run: (ctx) => ({ ...progress(ctx), moves: ctx.state.moves, pushes: ctx.state.pushes }),
    },
  },
  controls: () => ({
    undo: { label: "Undo", keys: ["KeyZ", "KeyU"], repeat: 0.2, method: "push.undo", params: {} },
  }),
  panels: {
    progress(ctx) {
      const { placed, total, moves, pushes } = ctx.call("push.progress");
      return {
        place: "top-right",
        children: [
          { type: "bar", label: "In place", value: placed, max: total },
          { type: "text", text: `Moves ${moves} · Pushes ${pushes}`, tone: "muted" },
        ],
      };
    },
  },
});
