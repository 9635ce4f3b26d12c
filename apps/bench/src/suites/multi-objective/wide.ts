import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { createRandom, extent, type Random } from "@proj/core";
import * as mo from "@proj/multi-objective";
import type { Benchmark } from "../../benchmark.js";
import { commandJob, commandRow } from "../../command-job.js";
import { onInputs, type Series, sweep, type Work } from "../../sweep.js";
import { people } from "../cli/files.js";
import {
  coverage,
  matrix,
  names,
  neighbours,
  type Population,
  population,
  type Shape,
  strangers,
} from "./inputs.js";

const ROWS = [200, 20_000, 200_000];
const AGENTS = [10, 100, 1000];
const SCORE = { score: "score" };
const NO_FOLDS = { folds: 0 };

/** Prepares each use, untimed, on a table of one shape. */
function onTables(
  shape: Shape,
  sizes: readonly number[],
  uses: Record<string, (data: Population) => Work | Promise<Work>>,
): Series[] {
  const [columns, values, features] = shape;
  return Object.entries(uses).map(([name, use]) => ({
    id: `${name}-${shape.join("x")}`,
    work: `${name}, # rows, ${columns} columns of ${values} values, ${features} features`,
    sizes,
    prepare: (rows, random) => use(population(rows, shape, random)),
  }));
}

function calibrate(
  { table, options }: Population,
  method?: "cells",
): () => Promise<mo.CalibratorFit> {
  return () => mo.fitCalibrator(table, { ...options, ...SCORE, method });
}

function audit({ table, options: { label, groups } }: Population): Work {
  return () => mo.auditCalibration(table, { label, groups, ...SCORE });
}

async function apply(data: Population): Promise<Work> {
  const saved = JSON.stringify(mo.saveCalibrator(await calibrate(data)()));
  return () => mo.applyCalibrator(mo.loadCalibrator(saved), data.table);
}

function minimax(
  { table, options }: Population,
  objective?: "regret",
): () => Promise<mo.MinimaxFit> {
  return () => mo.fitMinimax(table, { ...options, ...NO_FOLDS, objective });
}

function fair({ table, options }: Population): () => Promise<mo.FairFit> {
  const inputs = options.features.length > 0 ? options : { ...options, ...SCORE };
  return () => mo.fitFair(table, { ...inputs, ...NO_FOLDS });
}

function play(
  { table, options: { label, groups } }: Population,
  method: mo.Dynamics,
): () => Promise<mo.MulticalibrateResult> {
  return () => mo.multicalibrate(table, { label, groups, method });
}

const tables = [
  ...onTables([4, 4, 0], ROWS, {
    calibrate,
    apply,
    audit,
    cells: (data) => calibrate(data, "cells"),
    thresholds: fair,
    async predictFair(data) {
      const classifier = await fair(data)();
      return () => mo.predictFair(classifier, data.table);
    },
    deterministic: (data) => play(data, "deterministic"),
    "no-regret": (data) => play(data, "no-regret"),
    "best-response": (data) => play(data, "best-response"),
    async predictMulticalibrated(data) {
      const predictor = await play(data, "no-regret")();
      return () => mo.predictMulticalibrated(predictor, data.table);
    },
  }),
  ...onTables([2, 3, 20], ROWS, {
    calibrate,
    minimax,
    regret: (data) => minimax(data, "regret"),
    async predictLogistic(data) {
      const model = await minimax(data)();
      return () => mo.predictLogistic(model, data.table);
    },
  }),
  ...onTables([2, 3, 20], [200, 5000, 50_000], { apply, fair }),
  ...onTables([3, 4, 5], [20_000], { fair }),
  ...onTables([4, 8, 200], [20_000], { minimax }),
  // 201 groups, and 2,976.
  ...onTables([10, 2, 0], [1_000_000], { calibrate, audit }),
  ...onTables([5, 17, 0], [100_000], { calibrate, audit }),
];

