import { leb, Op, Prefixed, Reader, Section, Type, Writer } from "./binary.ts";
import { FUNCTIONS, MESSAGES } from "./layout.ts";
import { Global, meterFunction, type Signature } from "./meter_function.ts";

/** What the pass adds to the module's exports. */
export interface AddedExports {
  getFuel(): number;
  setFuel(fuel: number): void;
  getDepth(): number;
  setDepth(bytes: number): void;
  getStackPointer(): number;
  setStackPointer(address: number): void;
  getLowWater(): number;
  setLowWater(address: number): void;
  js_alloc_string_rt(runtime: number, length: number, wide: number): number;
  find_line_num(bytecode: number, offset: number, columnOut: number): number;
}

interface Accessor {
  name: keyof AddedExports;
  type: number[];
  code: number[];
}

/** Calling a function is several times faster than going through a `WebAssembly.Global`. */
function accessors(name: "Fuel" | "Depth" | "StackPointer" | "LowWater", at: number): Accessor[] {
  // Fuel crosses as an f64, since an i64 would cost a BigInt each time.
  const wide = at === Global.fuel;
  const type = wide ? Type.f64 : Type.i32;
  const widen = wide ? [Op.prefix, Prefixed.i64FromF64] : [];
  const narrow = wide ? [Op.f64FromI64] : [];
  return [
    { name: `get${name}`, type: [0, 1, type], code: [Op.globalGet, at, ...narrow] },
    { name: `set${name}`, type: [1, type, 0], code: [Op.localGet, 0, ...widen, Op.globalSet, at] },
  ];
}

const ACCESSORS = [
  ...accessors("Fuel", Global.fuel),
  ...accessors("Depth", Global.depth),
  ...accessors("StackPointer", Global.stackPointer),
  ...accessors("LowWater", Global.lowWater),
];

const MUTABLE = 1;
const I32_GLOBAL = [Type.i32, MUTABLE, Op.i32Const, 0, Op.end];
/** In the order of `Global`. The module's start function needs some fuel. */
const ADDED_GLOBALS = [
  [Type.i64, MUTABLE, Op.i64Const, ...leb(1 << 20), Op.end],
  I32_GLOBAL,
  I32_GLOBAL,
  I32_GLOBAL,
];

/** Gives QuickJS's binary with counters for fuel and depth, and the exports to work them. */
export function meterModule(wasm: Uint8Array): Uint8Array<ArrayBuffer> {
  const reader = new Reader(wasm, 8);
  const out = new Writer(wasm.length * 2);
  out.write(wasm.subarray(0, reader.at));
  let types: Signature[] = [];
  let functions: Signature[] = [];

  while (reader.at < wasm.length) {
    const id = reader.byte();
    const section = reader.sized();
    out.write([id]);
    if (id === Section.type) {
      types = entries(section, readSignature);
      extend(out, section, ACCESSORS.map(({ type }) => [Type.function, ...type]));
    } else if (id === Section.function) {
      functions = entries(section, (entry) => types[entry.number()]);
      extend(out, section, ACCESSORS.map((_, i) => leb(types.length + i)));
    } else if (id === Section.global) {
      extend(out, section, ADDED_GLOBALS);
    } else if (id === Section.export) {
      const first = FUNCTIONS.firstDefined + functions.length;
      extend(out, section, [
        ...ACCESSORS.map(({ name }, i) => exported(name, first + i)),
        exported("js_alloc_string_rt", FUNCTIONS.js_alloc_string_rt),
        exported("find_line_num", FUNCTIONS.find_line_num),
      ]);
    } else if (id === Section.code) {
      out.sized(meterCode(withoutDynamicImport(section), functions));
    } else {
      out.sized(section);
    }
  }
  return out.take();
}

function meterCode(section: Uint8Array, functions: Signature[]): Uint8Array {
  const out = new Writer(section.length * 2);
  out.write(leb(functions.length + ACCESSORS.length));
  entries(section, (entry) => entry.sized()).forEach((code, i) => {
    meterFunction(code, FUNCTIONS.firstDefined + i, functions[i], out);
  });
  for (const { code } of ACCESSORS) out.sized([0, ...code, Op.end]);
  return out.take();
}

/**
 * The parser rejects `import()` where `level <= 1`, as in `new import()`. Comparing with the
 * largest unsigned number instead makes it a syntax error everywhere, even inside `eval`.
 */
function withoutDynamicImport(section: Uint8Array): Uint8Array {
  const check = [
    ...[Op.i32LeU, Op.if, Type.none],
    ...[Op.localGet, 0, Op.i32Const, ...leb(MESSAGES.invalidImport)],
  ];
  for (let at = -1; (at = section.indexOf(check[0], at + 1)) >= 0;) {
    if (!check.every((byte, i) => section[at + i] === byte)) continue;
    const patched = section.slice();
    patched[at - 1] = 0x7f;
    return patched;
  }
  throw new Error("Cannot find where QuickJS parses import()");
}

function entries<T>(section: Uint8Array, read: (reader: Reader) => T): T[] {
  const reader = new Reader(section);
  return Array.from({ length: reader.number() }, () => read(reader));
}

function readSignature(reader: Reader): Signature {
  reader.byte();
  return { parameters: reader.sized().length, result: reader.sized()[0] ?? Type.none };
}

/** Adds entries at the end of a section, where they shift no existing index. */
function extend(out: Writer, section: Uint8Array, added: number[][]): void {
  const reader = new Reader(section);
  out.sized(leb(reader.number() + added.length), section.subarray(reader.at), ...added);
}

function exported(name: keyof AddedExports, index: number): number[] {
  return [name.length, ...new TextEncoder().encode(name), 0, ...leb(index)];
}
