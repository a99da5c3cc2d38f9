import { leb, Op, Prefixed, Reader, Type, Writer } from "./binary.ts";
import type { TrapKind } from "./errors.ts";
import { ADDRESSES, FRAME, FUNCTIONS, INTERPRETER, MESSAGES } from "./layout.ts";

/**
 * The module's globals. All but the first are added by the pass; they are not in memory so that
 * not even a bug in QuickJS lets a guest write to them.
 */
export const Global = {
  stackPointer: 0,
  /** What is left, as an i64. */
  fuel: 1,
  /** Estimated bytes of the host's stack that the guest may still take. */
  depth: 2,
  /** The lowest that the stack pointer has been, which tells how much a reset must wipe. */
  lowWater: 3,
  scratch: 4,
} as const;

/** Metered code stops by calling the `exit` import with an index into this list. */
export const TRAP_CODES: readonly TrapKind[] = ["fuel", "stack", "memory"];

/** Bulk copies cost one unit of fuel for each `1 << BULK_SHIFT` bytes. */
const BULK_SHIFT = 4;
/** Leaves a wide margin above the variables that an overflowing C stack would run into. */
const C_STACK_FLOOR = ADDRESSES.stackTop - (2 << 20);

const get = (global: number): number[] => [Op.globalGet, global];
const set = (global: number): number[] => [Op.globalSet, global];
const i32 = (value: number): number[] => [Op.i32Const, ...leb(value)];
const when = (...code: number[]): number[] => [Op.if, Type.none, ...code, Op.end];

function trap(kind: TrapKind): number[] {
  return [...i32(TRAP_CODES.indexOf(kind)), Op.call, FUNCTIONS.exit, Op.unreachable];
}

function burn(amount: number[]): number[] {
  return [
    ...[...get(Global.fuel), ...amount, Op.i64Sub, ...set(Global.fuel)],
    ...[...get(Global.fuel), Op.i64Const, 0, Op.i64LeS, ...when(...trap("fuel"))],
  ];
}

const BURN_ONE = Uint8Array.from(burn([Op.i64Const, 1]));
const BURN_CALL = Uint8Array.from(burn([Op.i64Const, 2]));

/** Expects a length in bytes on the operand stack, and leaves it there. */
const BURN_BULK = Uint8Array.from([
  ...set(Global.scratch),
  ...burn([...get(Global.scratch), ...i32(BULK_SHIFT), Op.i32ShrU, Op.i64ExtendU]),
  ...get(Global.scratch),
]);

const CHECK_C_STACK = Uint8Array.from([
  ...[...get(Global.stackPointer), ...get(Global.lowWater), Op.i32LtS],
  ...when(
    ...[...get(Global.stackPointer), ...i32(C_STACK_FLOOR), Op.i32LtS, ...when(...trap("stack"))],
    ...[...get(Global.stackPointer), ...set(Global.lowWater)],
  ),
]);

const CHECK_DEPTH = Uint8Array.from([
  ...[...get(Global.depth), ...i32(0), Op.i32LtS, ...when(...trap("stack"))],
]);

/** QuickJS notes where a frame has got to only before calls, but a trap can fall anywhere. */
const NOTE_PC = Uint8Array.from([
  ...[Op.localGet, INTERPRETER.frame, Op.localGet, INTERPRETER.pc, ...i32(1), Op.i32Add],
  ...[Op.i32Store, 2, FRAME.pc],
]);

/** QuickJS would throw these as errors that the guest could catch. */
function trapForMessage(address: number): TrapKind | undefined {
  if (address === MESSAGES.outOfMemory || address === MESSAGES.stringTooLong) return "memory";
  if (address === MESSAGES.stackOverflow) return "stack";
}

export interface Signature {
  parameters: number;
  /** A value type, or `Type.none`. */
  result: number;
}

/** Fitted to V8's frames in both of its compilers: a fixed part, and a slot for every local. */
function frameBytes(locals: number): number {
  return 136 + 9 * locals;
}

const body = new Writer(1 << 16);

/** Writes function number `index` to `out` with the counters added. */
export function meterFunction(
  code: Uint8Array,
  index: number,
  signature: Signature,
  out: Writer,
): void {
  const reader = new Reader(code);
  let locals = signature.parameters;
  for (let groups = reader.number(); groups > 0; groups--) {
    locals += reader.number();
    reader.byte();
  }
  const declarations = code.subarray(0, reader.at);
  const calls = meterInstructions(reader, index === FUNCTIONS.JS_CallInternal);

  // The body becomes a block, so that every way out passes the code that gives the depth back.
  // A function that calls nothing cannot recurse, and skips the depth counter.
  const frame = i32(frameBytes(locals));
  const move = (op: number): number[] => [Op.globalGet, Global.depth, ...frame, op, Op.globalSet];
  out.sized(
    declarations,
    BURN_CALL,
    calls ? [...move(Op.i32Sub), Global.depth] : [],
    calls ? CHECK_DEPTH : [],
    [Op.block, signature.result],
    body.take(),
    calls ? [...move(Op.i32Add), Global.depth, Op.end] : [Op.end],
  );
}

/** Copies the instructions to `body`, adding to them, and tells whether any is a call. */
function meterInstructions(reader: Reader, isInterpreter: boolean): boolean {
  const code = reader.bytes;
  let copied = reader.at;
  let nesting = 0;
  let loops = 0;
  let calls = false;
  const insert = (at: number, added: ArrayLike<number>): void => {
    body.write(code.subarray(copied, at));
    body.write(added);
    copied = at;
  };

  while (reader.at < code.length) {
    const start = reader.at;
    const op = reader.byte();
    const operand = reader.operands(op);
    switch (op) {
      case Op.loop:
        if (isInterpreter && loops++ === INTERPRETER.dispatchLoop) insert(reader.at, NOTE_PC);
        insert(reader.at, BURN_ONE);
        nesting++;
        break;
      case Op.block:
      case Op.if:
        nesting++;
        break;
      case Op.end:
        nesting--;
        break;
      case Op.return:
        insert(start, [Op.br, ...leb(nesting)]);
        copied = reader.at;
        break;
      case Op.call:
      case Op.callIndirect:
        calls = true;
        break;
      case Op.globalSet:
        insert(reader.at, CHECK_C_STACK);
        break;
      case Op.prefix:
        if (operand >= Prefixed.memoryCopy) insert(start, BURN_BULK);
        break;
      case Op.i32Const: {
        const kind = trapForMessage(operand);
        if (kind) insert(start, trap(kind));
        break;
      }
    }
  }
  insert(code.length, []);
  return calls;
}
