/** Reading and writing the WebAssembly binary format, as far as the metering pass needs it. */

export const Op = {
  unreachable: 0x00,
  block: 0x02,
  loop: 0x03,
  if: 0x04,
  end: 0x0b,
  br: 0x0c,
  brTable: 0x0e,
  return: 0x0f,
  call: 0x10,
  callIndirect: 0x11,
  localGet: 0x20,
  localTee: 0x22,
  globalGet: 0x23,
  globalSet: 0x24,
  i32Store: 0x36,
  i32Const: 0x41,
  i64Const: 0x42,
  f32Const: 0x43,
  f64Const: 0x44,
  i32LtS: 0x48,
  i32LeU: 0x4d,
  i64LeS: 0x57,
  i32Add: 0x6a,
  i32Sub: 0x6b,
  i32ShrU: 0x76,
  i64Sub: 0x7d,
  i64ExtendU: 0xad,
  f64FromI64: 0xb9,
  prefix: 0xfc,
} as const;

/** Instructions that follow `Op.prefix`. */
export const Prefixed = { i64FromF64: 6, memoryCopy: 10, memoryFill: 11 } as const;
export const Type = { i32: 0x7f, i64: 0x7e, f64: 0x7c, function: 0x60, none: 0x40 } as const;
export const Section = { type: 1, function: 3, global: 6, export: 7, code: 10 } as const;

/** A non-negative integer as LEB128, padded so that it reads the same signed or unsigned. */
export function leb(value: number): number[] {
  const bytes = [];
  for (; value >= 0x40; value >>>= 7) bytes.push(value & 0x7f | 0x80);
  bytes.push(value);
  return bytes;
}

export class Reader {
  constructor(readonly bytes: Uint8Array, public at = 0) {}

  byte(): number {
    return this.bytes[this.at++];
  }

  /** Reads LEB128. Of a signed or 64-bit number, only the position afterwards is right. */
  number(): number {
    let value = 0;
    for (let shift = 0;; shift += 7) {
      const byte = this.bytes[this.at++];
      value |= (byte & 0x7f) << shift;
      if (byte < 0x80) return value;
    }
  }

  /** Reads a length and that many bytes. */
  sized(): Uint8Array {
    const length = this.number();
    return this.bytes.subarray(this.at, this.at += length);
  }

  /** Moves past the operands of `op` and gives the first, or 0 if there is none. */
  operands(op: number): number {
    if (op > Op.f64Const && op <= 0xc4) return 0;
    if (op >= Op.localGet && op <= Op.globalSet) return this.number();
    if (op >= 0x28 && op <= 0x3e || op === Op.callIndirect) {
      const first = this.number();
      this.number();
      return first;
    }
    if (op >= 0x3f && op <= Op.i64Const) return this.number();
    switch (op) {
      case Op.block:
      case Op.loop:
      case Op.if:
      case Op.br:
      case 0x0d: // br_if
      case Op.call:
        return this.number();
      case Op.unreachable:
      case 0x05: // else
      case Op.end:
      case Op.return:
      case 0x1a: // drop
      case 0x1b: // select
        return 0;
      case Op.brTable:
        for (let targets = this.number(); targets >= 0; targets--) this.number();
        return 0;
      case Op.f32Const:
      case Op.f64Const:
        this.at += op === Op.f32Const ? 4 : 8;
        return 0;
      case Op.prefix: {
        const code = this.number();
        if (code === Prefixed.memoryCopy) this.at += 2;
        else if (code === Prefixed.memoryFill) this.at += 1;
        else if (code > 7) break;
        return code;
      }
    }
    // An instruction that the pass has not seen might do work that it does not count.
    throw new Error(`Cannot meter WebAssembly instruction 0x${op.toString(16)}`);
  }
}

export class Writer {
  #bytes: Uint8Array<ArrayBuffer>;
  #length = 0;

  constructor(capacity: number) {
    this.#bytes = new Uint8Array(capacity);
  }

  write(bytes: ArrayLike<number>): void {
    const end = this.#length + bytes.length;
    if (end > this.#bytes.length) {
      const larger = new Uint8Array(end * 2);
      larger.set(this.#bytes);
      this.#bytes = larger;
    }
    this.#bytes.set(bytes, this.#length);
    this.#length = end;
  }

  /** Writes the total length of `parts`, then each of them. */
  sized(...parts: ArrayLike<number>[]): void {
    this.write(leb(parts.reduce((sum, part) => sum + part.length, 0)));
    for (const part of parts) this.write(part);
  }

  /** Gives what has been written, valid until the next write, and starts again. */
  take(): Uint8Array<ArrayBuffer> {
    const written = this.#bytes.subarray(0, this.#length);
    this.#length = 0;
    return written;
  }
}
