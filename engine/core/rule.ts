import { modOf, unknown } from "../content/names.ts";
import { validate } from "../content/validate.ts";
import { definePlugin, type Effect, Refusal, t } from "../plugin/mod.ts";
import { callOf } from "../rules/effects.ts";
import { Activation } from "../sim/activation.ts";
import { COST } from "../sim/budget.ts";
import type { Runner } from "../sim/runner.ts";
import type { Call, Json, JsonObject } from "../world/json.ts";

const EVENT = t.record(t.json(), { default: {}, description: "What expressions see as `event`." });

function perform({ runner, actor, plugin }: Activation, { method: name, params }: Call): Json {
  const method = runner.registry.methods.get(name);
  if (!method) throw new TypeError(unknown("method", name, runner.registry.methods));
  const checked = validate(method.params, params, runner.content.stored, name);
  return runner.call(method, checked, actor, plugin);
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
  },
  commands: {
    run: {
      description: "Runs effects in order: all of them or, if one is refused, none.",
      params: { effects: t.effects(), event: EVENT },
      run: (ctx, { effects, event }) => runEffects(Activation.of(ctx), effects, event),
    },
    perform: {
      description: "Runs a call that came as data, such as one of `world.actions`.",
      params: { method: t.string(), params: t.record(t.json(), { default: {} }) },
      result: t.json(),
      run(ctx, call): Json {
        const at = Activation.of(ctx);
        const method = at.runner.registry.methods.get(call.method);
        const scope = at.caller?.isMod ? at.runner.content.scopeOf(at.caller) : undefined;
        const objection = method && scope?.objection(method);
        if (objection) throw new TypeError(objection);
        return perform(at, call);
      },
    },
    fire: {
      description: "For the plugin that declares a kind: runs an entry's `do` if its `when` " +
        "holds, and tells whether it did. An error in it is a fault of whoever wrote the entry.",
      params: { kind: t.string(), id: t.string(), event: EVENT },
      result: t.boolean(),
      run(ctx, { kind, id, event }): boolean {
        const at = Activation.of(ctx);
        const { runner, caller } = at;
        const full = runner.content.kind(kind, caller?.speaker ?? {});
        const entry = runner.content.get(full, id, {}) as { when?: string; do?: Effect[] };
        if (!entry || runner.registry.kinds.get(full)!.plugin !== caller) {
          ctx.refuse(`Only the plugin that declares "${kind}" may fire an entry that it has.`);
        }
        const author = runner.registry.plugins.get(modOf(id) ?? "game")!;
        if (!runner.active(author)) return false;
        const label = `${kind} "${id}"`;
        const work = (): boolean => {
          if (entry.when && !evaluate(runner, entry.when, event, ctx.actor)) return false;
          runEffects(at, entry.do ?? [], event);
          return true;
        };
        return runner.contain(author, label, () => {
          try {
            return runner.atomically(() => runner.settle(author, label, work));
          } catch (error) {
            // As in a shop with too little money: an effect that is refused is no one's mistake.
            if (error instanceof Refusal) return false;
            throw error;
          }
        }) ?? false;
      },
    },
  },
});
