/**
 * The engine's part inside the sandbox: it gives a mod the same `ctx` that built-in plugins get,
 * over a port that sends each request to `bridge.ts` as JSON. A mod can tamper with all of this,
 * and gains nothing: the rules are kept on the other side.
 */
import { PortContext } from "../plugin/context.ts";
import * as tickwright from "../plugin/mod.ts";
import type { Change, Port } from "../plugin/port.ts";
import { Refusal } from "../plugin/refusal.ts";
import { canonical, type Json, NotJson, pathText } from "../world/json.ts";
import { describe, finished, type ModHandler } from "./describe.ts";

export type Entry = [
  handler: number,
  args: Json[],
  tick: number,
  actor: string,
  readOnly: boolean,
  outerPending: boolean,
];

export interface Failure {
  message: string;
  stack?: string;
  refusal?: boolean;
  /** Names the engine's own error, so that it keeps its identity if the mod lets it through. */
  token?: number;
}

/** A value, which is left out if it is `undefined`, or a failure. */
export type Answer = [stale: boolean, value?: unknown] | Failure;

type Host = (request: string) => string;

const { parse, stringify } = JSON;
const handlers: ModHandler[] = [];
let host: Host;
let running: PortContext | undefined;
let stale = false;

function freeze<T>(value: T): T {
  if (typeof value !== "object" || value === null) return value;
  for (const key in value) if (typeof value[key] === "object") freeze(value[key]);
  return Object.freeze(value);
}

// The engine's end is typed; what crosses is whatever that end returned.
// deno-lint-ignore no-explicit-any
function ask(...request: unknown[]): any {
  const answer = parse(host(stringify(request))) as Answer;
  if (Array.isArray(answer)) {
    stale = answer[0];
    return answer[1];
  }
  const error = answer.refusal ? new Refusal(answer.message) : new Error(answer.message);
  throw Object.assign(error, { token: answer.token });
}

/** JSON text would turn NaN into null and drop a function, so they are caught on this side. */
function checked(change: Change): Change {
  if (change.length === 1) return [canonical(change[0])];
  if (change.length === 3) {
    for (const member of change[2]) {
      try {
        member[1] = checked(member[1]);
      } catch (error) {
        if (error instanceof NotJson) error.path.unshift(member[0]);
        throw error;
      }
    }
  }
  return change;
}

const PORT: Omit<Port, "tick" | "actor" | "readOnly"> & ThisType<Port> = {
  get stale(): boolean {
    return stale;
  },
  state() {
    return this.readOnly ? freeze(ask("state")) : ask("state");
  },
  member(handle, key) {
    return this.readOnly ? freeze(ask("member", handle, key)) : ask("member", handle, key);
  },
  keys: (handle) => ask("keys", handle),
  whole: (handle) => ask("whole", handle),
  commit: (change) => ask("commit", checked(change)),
  settings: () => freeze(ask("settings")),
  get: (id, component) => freeze(ask("get", id, component)),
  set: (id, component, value) => ask("set", id, component, canonical(value)),
  spawn: (components) => ask("spawn", canonical(components)),
  remove: (id, component) => ask("remove", id, component),
  find: (component, where) => ask("find", component, canonical(where ?? null)),
  chunks: (component) => ask("chunks", component),
  readChunk: (key, components) => ask("readChunk", key, components),
  writeChunk: (key, name, ids, data) => ask("writeChunk", key, name, ids, Array.from(data)),
  getCell: (grid, x, y) => ask("getCell", grid, x, y),
  setCell: (grid, x, y, value) => ask("setCell", grid, x, y, value),
  cells: (grid) => ask("cells", grid),
  clearGrid: (grid) => ask("clearGrid", grid),
  call: (method, params, actor) => freeze(ask("call", method, canonical(params), actor)),
  whyNot: (method, params, actor) => ask("whyNot", method, canonical(params), actor),
  content: (kind, id) => freeze(ask("content", kind, id)),
  emit: (type, data) => ask("emit", type, canonical(data)),
  after: (ticks, timer, data) => ask("after", ticks, timer, canonical(data)),
  random: () => ask("random"),
  math: (name, x, y) => Number(ask("math", name, String(x), String(y))),
  log: (text) => ask("log", text),
  spend: (steps) => ask("spend", steps),
};

function failure(thrown: unknown): Failure {
  if (!(thrown instanceof Error)) return { message: `threw ${String(thrown)}` };
  const { message, stack, token } = thrown as Error & Failure;
  const prefix = thrown instanceof NotJson && thrown.path.length > 0
    ? `${pathText(thrown.path)}: `
    : "";
  return { message: prefix + message, stack, token, refusal: thrown instanceof Refusal };
}

/** Loads a compiled mod, and returns the machine's entry function. */
export function start(
  load: (externals: object) => { default?: unknown },
): (input: string, host: Host) => string {
  const definition = load({ tickwright }).default;
  let description: string | Failure;
  try {
    description = describe(definition, handlers);
  } catch (error) {
    description = failure(error);
  }
  return (input, given) => {
    if (input === "") return stringify(description);
    host = given;
    const [index, args, tick, actor, readOnly, outerPending] = parse(input) as Entry;
    try {
      if (outerPending) running!.flush();
      const port = { __proto__: PORT, tick, actor, readOnly } as unknown as Port;
      const context = running = new PortContext(port);
      const result = finished(handlers[index < 0 ? ~index : index](context, ...freeze(args)));
      // A negative index asks for the result; a hook's is often just the value of its last line.
      const answer = index < 0 && result !== undefined ? [false, canonical(result)] : [false];
      context.flush();
      return stringify(answer);
    } catch (error) {
      return stringify(failure(error));
    }
  };
}
