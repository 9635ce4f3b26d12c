import { constantAt, expPair, logPair } from "./exponential";
import { INDEX, NUMBER, PAIR } from "./lanes";

/** The number 1, the largest entry and product that are safe as they stand, and a floor for entries. */
const LIMITS = memory.data<f64>([1, 100, 1e200, -600]);

function addTo(target: usize, pair: v128): void {
  v128.store(target, f64x2.add(v128.load(target), pair));
}

/** One run of a pair of columns. Returns the denominator, of which a large part goes to `logs`. */
function softmaxColumns(logs: usize, first: usize, end: usize, rowBytes: usize): v128 {
  const one = constantAt(LIMITS, 0);
  let peak = f64x2.splat(0);
  for (let at = first; at < end; at += rowBytes) peak = f64x2.pmax(peak, v128.load(at));

  let total = one;
  if (v128.any_true(f64x2.gt(peak, constantAt(LIMITS, 1)))) {
    // Taking the peak out of every entry, and out of the implied 0, changes no probability.
    const floor = constantAt(LIMITS, 3);
    for (let at = first; at < end; at += rowBytes) {
      v128.store(at, f64x2.pmax(f64x2.sub(v128.load(at), peak), floor));
    }
    total = expPair(f64x2.pmax(f64x2.neg(peak), floor));
    addTo(logs, peak);
  }

  for (let at = first; at < end; at += rowBytes) {
    const strength = inline.always(expPair(v128.load(at)));
    v128.store(at, strength);
    total = f64x2.add(total, strength);
  }
  const scale = f64x2.div(one, total);
  for (let at = first; at < end; at += rowBytes) v128.store(at, f64x2.mul(v128.load(at), scale));
  return total;
}

/**
 * Within each run of rows, a = exp(a) / (1 + Σ exp(a)) down each column, and `logs` gains the
 * logarithm of that denominator. The denominators are multiplied up in `products`, which starts at
 * 1, so that most columns need only one logarithm.
 */
export function softmaxRowRuns(
  logs: usize,
  products: usize,
  a: usize,
  columns: usize,
  offsets: usize,
  runs: usize,
): void {
  const rowBytes = columns * NUMBER;
  for (let run: usize = 0; run < runs; run++) {
    const first = a + load<u32>(offsets + run * INDEX) * rowBytes;
    const end = a + load<u32>(offsets + (run + 1) * INDEX) * rowBytes;
    for (let at: usize = 0; at < rowBytes; at += PAIR) {
      const total = inline.always(softmaxColumns(logs + at, first + at, end, rowBytes));
      let product = f64x2.mul(v128.load(products + at), total);
      if (run === runs - 1 || v128.any_true(f64x2.gt(product, constantAt(LIMITS, 2)))) {
        addTo(logs + at, logPair(product));
        product = constantAt(LIMITS, 0);
      }
      v128.store(products + at, product);
    }
  }
}
