import { bucketByCode, clamp, gather, type RunControl } from "@proj/core";
import { type GrowingProgram, type GrowingSolution, withGrowingProgram } from "@proj/lp";
import { certify } from "../../games/solution.js";
import { type Coding, totalOver } from "../../shared/data/coding.js";
import { ascendingOrder } from "../../shared/data/ordering.js";
import type { FairRule, Generated, Limits } from "./column-generation.js";
import type { Constraints } from "./constraints.js";
import { cheapestThreshold } from "./responders.js";

/** No score is above this threshold. A cell uses it with whatever chance is left over. */
const NOBODY = 1;
const NEGLIGIBLE = 1e-12;

interface Cell {
  /** In ascending order of score. */
  readonly rows: Int32Array;
  /** The program's column for each threshold that it has. */
  readonly columns: Map<number, number>;
}

export function thresholdPredictions(
  scores: Float64Array,
  cells: Int32Array,
  thresholds: readonly number[],
): Float64Array {
  return scores.map((score, row) => Number(score > thresholds[cells[row]]));
}

/**
 * The linear program in which each cell mixes its own thresholds. It has a row for each constraint,
 * which compares a group's rate with a variable for everyone's, and then a row for each cell.
 */
class CellProgram {
  readonly #program: GrowingProgram;
  readonly #constraints: Constraints;
  readonly #scores: Float64Array;
  readonly #cells: Cell[];
  #columnCount = 0;

  constructor(
    program: GrowingProgram,
    constraints: Constraints,
    scores: Float64Array,
    coding: Coding,
  ) {
    this.#program = program;
    this.#constraints = constraints;
    this.#scores = scores;
    const ascending = ascendingOrder(scores);
    const { order, offsets } = bucketByCode(gather(coding.codes, ascending), coding.count);
    const rows = gather(ascending, order);
    this.#cells = Array.from({ length: coding.count }, (_, cell) => ({
      rows: rows.subarray(offsets[cell], offsets[cell + 1]),
      columns: new Map(),
    }));

    for (const { sizes, offset } of constraints.events) {
      const indices = [...sizes.keys()].filter((g) => sizes[g] > 0).map((g) => offset + g);
      program.addSparseColumn(0, { indices, values: indices.map(() => -1) }, -Infinity);
      this.#columnCount++;
    }
  }

  /** Errors are multiplied by this, so that a cell's share stays above the solver's tolerances. */
  get scale(): number {
    return this.#cells.length;
  }

  #add(cell: number, threshold: number, selected: Int32Array): void {
    const { events, errorCosts, groupsOf } = this.#constraints;
    const column = { indices: [this.#constraints.count + cell], values: [1] };
    for (const { masses, sizes, offset } of events) {
      const mass = totalOver(selected, masses);
      for (const group of mass > 0 ? groupsOf(selected[0]) : []) {
        column.indices.push(offset + group);
        column.values.push(mass / sizes[group]);
      }
    }
    this.#program.addSparseColumn(this.scale * totalOver(selected, errorCosts), column);
    this.#cells[cell].columns.set(threshold, this.#columnCount++);
  }

  /** Adds each cell's best threshold at these duals, and gives the bound that they prove. */
  price({ duals }: GrowingSolution, slack: number): { bound: number; added: number } {
    const { count, events, positiveShare } = this.#constraints;
    const multipliers = duals.subarray(0, count).map((dual) => -dual / this.scale);
    for (const { offset } of events) multipliers[offset] = 0;
    const costs = this.#constraints.costs(multipliers);
    const before = this.#columnCount;
    let bound = multipliers.reduce((total, each) => total - slack * Math.abs(each), positiveShare);
    this.#cells.forEach(({ rows, columns }, cell) => {
      const threshold = clamp(cheapestThreshold(rows, this.#scores, costs), -1, NOBODY);
      const selected = rows.filter((row) => this.#scores[row] > threshold);
      const cost = totalOver(selected, costs);
      bound += cost;
      const isBetter = selected.length > 0 && this.scale * cost < duals[count + cell];
      if (isBetter && !columns.has(threshold)) this.#add(cell, threshold, selected);
    });
    return { bound, added: this.#columnCount - before };
  }

  /** One draw from [0, 1) picks a threshold in every cell; each stretch of draws is a rule. */
  rules({ values }: GrowingSolution): FairRule[] {
    const steps = this.#cells.map(({ columns }) => {
      let end = 0;
      return [...columns]
        .filter(([, column]) => values[column] > NEGLIGIBLE)
        .map(([threshold, column]) => {
          end = Math.min(end + values[column], 1);
          return { threshold, end };
        });
    });
    const ends = [...new Set([0, 1, ...steps.flat().map(({ end }) => end)])].sort((a, b) => a - b);
    return ends.slice(1).flatMap((upper, i) => {
      const probability = upper - ends[i];
      if (probability <= NEGLIGIBLE) return [];
      const parameters = steps.map(
        (own) => own.find(({ end }) => end >= upper)?.threshold ?? NOBODY,
      );
      return { probability, parameters };
    });
  }
}

/**
 * The best mixture of rules that have a threshold for each cell. Error and rates are sums over
 * cells, so each cell gets columns of its own, and a few rounds do what would otherwise take one
 * for each rule. Selecting nobody has no gaps, so every iterate is feasible.
 */
export function mixThresholds(
  constraints: Constraints,
  { scores, cells }: { scores: Float64Array; cells: Coding },
  { slack, tolerance, maxIterations }: Limits,
  control: RunControl,
): Promise<Generated> {
  const gapRows = constraints.events.flatMap(({ sizes }) =>
    Array.from(sizes, (_, group) => (group === 0 ? ([0, 0] as const) : ([-slack, slack] as const))),
  );
  const cellRows = Array.from({ length: cells.count }, () => [-Infinity, 1] as const);
  return withGrowingProgram([...gapRows, ...cellRows], async (program) => {
    const master = new CellProgram(program, constraints, scores, cells);
    let solution = program.solve() as GrowingSolution;
    const error = (): number => constraints.positiveShare + solution.objective / master.scale;
    let lower = 0;
    let iterations = 0;
    let status: Generated["status"] | undefined;
    while (!status) {
      const { bound, added } = master.price(solution, slack);
      lower = Math.max(lower, bound);
      const next = added > 0 ? program.solve() : undefined;
      solution = next ?? solution;
      control.report({ stage: "thresholds", completed: ++iterations });
      if (error() - lower <= tolerance) status = "optimal";
      else if (!next) status = "stalled";
      else if (iterations >= maxIterations) status = "iteration-limit";
      else status = await control.checkpoint();
    }
    const certificate = certify(lower, error());
    return { status, iterations, rules: master.rules(solution), certificate };
  });
}
