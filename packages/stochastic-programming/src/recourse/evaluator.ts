import { type ExecutorOptions, InputError, inProcess } from "@proj/core";
import { dot, maxNorm } from "@proj/linalg";
import { costRange, describeWideCosts, drowns } from "../problem/cost-range.js";
import type { TwoStageProblem } from "../problem/problem.js";
import { scaleProblem } from "../problem/scaling.js";
import { standardForm } from "../problem/standard-form.js";
import { firstStageProgram } from "./block.js";
import { type Decomposition, pieceWeights, scenarioCosts } from "./decomposition.js";
import { RecourseSession } from "./session.js";
import { addSlopes } from "./slopes.js";

/** Options of {@link RecourseEvaluator.evaluate}. */
interface EvaluateOptions {
  /** The positions of the scenarios to solve, which may repeat. Default: all, in order. */
  readonly scenarios?: ArrayLike<number>;
  /** Whether {@link Evaluation.subgradient} will be called. Default false. */
  readonly subgradients?: boolean;
  /** Rejects the call with the signal's reason. */
  readonly signal?: AbortSignal;
}

/** What a decision costs in each scenario. When maximising, a cost is minus the profit. */
export interface Evaluation {
  /**
   * The whole cost, of both stages, in each scenario asked for: `Infinity` where the recourse is
   * infeasible and `-Infinity` where it is unbounded.
   */
  readonly costs: Float64Array;
  /**
   * A subgradient in the decision of `Σ weights[i] · costs[i]`, for weights that sum to 1. It needs
   * finite costs, continuous recourse and the `subgradients` option.
   */
  subgradient(weights: Float64Array): Float64Array;
}

/** Solves a problem's second stage at one decision after another, each warm from the last. */
interface RecourseEvaluator {
  /**
   * The first stage's own bounds and constraints are not checked.
   *
   * @param decision A value for each first-stage variable, in the problem's order.
   */
  evaluate(decision: ArrayLike<number>, options?: EvaluateOptions): Promise<Evaluation>;
  /** Frees the workers' state. */
  close(): Promise<void>;
}

/** With no cuts to make, the scaled costs may be larger than in a solve. */
const MAX_COST = 2 ** 30;
/** Beside a cost this many times the rest and the total, the rest fall below the solver's tolerance. */
const MAX_COST_SPAN = 2 ** 42;

/** The decomposition of the chosen scenarios alone, and the pieces that it keeps. */
function restrict(whole: Decomposition, chosen: ArrayLike<number>): [Decomposition, Int32Array] {
  const kept: number[] = [];
  const pieceOfScenario: Int32Array[] = [];
  let slopeCount = 0;
  const blocks = whole.blocks.map((block, b) => {
    const pieces = Int32Array.from(chosen, (scenario) => whole.pieceOfScenario[b][scenario]);
    const distinct = Int32Array.from(new Set(pieces)).sort();
    const positions = new Map(Array.from(distinct, (piece, position) => [piece, position]));
    const firstPiece = kept.length;
    for (const piece of distinct) kept.push(block.firstPiece + piece);
    pieceOfScenario.push(pieces.map((piece) => positions.get(piece) ?? 0));
    const representatives = distinct.map((piece) => block.representatives[piece]);
    const firstSlope = slopeCount;
    slopeCount += distinct.length * block.linked.length;
    return { ...block, firstPiece, firstSlope, representatives };
  });
  return [{ blocks, pieceCount: kept.length, slopeCount, pieceOfScenario }, new Int32Array(kept)];
}

/** Prepares to evaluate decisions on a valid problem's scenarios. Close the evaluator when done. */
export async function openRecourseEvaluator(
  problem: TwoStageProblem,
  { executor = inProcess }: ExecutorOptions = {},
): Promise<RecourseEvaluator> {
  const standard = standardForm(problem);
  const { problem: scaled, decisionUnits, costUnit } = scaleProblem(standard, MAX_COST);
  const firstStage = firstStageProgram(scaled);
  const range = costRange(scaled);
  const session = await RecourseSession.open(scaled, executor);

  async function evaluate(
    decision: ArrayLike<number>,
    { scenarios, subgradients = false, signal }: EvaluateOptions = {},
  ): Promise<Evaluation> {
    const point = decisionUnits.map((unit, j) => decision[j] / unit);
    const [parts, pieces] = scenarios
      ? restrict(session.decomposition, scenarios)
      : [session.decomposition];
    const result = await session.solve(point, { pieces, wantsSlopes: subgradients, signal });
    const certainCost = firstStage.offset + dot(firstStage.cost, point);
    const costs = scenarioCosts(parts, result.costs, scenarios?.length ?? scaled.scenarios.count);
    for (let i = 0; i < costs.length; i++) costs[i] = (certainCost + costs[i]) * costUnit;
    if (drowns(range, maxNorm(costs) / costUnit, MAX_COST_SPAN)) {
      throw new InputError("invalid-data", describeWideCosts(scaled, range));
    }

    function subgradient(weights: Float64Array): Float64Array {
      const slope = firstStage.cost.slice();
      addSlopes(parts.blocks, result.slopes, pieceWeights(parts, weights), slope);
      return slope.map((value, j) => (value * costUnit) / decisionUnits[j]);
    }
    return { costs, subgradient };
  }
  return { evaluate, close: () => session.close() };
}