function forecastOnline(outcomes: Int32Array): void {
  const [calibrator, groups] = [mo.createOnlineCalibrator(), names("group ", 50)];
  for (const [round, drawn] of outcomes.entries()) {
    calibrator.learn(calibrator.predict([groups[round % 50], groups[drawn % 7]]), drawn % 2);
  }
}

/** Each hypothesis meets one objective and fails the rest. */
function coveringOracle(objectives: number): mo.Oracle<number> {
  function respond(weights: Float64Array): mo.OracleResponse<number> {
    const hypothesis = weights.indexOf(extent(weights)[1]);
    return { hypothesis, losses: new Float64Array(objectives).fill(1).with(hypothesis, 0) };
  }
  return { objectives, exact: true, respond };
}

function sources(count: number): mo.Source<mo.LinearExample>[] {
  const sample = (random: Random): mo.LinearExample => ({
    x: [random.normal(), random.normal()],
    y: random.integer(2),
  });
  return names("source ", count).map((name) => ({ name, sample }));
}

const BUDGET = { samples: 100_000 };
const CUTS = Array.from({ length: 20 }, (_, cut) => cut / 10 - 1);
const mistake = (cut: number, { x, y }: mo.LinearExample): number =>
  Math.abs(Number(x[0] > cut) - y);

const games = [
  ...onInputs("# rounds", ROWS, (rounds, random) => random.permutation(rounds), { forecastOnline }),
  ...onInputs(
    "# hypotheses by 50 objectives",
    [10, 200, 2000],
    (hypotheses, random) => matrix(hypotheses, 50, () => random.uniform()),
    { solveGame: mo.solveGame },
  ),
  ...onInputs("# objectives", [10, 1000, 10_000], coveringOracle, {
    solveOracleGame: (oracle) => mo.solveOracleGame(oracle, { tolerance: 0 }),
  }),
  ...onInputs("100,000 examples from # sources", [2, 10, 100], sources, {
    linearLearner: (all) => mo.learnFromSources(all, mo.linearLearner({ dimension: 2 }), BUDGET),
    finiteClass: (all) => mo.learnFromSources(all, mo.finiteClass(CUTS, mistake), BUDGET),
  }),
  ...onInputs("# agents, and their square of benefits", AGENTS, neighbours, {
    planSharing: mo.planSharing,
    auditAllocation: (all) => mo.auditAllocation(all, all.benefits[0]),
  }),
  ...onInputs("# agents who all give", [10, 50, 500], strangers, { planDense: mo.planSharing }),
  ...onInputs("# agents under coverage", AGENTS, coverage, {
    findStableAllocation: mo.findStableAllocation,
  }),
];

function command(id: string, line: string, write?: (folder: string) => unknown): Benchmark {
  return commandRow(
    { id: `multi-objective/command-${id}`, work: `prudent ${line} (${id})` },
    line,
    write,
  );
}

const FAIR = "fair people.csv --label left --groups sex --score score --folds 0 --save fair.json";

const commands = [
  ...ROWS.map((rows) =>
    command(`apply-${rows}`, "apply people.csv --model fair.json --out out.csv", (folder) => {
      people(folder, rows);
      return commandJob(folder, FAIR).run();
    }),
  ),
  ...[50, 500].map((count) =>
    command(`share-${count}`, "share agents.csv", (folder) => {
      const agents = names("a", count);
      const { benefits } = neighbours(count, createRandom(count));
      const lines = benefits.map((row, agent) => [agents[agent], 1, ...row]);
      writeFileSync(
        join(folder, "agents.csv"),
        [["agent", "target", ...agents], ...lines].join("\n"),
      );
    }),
  ),
  command("on-demand", "study on-demand --sources 4,16 --replications 3"),
  command("dynamics", "study calibration-dynamics"),
  command("stability", "study price-of-stability"),
];

export const wideRows: Benchmark[] = [
  ...sweep("multi-objective", ...tables, ...games),
  ...commands,
];
