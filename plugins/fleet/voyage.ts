/** A ship under way. Where it is follows from the tick, so sailing writes nothing. */
import {
  type ComponentOf,
  type Context,
  type Drawing,
  figure,
  secondsIn,
  t,
  ticksIn,
} from "tickwright";
import { REALM } from "../realm/schemas.ts";
import { along, lengthOf } from "../terrain/geometry.ts";
import { type AnyContext, SPOT } from "../terrain/schemas.ts";

export type FleetContext = Context<unknown, { readonly transport: string }>;

export const VESSEL = t.object({
  name: t.string(),
  sprite: t.looseRef("sprite"),
  speed: t.number({ minimum: 0.1, description: "Tiles a second." }),
  most: t.integer({ default: 3, minimum: 1, maximum: 64, description: "At sea, for each realm." }),
  trade: t.optional(t.object({
    port: t.ref("structure"),
    every: t.number({ minimum: 1, description: "Seconds between a port's sailings, on average." }),
    gold: t.number({ minimum: 0, description: "What both ends earn from a voyage." }),
    goldByTile: t.number({ default: 0, minimum: 0, description: "More, for each tile sailed." }),
  }, { description: "It sails by itself between the ports of realms that are not fighting." })),
});

export const VOYAGE = t.object({
  vessel: t.looseRef("vessel"),
  realm: REALM,
  path: t.list(t.object(SPOT), { minItems: 2 }),
  sailed: t.integer({ description: "The tick on which it set out." }),
  ticks: t.integer({ minimum: 1 }),
  troops: t.number({ default: 0 }),
});

export function embark(
  ctx: AnyContext,
  voyage: Omit<ComponentOf<"voyage">, "sailed" | "ticks">,
  timer: string,
  data: object = {},
): number {
  const ticks = ticksIn(ctx, lengthOf(voyage.path) / ctx.content("vessel", voyage.vessel)!.speed);
  const id = ctx.spawn({ voyage: { ...voyage, sailed: ctx.tick, ticks } });
  ctx.after(ticks, timer, { ...data, id });
  return id;
}

export function isFleetFull(ctx: AnyContext, realm: number, vessel: string): boolean {
  return ctx.find("voyage", { realm, vessel }).length >= ctx.content("vessel", vessel)!.most;
}

/** Takes a ship off the sea. It gives nothing if its realm has fallen meanwhile. */
export function dock(ctx: AnyContext, id: number): ComponentOf<"voyage"> | undefined {
  const voyage = ctx.get(id, "voyage");
  if (voyage) ctx.remove(id);
  return voyage && ctx.get(voyage.realm, "realm") && voyage;
}

export function drawVoyages(ctx: AnyContext): Drawing {
  const [mine, owners] = [ctx.call("realm.mine"), ctx.gridOf("realm", "owners")];
  const sprites: Drawing["sprites"] = {};
  const rings: Drawing["rings"] = {};
  const tick = secondsIn(ctx, 1);
  for (const id of ctx.find("voyage")) {
    const { vessel, realm, path, sailed, ticks, troops } = ctx.get(id, "voyage")!;
    const [length, { x, y }] = [lengthOf(path), path.at(-1)!];
    const isOurs = troops > 0 && mine !== 0 && (realm === mine || owners.get(x, y) === mine);
    sprites[id] = {
      ...along(path, length * (ctx.tick - sailed) / ticks),
      sprite: ctx.content("vessel", vessel)?.sprite ?? vessel,
      layer: 2,
      glide: ticks * tick / (length || 1),
      label: isOurs ? figure(troops) : undefined,
    };
    const color = realm === mine ? "#ffffff" : "#ff3b30";
    if (isOurs) rings[id] = { x, y, radius: 5, color, pulse: true, label: "Landing" };
  }
  return { sprites, rings };
}
