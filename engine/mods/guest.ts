/**
 * The engine's part inside the sandbox: it gives a mod the same `ctx` that built-in plugins get,
 * over a port that sends each request to `bridge.ts` as JSON. A mod can tamper with all of this,
 * and gains nothing: the rules are kept on the other side.
 */
import { Draft } from "../plugin/draft.ts";
import { PortContext } from "../plugin/port_context.ts";
import type { Change, Port } from "../plugin/port.ts";
import { Refusal } from "../plugin/refusal.ts";
import {
  canonical,
  isObject,
  type Json,
  type JsonObject,
  MAX_DEPTH,
  NotJson,
  pathText,
} from "../world/json.ts";
import { describe, finished, type ModHandler } from "./describe.ts";

/**
 * What starts a handler. It is terse because every part costs the interpreter a microsecond or so.
 * Most handlers want the state, so a small one comes along, and a large one's handle does.
 */
export type Entry = [
  /** The handler's index times 8, plus 1 if read-only, 2 if `outerPending`, 4 if it answers. */
  code: number,
  state: JsonObject | number,
  ...args: Json[],
];

/** What a handler that did not fail leaves: its change to the state, and its result. */
export type Exit = [change: Change | null, result?: unknown];

export interface Failure {
  message: string;
  stack?: string;
  refusal?: boolean;
  /** Names the engine's own error, so that it keeps its identity if the mod lets it through. */
  token?: number;
}

/** A value, which is left out if it is `undefined`, or a failure. */
export type Answer = [stale: boolean, value?: unknown] | Failure;

type Host = (request: string, packed?: unknown) => string | Answer;

const { parse, stringify } = JSON;
const { getPrototypeOf, hasOwn, prototype: PLAIN } = Object;
const { isArray } = Array;
const handlers: ModHandler[] = [];
let host: Host;
let first: Entry[1] | undefined;
let tick: number | undefined;
let actor: string | undefined;
let stale = false;
/** Whether this run is inside another of the same mod. */
let nested = false;
/** Whether `ctx.whole` has been used, so that the state is worth sending back packed. */
let bulk = false;
/** The content that `resident.ts` has put here: by kind, or `some KIND`, and then by id. */
let resident: Record<string, JsonObject | undefined> = Object.create(null);

function freeze<T>(value: T): T {
  if (typeof value !== "object" || value === null) return value;
  for (const key in value) if (typeof value[key] === "object") freeze(value[key]);
  return Object.freeze(value);
}

// The engine's end is typed; what crosses is whatever that end returned.
// deno-lint-ignore no-explicit-any
function ask(...request: unknown[]): any {
  return heed(host(stringify(request)));
}

function heed(reply: string | Answer): unknown {
  const answer = typeof reply === "string" ? parse(reply) as Answer : reply;
  if (isArray(answer)) {
    stale = answer[0];
    return answer[1];
  }
  const error = answer.refusal ? new Refusal(answer.message) : new Error(answer.message);
  throw Object.assign(error, { token: answer.token });
}

/** A quick look for what JSON text would lose: it turns NaN into null, and drops a function. */
function sound(value: unknown, depth: number): boolean {
  if (typeof value === "number") return value - value === 0;
  if (typeof value !== "object") return typeof value === "string" || typeof value === "boolean";
  if (value === null) return true;
  if (depth > MAX_DEPTH) return false;
  if (isArray(value)) {
    for (let i = 0; i < value.length; i++) if (!sound(value[i], depth + 1)) return false;
    return true;
  }
  for (const key in value) {
    const item = (value as JsonObject)[key];
    // Most members are numbers, which are not worth a call.
    if (typeof item === "number" ? item - item !== 0 : !sound(item, depth + 1)) return false;
  }
  return getPrototypeOf(value) === PLAIN;
}

/** Throws for what is not JSON. All code here is interpreted, so the full check is a last resort. */
function checked<T>(value: T): T {
  return sound(value, 0) ? value : canonical(value) as T;
}

function checkedChange(change: Change): Change {
  if (change.length === 1) change[0] = checked(change[0]);
  else if (change.length === 3) {
    const members = change[2];
    for (let i = 0; i < members.length; i++) {
      try {
        checkedChange(members[i][1]);
      } catch (error) {
        if (error instanceof NotJson) error.path.unshift(members[i][0]);
        throw error;
      }
    }
  }
  return change;
}

