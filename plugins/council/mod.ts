import { definePlugin, t } from "tickwright";
import { SPOT } from "../terrain/schemas.ts";
import { controls } from "./controls.ts";
import { affairs, ranking, toolbar, treasury, welcome } from "./panels.ts";
import { SOUND_HOOKS, SOUNDS } from "./sounds.ts";
import { chosenOf, type CouncilState, toolsOf } from "./tools.ts";

export default definePlugin({
  id: "council",
  requires: ["realm", "structure", "terrain"],
  optional: ["fleet", "missile", "alliance"],
  description: "How a person rules a realm: clicks on the map, a build menu, and a live ranking.",
  settings: {
    marchIcon: t.optional(t.looseRef("sprite", { description: "For the tool that attacks." })),
    allyIcon: t.optional(t.looseRef("sprite", { description: "For the one that offers peace." })),
    sounds: SOUNDS,
  },
  state: { tools: {} } as CouncilState,
  commands: {
    pick: {
      description: "Chooses what the next click does.",
      role: "player",
      params: { tool: t.string({ maxLength: 300 }) },
      run(ctx, { tool }): void {
        const realm = ctx.call("realm.mine") || ctx.refuse("You have no realm.");
        if (!toolsOf(ctx, realm).some(({ id }) => id === tool)) {
          ctx.refuse("There is no such tool.");
        }
        ctx.state.tools[ctx.actor] = tool;
      },
    },
    click: {
      description: "Settles on a tile, or uses the chosen tool on it and goes back to attacking.",
      role: "player",
      params: SPOT,
      run(ctx, spot): void {
        const realm = ctx.call("realm.mine");
        if (realm === 0) return void ctx.call("realm.settle", spot);
        chosenOf(ctx, toolsOf(ctx, realm)).use(spot);
        delete ctx.state.tools[ctx.actor];
      },
    },
    nudge: {
      description: "Changes the share of troops to send, by some points.",
      role: "player",
      params: { by: t.integer({ minimum: -100, maximum: 100 }) },
      run(ctx, { by }): void {
        const { share } = ctx.get(ctx.call("realm.mine"), "realm") ??
          ctx.refuse("You have no realm.");
        ctx.call("realm.commit", { share: Math.max(5, Math.min(share + by, 100)) });
      },
    },
  },
  hooks: SOUND_HOOKS,
  panels: { welcome, treasury, ranking, affairs, toolbar },
  controls,
});
