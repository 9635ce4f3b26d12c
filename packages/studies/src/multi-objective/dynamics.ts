import {
  createRandom,
  type OptionNames,
  type RunOptions,
  requireInteger,
  requireOptions,
  type Seed,
} from "@proj/core";
import { sigmoid } from "@proj/linalg";
import { type Dynamics, multicalibrate, saveMulticalibrated } from "@proj/multi-objective";

/** Options of {@link dynamicsStudy}. */
export interface DynamicsOptions extends Omit<RunOptions, "timeLimit"> {
  /** The numbers of examples to allow. Default 1,000, 4,000, 16,000 and 64,000. */
  readonly samples?: readonly number[];
  /** Seeds the population and the draws from it. */
  readonly seed?: Seed;
}

const DYNAMICS_OPTIONS: OptionNames<DynamicsOptions> = {
  samples: true,
  seed: true,
  onProgress: true,
  signal: true,
};

/** One of the three dynamics at each budget. */
export interface DynamicsCurve {
  /** Who plays how. */
  readonly method: Dynamics;
  /** Whether the result is a single predictor, rather than a random one. */
  readonly deterministic: boolean;
  /** The examples drawn. */
  readonly samples: readonly number[];
  /** The exact multicalibration error in the population. */
  readonly errors: readonly number[];
  /** The rounds that the predictor must keep. */
  readonly steps: readonly number[];
  /** The length of the saved predictor. */
  readonly bytes: readonly number[];
}

const ATTRIBUTES = ["a", "b", "c"];
const LEVELS = 3;

/** A whole population: each combination of attributes and label, weighted by its probability. */
function population(seed?: Seed): Record<string, number>[] {
  const random = createRandom(seed, "population");
  const effects = ATTRIBUTES.map(() => Array.from({ length: LEVELS }, () => random.normal()));
  return Array.from({ length: LEVELS ** ATTRIBUTES.length }, (_, cell) => {
    const levels = ATTRIBUTES.map((_, k) => Math.floor(cell / LEVELS ** k) % LEVELS);
    const chance = sigmoid(
      levels.reduce((sum, level, k) => sum + effects[k][level], random.normal()),
    );
    const row = Object.fromEntries(ATTRIBUTES.map((name, k) => [name, levels[k]]));
    return [
      { ...row, y: 1, weight: chance },
      { ...row, y: 0, weight: 1 - chance },
    ];
  }).flat();
}

/**
 * The three multicalibration dynamics on equal budgets of fresh examples. The randomised ones take
 * one example a round. The deterministic one spends √n examples on each of √n rounds.
 */
export async function dynamicsStudy(options: DynamicsOptions = {}): Promise<DynamicsCurve[]> {
  requireOptions(options, DYNAMICS_OPTIONS);
  const { samples: budgets = [1000, 4000, 16_000, 64_000], seed, signal, onProgress } = options;
  for (const budget of budgets) requireInteger("samples", budget, 1, 1_000_000);
  const table = population(seed);
  const common = {
    label: "y",
    groups: ATTRIBUTES,
    weights: "weight",
    minGroupSize: 1,
    seed,
    signal,
  };

  const curves: DynamicsCurve[] = [];
  for (const method of ["no-regret", "deterministic", "best-response"] as const) {
    const deterministic = method === "deterministic";
    const [samples, errors, steps, bytes]: number[][] = [[], [], [], []];
    for (const budget of budgets) {
      const batchSize = deterministic ? Math.floor(Math.sqrt(budget)) : undefined;
      const maxIterations = Math.floor(budget / (batchSize ?? 1));
      const result = await multicalibrate(table, { ...common, method, batchSize, maxIterations });
      signal?.throwIfAborted();
      samples.push(result.samples);
      errors.push(result.error);
      steps.push(result.history.length);
      bytes.push(JSON.stringify(saveMulticalibrated(result)).length);
    }
    curves.push({ method, deterministic, samples, errors, steps, bytes });
    onProgress?.({ stage: "dynamics", completed: curves.length, total: 3 });
  }
  return curves;
}
