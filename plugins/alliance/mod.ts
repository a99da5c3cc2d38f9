import { type Action, definePlugin, t } from "tickwright";
import { nameOf } from "../realm/rules.ts";
import { REALM } from "../realm/schemas.ts";
import {
  areAllies,
  betray,
  bondsOf,
  decline,
  isTraitor,
  lapse,
  offer,
  PACT,
  TREATY,
} from "./pact.ts";

const PAIR = { realm: REALM, other: REALM };

export default definePlugin({
  id: "alliance",
  requires: ["realm", "terrain"],
  description: "Realms that swear not to attack each other for a time, and may break their word.",
  settings: { treaty: t.ref("treaty") },
  content: { treaty: { schema: TREATY } },
  components: {
    pact: { schema: PACT, indexes: [["realm"], ["other"]] },
    traitor: { schema: t.object({ until: t.integer({ description: "A tick." }) }) },
  },
  events: { allianceOffer: PAIR, allianceForm: PAIR, allianceBetray: PAIR },
  commands: {
    offer: {
      description: "Offers a realm an alliance, or accepts its offer.",
      role: "player",
      params: { other: REALM },
      run: (ctx, { other }) => offer(ctx, other),
    },
    decline: {
      description: "Turns down an offer.",
      role: "player",
      params: { other: REALM },
      run: (ctx, { other }) => decline(ctx, other),
    },
    betray: {
      description: "Ends an alliance early. The traitor's land is easier to take for a while.",
      role: "player",
      params: { other: REALM },
      run: (ctx, { other }) => betray(ctx, other),
    },
  },
  hooks: {
    onRealmFall(ctx, { realm }): void {
      for (const { id } of bondsOf(ctx, realm)) ctx.remove(id);
    },
  },
  adjust: {
    "realm.friendly": (ctx, is, { realm, other }) => is || areAllies(ctx, realm, other),
    "realm.defence"(ctx, defence, { realm }) {
      if (!isTraitor(ctx, realm)) return defence;
      const { weakness } = ctx.content("treaty", ctx.settings.treaty)!;
      return { ...defence, factor: defence.factor * weakness };
    },
  },
  timers: { lapse },
  actions(ctx) {
    const realm = ctx.call("realm.mine");
    if (realm === 0) return [];
    const deed = (verb: string, other: number, words: string): Action => (
      { method: `alliance.${verb}`, params: { other }, label: `${words} ${nameOf(ctx, other)}` }
    );
    const answers = bondsOf(ctx, realm).slice(0, 12).flatMap(({ other, status, isOurs }) =>
      status === "sworn"
        ? [deed("betray", other, "Betray")]
        : status === "offered" && !isOurs
        ? [deed("offer", other, "Accept an alliance with"), deed("decline", other, "Turn down")]
        : []
    );
    const offers = ctx.call("realm.survey", { realm }).neighbours.filter((it) => it.owner !== 0)
      .slice(0, 6).map(({ owner }) => deed("offer", owner, "Offer an alliance to"));
    return [...answers, ...offers];
  },
});
