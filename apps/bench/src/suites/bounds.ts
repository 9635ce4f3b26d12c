import {
  apub,
  apubWeights,
  type BootstrapOptions,
  bootstrap,
  compareBounds,
  compareIntervals,
  drawResamples,
  efron,
  meanBound,
  meanInterval,
  type NamedStatistic,
  suggestBlockLength,
} from "@proj/bootstrap-ucb";
import { createRandom, mean, type Random } from "@proj/core";
import { type Benchmark, job } from "../benchmark.js";
import { onInputs, sweep } from "../sweep.js";

const SHAPES = {
  gamma: (random) => random.gamma(2),
  "zero-one": (random) => Number(random.uniform() < 0.1),
  ratings: (random) => 1 + random.integer(5),
  "mostly-zero": (random, row) => (row < 6 ? random.gamma(2) : 0),
  outlier: (random, row) => (row === 0 ? 1e6 : random.gamma(2)),
  "low-outlier": (random, row) => (row === 0 ? -1e4 : random.gamma(2)),
  clusters: (random, row) => (row % 2) + 0.003 * random.normal(),
  pareto: (random) => Math.round(100 * random.uniform() ** (-1 / 1.3)) / 100,
} satisfies Record<string, (random: Random, row: number) => number>;
type Shape = keyof typeof SHAPES;

function draw(shape: Shape, n: number): Float64Array {
  const random = createRandom(n, shape);
  return Float64Array.from({ length: n }, (_, row) => SHAPES[shape](random, row));
}

const resamplesFor = (n: number): number => (n >= 100_000 ? 2000 : 10_000);
const count = (n: number): string => n.toLocaleString("en-US");

/** Resampled ends agree only up to their noise; this allows about four standard errors of it. */
function withinNoise(resamples: number): Benchmark["agrees"] {
  return (ours, theirs) => {
    const margin = Math.abs(Number(theirs.upper) - Number(theirs.estimate));
    const allowed = (8 * margin) / Math.sqrt(resamples);
    return Object.keys(ours).every(
      (key) => Math.abs(Number(ours[key]) - Number(theirs[key])) <= allowed,
    );
  };
}

function upperBound(method: "apub" | "efron", shape: Shape, n: number, target?: number): Benchmark {
  return {
    id: `bounds/${method}-${shape}-${n}`,
    work: `${method === "apub" ? "APUB" : "Efron's bound"}, ${shape} data, n = ${count(n)}`,
    wide: target === undefined,
    inputs: () => ({ values: draw(shape, n), resamples: resamplesFor(n), method }),
    ours() {
      const values = draw(shape, n);
      const bound = method === "apub" ? apub : efron;
      return job({ run: () => bound(values), answer: (result) => ({ upper: result.bound }) });
    },
    peers: [{ name: "SciPy", target, python: "bounds.upper_bound" }],
    agrees: withinNoise(resamplesFor(n)),
  };
}

function interval(
  statistic: "mean" | "median",
  method: "percentile" | "bca",
  n: number,
  target: number,
): Benchmark {
  const resamples = resamplesFor(n);
  return {
    id: `bounds/${method}-${statistic}-${n}`,
    work: `${method === "bca" ? "BCa" : "Percentile"} interval, ${statistic}, n = ${count(n)}`,
    inputs: () => ({ values: draw("gamma", n), resamples, statistic, method }),
    ours() {
      const values = draw("gamma", n);
      return job({
        run: () => bootstrap(values, statistic, { method, resamples }),
        answer: (result) => ({ ...result.interval }),
      });
    },
    peers: [{ name: "SciPy", target, python: "bounds.interval" }],
    agrees: withinNoise(resamplesFor(n)),
  };
}

function resampled(
  statistic: NamedStatistic | typeof mean,
  options: (values: Float64Array) => BootstrapOptions = () => ({}),
): (values: Float64Array) => unknown {
  return (values) => bootstrap(values, statistic, { resamples: 1000, ...options(values) });
}

const range = { lower: 0, upper: 1e7 };
const inFours = (values: Float64Array): Float64Array => values.map((_, row) => row >> 2);

const SWEEP = onInputs("# Pareto values", [23, 2300, 23_000], (n) => draw("pareto", n), {
  meanBound,
  meanInterval,
  betting: (values) => meanBound(values, { range }),
  "apub-resampled": (values) => apub(values, { resamples: 1000 }),
  compareBounds: (values) => compareBounds(values, { range }),
  compareIntervals,
  apubWeights,
  drawResamples: ({ length }) => drawResamples(length, { resamples: 1000 }),
  suggestBlockLength,
  function: resampled(mean),
  studentized: resampled("mean", () => ({ method: "studentized" })),
  stationary: resampled({ quantile: 0.9 }, () => ({ scheme: { kind: "stationary" } })),
  "moving-block": resampled("mean", () => ({ scheme: { kind: "moving-block" } })),
  cluster: resampled("variance", (values) => ({
    scheme: { kind: "cluster", clusters: inFours(values) },
  })),
  stratified: resampled("median", (values) => ({
    scheme: { kind: "stratified", strata: inFours(values) },
  })),
  "two-samples": (values) =>
    bootstrap({ independent: [values, values.subarray(9)] }, "median", { resamples: 1000 }),
});

const HARD_SHAPES = ["zero-one", "ratings", "mostly-zero", "outlier", "low-outlier"] as const;

export const benchmarks: readonly Benchmark[] = [
  ...[100, 1000, 100_000].map((n) => upperBound("apub", "gamma", n, 50)),
  upperBound("efron", "gamma", 1000, 50),
  ...HARD_SHAPES.map((shape) => upperBound("apub", shape, 100, 1)),
  interval("mean", "percentile", 1000, 2),
  interval("median", "percentile", 1000, 4),
  interval("mean", "bca", 100_000, 20),
  ...HARD_SHAPES.map((shape) => upperBound("efron", shape, 100)),
  ...[12, 3000].map((n) => upperBound("apub", "pareto", n)),
  ...(["gamma", "mostly-zero", "outlier", "clusters"] as const).flatMap((shape) =>
    [8, 12, 20].map((n) => upperBound("efron", shape, n)),
  ),
  ...sweep("bounds", ...SWEEP),
];
