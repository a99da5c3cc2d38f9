/**
 * Elementary functions built from `+ - * /` and square roots, which IEEE 754 defines exactly.
 * JavaScript engines are free to round their own `Math.sin` and the like differently, and do.
 */
import type { Maths } from "../plugin/context.ts";

// Each constant is split so that a small whole multiple of its first part is exact.
const LN2 = [0.6931471803691238, 1.9082149292705877e-10];
const HALF_PI = [1.5707963267341256, 6.077100506506192e-11];

function wholePower(base: number, exponent: number): number {
  let result = 1;
  for (let left = Math.abs(exponent); left > 0; left = Math.floor(left / 2), base *= base) {
    if (left % 2 === 1) result *= base;
  }
  return exponent < 0 ? 1 / result : result;
}

function exp(x: number): number {
  if (x > 710) return Infinity;
  if (x < -746) return 0;
  const twos = Math.round(x / Math.LN2);
  const rest = x - twos * LN2[0] - twos * LN2[1];
  let sum = 1;
  for (let n = 14; n > 0; n--) sum = 1 + sum * rest / n;
  return sum * wholePower(2, twos >> 1) * wholePower(2, twos - (twos >> 1));
}

function log(x: number): number {
  if (!(x > 0 && x < Infinity)) return x === 0 ? -Infinity : x > 0 ? x : NaN;
  let twos = 0;
  for (; x > Math.SQRT2; twos++) x /= 2;
  for (; x < Math.SQRT1_2; twos--) x *= 2;
  const ratio = (x - 1) / (x + 1);
  return twos * LN2[0] + (twos * LN2[1] + 2 * oddSeries(ratio, ratio * ratio));
}

/** x + x·square/3 + x·square²/5 + …, for a `square` within ±0.04. */
function oddSeries(x: number, square: number): number {
  let sum = 0;
  for (let n = 25; n > 0; n -= 2) sum = 1 / n + sum * square;
  return x * sum;
}

function log10(x: number): number {
  const result = log(x) / Math.LN10;
  const whole = Math.round(result);
  return Number.isFinite(whole) && wholePower(10, whole) === x ? whole : result;
}

function pow(base: number, exponent: number): number {
  if (Number.isInteger(exponent) && (base < 0 || Math.abs(exponent) <= 1024)) {
    return wholePower(base, exponent);
  }
  return exponent === 0.5 ? Math.sqrt(base) : exp(exponent * log(base));
}

/** sin(x + quarters·π/2). */
function turned(x: number, quarters: number): number {
  if (Math.abs(x) > 1e6) x %= 2 * Math.PI;
  const turns = Math.round(x / (Math.PI / 2));
  const rest = x - turns * HALF_PI[0] - turns * HALF_PI[1];
  const quadrant = turns + quarters & 3;
  const odd = quadrant & 1;
  let sum = 1;
  for (let n = 19 - odd; n > 1; n -= 2) sum = 1 - sum * rest * rest / (n * (n - 1));
  return (quadrant < 2 ? 1 : -1) * (odd ? sum : rest * sum);
}

function atan2(y: number, x: number): number {
  if (x === 0 && y === 0) return 0;
  const steep = Math.abs(y) > Math.abs(x);
  let slope = Math.abs(steep ? x / y : y / x);
  // Halving the angle twice brings it within reach of the series.
  for (let i = 0; i < 2; i++) slope /= 1 + Math.sqrt(1 + slope * slope);
  let angle = 4 * oddSeries(slope, -slope * slope);
  if (steep) angle = Math.PI / 2 - angle;
  if (x < 0) angle = Math.PI - angle;
  return y < 0 ? -angle : angle;
}

export const MATHS: Maths = {
  sin: (x) => turned(x, 0),
  cos: (x) => turned(x, 1),
  tan: (x) => turned(x, 0) / turned(x, 1),
  atan2,
  exp,
  log,
  log10,
  pow,
  sqrt: Math.sqrt,
};
