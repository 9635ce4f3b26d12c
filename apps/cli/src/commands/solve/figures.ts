import type * as Charts from "@proj/charts";
import type { Assessment, DecideResult, SolveProgress } from "@proj/stochastic-programming";
import type { ReportFigure } from "../../output/outcome.js";
import type { Judgement } from "./judge.js";

interface Findings {
  readonly result: DecideResult;
  readonly judgement: Judgement;
  readonly trace: readonly SolveProgress[];
  /** The probabilities of the scenarios and of the test scenarios, where they have any. */
  readonly weights: readonly [Float64Array | undefined, Float64Array | undefined];
}

function convergence(trace: readonly SolveProgress[]): Charts.LineChartData | undefined {
  if (trace.filter(({ objective }) => objective !== undefined).length < 2) return undefined;
  const x = trace.map(({ completed }) => completed);
  const series = [
    { name: "Best decision", x, y: trace.map(({ objective }) => objective ?? Number.NaN) },
    { name: "Proven bound", x, y: trace.map(({ bound }) => bound ?? Number.NaN), dashed: true },
  ].filter(({ y }) => y.some(Number.isFinite));
  return { series, x: { label: "Iteration" }, y: { label: "Objective" } };
}

export function drawFigures(
  { result, judgement, trace, weights }: Findings,
  charts: typeof Charts,
  options: Charts.FigureOptions,
): ReportFigure[] {
  if (!result.decision) return [];
  const { decision, objective, promise, radiusScores } = result;
  const { inSample, outOfSample, crossValidation, frontier } = judgement;
  const progress = convergence(trace);

  const spread = (
    title: string,
    assessment?: Assessment,
    masses?: Float64Array,
  ): ReportFigure | undefined =>
    assessment && {
      title,
      caption: "What the decision achieves on each feasible observation.",
      figure: charts.assessmentChart(
        assessment,
        { objective, promised: promise?.bound, weights: masses },
        options,
      ),
    };
  return [
    { title: "Decision", figure: charts.decisionChart(decision, options) },
    spread("In sample", inSample, weights[0]),
    spread("Out of sample", outOfSample, weights[1]),
    spread("Cross-validation", crossValidation),
    frontier && {
      title: "Frontier",
      caption: "A smaller alpha is more cautious, and has a worse objective.",
      figure: charts.frontierChart(frontier, options),
    },
    radiusScores && {
      title: "Choice of the radius",
      caption: "The radius with the fewest infeasible rows, and then the best mean, was chosen.",
      figure: charts.radiusChart(radiusScores, options),
    },
    progress && {
      title: "Convergence",
      caption: "The best objective so far and, where one was proved, a bound on the optimum.",
      figure: charts.lineChart(progress, options),
    },
  ].filter((figure) => figure !== undefined);
}
