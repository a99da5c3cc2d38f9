import { type ResultOf, secondsIn } from "tickwright";
import { scenarioOf } from "./rules.ts";
import type { RealmContext } from "./schemas.ts";

export function progress(ctx: RealmContext): ResultOf<"realm.progress"> {
  const { began, winner, goal, scenario } = ctx.state;
  const { overtime, ebb, muster } = scenarioOf(ctx);
  const seconds = secondsIn(ctx, ctx.tick - (began ?? 0));
  if (began === null) {
    return { phase: "muster", scenario, seconds: 0, goal, wait: Math.max(0, muster - seconds) };
  }
  const fallen = ebb * Math.max(0, seconds - overtime) / 60;
  const wait = Math.max(0, overtime - seconds);
  return {
    phase: winner ? "over" : "war",
    scenario,
    seconds,
    goal: Math.max(0, goal - fallen),
    wait,
  };
}

export function ranking(ctx: RealmContext): number[] {
  const all = ctx.find("means").map((realm) => [realm, ctx.get(realm, "means")!.land]);
  return all.sort((a, b) => b[1] - a[1] || a[0] - b[0]).map(([realm]) => realm);
}

export function judge(ctx: RealmContext): void {
  const { phase, goal } = progress(ctx);
  if (phase !== "war") return;
  const realms = ranking(ctx);
  if (
    realms.length > 0 && ctx.get(realms[0], "means")!.land >= goal * ctx.call("terrain.size").land
  ) {
    const { name, actor = null } = ctx.get(realms[0], "realm")!;
    ctx.state.winner = { name, actor };
    ctx.emit("realmWin", { realm: realms[0] });
    ctx.call("game.end", { outcome: actor === null ? "lost" : "won" });
  } else if (
    Object.keys(ctx.state.fallen).length > 0 && !realms.some((it) => ctx.get(it, "realm")!.actor)
  ) ctx.call("game.end", { outcome: "lost" });
}

/** The outcome is the whole world's, so each actor is told their own part in it. */
export function ending(
  ctx: RealmContext,
  shown: ResultOf<"theme.ending">,
): ResultOf<"theme.ending"> {
  const { winner, fallen } = ctx.state;
  if (!shown || winner?.actor === ctx.actor) return shown;
  const conqueror = Object.hasOwn(fallen, ctx.actor) ? fallen[ctx.actor] : undefined;
  if (!winner && !conqueror) return shown;
  const title = winner ? `${winner.name} has won` : "Your realm has fallen";
  const text = conqueror && `${conqueror} took the last of your land.`;
  return { ...shown, outcome: "lost", title, text, art: [], playOn: true };
}
