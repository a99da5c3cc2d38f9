/** A popup takes the keyboard, so the fights of one who plays alone wait until it closes. */
import type { CombatContext } from "./fighters.ts";

/** Ticks from one look around to the next. */
export const LOOKOUT = 5;

/** One who walks or strikes with a popup open, as a script can, gets no shelter from it. */
export function isLull(ctx: CombatContext): boolean {
  const avatars = ctx.find("avatar");
  if (avatars.length !== 1 || !ctx.get(avatars[0], "position")) return false;
  const [entity] = avatars;
  const { actor } = ctx.get(entity, "avatar")!;
  const isReading = ctx.find("question", { actor }).length > 0 ||
    ctx.call("popup.current", {}, actor) !== null;
  if (!isReading) return false;
  if (ctx.get(entity, "fight")) return true;
  return !ctx.call("motion.where", { entity }).busy &&
    ctx.tick >= (ctx.get(entity, "cooldown")?.until ?? 0);
}

/** Wounds wait with the fight, or the bag would be a place to rest. */
export function putOffMending(ctx: CombatContext): void {
  const fighters = ctx.find("fight").flatMap((id) => {
    const { stage, target } = ctx.get(id, "fight")!;
    return stage === "return" ? [] : [id, target];
  });
  for (const entity of new Set(fighters)) {
    const wounds = ctx.get(entity, "wounds");
    if (wounds) ctx.set(entity, "wounds", { ...wounds, since: wounds.since + LOOKOUT });
  }
}
