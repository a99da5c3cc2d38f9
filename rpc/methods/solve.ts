import { t } from "../../engine/plugin/schema.ts";
import { validate } from "../../engine/content/validate.ts";
import { PLAN } from "../../engine/solve/plan.ts";
import { DEFAULT_BUDGET, MAX_STATES } from "../../engine/solve/budget.ts";
import { Search } from "../../engine/solve/search.ts";
import { type Solution, STOPS, VERDICTS } from "../../engine/solve/solution.ts";
import { SLICE_MS } from "../limits.ts";
import { type Call, defineMethod, type Method, opaque, Sliced } from "../method.ts";

const off = (description: string) => t.boolean({ default: false, description });

const STEP = t.object({
  method: t.string(),
  params: opaque("As the method takes them."),
  label: t.string(),
  actor: t.string(),
  ticks: t.integer({ description: "To let pass after the call." }),
});

export const SOLVE_METHODS: Record<string, Method> = {
  "world.solve": defineMethod({
    description: "Searches from here for a win or a dead end, and leaves the world as it is. " +
      "rpc.cancel cuts it short.",
    kind: "query",
    role: "author",
    params: {
      deadEnds: off("Look for the shortest way into a state from which there is no win."),
      ignoreLosses: off("With deadEnds: an outright loss does not count."),
      shortest: off("Look for a win breadth first, whatever the guide says."),
      states: t.integer({ default: DEFAULT_BUDGET.states, minimum: 1, maximum: MAX_STATES }),
      seconds: t.number({ default: DEFAULT_BUDGET.seconds, minimum: 0 }),
      replay: off("Whether to return the replay of the steps."),
      plan: t.optional({ ...PLAN, description: "Fields to use in place of solve in game.yaml." }),
    },
    result: t.object({
      verdict: t.enum(VERDICTS),
      steps: t.list(STEP, { description: "To the win, the dead end, or the first doubt." }),
      replay: t.optional(opaque("What `tickwright replay` takes.")),
      shortest: t.boolean({ description: "Whether it is proved that no way has fewer steps." }),
      winnable: t.boolean({ description: "Whether any win was met." }),
      states: t.integer(),
      pruned: t.integer({ description: "How many states were given up as hopeless." }),
      declared: t.boolean({
        description: "Whether the plan has `state`. If not, even the tick tells states apart.",
      }),
      stopped: t.optional(t.enum(STOPS, { description: "Why the search ended early." })),
      doubts: t.list(t.string(), { description: "What stood in the way of a proof." }),
    }),
    run(call, { seconds, replay, plan: given, ...question }) {
      const plan = given && validate(PLAN, given, call.world.content.stored, "plan");
      const search = new Search(call.world, {
        ...question,
        deadEnds: question.deadEnds || question.ignoreLosses,
        plan,
      });
      return new Sliced((function* () {
        const { replay: whole, ...rest } = yield* searchInSlices(call, search, seconds);
        const declared = search.plan.state !== undefined;
        return { ...rest, declared, ...replay && whole && { replay: whole } };
      })());
    },
  }),
};

function* searchInSlices(
  { host, worldId, request }: Call,
  search: Search,
  seconds: number,
): Generator<void, Solution> {
  const work = search.run();
  const deadline = performance.now() + 1000 * seconds;
  for (;; yield) {
    if (request.cancelled || !host.worlds.has(worldId)) search.stop("cancelled");
    const due = performance.now() + SLICE_MS;
    for (let now = 0; now < due; now = performance.now()) {
      if (now >= deadline) search.stop("seconds");
      const { done, value } = work.next();
      if (done) return value;
    }
  }
}
