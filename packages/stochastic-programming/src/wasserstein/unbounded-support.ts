import type { TwoStageProblem } from "../problem/problem.js";
import { far } from "../problem/related-problems.js";
import { AffineRecourse, type Part } from "./affine-recourse.js";

/** Makes the price at least the rate at which a part's cost grows as one quantity runs off. */
function addRay(form: AffineRecourse, part: Part, quantity: number, direction: number): void {
  const { variables, constraints, entries, observations } = form;
  const label = ` as ${observations.names[quantity]} ${direction > 0 ? "rises" : "falls"}`;
  const copies = new Map<number, number>();
  const rate: [number, number][] = [[form.price, 1]];
  for (const column of part.columns) {
    const { name, cost, lower, upper, type } = variables[column];
    const copy = { name: name + label, cost: 0, lower: far(lower), upper: far(upper), type };
    copies.set(column, variables.push({ ...copy, stage: 1 }) - 1);
    rate.push([variables.length - 1, -form.sign * cost]);
  }
  form.addRow(`[cost${label}]`, 1, rate);

  const slopes = observations.slopes.filter((each) => each.quantity === quantity);
  for (const row of part.rows) {
    const { name, lower, upper, columns, coefficients } = constraints[row];
    const sides = [far(lower), far(upper)];
    const terms = columns.flatMap((column, k): [number, number][] => {
      const copy = copies.get(column);
      return copy === undefined ? [] : [[copy, coefficients[k]]];
    });
    for (const { entry, slope } of slopes.filter(({ entry }) => entries[entry].row === row)) {
      const target = entries[entry];
      const change = direction * slope;
      if (target.kind === "coefficient") terms.push([target.column, change]);
      if (target.kind === "row-lower") sides[0] = change;
      if (target.kind === "row-upper") sides[1] = change;
      if (target.kind === "rhs") [sides[0], sides[1]] = [sides[0] + change, sides[1] + change];
    }
    form.addRow(name + label, 1, terms, sides);
  }
}

/**
 * The problem whose mean is the worst case over a Wasserstein ball with unbounded support: the
 * sample mean plus the radius times the cost's Lipschitz constant (Mohajerin Esfahani and Kuhn).
 * Under the l1 metric, that constant is the steepest rate of growth along any axis.
 */
export function withUnboundedSupport(problem: TwoStageProblem, radius: number): TwoStageProblem {
  const form = new AffineRecourse(problem, radius);
  if (radius === 0) return problem;
  for (const part of form.parts) {
    for (const quantity of part.quantities) {
      for (const direction of [1, -1]) addRay(form, part, quantity, direction);
    }
  }
  return form.finish();
}
