/** Finds at load the quests that could never be finished. */
import type { Context, Flaw } from "tickwright";
import { noGround, placed } from "../map/footing.ts";
import { KINDS, type Plan, planOf, plansOf, type Quest, type Task } from "./written.ts";

type Reader = Pick<Context, "content">;

function checkTask(ctx: Reader, task: Task, taker: string | undefined): string | false {
  const kinds = KINDS.filter((name) => task[name] !== undefined);
  const isCondition = task.kind === "when";
  if (kinds.length > 1 || (isCondition && !task.when)) {
    return `expected exactly one of ${KINDS.join(", ")} and when`;
  }
  if (task.when && !isCondition && !task.event) return "`when` goes alone, or with `event`";
  if (task.amount && !task.event) return "`amount` goes only with `event`";
  if (task.progress && !isCondition) return "`progress` goes only with a `when` that is alone";
  if (task.count > 1 && isCondition) return "a condition has no `count`. Use `progress`.";
  if (task.early && (isCondition || task.bring)) return "`early` does not go with this objective";
  if (task.bring && !taker) return "there is no one to bring it to. Name a giver or a taker.";
  if (task.reach && !isOnMap(ctx, task.reach)) {
    return `it cannot be reached: ${noGround(ctx, task.reach)}`;
  }
  if (task.defeat && !has(ctx, task.defeat, "health")) {
    return `"${task.defeat}" has no health, so it cannot be defeated`;
  }
  if (task.talk && !has(ctx, task.talk, "dialogue") && !has(ctx, task.talk, "talk")) {
    return `"${task.talk}" has no dialogue, so it cannot be talked to`;
  }
  return task.talk !== undefined && mortal(ctx, task.talk);
}

/** Play may open a wall, so only a place that is off the map is surely out of reach. */
function isOnMap(ctx: Reader, { map, x, y, width, height }: NonNullable<Task["reach"]>): boolean {
  const { rows } = ctx.content("map", map)!;
  return x + width > 0 && y + height > 0 && x < rows[0].length && y < rows.length;
}

/** In the template, or where a map places it. */
function has(ctx: Reader, template: string, component: string): boolean {
  return component in (ctx.content("entity", template) as object) ||
    placed(ctx, component).some(({ entity }) => entity === template);
}

function mortal(ctx: Reader, id: string): string | false {
  const { health } = ctx.content("entity", id) as { health?: { respawn?: number } };
  return health !== undefined && health.respawn === undefined &&
    `"${id}" can be defeated for good, which would strand this quest. Give its health a respawn.`;
}

function waitsOnItself(ctx: Reader, id: string, { after }: Plan): boolean {
  const { byId } = plansOf(ctx.content("quest"));
  const needed = new Set(after);
  for (const other of needed) byId.get(other)?.after.forEach((next) => needed.add(next));
  return needed.has(id);
}

export function checkQuest(ctx: Reader, quest: Quest, id: string): Flaw[] {
  const plan = planOf(id, quest);
  const flaws: Flaw[] = [];
  const note = (path: Flaw["path"], message: string | false | undefined): void => {
    if (message) flaws.push({ path, message });
  };
  const isShort = quest.objectives.length > 0;
  note([], isShort === quest.phases.length > 0 && "expected exactly one of objectives and phases");
  note(["auto"], quest.auto && quest.repeatable && "a repeatable quest cannot start by itself");
  note(["after"], waitsOnItself(ctx, id, plan) && "this quest comes after itself");
  for (const role of ["giver", "taker"] as const) {
    note([role], quest[role] && mortal(ctx, quest[role]));
  }
  quest.phases.forEach(({ taker }, i) => note(["phases", i, "taker"], taker && mortal(ctx, taker)));
  for (const { tasks, taker } of plan.phases) {
    for (const task of tasks) {
      const isRepeat = task.bring && tasks.find(({ bring }) => bring === task.bring) !== task;
      note(task.path, isRepeat && `this phase already asks for "${task.bring}". Raise that count.`);
      note(task.path, checkTask(ctx, task, taker));
    }
  }
  return flaws;
}
