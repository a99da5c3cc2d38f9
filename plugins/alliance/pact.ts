/** A pact: offered, accepted, and then kept until it runs out or is broken. */
import { type Context, t, ticksIn } from "tickwright";
import { commander, nameOf, tell } from "../realm/rules.ts";
import { REALM } from "../realm/schemas.ts";
import type { AnyContext } from "../terrain/schemas.ts";

type AllianceContext = Context<unknown, { readonly treaty: string }>;

const seconds = (value: number, description: string) =>
  t.number({ default: value, minimum: 1, maximum: 1e6, description });

export const TREATY = t.object({
  term: seconds(180, "The seconds that an alliance lasts."),
  patience: seconds(20, "The seconds that an offer stands. It cannot be repeated sooner."),
  disgrace: seconds(45, "The seconds for which a traitor is marked."),
  weakness: t.number({
    default: 0.5,
    minimum: 0.01,
    description: "Multiplies a marked traitor's defence.",
  }),
  most: t.integer({ default: 3, minimum: 1, maximum: 32, description: "Allies for each realm." }),
});

export const PACT = t.object({
  realm: { ...REALM, description: "The one that offered it." },
  other: REALM,
  status: t.enum(["offered", "declined", "sworn"]),
  until: t.integer({ description: "The tick on which it lapses." }),
});

export type Bond = { id: number; other: number; status: string; until: number; isOurs: boolean };

/** A realm's pacts, as it sees them. */
export function bondsOf(ctx: AnyContext, realm: number): Bond[] {
  return [...ctx.find("pact", { realm }), ...ctx.find("pact", { other: realm })].map((id) => {
    const { realm: from, other, status, until } = ctx.get(id, "pact")!;
    return { id, other: from === realm ? other : from, status, until, isOurs: from === realm };
  });
}

export function areAllies(ctx: AnyContext, realm: number, other: number): boolean {
  return ctx.find("pact", { realm, other, status: "sworn" }).length > 0 ||
    ctx.find("pact", { realm: other, other: realm, status: "sworn" }).length > 0;
}

export function isTraitor(ctx: AnyContext, realm: number): boolean {
  return (ctx.get(realm, "traitor")?.until ?? 0) > ctx.tick;
}

/** An offer to one who has made one is an acceptance. */
export function offer(ctx: AllianceContext, other: number): void {
  const [realm, { term, patience, most }] = [
    commander(ctx),
    ctx.content("treaty", ctx.settings.treaty)!,
  ];
  if (other === realm || !ctx.get(other, "realm")) ctx.refuse("Choose another realm.");
  const name = nameOf(ctx, other);
  const known = bondsOf(ctx, realm).find((it) => it.other === other);
  if (known?.status === "sworn") ctx.refuse(`${name} is your ally.`);
  if (known?.isOurs) ctx.refuse(`You have only just asked ${name}.`);
  for (const party of [realm, other]) {
    if (bondsOf(ctx, party).filter((it) => it.status === "sworn").length < most) continue;
    ctx.refuse(`${nameOf(ctx, party)} can have no more allies.`);
  }
  if (known) ctx.remove(known.id);
  const isSworn = known?.status === "offered";
  const ticks = ticksIn(ctx, isSworn ? term : patience);
  const pact = { realm, other, status: isSworn ? "sworn" : "offered", until: ctx.tick + ticks };
  ctx.after(ticks, "lapse", ctx.spawn({ pact }));
  ctx.emit(isSworn ? "allianceForm" : "allianceOffer", { realm, other });
  if (!isSworn) return;
  tell(ctx, realm, `You are now allied with ${name}.`);
  tell(ctx, other, `You are now allied with ${nameOf(ctx, realm)}.`);
}

export function decline(ctx: AnyContext, other: number): void {
  const realm = commander(ctx);
  const [id] = ctx.find("pact", { realm: other, other: realm, status: "offered" });
  if (!id) ctx.refuse("There is no such offer.");
  ctx.set(id, "pact", { ...ctx.get(id, "pact")!, status: "declined" });
  tell(ctx, other, `${nameOf(ctx, realm)} declines your offer.`);
}

export function betray(ctx: AllianceContext, other: number): void {
  const realm = commander(ctx);
  const { id } = bondsOf(ctx, realm).find((it) => it.other === other && it.status === "sworn") ??
    ctx.refuse("That is not your ally.");
  ctx.remove(id);
  const { disgrace } = ctx.content("treaty", ctx.settings.treaty)!;
  if (!isTraitor(ctx, other)) {
    ctx.set(realm, "traitor", { until: ctx.tick + ticksIn(ctx, disgrace) });
  }
  tell(ctx, other, `${nameOf(ctx, realm)} has betrayed you!`);
  ctx.emit("allianceBetray", { realm, other });
}

export function lapse(ctx: AnyContext, id: number): void {
  const pact = ctx.get(id, "pact");
  if (!pact) return;
  ctx.remove(id);
  if (pact.status !== "sworn") return;
  tell(ctx, pact.realm, `Your alliance with ${nameOf(ctx, pact.other)} has run out.`);
  tell(ctx, pact.other, `Your alliance with ${nameOf(ctx, pact.realm)} has run out.`);
}