// One port serves every run. Even a nested run may overwrite it, since memory is then put back.
const PORT: Port & { readOnly: boolean } = {
  remote: true,
  readOnly: false,
  get tick(): number {
    return tick ??= ask("tick");
  },
  get actor(): string {
    return actor ??= ask("actor");
  },
  get stale(): boolean {
    // The state that came with the entry is of no use once a call has changed it.
    if (stale) first = undefined;
    return stale;
  },
  state() {
    const piece = first === undefined
      ? ask("state")
      : typeof first === "number"
      ? [first, null]
      : [first];
    return this.readOnly ? freeze(piece) : piece;
  },
  draft() {
    if (nested || this.readOnly || typeof first !== "object") return new Draft(this, this.state());
    SPARE.value = first;
    return SPARE;
  },
  member(handle, key, whole) {
    if (whole) bulk = true;
    const piece = whole ? ask("member", handle, key, true) : ask("member", handle, key);
    return this.readOnly ? freeze(piece) : piece;
  },
  keys: (handle) => ask("keys", handle),
  whole: (handle) => ask("whole", handle),
  commit(change) {
    const reply = bulk ? host("", ["commit", change]) : "";
    if (reply === "") ask("commit", checkedChange(change));
    else heed(reply);
  },
  settings: () => freeze(ask("settings")),
  get: (id, component) => freeze(ask("get", id, component)),
  set: (id, component, value) => ask("set", id, component, checked(value)),
  spawn: (components) => ask("spawn", checked(components)),
  remove: (id, component) => ask("remove", id, component),
  find: (component, where) => ask("find", component, checked(where ?? null)),
  chunks: (component, toWrite) => ask("chunks", component, toWrite),
  readChunk: (key, components) => ask("readChunk", key, components, false),
  writeChunk: (key, name, ids, data) => ask("writeChunk", key, name, ids, Array.from(data)),
  getCell: (grid, x, y, plugin) => ask("getCell", grid, x, y, plugin),
  getBlock: (grid, x, y, plugin) => freeze(ask("getBlock", grid, x, y, plugin)),
  setCell: (grid, x, y, value) => ask("setCell", grid, x, y, value),
  cells: (grid) => freeze(ask("cells", grid)),
  clearGrid: (grid) => ask("clearGrid", grid),
  call: (method, params, actor) => freeze(ask("call", method, checked(params), actor)),
  whyNot: (method, params) => ask("whyNot", method, checked(params)),
  content(kind, id) {
    const all = resident[kind];
    if (all && id === undefined) return all;
    const some = all ?? resident[`some ${kind}`];
    return some && hasOwn(some, id!) ? some[id!] : freeze(ask("content", kind, id));
  },
  emit: (type, data) => ask("emit", type, checked(data)),
  after: (ticks, timer, data) => ask("after", ticks, timer, checked(data)),
  random: () => ask("random"),
  math: (name, x, y) => Number(ask("math", name, String(x), String(y))),
  log: (text) => ask("log", text),
  spend: (steps) => ask("spend", steps),
};

/** For the usual run, whose state is small. Making an object costs the interpreter more than using it. */
const SPARE = new Draft(PORT, null);

function failure(thrown: unknown): Failure {
  if (!(thrown instanceof Error)) return { message: `threw ${stringify(thrown)}` };
  const { message, stack, token } = thrown as Error & Failure;
  const prefix = thrown instanceof NotJson && thrown.path.length > 0
    ? `${pathText(thrown.path)}: `
    : "";
  return { message: prefix + message, stack, token, refusal: thrown instanceof Refusal };
}

function described(definition: unknown): string | Failure {
  try {
    return describe(definition, []);
  } catch (error) {
    return failure(error);
  }
}

/** Loads a compiled mod, and returns the machine's entry function. */
export function start(
  tickwright: object,
  load: (externals: object) => { default?: unknown },
): (input: string, host: Host) => string {
  const definition = load({ tickwright }).default;
  // Every run copies back all the memory that loading used, so the state is described later.
  if (isObject(definition)) describe({ ...definition, state: undefined }, handlers);
  // Made now, so that it is part of the memory that every run starts with.
  let context = new PortContext(PORT);
  return (input, given) => {
    if (input === "") return stringify(described(definition));
    if (input[0] === "{") {
      resident = Object.assign(Object.create(null), freeze(parse(input)));
      return "";
    }
    // Indexed, because taking a list apart with a pattern runs an iterator.
    const entry = parse(input) as Entry;
    const code = entry[0];
    nested = host !== undefined;
    host = given;
    first = entry[1];
    try {
      if (nested) {
        if (code & 2) {
          context.flush();
          first = undefined;
        }
        context = new PortContext(PORT);
        actor = undefined;
      }
      PORT.readOnly = (code & 1) === 1;
      const handler = handlers[code >> 3];
      const result = entry.length === 2
        ? handler(context)
        : handler(context, freeze(entry[2]), freeze(entry[3]));
      if (result !== undefined) finished(result);
      const change = bulk ? void context.flush() : context.change();
      // A hook's result is often just the value of its last line, and is of no use.
      if (code & 4 && result !== undefined) {
        return stringify([change ? checkedChange(change) : null, checked(result)] satisfies Exit);
      }
      if (change === undefined) return "";
      // The usual exit, a small state whole, goes bare.
      if (change.length === 1) return "=" + stringify(checked(change[0]));
      return stringify([checkedChange(change)] satisfies Exit);
    } catch (error) {
      return stringify(failure(error));
    }
  };
}
