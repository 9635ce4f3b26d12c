import { clamp, gather, type RunControl, type Seed, type StopReason } from "@proj/core";
import { dot, maxNorm, norm, sigmoid } from "@proj/linalg";
import { searchLine } from "@proj/optimize";
import { totalsBy } from "../../shared/data/coding.js";
import { distinctQuantiles } from "../../shared/data/outcomes.js";
import type { GroupMembership } from "../../shared/groups/membership.js";
import { predictLogits } from "../../shared/linear/design-matrix.js";
import { LogisticObjective } from "../../shared/linear/logistic.js";
import { fitPlatt, PLATT_PENALTY, type ScoredRows } from "../platt.js";
import { type ScoreBasis, ShrinkageDesign } from "./design-matrix.js";
import { denseSystems, iterativeSystems } from "./newton-system.js";

/** A ridge logistic regression that corrects the logit overall and in each group. */
export interface ShrinkageModel extends ScoreBasis {
  /** Tells the kinds of model apart. */
  readonly method: "shrinkage";
  /** Of 1, the logit and each hat; then each group's shift and slope in turn. */
  readonly coefficients: readonly number[];
}

/** A recipe's model, and why it was cut short if it was. */
export interface Fitted<Model> {
  readonly model: Model;
  readonly iterations: number;
  readonly stop?: StopReason | "iteration-limit";
}

interface ShrinkageOptions {
  readonly seed?: Seed;
  /** Beyond this many groups, the Hessian is never formed. */
  readonly maxDenseGroups?: number;
}

const KNOT_SHARES = Array.from({ length: 10 }, (_, knot) => (knot + 0.5) / 10);
/** By block: Platt's two coefficients, the hats, the groups' shifts, the groups' slopes. */
const FIRST_PENALTIES = [PLATT_PENALTY, 10, 100, 100];
const PENALTY_RANGE = [1, 1e6] as const;
/** A prior on the penalties that switches off blocks with no more signal than noise would give. */
const SCEPTICISM = 1;
const EVIDENCE_STEPS = 8;
const MAX_STEPS = 50;
const MAX_MOVE = 1;
/** The fit has converged once a full step would gain less log-likelihood than about this. */
const NEGLIGIBLE_GAIN = 0.05;

function chooseBasis({ logits, weights }: ScoredRows): ScoreBasis {
  const knots = distinctQuantiles(logits, weights, KNOT_SHARES);
  if (knots.length === 1) knots.push(knots[0] + 1);

  const curvatures = logits.map((value, row) => {
    const probability = sigmoid(value);
    return weights[row] * probability * (1 - probability);
  });
  const total = curvatures.reduce((sum, curvature) => sum + curvature, Number.MIN_VALUE);
  const centre = dot(curvatures, logits) / total;
  const squares = logits.map((value) => (value - centre) ** 2);
  const spread = Math.sqrt(dot(curvatures, squares) / total);
  return { knots, centre, spread: spread > 1e-9 ? spread : 1 };
}

/** MacKay's update: each block's penalty becomes its determined size over its squared length. */
function updatePenalties(
  penalties: Float64Array,
  blocks: Int32Array,
  x: Float64Array,
  determination: Float64Array,
): void {
  const coding = { codes: blocks, count: FIRST_PENALTIES.length };
  const determined = totalsBy(coding, determination);
  const squares = totalsBy(
    coding,
    x.map((value) => value * value),
  );
  blocks.forEach((block, j) => {
    // A noisy estimate of a size near 0 can be negative, and then says nothing.
    if (determined[block] <= 0) return;
    penalties[j] = clamp((determined[block] + SCEPTICISM) / squares[block], ...PENALTY_RANGE);
  });
}

export async function fitShrinkage(
  rows: ScoredRows,
  grouping: GroupMembership,
  control: RunControl,
  { seed, maxDenseGroups = 300 }: ShrinkageOptions = {},
): Promise<Fitted<ShrinkageModel>> {
  const { intercept, slope } = await fitPlatt(rows);
  const basis = chooseBasis(rows);
  const design = new ShrinkageDesign(rows.logits, grouping, basis);
  const { columns, sharedColumns, order } = design;
  const blocks = new Int32Array(columns).map((_, j) =>
    j < sharedColumns ? Number(j >= 2) : 2 + ((j - sharedColumns) % 2),
  );
  const penalties = Float64Array.from(blocks, (block) => FIRST_PENALTIES[block]);
  const [labels, weights] = [gather(rows.labels, order), gather(rows.weights, order)];
  const offsets = design.logits;
  const objective = new LogisticObjective({ design, labels, weights, penalties, offsets });
  const isDense = grouping.groups.length <= maxDenseGroups;
  const buildSystem = isDense ? denseSystems(design) : iterativeSystems(design, seed);

  let x: Float64Array = new Float64Array(columns);
  x.set([intercept, slope - 1]);
  let iterations = 0;
  let stop: Fitted<unknown>["stop"] = await control.checkpoint();
  while (!stop) {
    const gradient = new Float64Array(columns);
    const value = objective.evaluate(x, gradient);
    const system = buildSystem(objective.losses.curvatures, penalties);
    const move = system.solve(gradient).map((entry) => -entry);
    const point = { x, value, gradient, gradientNorm: norm(gradient) };
    x = (await searchLine(objective, point, move, MAX_MOVE / maxNorm(move))).point?.x ?? x;

    control.report({ stage: "iterations", completed: ++iterations });
    if (iterations < EVIDENCE_STEPS) updatePenalties(penalties, blocks, x, system.determination());
    else if (-dot(gradient, move) / 2 < NEGLIGIBLE_GAIN) break;
    stop = iterations < MAX_STEPS ? await control.checkpoint() : "iteration-limit";
  }
  const coefficients = Array.from(x, (value) => value + 0);
  return { model: { method: "shrinkage", ...basis, coefficients }, iterations, stop };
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
  return corrected;
}
