/** What a ruler hears. Each sound goes only to whoever plays the realm that it concerns. */
import { type Context, type EventOf, t } from "tickwright";
import { rulerOf } from "../realm/rules.ts";
import type { Spot } from "../terrain/schemas.ts";

const sound = (description: string) => t.optional(t.ref("sound", { description }));

const CUES = {
  settle: sound("Your realm is founded."),
  march: sound("Your troops set out, by land or by sea."),
  alarm: sound("Troops, a boat or a missile are sent against you, or an ally betrays you."),
  built: sound("Your building is finished."),
  trade: sound("Your trader comes in."),
  launch: sound("You fire a missile."),
  burst: sound("A missile of yours bursts, or anyone's at the edge of your land."),
  offer: sound("You are offered an alliance."),
  alliance: sound("You gain an ally."),
  conquest: sound("You take the last of a realm."),
  victory: sound("You win."),
};

export const SOUNDS = t.object(CUES, { default: {}, description: "What a realm's player hears." });

type Cue = keyof typeof CUES;
export type Sounds = { readonly [C in Cue]?: string };
type Ctx = Context<unknown, { readonly sounds: Sounds }>;

const AROUND = [[1, 0], [0.7, 0.7], [0, 1], [-0.7, 0.7], [-1, 0], [-0.7, -0.7], [0, -1], [
  0.7,
  -0.7,
]];

function play(ctx: Ctx, cue: Cue, ...realms: number[]): void {
  const id = ctx.settings.sounds[cue];
  for (const realm of id ? new Set(realms) : []) {
    const actor = rulerOf(ctx, realm);
    if (actor) ctx.call("sound.play", { id: id! }, actor);
  }
}

const ownerAt = (ctx: Ctx, { x, y }: Spot): number => ctx.gridOf("realm", "owners").get(x, y);

function strike(ctx: Ctx, cue: Cue, realm: number, target: number): void {
  play(ctx, cue, realm);
  if (target !== realm) play(ctx, "alarm", target);
}

export const SOUND_HOOKS = {
  onRealmFound: (ctx: Ctx, { realm }: EventOf<"realmFound">): void => play(ctx, "settle", realm),
  onRealmAttack: (ctx: Ctx, { realm, target }: EventOf<"realmAttack">): void =>
    strike(ctx, "march", realm, target),
  onFleetInvade: (ctx: Ctx, event: EventOf<"fleetInvade">): void =>
    strike(ctx, "march", event.realm, ownerAt(ctx, event)),
  onMissileLaunch: (ctx: Ctx, event: EventOf<"missileLaunch">): void =>
    strike(ctx, "launch", event.realm, ownerAt(ctx, event)),
  onMissileBurst(ctx: Ctx, { realm, x, y, radius }: EventOf<"missileBurst">): void {
    // The circle itself is empty by now.
    const reach = (way: number): number => Math.round(way * (radius + 2));
    const near = AROUND.map(([dx, dy]) => ownerAt(ctx, { x: x + reach(dx), y: y + reach(dy) }));
    play(ctx, "burst", realm, ...near);
  },
  onStructureFinish: (ctx: Ctx, { building }: EventOf<"structureFinish">): void =>
    play(ctx, "built", ctx.get(building, "building")?.realm ?? 0),
  onFleetTrade: (ctx: Ctx, { realm }: EventOf<"fleetTrade">): void => play(ctx, "trade", realm),
  onAllianceOffer: (ctx: Ctx, { other }: EventOf<"allianceOffer">): void =>
    play(ctx, "offer", other),
  onAllianceForm: (ctx: Ctx, { realm, other }: EventOf<"allianceForm">): void =>
    play(ctx, "alliance", realm, other),
  onAllianceBetray: (ctx: Ctx, { other }: EventOf<"allianceBetray">): void =>
    play(ctx, "alarm", other),
  onRealmFall: (ctx: Ctx, { by }: EventOf<"realmFall">): void => play(ctx, "conquest", by),
  onRealmWin: (ctx: Ctx, { realm }: EventOf<"realmWin">): void => play(ctx, "victory", realm),
};
