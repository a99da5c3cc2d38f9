import { definePlugin } from "tickwright";

// Public money, with a string attached.
export default definePlugin({
  adjust: {
    "company.price": (_, price, { what }) => what === "gpu" ? 0.8 * price : price,
    "company.perks": (_, perks) => ({ ...perks, capability: perks.capability + 5 * perks.safety }),
  },
  hooks: {
    beforeCompanyDeploy(ctx, { model }) {
      const found = ctx.call("company.outlook").models.find(({ id }) => id === model);
      if (found && found.safety < 40) ctx.refuse("The grant forbids unsafe models.");
    },
    onFundingRound: (ctx) => ctx.call("company.credit", { tokens: 1e9 }),
  },
});
