import type { TrapKind } from "./errors.ts";
import { ADDRESSES, EXPORTS, IMPORTS } from "./layout.ts";
import { TRAP_CODES } from "./meter_function.ts";
import type { AddedExports } from "./meter_module.ts";
import type { QuickJs } from "./quickjs.ts";

export const HEAP_BYTES = 32 << 20;
const PAGES = Math.ceil((ADDRESSES.stackTop + HEAP_BYTES) / 65_536);

/** The functions of quickjs-emscripten's C interface. They take and give values by address. */
type Interface = Record<keyof typeof EXPORTS, (...args: number[]) => number>;

/** One copy of QuickJS. Its memory never grows, so these views stay valid. */
export interface Instance {
  readonly c: Interface;
  readonly added: AddedExports;
  readonly bytes: Uint8Array;
  readonly halves: Uint16Array;
  readonly words: Int32Array;
  /** Ranges of the heap, in order, that nothing will ever use. */
  readonly holes: [start: number, end: number][];
}

/** The only ways out of an instance. */
export interface Exits {
  /** The guest called the host function. Gives the address of the result. */
  call(argumentCount: number, argumentsAddress: number): number;
  trap(kind: TrapKind, message?: string): never;
}

export function instantiate({ module }: QuickJs, exits: Exits): Instance {
  // The system backs a page only once it is touched, and a full-size memory has no history of
  // growth that could make one machine differ from another.
  const memory = new WebAssembly.Memory({ initial: PAGES, maximum: PAGES });
  const imports: WebAssembly.ModuleImports = {};
  const abort = (): never => exits.trap("memory", "crashed its JavaScript engine");
  for (const { name } of WebAssembly.Module.imports(module)) imports[name] = abort;
  Object.assign(imports, {
    [IMPORTS.memory]: memory,
    [IMPORTS.environGet]: () => 0,
    [IMPORTS.environSizesGet]: () => 0,
    // Asked once, to seed a random number generator that the guest cannot reach.
    [IMPORTS.dateNow]: () => 0,
    [IMPORTS.resizeHeap]: () => exits.trap("memory"),
    [IMPORTS.exit]: (code: number) => exits.trap(TRAP_CODES[code]),
    [IMPORTS.callHost]: (_context: number, _this: number, count: number, address: number) =>
      exits.call(count, address),
  });

  const { exports } = new WebAssembly.Instance(module, { [IMPORTS.module]: imports });
  const named = Object.entries(EXPORTS).map(([name, minified]) => [name, exports[minified]]);
  return {
    c: Object.fromEntries(named),
    added: { ...exports } as unknown as AddedExports,
    bytes: new Uint8Array(memory.buffer),
    halves: new Uint16Array(memory.buffer),
    words: new Int32Array(memory.buffer),
    holes: [],
  };
}
