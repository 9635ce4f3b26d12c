import * as optimize from "@proj/optimize";
import { testContract } from "../contract.js";

const parabola: optimize.Objective = {
  evaluate(x, gradient) {
    gradient[0] = 2 * (x[0] - 3);
    return (x[0] - 3) ** 2;
  },
};
const origin = () => ({
  x: Float64Array.of(0),
  value: 9,
  gradient: Float64Array.of(-6),
  gradientNorm: 6,
});
const method = { args: () => [], returnsObject: true };

testContract(optimize, {
  bfgs: { ...method, options: { initialHessian: [[2]] } },
  gradientDescent: method,
  minimize: { args: () => [parabola, [0]], options: { tolerance: 1e-9 } },
  newton: method,
  newtonCg: { ...method, options: { forcing: 0.2 } },
  projectOntoBall: { args: () => [[3, 4], 1] },
  projectOntoSimplex: { args: () => [[3, 4]] },
  searchLine: { args: () => [parabola, origin(), Float64Array.of(1)] },
});
