import {
  type Executor,
  InputError,
  listNames,
  type RunOptions,
  requireWithinLimit,
  sequence,
  type TaskSession,
} from "@proj/core";
import { dot, maxNorm } from "@proj/linalg";
import type { LinearProgram } from "@proj/lp";
import { progressCounter } from "../long-calls.js";
import { meanValues, scenarioName, type TwoStageProblem } from "../problem/problem.js";
import { firstStageProgram } from "./block.js";
import { type Decomposition, decompose, type PiecedBlock } from "./decomposition.js";
import { slopeStart } from "./slopes.js";
import { Suspects } from "./suspects.js";
import { type BatchResult, blockRuns, type RecourseBatch, recourseTask } from "./task.js";

/** Roughly the matrix entries that a millisecond of warm solves gets through. */
const BATCH_WORK = 75_000;
/** A call into HiGHS for integer recourse counts as this much work. */
const INTEGER_WORK = 30_000;

/** A trial holds them all at once, at eight bytes each. */
const MAX_SLOPES = 200_000_000;

const NO_PIECES: Int32Array = new Int32Array(0);

function workOf({ program: { rows, types }, technology }: PiecedBlock): number {
  const size = rows.rows + rows.columns + rows.values.length + technology.values.length;
  return size + (types ? INTEGER_WORK : 10);
}

/** Cuts the pieces into batches of even work, in the same way for every executor. */
function splitIntoBatches(blocks: readonly PiecedBlock[], pieces: Int32Array): Int32Array[] {
  const batches: Int32Array[] = [];
  let batchStart = 0;
  let work = 0;
  for (const { block, start, end } of blockRuns(blocks, pieces)) {
    const pieceWork = workOf(blocks[block]);
    for (let i = start; i < end; i++) {
      work += pieceWork;
      if (work < BATCH_WORK && i < pieces.length - 1) continue;
      batches.push(pieces.slice(batchStart, i + 1));
      batchStart = i + 1;
      work = 0;
    }
  }
  return batches;
}

/** What is wanted of the pieces. */
export interface PieceRequest extends Omit<RecourseBatch, "decision" | "pieces"> {
  /** Whether some infeasible pieces are answer enough. Those left unsolved then cost 0. */
  readonly endsIfInfeasible?: boolean;
}

/** The recourse of a scaled problem in standard form, handed to an executor's workers. */
export class RecourseSession {
  readonly problem: TwoStageProblem;
  readonly firstStage: LinearProgram;
  readonly decomposition: Decomposition;
  readonly #batches: readonly Int32Array[];
  readonly #suspects: Suspects;
  readonly #session: TaskSession<RecourseBatch, BatchResult>;

  private constructor(
    problem: TwoStageProblem,
    decomposition: Decomposition,
    session: TaskSession<RecourseBatch, BatchResult>,
  ) {
    this.problem = problem;
    this.firstStage = firstStageProgram(problem);
    this.decomposition = decomposition;
    this.#batches = splitIntoBatches(decomposition.blocks, sequence(decomposition.pieceCount));
    this.#suspects = new Suspects(this.#batches.length);
    this.#session = session;
  }

  /** @param hasPrices Whether slopes are also wanted in the constraints' sides. */
  static async open(
    problem: TwoStageProblem,
    executor: Executor,
    hasPrices = false,
  ): Promise<RecourseSession> {
    const decomposition = decompose(problem, hasPrices);
    const what = "slopes (scenarios times the first-stage variables that their recourse holds)";
    requireWithinLimit(what, decomposition.slopeCount, MAX_SLOPES, "Use fewer scenarios.");
    const session = await executor.open(recourseTask, {
      blocks: decomposition.blocks,
      values: problem.scenarios.values,
      means: meanValues(problem),
    });
    return new RecourseSession(problem, decomposition, session);
  }

  /** Solves all pieces at a decision. The results follow the order of the pieces. */
  async solve(
    decision: Float64Array,
    { endsIfInfeasible, ...request }: PieceRequest,
    signal?: AbortSignal,
    onProgress?: RunOptions["onProgress"],
  ): Promise<BatchResult> {
    const batches = this.#batches;
    const { pieceCount, slopeCount } = this.decomposition;
    const costs = new Float64Array(pieceCount);
    const violations = new Float64Array(pieceCount);
    const slopes = new Float64Array(request.wantsSlopes ? slopeCount : 0);
    const onResult = progressCounter("batches", batches.length, onProgress);

    for (const wave of endsIfInfeasible ? this.#suspects.waves() : [sequence(batches.length)]) {
      // Every batch keeps its position, and with it the worker that has its bases.
      const inputs = batches.map(() => ({ decision, pieces: NO_PIECES, ...request }));
      for (const batch of wave) inputs[batch].pieces = batches[batch];
      const results = await this.#session.map(inputs, { signal, onResult });
      for (const batch of wave) {
        const [first] = batches[batch];
        const result = results[batch];
        costs.set(result.costs, first);
        violations.set(result.violations, first);
        if (request.wantsSlopes) slopes.set(result.slopes, slopeStart(this.#blockOf(first), first));
        this.#suspects.note(batch, maxNorm(result.violations));
      }
      if (costs.includes(Number.NaN)) throw this.#failure(costs.findIndex(Number.isNaN));
      if (costs.includes(Infinity)) break;
    }
    return { costs, violations, slopes };
  }

  /** Each scenario's recourse cost, as the sum over its pieces. One that is infeasible anywhere is infinite. */
  scenarioCosts(pieceCosts: Float64Array): Float64Array {
    const { blocks, pieceOfScenario } = this.decomposition;
    const { count } = this.problem.scenarios;
    const costs = new Float64Array(count);
    let common = 0;
    for (const [b, { firstPiece, representatives }] of blocks.entries()) {
      const pieces = pieceOfScenario[b];
      if (representatives.length === 1) common += pieceCosts[firstPiece];
      else for (let s = 0; s < count; s++) costs[s] += pieceCosts[firstPiece + pieces[s]];
    }
    for (let s = 0; s < count; s++) {
      const cost = costs[s] + common;
      costs[s] = Number.isNaN(cost) ? Infinity : cost;
    }
    return costs;
  }

  /** What a decision costs in the first stage. */
  certainCost(decision: Float64Array): number {
    return this.firstStage.offset + dot(this.firstStage.cost, decision);
  }

  /** What a decision costs in both stages, in each scenario. */
  wholeCosts(decision: Float64Array, pieceCosts: Float64Array): Float64Array {
    const certain = this.certainCost(decision);
    return this.scenarioCosts(pieceCosts).map((cost) => certain + cost);
  }

  /** The first scenario that has the piece. */
  scenarioOf(piece: number): number {
    const block = this.#blockOf(piece);
    return block.representatives[piece - block.firstPiece];
  }

  close(): Promise<void> {
    return this.#session.close();
  }

  #blockOf(piece: number): PiecedBlock {
    const { blocks } = this.decomposition;
    return blocks[blocks.findLastIndex(({ firstPiece }) => firstPiece <= piece)];
  }

  #failure(piece: number): InputError {
    const scenario = scenarioName(this.problem.scenarios, this.scenarioOf(piece));
    const rows = this.#blockOf(piece).constraints.map((row) => this.problem.constraints[row].name);
    return new InputError(
      "invalid-data",
      `The recourse of scenario ${scenario} cannot be solved accurately (constraints ${listNames(rows)}). Look for numbers in it that differ by many orders of magnitude.`,
    );
  }
}
