import type { Instance } from "./instance.ts";
import { ADDRESSES, BYTECODE, BYTECODE_CLASSES, FRAME, OBJECT, RUNTIME } from "./layout.ts";
import { readString } from "./strings.ts";

const MAX_FRAMES = 40;
const MAX_NAME = 256;
const UNLIMITED = 1 << 30;
/** The C stack may be full, so the line look-up borrows the far end of the space kept for it. */
const SCRATCH = ADDRESSES.variablesEnd + 4096;

/**
 * The guest's stack as QuickJS would print it. A trap can fall in the middle of `malloc`, so this
 * only reads the frames, and allocates nothing in the guest. The guest cannot go on afterwards.
 */
export function backtrace(instance: Instance, runtime: number): string {
  const { added } = instance;
  const lowWater = added.getLowWater();
  added.setStackPointer(SCRATCH);
  added.setLowWater(0);
  added.setDepth(UNLIMITED);
  added.setFuel(UNLIMITED);
  try {
    return describeFrames(instance, runtime);
  } catch {
    // The trap fell while QuickJS was moving something that the frames point to.
    return "";
  } finally {
    added.setLowWater(lowWater);
  }
}

function describeFrames(instance: Instance, runtime: number): string {
  const { added, halves, words } = instance;
  const field = (struct: number, offset: number): number => words[struct + offset >> 2];
  const atom = (index: number): string =>
    index > 0
      ? readString(instance, field(field(runtime, RUNTIME.atoms), index * 4), MAX_NAME)
      : "";

  let text = "";
  let frame = field(runtime, RUNTIME.frame);
  for (let count = 0; frame && count < MAX_FRAMES; count++, frame = field(frame, FRAME.caller)) {
    const callee = field(frame, FRAME.function);
    if (!BYTECODE_CLASSES.includes(halves[callee + OBJECT.class >> 1])) continue;
    const bytecode = field(callee, OBJECT.bytecode);
    const offset = field(frame, FRAME.pc) - field(bytecode, BYTECODE.code) - 1;
    // A frame that has not run its first instruction is placed where its function starts.
    const started = offset >= 0 && offset < field(bytecode, BYTECODE.codeLength);
    const line = added.find_line_num(bytecode, started ? offset : -1, SCRATCH);
    const name = atom(field(bytecode, BYTECODE.name)) || "<anonymous>";
    const script = atom(field(bytecode, BYTECODE.script));
    text += `    at ${name} (${script}:${line}:${field(SCRATCH, 0)})\n`;
  }
  return text;
}
