import { addProduct, loadSplat, NUMBER, PAIR, storeFirstLane } from "./lanes";

// ln 2 in two parts; the first is short enough that its product with an exponent is exact.
const LN2_HIGH: f64 = 0.6931471803691238;
const LN2_LOW: f64 = 1.9082149292705877e-10;

// exp(x) = 2^(k / STEPS) * exp(r), where k is whole and |r| <= ln 2 / (2 STEPS).
const STEP_BITS = 9;
const STEPS = 1 << STEP_BITS;
const EXPONENT_SHIFT = 52 - STEP_BITS;
/** Adding 1.5 * 2^52 rounds to a whole number and leaves it in the low bits. */
const ROUNDER: f64 = 6755399441055744;
/** Within this range the result is a normal number, which the table method needs. */
const FAST_RANGE: f64 = 700;

/** The bits of 2^(j / STEPS), less those that j itself adds when k is shifted into the exponent. */
const POWERS = memory.data(STEPS * 8, 16);
for (let step = 0; step < STEPS; step++) {
  const bits = reinterpret<i64>(Math.exp((Math.LN2 * f64(step)) / STEPS));
  store<i64>(POWERS + step * NUMBER, bits - (i64(step) << EXPONENT_SHIFT));
}

// V8 rebuilds a SIMD literal at every use, so constants are read from memory instead.
const EXP_CONSTANTS = memory.data<f64>([
  FAST_RANGE,
  STEPS / Math.LN2,
  ROUNDER,
  -LN2_HIGH / STEPS,
  -LN2_LOW / STEPS,
  1.0 / 2,
  1.0 / 6,
  1.0 / 24,
]);

export function constantAt(table: usize, index: usize): v128 {
  return loadSplat(table + index * NUMBER);
}

export function expPair(x: v128): v128 {
  if (!i64x2.all_true(f64x2.lt(f64x2.abs(x), constantAt(EXP_CONSTANTS, 0)))) {
    return f64x2(Math.exp(f64x2.extract_lane(x, 0)), Math.exp(f64x2.extract_lane(x, 1)));
  }
  const rounder = constantAt(EXP_CONSTANTS, 2);
  const rounded = addProduct(rounder, x, constantAt(EXP_CONSTANTS, 1));
  const k = f64x2.sub(rounded, rounder);
  const coarse = addProduct(x, k, constantAt(EXP_CONSTANTS, 3));
  const r = addProduct(coarse, k, constantAt(EXP_CONSTANTS, 4));

  const firstEntry = POWERS + (i32x4.extract_lane(rounded, 0) & (STEPS - 1)) * NUMBER;
  const secondEntry = POWERS + (i32x4.extract_lane(rounded, 2) & (STEPS - 1)) * NUMBER;
  const entries = v128.load64_lane(secondEntry, v128.load64_zero(firstEntry), 1);
  const power = i64x2.add(entries, i64x2.shl(rounded, EXPONENT_SHIFT));

  // Four terms of the series give exp(r) - 1 to full precision.
  const square = f64x2.mul(r, r);
  const middle = addProduct(constantAt(EXP_CONSTANTS, 5), r, constantAt(EXP_CONSTANTS, 6));
  const tail = addProduct(middle, square, constantAt(EXP_CONSTANTS, 7));
  return addProduct(power, power, addProduct(r, square, tail));
}

export function exp(out: usize, x: usize, count: usize): void {
  const end = count * NUMBER;
  let at: usize = 0;
  for (; at + PAIR <= end; at += PAIR) {
    v128.store(out + at, inline.always(expPair(v128.load(x + at))));
  }
  if (at < end) storeFirstLane(out + at, expPair(loadSplat(x + at)));
}

// log(x) = k ln 2 + 2 atanh(s), where x = 2^k m, m is in [√½, √2) and s = (m - 1) / (m + 1).
const LOG_CONSTANTS = memory.data<f64>([
  f64.MIN_NORMAL_VALUE,
  f64.MAX_VALUE,
  Math.SQRT1_2,
  ROUNDER,
  1,
  LN2_HIGH,
  LN2_LOW,
]);
const ATANH_SERIES = memory.data<f64>([
  1.0 / 3,
  1.0 / 5,
  1.0 / 7,
  1.0 / 9,
  1.0 / 11,
  1.0 / 13,
  1.0 / 15,
  1.0 / 17,
  1.0 / 19,
]);

/** Three terms of the series in z, from the given one on. */
function threeTerms(z: v128, from: usize): v128 {
  const inner = addProduct(
    constantAt(ATANH_SERIES, from + 1),
    z,
    constantAt(ATANH_SERIES, from + 2),
  );
  return addProduct(constantAt(ATANH_SERIES, from), z, inner);
}

export function logPair(x: v128): v128 {
  const isNormal = v128.and(
    f64x2.ge(x, constantAt(LOG_CONSTANTS, 0)),
    f64x2.le(x, constantAt(LOG_CONSTANTS, 1)),
  );
  if (!i64x2.all_true(isNormal)) {
    return f64x2(Math.log(f64x2.extract_lane(x, 0)), Math.log(f64x2.extract_lane(x, 1)));
  }
  const exponent = i64x2.shr_s(i64x2.sub(x, constantAt(LOG_CONSTANTS, 2)), 52);
  const m = i64x2.sub(x, i64x2.shl(exponent, 52));
  const rounder = constantAt(LOG_CONSTANTS, 3);
  const k = f64x2.sub(i64x2.add(rounder, exponent), rounder);

  const one = constantAt(LOG_CONSTANTS, 4);
  const s = f64x2.div(f64x2.sub(m, one), f64x2.add(m, one));
  const z = f64x2.mul(s, s);
  const cube = f64x2.mul(z, f64x2.mul(z, z));
  const later = addProduct(threeTerms(z, 3), cube, threeTerms(z, 6));
  const series = addProduct(threeTerms(z, 0), cube, later);
  const atanh = addProduct(s, f64x2.mul(s, z), series);

  const fine = addProduct(f64x2.add(atanh, atanh), k, constantAt(LOG_CONSTANTS, 6));
  return addProduct(fine, k, constantAt(LOG_CONSTANTS, 5));
}

export function log(out: usize, x: usize, count: usize): void {
  const end = count * NUMBER;
  let at: usize = 0;
  for (; at + PAIR <= end; at += PAIR) {
    v128.store(out + at, inline.always(logPair(v128.load(x + at))));
  }
  if (at < end) storeFirstLane(out + at, logPair(loadSplat(x + at)));
}
