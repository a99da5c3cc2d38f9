import { definePlugin, type Json, t } from "tickwright";
import { SPOT } from "../terrain/schemas.ts";
import { drawRealms, stageOf } from "./drawing.ts";
import { grow } from "./growth.ts";
import { change, raze } from "./land.ts";
import { begin, beginIfReady, found, muster } from "./muster.ts";
import { advanceAll, land } from "./offensive.ts";
import { attack, draft, offered, retreat, settle } from "./orders.ts";
import { QUERIES } from "./queries.ts";
import {
  BANNER,
  BOTS,
  GOAL,
  MEANS,
  OFFENSIVE,
  OWNER,
  REALM,
  type RealmState,
  SCENARIO,
  SEAT,
  SHARE,
  WARFARE,
} from "./schemas.ts";
import { reseat } from "./seat.ts";
import { ending, judge } from "./victory.ts";

const AMOUNT = t.number({ default: 0, minimum: -1e12, maximum: 1e12 });
const START: RealmState = {
  scenario: "",
  goal: 1,
  began: null,
  acting: 0,
  fallen: {},
  winner: null,
};

export default definePlugin({
  id: "realm",
  requires: ["terrain"],
  description:
    "Realms that hold land, raise troops and gold from it, and fight for it by the tile.",
  settings: {
    scenario: t.ref("scenario", { description: "The one that a new game has." }),
    name: t.string({
      default: "Homeland",
      maxLength: 100,
      description: "Of a lone player's realm.",
    }),
  },
  options: {
    scenario: t.optional(t.ref("scenario")),
    bots: t.optional({ ...BOTS, description: "In place of the scenario's." }),
    goal: t.optional(GOAL),
  },
  content: { scenario: { schema: SCENARIO }, warfare: { schema: WARFARE } },
  components: {
    realm: { schema: BANNER, indexes: [["actor"]] },
    means: { schema: MEANS },
    seat: { schema: SEAT },
    offensive: { schema: OFFENSIVE, indexes: [["realm"], ["target"]] },
  },
  state: START,
  events: {
    realmMuster: { bots: BOTS },
    realmFound: { realm: REALM },
    realmBegin: {},
    realmAttack: { realm: REALM, target: OWNER, troops: t.number() },
    realmFall: { realm: REALM, name: t.string(), by: OWNER },
    realmWin: { realm: REALM },
  },
  hooks: {
    onWorldStart: (ctx, { options }) =>
      muster(ctx, { scenario: ctx.settings.scenario, ...options }),
  },
  commands: {
    choose: {
      description: "Lays a new map, for a lone player who has not yet settled.",
      role: "player",
      params: { scenario: t.ref("scenario") },
      run(ctx, { scenario }): void {
        if (ctx.state.began !== null) ctx.refuse("The game has begun.");
        if (ctx.call("party.members").length > 0) ctx.refuse("A match keeps its map.");
        muster(ctx, { scenario });
      },
    },
    settle: {
      description: "Starts the actor's realm on empty land, and gives its id.",
      role: "player",
      params: SPOT,
      result: REALM,
      run: settle,
    },
    commit: {
      description: "Sets the share of troops that an attack or a boat takes.",
      role: "player",
      params: { share: SHARE },
      run(ctx, { share }): void {
        const realm = ctx.call("realm.mine") || ctx.refuse("You have no realm.");
        ctx.set(realm, "realm", { ...ctx.get(realm, "realm")!, share });
      },
    },
    attack: {
      description: "Sends troops over the whole border with a neighbour, or with empty land.",
      role: "player",
      params: {
        target: OWNER,
        share: t.optional(SHARE),
        aim: t.optional(t.object(SPOT, { description: "The front moves first near here." })),
      },
      run: attack,
    },
    retreat: {
      description: "Calls off an attack. Some troops are lost, unless it was on empty land.",
      role: "player",
      params: { target: OWNER },
      run: (ctx, { target }) => retreat(ctx, target),
    },
    act: {
      description: "Runs a player's command for any realm. It is how bots play.",
      params: { realm: REALM, method: t.string(), params: t.record(t.json(), { default: {} }) },
      result: t.json(),
      run(ctx, { realm, ...call }): Json {
        if (!ctx.get(realm, "realm")) ctx.refuse("There is no such realm.");
        const { acting } = ctx.state;
        ctx.state.acting = realm;
        const result = ctx.call("rule.perform", call);
        ctx.state.acting = acting;
        return result;
      },
    },
    found: {
      description: "Starts a realm that no actor plays, and gives its id.",
      params: { ...SPOT, name: t.string({ maxLength: 100 }) },
      result: REALM,
      run: (ctx, { name, ...spot }) => found(ctx, spot, name),
    },
    begin: { description: "Ends the muster, whoever has yet to settle.", run: begin },
    give: {
      description:
        "Adds troops and gold, or takes them. It refuses to take gold that is not there.",
      params: { realm: REALM, troops: AMOUNT, gold: AMOUNT },
      run(ctx, { realm, troops, gold }): void {
        const held = ctx.get(realm, "means") ?? ctx.refuse("There is no such realm.");
        if (held.gold + gold < 0) ctx.refuse(`You need ${Math.ceil(-gold - held.gold)} more gold.`);
        change(ctx, realm, { troops, gold });
      },
    },
    draft: {
      description: "Takes a share of a realm's troops from home, and tells how many.",
      params: { realm: REALM, share: t.optional(SHARE) },
      result: t.integer(),
      run: (ctx, { realm, share }) => draft(ctx, realm, share),
    },
    land: {
      description: "Sets troops down on a tile, from which they attack whoever holds it.",
      params: { realm: REALM, ...SPOT, troops: t.number({ minimum: 1, maximum: 1e12 }) },
      run(ctx, { realm, troops, ...spot }): void {
        if (!ctx.get(realm, "realm")) ctx.refuse("There is no such realm.");
        land(ctx, realm, spot, troops);
      },
    },
    raze: {
      description: "Leaves a circle of land empty.",
      params: {
        ...SPOT,
        radius: t.integer({ minimum: 0, maximum: 128 }),
        toll: t.number({ default: 1, minimum: 0, description: "Times its troops, who are lost." }),
        by: { ...OWNER, default: 0 },
      },
      run: (ctx, { radius, toll, by, ...spot }) => raze(ctx, spot, radius, toll, by),
    },
  },
  queries: QUERIES,
  adjust: { "theme.ending": ending },
  systems: [
    { name: "muster", run: beginIfReady },
    { name: "fronts", run: advanceAll },
    { name: "growth", run: grow },
    { name: "seats", run: reseat },
    { name: "victory", every: 5, run: judge },
  ],
  actions: offered,
  stage: stageOf,
  layers: { realms: drawRealms },
});
