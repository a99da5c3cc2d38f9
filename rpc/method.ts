import { InvalidInput, type Mistake, shapeOf } from "../engine/content/validate.ts";
import { type Fields, type Schema, type Shape, t } from "../engine/plugin/schema.ts";
import type { Method as PluginMethod } from "../engine/sim/registry.ts";
import type { World } from "../engine/sim/world.ts";
import type { Host } from "./host.ts";
import type { Session } from "./session.ts";

export type Role = "player" | "author";

/** Who calls a method, and on what. */
export interface Call {
  host: Host;
  session: Session;
  worldId: string;
  world: World;
  actor: string;
  /** Long work checks `cancelled` whenever it resumes. */
  request: { readonly cancelled?: boolean };
}

/** Yields whenever others should get a turn: nothing, or a promise to wait for. */
export type Slices<T> = Generator<void | Promise<void>, T>;

/** Long work. */
export class Sliced<T = unknown> {
  constructor(readonly slices: Slices<T>) {}
}

/** A result that is on its way, and need not hold up the requests behind it. */
export class Later {
  constructor(readonly promise: Promise<unknown>) {}
}

/** Answers with what a promise comes to. The connection's later messages wait for that. */
export function awaited<T>(promise: Promise<T>): Sliced<T> {
  let outcome: PromiseSettledResult<T> | undefined;
  const settled = Promise.allSettled([promise]).then((all) => void ([outcome] = all));
  return new Sliced((function* (): Slices<T> {
    while (!outcome) yield settled;
    if (outcome.status === "rejected") throw outcome.reason;
    return outcome.value;
  })());
}

/** A row of the method table. */
export interface Method {
  description: string;
  kind: "command" | "query";
  role: Role;
  params: Schema;
  result: Schema;
  /** Takes params as they came, less `world` and `actor`. */
  run(call: Call, params: object, name: string): unknown;
}

interface Declaration<F extends Fields, R> extends Pick<Method, "description" | "kind" | "role"> {
  params?: F;
  result: Schema<R>;
  run(call: Call, params: Shape<F>): NoInfer<Answer<R> | Sliced<R>> | Later;
}

type Answer<R> = [R] extends [null] ? void : R;

/** The result of a method that has nothing to say. */
export const NO_RESULT = t.null();

export const LANGUAGE = t.optional(t.string({
  maxLength: 40,
  description: "A tag such as de or pt-BR. Text with no translation stays as it is written.",
}));

/** An object whose shape is described elsewhere. */
export function opaque(description: string): Schema<object> {
  return t.record(t.json(), { description });
}

export function defineMethod<F extends Fields, R>(declared: Declaration<F, R>): Method {
  const schema = t.object(declared.params ?? {});
  const needsNothing = Object.values(declared.params ?? {}).every((field) => field["x-optional"]);
  return {
    ...declared,
    params: schema,
    run(call, params, name): unknown {
      // The most frequent calls take nothing, and need no parser to tell.
      if (needsNothing && Object.keys(params).length === 0) {
        return declared.run(call, params as Shape<F>);
      }
      const mistakes: Mistake[] = [];
      const checked = shapeOf(schema, params, undefined, mistakes);
      if (checked === undefined) throw new InvalidInput(name, mistakes);
      return declared.run(call, checked as Shape<F>);
    },
  };
}

/** A plugin's or mod's command or query. The world checks its params. */
export function adopt({ description, kind, role, params, result }: PluginMethod): Method {
  return {
    description,
    kind,
    role,
    params,
    result: result ?? t.json(),
    run: ({ world, actor }, given, name) => world.call(name, given as never, actor),
  };
}
