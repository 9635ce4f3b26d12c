const MAX_LEVELS = 9;
/** Scores closer than this, in standard errors of the mean, differ only by rounding noise. */
const TIE_TOLERANCE = 1e-9;

/** The distinct values of a sample. */
interface Levels {
  readonly values: number[];
  readonly sizes: number[];
  /** For each value of the sample, its index in `values`. */
  readonly levelOf: Uint8Array;
}

/** The resamples of a sample, told apart by how often they draw each distinct value. */
export interface Outcomes extends Levels {
  forEach(visit: OutcomeVisitor): void;
}

type OutcomeVisitor = (sum: number, probability: number, counts: readonly number[]) => void;

/** The outcomes of `draws` draws, less those rarer than `floor`; nothing beyond about `limit`. */
export function listOutcomes(
  scores: Float64Array,
  draws: number,
  floor: number,
  limit: number,
): Outcomes | undefined {
  const levels = findLevels(scores);
  if (!levels || countOutcomes(levels, draws) > limit) return undefined;
  return { ...levels, forEach: (visit) => forEachOutcome(levels, draws, floor, visit) };
}

function findLevels(scores: Float64Array): Levels | undefined {
  const tolerance = TIE_TOLERANCE / scores.length;
  const values: number[] = [];
  const sizes: number[] = [];
  const levelOf = new Uint8Array(scores.length);
  for (let i = 0; i < scores.length; i++) {
    let level = 0;
    while (level < values.length && Math.abs(values[level] - scores[i]) > tolerance) level++;
    if (level === MAX_LEVELS) return undefined;
    if (level === values.length) {
      values.push(scores[i]);
      sizes.push(0);
    }
    sizes[level]++;
    levelOf[i] = level;
  }
  return { values, sizes, levelOf };
}

/** Roughly how many outcomes are not negligible. */
function countOutcomes({ sizes, levelOf }: Levels, draws: number): number {
  const n = levelOf.length;
  let possible = 1;
  let likely = 1;
  // The commonest level takes whatever draws the others leave.
  const others = sizes.toSorted((a, b) => b - a).slice(1);
  for (const [index, size] of others.entries()) {
    possible *= (draws + index + 1) / (index + 1);
    likely *= 18 * Math.sqrt(size * (1 - size / n));
  }
  return Math.min(possible, likely);
}

/** Visits the multinomial counts of the levels, each one binomial given those before it. */
function forEachOutcome(levels: Levels, draws: number, floor: number, visit: OutcomeVisitor): void {
  const { values, sizes, levelOf } = levels;
  const counts = values.map(() => 0);
  const binomials = values.map(() => new Map<number, Binomial>());

  function descend(level: number, left: number, pool: number, sum: number, mass: number): void {
    if (level === values.length - 1) {
      counts[level] = left;
      visit(sum + left * values[level], mass, counts);
      return;
    }
    let row = binomials[level].get(left);
    if (!row) {
      row = binomial(left, sizes[level] / pool, floor);
      binomials[level].set(left, row);
    }
    const { first, probabilities } = row;
    for (let k = 0; k < probabilities.length; k++) {
      if (mass * probabilities[k] < floor) continue;
      const count = first + k;
      counts[level] = count;
      const partialSum = sum + count * values[level];
      descend(level + 1, left - count, pool - sizes[level], partialSum, mass * probabilities[k]);
    }
  }
  descend(0, draws, levelOf.length, 0, 1);
}

/** Binomial probabilities, from the count `first` on. */
interface Binomial {
  readonly first: number;
  readonly probabilities: number[];
}

/** The probabilities that are above `floor` times the largest. */
function binomial(trials: number, chance: number, floor: number): Binomial {
  const odds = chance / (1 - chance);
  let first = Math.floor((trials + 1) * chance);
  let height = 1;
  for (; first > 0 && height > floor; first--) height *= first / ((trials - first + 1) * odds);

  const probabilities = [height];
  let total = height;
  for (let count = first; count < trials && (height > floor || count < trials * chance); count++) {
    height *= (odds * (trials - count)) / (count + 1);
    probabilities.push(height);
    total += height;
  }
  for (let k = 0; k < probabilities.length; k++) probabilities[k] /= total;
  return { first, probabilities };
}
