import { definePlugin, t } from "tickwright";
import { checkQuest } from "./check.ts";
import { abandon, accept, advance, deliver, follow, review, start } from "./course.ts";
import {
  inHand,
  phaseIndex,
  phaseOf,
  plans,
  type QuestContext,
  type QuestState,
  SETTINGS,
  STATUSES,
  statusOf,
  timesDone,
} from "./ledger.ts";
import { BOARD, content, tabs } from "./pages.ts";
import { markers, tracker } from "./signs.ts";
import { hear, onEvent } from "./tally.ts";
import { stepsOf } from "./wording.ts";
import { QUEST } from "./written.ts";

const ID = { quest: t.ref("quest") };
const IDS = t.list(t.ref("quest"));

function reviewAll(ctx: QuestContext): void {
  for (const actor of ctx.call("game.actors")) ctx.call("quest.review", {}, actor);
}

export default definePlugin({
  id: "quest",
  description: "Quests in phases, with objectives and rewards; notice boards; a journal. A " +
    "phase with a taker is handed in, and any other ends as soon as it is met. `have`, `defeat` " +
    "and `event` count what was done before the quest was taken, unless it is repeatable. A " +
    "giver or taker who could be defeated for good is an error at load.",
  requires: ["map", "player", "item", "popup"],
  optional: ["combat"],
  settings: SETTINGS,
  ids: ["state.ledgers.*.active.*.quest.{quest}", "state.ledgers.*.*.{quest}"],
  state: { ledgers: {} } as QuestState,
  content: { quest: { schema: QUEST, check: checkQuest } },
  components: { board: { schema: BOARD } },
  events: {
    questStart: ID,
    questProgress: { ...ID, value: t.number(), count: t.integer() },
    questPhase: { ...ID, phase: t.integer({ description: "The new one, counted from 1." }) },
    questFinish: ID,
    questAbandon: ID,
  },
  hooks: { onWorldStart: reviewAll, onEvent },
  systems: [{ name: "review", every: 10, run: reviewAll }],
  commands: {
    accept: {
      description: "Takes a quest from its giver, who must be within reach.",
      role: "player",
      params: { ...ID, entity: t.integer() },
      run: (ctx, { quest, entity }) => accept(ctx, quest, entity),
    },
    deliver: {
      description: "Hands in a phase that is met to its taker, who must be within reach.",
      role: "player",
      params: {
        ...ID,
        entity: t.optional(t.integer({ description: "Defaults to one within reach." })),
      },
      run: (ctx, { quest, entity }) => deliver(ctx, quest, entity),
    },
    follow: {
      description: "Shows a quest in the journal, and first on screen.",
      role: "player",
      params: ID,
      run: (ctx, { quest }) => follow(ctx, quest),
    },
    abandon: {
      description: "Gives a quest back to its giver, who offers it again with its progress kept.",
      role: "player",
      params: ID,
      run: (ctx, { quest }) => abandon(ctx, quest),
    },
    start: {
      description: "Starts a quest from anywhere. If it is in hand or done, nothing happens.",
      params: ID,
      run: (ctx, { quest }) => start(ctx, quest),
    },
    advance: {
      description: "Hands in a phase that is met, from anywhere.",
      params: ID,
      run: (ctx, { quest }) => advance(ctx, quest),
    },
    review: {
      description: "Counts an event, if one is given, and moves on the actor's quests that move " +
        "by themselves. This happens anyway on each event that matters, and every 10 ticks.",
      params: { event: t.optional(t.string()), data: t.record(t.json(), { default: {} }) },
      run(ctx, { event, data }): void {
        if (event === undefined || hear(ctx, event, data)) review(ctx);
      },
    },
  },
  queries: {
    status: {
      description: "Where the actor stands with a quest. `ready`: its phase can be handed in.",
      params: ID,
      result: t.enum(STATUSES),
      run: (ctx, { quest }) => statusOf(ctx, quest),
    },
    phase: {
      description: "The phase that a quest is in, counted from 1; 0 if it is not in hand.",
      params: ID,
      result: t.integer(),
      run: (ctx, { quest }) => (phaseIndex(ctx, quest) ?? -1) + 1,
    },
    done: {
      description: "How often the actor has finished a quest.",
      params: ID,
      result: t.integer(),
      run: (ctx, { quest }) => timesDone(ctx, quest),
    },
    list: {
      description: "The actor's quests: those to be had, those in hand, and those done.",
      result: t.object({
        open: IDS,
        active: t.list(t.object({
          ...ID,
          title: t.string(),
          phase: t.integer(),
          taker: t.optional(t.string()),
          objectives: t.list(
            t.object({ text: t.string(), value: t.number(), count: t.number(), met: t.boolean() }),
          ),
        })),
        done: IDS,
      }),
      run: (ctx) => ({
        open: [...plans(ctx).keys()].filter((id) => statusOf(ctx, id) === "open"),
        active: inHand(ctx).map((quest) => ({
          quest,
          title: plans(ctx).get(quest)!.title,
          phase: phaseIndex(ctx, quest)! + 1,
          taker: phaseOf(ctx, quest).taker,
          objectives: stepsOf(ctx, quest),
        })),
        done: [...plans(ctx).keys()].filter((id) => timesDone(ctx, id) > 0),
      }),
    },
  },
  adjust: {
    "popup.tabs": (ctx, others, { entity }) => tabs(ctx, others, entity),
    "popup.content": content,
    "map.sprites": markers,
  },
  panels: { tracker },
});
