import { auditCalibration, fitCalibrator, fitFair, fitMinimax } from "@proj/multi-objective";
import { referencePath, referenceRecords } from "@proj/reference-data";
import { type Benchmark, closeTo, job } from "../benchmark.js";
import { wideRows } from "./multi-objective/wide.js";

const FILE = "fairness/adult.csv.gz";
const GROUPS = ["sex", "race", "age_band", "marital", "workclass"];
const NUMERIC = ["age", "education_num", "capital_gain", "capital_loss", "hours"];
const CATEGORICAL = [
  "workclass",
  "marital",
  "occupation",
  "relationship",
  "race",
  "sex",
  "country",
];
const FEATURES = [...NUMERIC, ...CATEGORICAL];
const TARGET = 3;

/** One split as named columns with one copy of each text, as the command line's reader gives them. */
function readSplit(split: string): Record<string, unknown[]> {
  const rows = referenceRecords(FILE).filter((row) => row.split === split);
  const copies = new Map(rows.flatMap((row) => Object.values(row).map((cell) => [cell, cell])));
  const columnOf = (name: string): unknown[] => rows.map((row) => copies.get(row[name]));
  return Object.fromEntries(Object.keys(rows[0]).map((name) => [name, columnOf(name)]));
}

function calibration(id: string, work: string, features: string[]): Benchmark {
  const options = { label: "y", score: "score", groups: GROUPS };
  const columns = [...new Set([...GROUPS, ...features])];
  return {
    id: `multi-objective/${id}`,
    work,
    needsData: true,
    inputs: () => ({
      path: referencePath(FILE),
      numeric: columns.filter((name) => NUMERIC.includes(name)),
      categorical: columns.filter((name) => !NUMERIC.includes(name)),
    }),
    ours() {
      const table = readSplit("calib");
      return job({
        run: () => fitCalibrator(table, { ...options, features }),
        async answer(calibrator) {
          const { logLoss } = await auditCalibration(readSplit("test"), { ...options, calibrator });
          return { logLoss };
        },
      });
    },
    peers: [{ name: "MCGrad", target: TARGET, python: "multi_objective.mcgrad" }],
    agrees: (ours, theirs) => ours.logLoss < theirs.logLoss,
  };
}

const learningInputs = (): Record<string, unknown> => ({
  path: referencePath(FILE),
  numeric: NUMERIC,
  categorical: CATEGORICAL,
});

const minimax: Benchmark = {
  id: "multi-objective/minimax",
  work: "Minimax logistic regression, Adult",
  needsData: true,
  // The peer halves its penalty, so this is our default ridge of 0.0005.
  inputs: () => ({ ...learningInputs(), groups: ["sex", "race"], ridge: 0.001 }),
  ours() {
    const table = readSplit("train");
    const options = { label: "y", groups: ["sex", "race"], features: FEATURES, folds: 0 };
    return job({
      run: () => fitMinimax(table, options),
      answer: ({ objective }) => ({ objective }),
    });
  },
  peers: [{ name: "SciPy SLSQP", target: TARGET, python: "multi_objective.slsqp" }],
  agrees: closeTo(1e-7),
};

const equalizedOdds: Benchmark = {
  id: "multi-objective/equalized-odds",
  work: "Equalized odds, Adult, logistic learner",
  needsData: true,
  inputs: () => ({ ...learningInputs(), slack: 0.01 }),
  ours() {
    const table = readSplit("train");
    return job({
      run: () => fitFair(table, { label: "y", groups: ["sex"], features: FEATURES, folds: 0 }),
      answer: ({ training: { model } }) => ({
        error: model.errorRate.estimate,
        violation: model.violation.estimate,
      }),
    });
  },
  peers: [{ name: "fairlearn", target: TARGET, python: "multi_objective.exponentiated_gradient" }],
  agrees: (ours, theirs) => ours.error <= theirs.error && Number(ours.violation) <= 0.01 + 1e-8,
};

export const benchmarks: Benchmark[] = [
  calibration("calibrate-groups", "Multicalibration, Adult, groups only", []),
  calibration("calibrate-features", "Multicalibration, Adult, all features", FEATURES),
  minimax,
  equalizedOdds,
  ...wideRows,
];
