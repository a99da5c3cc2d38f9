import { modOf, unknown } from "../content/names.ts";
import { onlyHost } from "../content/scope.ts";
import { validate } from "../content/validate.ts";
import { type Context, definePlugin, type Effect, Refusal, type Shape, t } from "../plugin/mod.ts";
import { callOf } from "../rules/effects.ts";
import { Activation } from "../sim/activation.ts";
import { COST } from "../sim/budget.ts";
import { Fault, Overrun } from "../sim/fault.ts";
import type { Runner } from "../sim/runner.ts";
import type { Call, Json, JsonObject } from "../world/json.ts";

const EVENT = t.record(t.json(), { default: {}, description: "What expressions see as `event`." });

const PART = {
  kind: t.string(),
  id: t.string(),
  event: EVENT,
  path: t.list(t.union([t.string(), t.integer()]), {
    default: [],
    description: "Leads to a part of the entry that has its own `when` or `do`.",
  }),
};

const CALL = { method: t.string(), params: t.record(t.json(), { default: {} }) };

type Rule = { when?: string; do?: Effect[] };

function perform({ runner, actor, plugin }: Activation, { method: name, params }: Call): Json {
  const method = runner.registry.methods.get(name);
  if (!method) throw new TypeError(unknown("method", name, runner.registry.methods));
  if (method.hostOnly) throw new TypeError(onlyHost(method));
  const checked = validate(method.params, params, runner.content.stored, name);
  return runner.call(method, checked, actor, plugin);
}

/** A mod may have called only what it could call itself. */
function performFor(at: Activation, call: Call): Json {
  const method = at.runner.registry.methods.get(call.method);
  const scope = at.caller?.isMod ? at.runner.content.scopeOf(at.caller) : undefined;
  const objection = method && scope?.objection(method);
  if (objection) throw new TypeError(objection);
  return perform(at, call);
}

function runEffects(at: Activation, effects: readonly Effect[], event: JsonObject): void {
  const { runner, actor } = at;
  for (const effect of effects) {
    perform(at, callOf(effect, runner.content, runner.surroundings(event, actor)));
  }
}

export function evaluate(runner: Runner, text: string, event: JsonObject, actor: string): Json {
  runner.budget.spend(text.length * COST.operation);
  return runner.content.expression(text, {})(runner.surroundings(event, actor));
}

/** Does `work` with a rule that lies in content, and lays any error at its author's door. */
function asAuthor(
  ctx: Context,
  { kind, id, path }: Shape<typeof PART>,
  work: (at: Activation, rule: Rule) => boolean,
  /** What else than an overrun fails the caller too. */
  passes: "nothing" | "refusals" | "all" = "nothing",
): boolean {
  const at = Activation.of(ctx);
  const { runner, caller } = at;
  const full = runner.content.kind(kind, caller?.speaker ?? {});
  const rule = path.reduce<Json | undefined>(
    (part, key) => (part as JsonObject | undefined)?.[key],
    runner.content.get(full, id, {}),
  ) as Rule | undefined;
  if (!rule || runner.registry.kinds.get(full)!.plugin !== caller) {
    ctx.refuse(`Only the plugin that declares "${kind}" may fire an entry that it has.`);
  }
  const author = runner.registry.plugins.get(modOf(id) ?? "game")!;
  if (!runner.active(author)) return false;
  const label = `${kind} "${id}"`;
  const attempt = (): boolean => {
    try {
      return runner.atomically(() => runner.settle(author, label, () => work(at, rule)));
    } catch (error) {
      // As in a shop with too little money: an effect that is refused is no one's mistake.
      if (error instanceof Refusal && passes === "nothing") return false;
      throw error;
    }
  };
  if (passes !== "all") return runner.contain(author, label, attempt, "pass") ?? false;
  try {
    return attempt();
  } catch (error) {
    const isPlaced = error instanceof Refusal || error instanceof Overrun || error instanceof Fault;
    throw isPlaced ? error : new Fault(author, label, error);
  }
}

export default definePlugin({
  id: "rule",
  description: "Conditions and effects, for the plugins whose content holds them.",
  queries: {
    eval: {
      description: "The value of an expression.",
      params: { expression: t.expression(), event: EVENT },
      result: t.json(),
      run: (ctx, { expression, event }) =>
        evaluate(Activation.of(ctx).runner, expression, event, ctx.actor),
    },
    holds: {
      description: "As `rule.fire`, but only tells whether the `when` holds.",
      params: {
        ...PART,
        field: t.string({ default: "when", description: "Another condition of that part." }),
      },
      result: t.boolean(),
      run: (ctx, part) =>
        asAuthor(ctx, part, ({ runner }, rule) => {
          const when = rule[part.field as "when"];
          return !when || !!evaluate(runner, when, part.event, ctx.actor);
        }),
    },
  },
  commands: {
    run: {
      description: "Runs effects in order: all of them or, if one is refused, none.",
      params: { effects: t.effects(), event: EVENT },
      run: (ctx, { effects, event }) => runEffects(Activation.of(ctx), effects, event),
    },
    perform: {
      description: "Runs a call that came as data, such as one of `world.actions`.",
      params: {
        ...CALL,
        settle: t.boolean({
          default: false,
          description: "Whether the hooks of its events run before this returns.",
        }),
      },
      result: t.json(),
      run(ctx, call): Json {
        const at = Activation.of(ctx);
        const work = (): Json => performFor(at, call);
        return call.settle ? at.runner.settle(at.caller ?? at.plugin, call.method, work) : work();
      },
    },
    fire: {
      description: "For the plugin that declares a kind: runs an entry's `do` if its `when` " +
        "holds, and tells whether it did. An error in it is a fault of whoever wrote the entry.",
      params: PART,
      result: t.boolean(),
      run: (ctx, part) =>
        asAuthor(ctx, part, (at, rule) => {
          if (rule.when && !evaluate(at.runner, rule.when, part.event, ctx.actor)) return false;
          runEffects(at, rule.do ?? [], part.event);
          return true;
        }),
    },
    apply: {
      description: "As `rule.fire`, but whatever the `when`, and a refusal is the caller's too.",
      params: {
        ...PART,
        field: t.string({ default: "do", description: "Another list of effects of that part." }),
        needed: t.boolean({ default: false, description: "Whether an error fails the call too." }),
      },
      result: t.boolean(),
      run: (ctx, part) =>
        asAuthor(ctx, part, (at, rule) => {
          runEffects(at, rule[part.field as "do"] ?? [], part.event);
          return true;
        }, part.needed ? "all" : "refusals"),
    },
    attempt: {
      description: "As `rule.fire`, but makes a call of the plugin's own on the entry's behalf.",
      params: { kind: t.string(), id: t.string(), ...CALL },
      result: t.boolean(),
      run: (ctx, { kind, id, ...call }) =>
        asAuthor(ctx, { kind, id, path: [], event: {} }, (at) => {
          performFor(at, call);
          return true;
        }),
    },
  },
});
