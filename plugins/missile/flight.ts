/** A missile: paid for, flown from the nearest launcher that is loaded, and burst. */
import { type Drawing, secondsIn, t, ticksIn } from "tickwright";
import { commander, nameOf, tell } from "../realm/rules.ts";
import { REALM } from "../realm/schemas.ts";
import { buildings } from "../structure/building.ts";
import { along, distance, eachWithin } from "../terrain/geometry.ts";
import { type AnyContext, SPOT, type Spot } from "../terrain/schemas.ts";

/** How long the burst is shown. */
const GLOW_SECONDS = 1.2;

export const MISSILE = t.object({
  name: t.string(),
  description: t.string({ default: "" }),
  order: t.number({ default: 0, description: "Its place in the menu." }),
  sprite: t.looseRef("sprite"),
  cost: t.number({ minimum: 0 }),
  launcher: t.ref("structure"),
  reload: t.number({ default: 15, minimum: 0, maximum: 3600, description: "In seconds." }),
  speed: t.number({ minimum: 1, description: "Tiles a second." }),
  radius: t.integer({ minimum: 1, maximum: 128, description: "Of the land that it leaves empty." }),
  toll: t.number({
    default: 2,
    minimum: 0,
    description: "Times that land's troops, who are lost.",
  }),
});

export const FLIGHT = t.object({
  realm: REALM,
  sprite: t.looseRef("sprite"),
  from: t.object(SPOT),
  to: t.object(SPOT),
  radius: t.integer(),
  toll: t.number(),
  fired: t.integer({ description: "The tick on which it set out." }),
  ticks: t.integer({ minimum: 1 }),
});

export function launch(ctx: AnyContext, missile: string, to: Spot): number {
  const realm = commander(ctx);
  const { launcher, cost, reload, speed, radius, toll, sprite } = ctx.content("missile", missile)!;
  const { width, height } = ctx.call("terrain.size");
  if (to.x >= width || to.y >= height) ctx.refuse("That is off the map.");
  const held = buildings(ctx, { realm, structure: launcher, ready: true });
  if (held.length === 0) {
    ctx.refuse(`Build this first: ${ctx.content("structure", launcher)!.name}`);
  }
  const site = held.filter(({ id }) => (ctx.get(id, "reloading")?.until ?? 0) <= ctx.tick)
    .sort((a, b) => distance(a, to) - distance(b, to))[0] ?? ctx.refuse("Still reloading.");
  const [owners, struck] = [ctx.gridOf("realm", "owners"), new Set<number>()];
  if (owners.get(to.x, to.y) === realm) ctx.refuse("That land is yours.");
  ctx.call("realm.give", { realm, gold: -cost });
  eachWithin(to, radius, (x, y) => struck.add(owners.get(x, y)));
  for (const other of struck) {
    if (other === realm) continue;
    if (ctx.call("realm.friendly", { realm, other })) {
      ctx.refuse(`That would hit your ally, ${nameOf(ctx, other)}.`);
    }
    tell(ctx, other, `${nameOf(ctx, realm)} has fired a missile at you!`);
  }
  ctx.set(site.id, "reloading", { until: ctx.tick + ticksIn(ctx, reload) });
  const [from, ticks] = [{ x: site.x, y: site.y }, ticksIn(ctx, 1 + distance(site, to) / speed)];
  const id = ctx.spawn({
    flight: { realm, sprite, from, to, radius, toll, fired: ctx.tick, ticks },
  });
  ctx.after(ticks, "burst", id);
  ctx.emit("missileLaunch", { realm, ...to });
  return id;
}

export function burst(ctx: AnyContext, id: number): void {
  const flight = ctx.get(id, "flight");
  if (!flight) return;
  const { realm, to, radius, toll } = flight;
  ctx.call("realm.raze", { ...to, radius, toll, by: realm });
  ctx.emit("missileBurst", { realm, ...to, radius });
  ctx.after(ticksIn(ctx, GLOW_SECONDS), "fade", id);
}

export function fade(ctx: AnyContext, id: number): void {
  if (ctx.get(id, "flight")) ctx.remove(id);
}

export function drawFlights(ctx: AnyContext): Drawing {
  const sprites: Drawing["sprites"] = {};
  const rings: Drawing["rings"] = {};
  for (const id of ctx.find("flight")) {
    const { sprite, from, to, radius, fired, ticks } = ctx.get(id, "flight")!;
    const [length, flown] = [distance(from, to), (ctx.tick - fired) / ticks];
    if (flown >= 1) {
      const spread = secondsIn(ctx, ctx.tick - fired - ticks) / GLOW_SECONDS;
      rings[`${id} wave`] = { ...to, radius: radius * (0.3 + spread), color: "#fff3b0" };
      rings[id] = { ...to, radius, color: "#ff9a2e" };
      continue;
    }
    const glide = secondsIn(ctx, ticks) / (length || 1);
    sprites[id] = { ...along([from, to], length * flown), sprite, layer: 3, glide };
    rings[id] = { ...to, radius, color: "#ff3b30", pulse: true, label: "Missile due" };
  }
  return { sprites, rings };
}
