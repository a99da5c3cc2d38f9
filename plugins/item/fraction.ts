/** Exact fractions that are not negative, for prices and rates. */
import { type Schema, t } from "tickwright";

/** As content writes one: `3`, `0.25` or `"1/3"`. */
export type Written = number | string;

const FORM = /^\s*(\d{1,13})(?:\.(\d{1,9}))?\s*(?:\/\s*(\d{1,13})\s*)?$/;

export function fraction(about: { description: string; default?: Written }): Schema<Written> {
  return t.union([t.number({ minimum: 0, maximum: 1e12 }), t.string({ maxLength: 40 })], about);
}

function gcd(a: bigint, b: bigint): bigint {
  while (b > 0n) [a, b] = [b, a % b];
  return a;
}

export class Fraction {
  static readonly ZERO: Fraction = new Fraction(0n);
  static readonly ONE: Fraction = new Fraction(1n);

  readonly top: bigint;
  readonly bottom: bigint;

  constructor(top: bigint, bottom = 1n) {
    const common = gcd(top, bottom);
    this.top = top / common;
    this.bottom = bottom / common;
  }

  /** A decimal is read by its digits, so `0.1` is a tenth and not the double nearest to that. */
  static parse(written: Written): Fraction | undefined {
    const [, whole, decimals = "", bottom = "1"] = FORM.exec(String(written)) ?? [];
    if (whole === undefined || BigInt(bottom) === 0n) return undefined;
    const scale = BigInt("1" + "0".repeat(decimals.length));
    return new Fraction(BigInt(whole + decimals), BigInt(bottom) * scale);
  }

  /** For whole numbers, and for content that has passed its checks. */
  static of(written: Written): Fraction {
    return Number.isInteger(written) ? new Fraction(BigInt(written)) : Fraction.parse(written)!;
  }

  plus({ top, bottom }: Fraction): Fraction {
    return new Fraction(this.top * bottom + top * this.bottom, this.bottom * bottom);
  }

  /** It stops at zero. */
  minus({ top, bottom }: Fraction): Fraction {
    const rest = this.top * bottom - top * this.bottom;
    return rest > 0n ? new Fraction(rest, this.bottom * bottom) : Fraction.ZERO;
  }

  times({ top, bottom }: Fraction): Fraction {
    return new Fraction(this.top * top, this.bottom * bottom);
  }

  over({ top, bottom }: Fraction): Fraction {
    return new Fraction(this.top * bottom, this.bottom * top);
  }

  exceeds({ top, bottom }: Fraction): boolean {
    return this.top * bottom > top * this.bottom;
  }

  floor(): number {
    return Number(this.top / this.bottom);
  }

  ceil(): number {
    return Number((this.top + this.bottom - 1n) / this.bottom);
  }

  toString(): string {
    return this.bottom === 1n ? String(this.top) : `${this.top}/${this.bottom}`;
  }
}

/** What is wrong with a fraction in content, as none or one flaw. */
export function checkFraction(
  written: Written | undefined,
  path: (string | number)[],
  least: "zero" | "above zero" = "above zero",
): { path: (string | number)[]; message: string }[] {
  if (written === undefined) return [];
  const value = Fraction.parse(written);
  const found = `found ${JSON.stringify(written)}`;
  if (!value) {
    const message =
      `expected a number with at most 9 decimals, or a fraction such as 1/3, ${found}`;
    return [{ path, message }];
  }
  return least === "zero" || value.top > 0n
    ? []
    : [{ path, message: `expected more than 0, ${found}` }];
}
