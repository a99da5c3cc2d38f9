import { blend, type Caption, type Drawing, figure, type Stage, type Swatch } from "tickwright";
import { scenarioOf } from "./rules.ts";
import type { RealmContext } from "./schemas.ts";

const BORDER = { own: "#ffffff", friend: "#59f0a0", foe: "#ff3b30" };
/** A realm with less land than this is ringed, so that its player can find it. */
const SPECK = 400;

export function stageOf(ctx: RealmContext): Partial<Stage> {
  const { name: place, music } = scenarioOf(ctx);
  const realm = ctx.call("realm.mine");
  if (realm === 0) return { place, music };
  const { x, y } = ctx.get(realm, "seat")!;
  const reach = 60 + Math.round(Math.sqrt(ctx.get(realm, "means")!.land));
  return { place, music, focus: { x, y }, roam: { reach, cue: `realm ${realm}` } };
}

export function drawRealms(ctx: RealmContext): Drawing {
  const mine = ctx.call("realm.mine");
  const foes = ctx.find("offensive", { target: mine || -1 })
    .map((id) => ctx.get(id, "offensive")!.realm);
  const palette: Record<string, Swatch> = {};
  const captions: Record<string, Caption> = {};
  const rings: Drawing["rings"] = {};
  for (const realm of ctx.find("realm")) {
    const { name, color, actor } = ctx.get(realm, "realm")!;
    const [{ troops, land }, { x, y, room }] = [ctx.get(realm, "means")!, ctx.get(realm, "seat")!];
    const isFriend = mine !== 0 && ctx.call("realm.friendly", { realm: mine, other: realm });
    const stance = realm === mine ? "own" : isFriend ? "friend" : foes.includes(realm) && "foe";
    palette[realm] = {
      color: color.slice(0, 7) + (actor ? "b4" : "a8"),
      border: stance ? BORDER[stance] : blend(color, "#101020", 0.45),
      label: name,
      glyph: realm === mine ? "@" : undefined,
    };
    if (room === 0) continue;
    const width = Math.max(Math.round(1.5 * room), 12);
    captions[realm] = { x, y, width, text: name, note: figure(Math.round(troops)) };
    if (realm === mine && land < SPECK) {
      rings.home = { x, y, radius: 14, color: BORDER.own, pulse: true };
    }
  }
  return { rasters: { owners: { grid: "owners", layer: 1, palette } }, captions, rings };
}
