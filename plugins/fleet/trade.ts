/** Ships that ply between two realms' ports, and pay both. */
import { ticksIn } from "tickwright";
import { buildings } from "../structure/building.ts";
import { distance, lengthOf } from "../terrain/geometry.ts";
import type { AnyContext } from "../terrain/schemas.ts";
import { dock, embark, isFleetFull } from "./voyage.ts";

function areFighting(ctx: AnyContext, a: number, b: number): boolean {
  return ctx.find("offensive", { realm: a, target: b }).length +
      ctx.find("offensive", { realm: b, target: a }).length > 0;
}

/** At most one of a kind sails on a tick, which bounds the search for routes. */
export function sendTraders(ctx: AnyContext): void {
  for (const [vessel, { trade }] of Object.entries(ctx.content("vessel"))) {
    if (!trade) continue;
    const count = ctx.find("building", { structure: trade.port }).length;
    if (count < 2 || ctx.random() * ticksIn(ctx, trade.every) >= count) continue;
    const ports = buildings(ctx, { structure: trade.port, ready: true });
    const pick = <T>(all: T[]): T | undefined => all[Math.floor(ctx.random() * all.length)];
    const home = pick(ports);
    if (!home || isFleetFull(ctx, home.realm, vessel)) continue;
    const { realm, x, y } = home;
    const abroad = pick(
      ports.filter((it) => it.realm !== realm)
        .sort((a, b) => distance(a, home) - distance(b, home)).slice(0, 12),
    );
    if (!abroad || areFighting(ctx, realm, abroad.realm)) continue;
    const path = ctx.call("terrain.route", { from: [{ x, y }], to: { x: abroad.x, y: abroad.y } });
    if (!path) continue;
    const gold = Math.round(trade.gold + trade.goldByTile * lengthOf(path));
    embark(ctx, { vessel, realm, path, troops: 0 }, "unload", { port: abroad.id, gold });
  }
}

export function unload(ctx: AnyContext, cargo: { id: number; port: number; gold: number }): void {
  const [voyage, host] = [dock(ctx, cargo.id), ctx.get(cargo.port, "building")?.realm ?? 0];
  if (!voyage || !ctx.get(host, "realm") || areFighting(ctx, voyage.realm, host)) return;
  const { gold } = cargo;
  for (const realm of new Set([voyage.realm, host])) ctx.call("realm.give", { realm, gold });
  ctx.emit("fleetTrade", { realm: voyage.realm, other: host, gold });
}
