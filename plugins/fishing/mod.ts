import { definePlugin, t } from "tickwright";
import { AMOUNT } from "../item/bag.ts";
import { cast, FISHING, LINE, lineOf, OUTCOME, packUpIfAway, reel, tug } from "./line.ts";
import { content, tabs } from "./showing.ts";

const SPOT = { entity: t.integer({ description: "The fishing spot." }) };

export default definePlugin({
  id: "fishing",
  description: "Fishing spots: a game of timing, where the bait chooses the loot table. The " +
    "bite uses up the bait, and casting needs a free slot.",
  requires: ["popup", "item", "loot"],
  components: { fishing: { schema: FISHING }, line: { schema: LINE, indexes: [["actor"]] } },
  events: { fishCast: SPOT, fishBite: SPOT, fishCatch: { ...SPOT, ...AMOUNT }, fishMiss: SPOT },
  hooks: { onPopupTab: packUpIfAway, onPopupClose: packUpIfAway },
  timers: { tug },
  commands: {
    cast: {
      description: "Casts a line at a spot within reach, and shows its tab.",
      role: "player",
      params: { ...SPOT, bait: t.optional(t.ref("item")) },
      run: cast,
    },
    reel: {
      description: "Reels the line in. It catches something only while a fish bites.",
      role: "player",
      result: t.object({ outcome: OUTCOME, caught: t.list(t.object(AMOUNT)) }),
      run: reel,
    },
  },
  queries: {
    phase: {
      description: "Whether the actor's line is in, waiting for a bite, or has one.",
      result: t.enum(["in", "waiting", "biting"]),
      run: (ctx) => lineOf(ctx)?.phase ?? "in",
    },
  },
  adjust: { "popup.tabs": tabs, "popup.content": content },
});
