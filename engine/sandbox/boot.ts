import { Image } from "./image.ts";
import type { Instance } from "./instance.ts";
import { ADDRESSES, RUNTIME } from "./layout.ts";
import { INTRINSICS, PRELUDE } from "./prelude.ts";
import type { QuickJs } from "./quickjs.ts";
import { writeC } from "./strings.ts";

export interface Script {
  name: string;
  code: string;
}

/** The addresses of what a booted instance holds. */
export interface Realm {
  readonly runtime: number;
  readonly context: number;
  readonly undefined: number;
  /** The prelude's functions that describe a thrown value. */
  readonly messageOf: number;
  readonly stackOf: number;
  /** The value that is the entry function's first argument. */
  readonly argument: number;
  /** The addresses of that value and of the host function. */
  readonly arguments: number;
}

const STRICT_GLOBAL_SCRIPT = 1 << 3;
const STRIP_SOURCE = 1;
const UNLIMITED = 1 << 30;

const booted = new WeakMap<QuickJs, { realm: Realm; image: Image }>();

/** Readies a new instance for scripts. Every boot ends alike, so all but the first are copies. */
export function boot(quickjs: QuickJs, instance: Instance): Realm {
  instance.added.setLowWater(ADDRESSES.stackTop);
  let first = booted.get(quickjs);
  if (!first) {
    booted.set(quickjs, first = { realm: makeRealm(instance), image: new Image(instance) });
  }
  first.image.restore(instance);
  return first.realm;
}

function makeRealm(instance: Instance): Realm {
  const { added, c, words } = instance;
  added.setFuel(UNLIMITED);
  added.setDepth(UNLIMITED);
  c.callConstructors();
  const runtime = c.QTS_NewRuntime();
  // QuickJS's own limit would throw an error that the guest could catch.
  c.QTS_RuntimeSetMaxStackSize(runtime, 0);
  // Otherwise every function keeps a copy of its source, and every run pays to restore it.
  words[runtime + RUNTIME.strip >> 2] = STRIP_SOURCE;
  const context = c.QTS_NewContext(runtime, INTRINSICS);
  const describers = evaluate(instance, context, { name: "<sandbox>", code: PRELUDE });
  const realm = {
    runtime,
    context,
    undefined: c.QTS_GetUndefined(),
    messageOf: c.QTS_GetPropNumber(context, describers, 0),
    stackOf: c.QTS_GetPropNumber(context, describers, 1),
    argument: c.malloc(8),
    arguments: c.malloc(8),
  };
  words[realm.arguments >> 2] = realm.argument;
  words[realm.arguments + 4 >> 2] = c.QTS_NewFunction(context, 0, 1, 0, 1);
  return realm;
}

/** Gives the address of the script's completion value, which may be the mark of an exception. */
export function evaluate(instance: Instance, context: number, script: Script): number {
  const { c } = instance;
  const name = writeC(instance, script.name).address;
  const { address, length } = writeC(instance, script.code);
  const result = c.QTS_Eval(context, address, length, name, 0, STRICT_GLOBAL_SCRIPT);
  c.free(address);
  c.free(name);
  return result;
}
