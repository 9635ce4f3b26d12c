import { gather, type RunControl, type Seed, type StopReason } from "@proj/core";
import { dot, maxNorm, norm } from "@proj/linalg";
import { searchLine } from "@proj/optimize";
import { distinctQuantiles } from "../../shared/data/outcomes.js";
import type { GroupMembership } from "../../shared/groups/membership.js";
import { predictLogits } from "../../shared/linear/design-matrix.js";
import { RidgeObjective } from "../../shared/linear/logistic.js";
import { RowLosses } from "../../shared/linear/losses.js";
import { applyPlatt, fitPlatt, type PlattScaling, type ScoredRows } from "../platt.js";
import { type ScoreBasis, ShrinkageDesign } from "./design-matrix.js";
import { denseSystems, iterativeSystems } from "./newton-system.js";
import { keepOrder } from "./order.js";
import { Penalties } from "./penalties.js";

/** A ridge regression that corrects the logit overall and in each group. */
export interface ShrinkageModel extends ScoreBasis {
  /** Tells the kinds of model apart. */
  readonly method: "shrinkage";
  /** Of 1, the logit and each hat; then each group's shift and slope in turn. */
  readonly coefficients: readonly number[];
  /** Every group's curve is made this steep at least, and falls if this is negative. 0 leaves it. */
  readonly leastSlope: number;
}

/** A recipe's model, and why it was cut short if it was. */
export interface Fitted<Model> {
  readonly model: Model;
  readonly iterations: number;
  readonly stop?: StopReason | "iteration-limit";
}

/** A model that ends in shrinkage. */
export interface Shrunk<Model> extends Fitted<Model> {
  /** Its effective number of coefficients. */
  readonly determined: number;
  /** What it predicts for the fitted rows, with no help from trees that have seen them. */
  fitted(): Float64Array;
}

interface ShrinkageOptions {
  readonly seed?: Seed;
  /** Beyond this many groups, the Hessian is never formed. */
  readonly maxDenseGroups?: number;
}

const KNOT_SHARES = Array.from({ length: 10 }, (_, knot) => (knot + 0.5) / 10);
/** The penalties are learnt in this many first steps, and then stay as they are. */
const EVIDENCE_STEPS = 8;
const MAX_STEPS = 100;
const MAX_MOVE = 1;
/** The fit has converged once a full step would gain less log-likelihood than about this. */
const NEGLIGIBLE_GAIN = 0.05;
/** No stretch of a group's curve is flatter than this share of the overall line. */
const LEAST_SLOPE = 0.02;

/** The knots, and the logit's mean and spread among the rows that say most about a correction. */
function chooseBasis(rows: ScoredRows, line: PlattScaling): ScoreBasis {
  const { logits, labels, weights, loss } = rows;
  const knots = distinctQuantiles(logits, weights, KNOT_SHARES);
  if (knots.length === 1) knots.push(knots[0] + 1);

  let curvatures = weights;
  if (loss.kind === "log") {
    const losses = new RowLosses(logits.length);
    losses.update(applyPlatt(line, logits), labels, weights);
    curvatures = losses.curvatures;
  }
  const total = curvatures.reduce((sum, curvature) => sum + curvature, Number.MIN_VALUE);
  const centre = dot(curvatures, logits) / total + 0;
  const squares = logits.map((value) => (value - centre) ** 2);
  const spread = Math.sqrt(dot(curvatures, squares) / total);
  return { knots, centre, spread: spread > 1e-9 ? spread : 1 };
}

/** Fits a curve in the logit for each group, starting from one straight line for all. */
export async function fitCurves(
  rows: ScoredRows,
  line: PlattScaling,
  grouping: GroupMembership,
  control: RunControl,
  { seed, maxDenseGroups = 100 }: ShrinkageOptions = {},
): Promise<Omit<Shrunk<ShrinkageModel>, "fitted">> {
  const basis = chooseBasis(rows, line);
  const design = new ShrinkageDesign(rows.logits, grouping, basis);
  const { columns, order } = design;
  const penalties = new Penalties(design);
  const objective = new RidgeObjective({
    design,
    labels: gather(rows.labels, order),
    weights: gather(rows.weights, order),
    loss: rows.loss,
    penalties: penalties.values,
    offsets: design.logits,
  });
  const isDense = grouping.groups.length <= maxDenseGroups;
  const buildSystem = isDense ? denseSystems(design) : iterativeSystems(design, seed);

  let x: Float64Array = new Float64Array(columns);
  x.set([line.intercept, line.slope - 1]);
  let iterations = 0;
  let stop: Fitted<unknown>["stop"] = await control.checkpoint();
  while (!stop) {
    const gradient = new Float64Array(columns);
    const value = objective.evaluate(x, gradient);
    const system = buildSystem(objective.losses.curvatures, penalties.values);
    const move = system.solve(gradient).map((entry) => -entry);
    const point = { x, value, gradient, gradientNorm: norm(gradient) };
    x = (await searchLine(objective, point, move, MAX_MOVE / maxNorm(move))).point?.x ?? x;

    control.report({ stage: "iterations", completed: ++iterations });
    if (iterations < EVIDENCE_STEPS) penalties.update(x, system);
    else if (-dot(gradient, move) / 2 < NEGLIGIBLE_GAIN) break;
    stop = iterations < MAX_STEPS ? await control.checkpoint() : "iteration-limit";
  }
  const coefficients = Array.from(x, (value) => value + 0);
  const leastSlope = LEAST_SLOPE * line.slope + 0;
  const model = { method: "shrinkage", ...basis, coefficients, leastSlope } as const;
  return { model, iterations, stop, determined: penalties.determined };
}

export async function fitShrinkage(
  rows: ScoredRows,
  grouping: GroupMembership,
  control: RunControl,
  options?: ShrinkageOptions,
): Promise<Shrunk<ShrinkageModel>> {
  const fit = await fitCurves(rows, await fitPlatt(rows), grouping, control, options);
  return { ...fit, fitted: () => applyShrinkage(fit.model, rows.logits, grouping) };
}

export function applyShrinkage(
  model: ShrinkageModel,
  logits: Float64Array,
  grouping: GroupMembership,
): Float64Array {
  const design = new ShrinkageDesign(logits, grouping, model);
  const corrections = predictLogits(design, model.coefficients);
  const corrected = logits.slice();
  for (let i = 0; i < corrected.length; i++) corrected[design.order[i]] += corrections[i];
  if (model.leastSlope !== 0) keepOrder(corrected, logits, model, grouping);
  return corrected;
}

/** The model that predicts more by each group's amount in that group. */
export function shiftGroups(model: ShrinkageModel, amounts: Float64Array): ShrinkageModel {
  const coefficients = [...model.coefficients];
  amounts.forEach((amount, group) => {
    coefficients[2 + model.knots.length + 2 * group] += amount;
  });
  return { ...model, coefficients };
}
