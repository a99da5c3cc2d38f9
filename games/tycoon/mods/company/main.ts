import { definePlugin, t } from "tickwright";
import { advance, settle } from "./advance.ts";
import { BUSINESS_COMMANDS, businessOffers } from "./decisions/business.ts";
import { can, offer } from "./decisions/decision.ts";
import { found, SUGGESTED_NAME } from "./decisions/founding.ts";
import { LAB_COMMANDS, labOffers } from "./decisions/lab.ts";
import { PEOPLE_COMMANDS, peopleOffers } from "./decisions/people.ts";
import { listPrice, PURCHASE } from "./decisions/prices.ts";
import { SITE_COMMANDS, siteOffers } from "./decisions/sites.ts";
import { amounts, BALANCE, MECHANICS } from "./model/balance.ts";
import { companyOf, type Ctx, rulesOf } from "./model/company.ts";
import { STATE } from "./model/state.ts";
import { OUTLOOK, outlook } from "./outlook.ts";
import { REPORT, report } from "./report.ts";
import { header } from "./screens/header.ts";
import { screen } from "./screens/screens.ts";
import { survey } from "./systems/infrastructure.ts";
import { checkProjects, refreshPerks, review } from "./systems/research.ts";

function takeStock(ctx: Ctx): void {
  const company = companyOf(ctx);
  if (company.firm.name === "") return;
  review(company);
  survey(company);
  settle(company);
}

export default definePlugin({
  state: STATE,
  content: { balance: { schema: BALANCE, check: checkProjects } },
  events: {
    companyFound: { name: t.string() },
    outage: { site: t.string(), share: t.number() },
    modelReady: { model: t.integer(), score: t.number(), tuned: t.boolean() },
    modelDeploy: { model: t.integer() },
    incident: { fine: t.number() },
    fundingRound: { round: t.string(), amount: t.number() },
    eraStart: { era: t.integer() },
    rivalLaunch: { rival: t.string(), score: t.number() },
    rivalAnswer: { rival: t.string() },
    rivalBuy: { rival: t.string() },
  },

  systems: [
    { name: "advance", run: (ctx) => advance(ctx, 1) },
    { name: "perks", every: 60, run: refreshPerks },
  ],
  hooks: {
    onAwayStride: (ctx, { ticks, efficiency }) => advance(ctx, ticks, efficiency),
    // The charts count months on the world's clock, so it starts with the company.
    beforeSpeedSet(ctx, { speed }) {
      if (speed > 0 && ctx.state.now.firm.name === "") ctx.refuse("Found a company first.");
    },
    onUnlockGain: takeStock,
    onContentChange: takeStock,
  },

  commands: {
    found: {
      description: "Founds the company, and starts the clock.",
      role: "player",
      params: { name: t.string({ default: SUGGESTED_NAME, maxLength: 30 }) },
      run: found,
    },
    ...SITE_COMMANDS,
    ...LAB_COMMANDS,
    ...PEOPLE_COMMANDS,
    ...BUSINESS_COMMANDS,
    credit: {
      description: "Adds to the company's cash and tokens, or takes from them.",
      params: { cash: t.number({ default: 0 }), tokens: t.number({ default: 0 }) },
      run(ctx, { cash, tokens }) {
        ctx.state.now.firm.cash += cash;
        ctx.state.now.lab.tokens = Math.max(ctx.state.now.lab.tokens + tokens, 0);
      },
    },
  },

  queries: {
    report: {
      description: "The company in figures. Rates are for a month.",
      result: REPORT,
      run: report,
    },
    outlook: {
      description:
        "Compute a month in hand and wanted, room at the sites, staffing and the models.",
      result: OUTLOOK,
      run: outlook,
    },
    founded: {
      description: "Whether there is a company yet.",
      result: t.boolean(),
      run: (ctx) => ctx.state.now.firm.name !== "",
    },
    deployed: {
      description: "Whether a model is on sale.",
      result: t.boolean(),
      run: (ctx) => ctx.state.now.market.live !== null,
    },
    era: {
      description: "The era, from 0.",
      result: t.integer(),
      run: (ctx) => ctx.state.now.firm.era,
    },
    can: {
      description: "Whether the era has brought a mechanic.",
      params: { mechanic: t.enum(MECHANICS) },
      result: t.boolean(),
      run: (ctx, { mechanic }) => can({ rules: rulesOf(ctx), firm: ctx.state.now.firm }, mechanic),
    },
    price: {
      description: "What something costs. Every purchase asks this, so a mod may adjust it.",
      params: PURCHASE,
      result: t.number({ minimum: 0 }),
      run: listPrice,
    },
    perks: {
      description: "What research has added. It is asked every month, so a mod may adjust it.",
      result: t.object(amounts("capability safety training serving reach data")),
      run: (ctx) => ctx.state.learned,
    },
  },

  actions(ctx) {
    const company = companyOf(ctx);
    if (company.firm.name === "") return [offer("Found the company", "found")];
    return [labOffers, siteOffers, peopleOffers, businessOffers].flatMap((offers) =>
      offers(company)
    );
  },

  adjust: {
    "page.header": (ctx, widgets) => [...widgets, ...header(companyOf(ctx))],
    "page.content": (ctx, widgets, { page }) => [...widgets, ...screen(companyOf(ctx), page)],
  },
});
