/**
 * Everything that is true only of one build: `@jitl/quickjs-wasmfile-release-sync` 0.32.0, which
 * is QuickJS 2025-09-13. Its names are minified, so another version needs these read again: names
 * from the package's `emscripten-module.mjs`, the rest from `wasm-decompile` beside `quickjs.c`.
 */

export const WASM_LENGTH = 503_134;

export const IMPORTS = {
  module: "a",
  memory: "a",
  environGet: "e",
  environSizesGet: "f",
  resizeHeap: "k",
  dateNow: "p",
  exit: "r",
  callHost: "s",
} as const;

export const EXPORTS = {
  callConstructors: "u",
  malloc: "v",
  free: "M",
  QTS_RuntimeSetMaxStackSize: "D",
  QTS_GetUndefined: "E",
  QTS_NewRuntime: "K",
  QTS_NewContext: "N",
  QTS_FreeValuePointer: "P",
  QTS_NewArrayBuffer: "X",
  QTS_GetArrayBuffer: "aa",
  QTS_GetArrayBufferLength: "ba",
  QTS_GetPropNumber: "ia",
  QTS_Call: "ma",
  QTS_ResolveException: "na",
  QTS_Eval: "pa",
  QTS_NewFunction: "Da",
  QTS_bjson_encode: "Ja",
  QTS_bjson_decode: "Ka",
} as const;

/** Indices in the module's function space, where imports come first. */
export const FUNCTIONS = {
  firstDefined: 19,
  exit: 16,
  JS_CallInternal: 221,
  js_alloc_string_rt: 760,
  find_line_num: 768,
} as const;

/** Within `JS_CallInternal`: which loop dispatches bytecodes, and the locals `pc` and `sf`. */
export const INTERPRETER = { dispatchLoop: 5, pc: 21, frame: 25 } as const;

/** Memory holds constants, then variables, then the C stack (growing down), then the heap. */
export const ADDRESSES = {
  variablesStart: 86_864,
  variablesEnd: 90_208,
  stackTop: 5_333_088,
  /** The variable in which `sbrk` keeps the end of the heap. */
  heapEnd: 86_864,
} as const;

/** The addresses of messages that QuickJS is about to throw when it loads them. */
export const MESSAGES = {
  outOfMemory: 3697,
  stringTooLong: 13_201,
  stackOverflow: 4474,
  invalidImport: 23_972,
} as const;

/** A value is 8 bytes: a payload or pointer, then one of these. */
export const TAGS = { string: -7, rope: -6, object: -1, exception: 6 } as const;

/** The first byte that `JS_WriteObject` writes, and its tags for what JSON can hold. */
export const PACKED = {
  version: 5,
  null: 1,
  false: 3,
  true: 4,
  integer: 5,
  float: 6,
  string: 7,
  object: 8,
  list: 9,
} as const;

/** The classes of object that have bytecode: plain, generator, async and async generator. */
export const BYTECODE_CLASSES: readonly number[] = [13, 16, 54, 58];

// Byte offsets of fields in QuickJS's structs.
export const RUNTIME = { allocated: 20, atoms: 56, gcThreshold: 108, frame: 148, strip: 228 };
export const FRAME = { caller: 0, function: 8, pc: 28 };
export const OBJECT = { class: 6, bytecode: 32 };
export const BYTECODE = { code: 20, codeLength: 24, name: 28, script: 68 };
/** The allocator's chunks lie end to end from `stackTop`. A header has the size, and `flags`. */
export const CHUNK = { header: 4, flags: 7, inUse: 2 };
/** The top bit of `length` is set when characters take two bytes. */
export const STRING = { length: 4, characters: 16 };
export const ROPE = { length: 4, left: 16, right: 24 };
