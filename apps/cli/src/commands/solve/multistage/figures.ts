import type * as Charts from "@proj/charts";
import type { PolicyResult, Simulation, SolveProgress } from "@proj/stochastic-programming";
import type { ReportFigure } from "../../../output/outcome.js";

interface Findings {
  readonly result: PolicyResult;
  readonly outOfSample?: Simulation;
  readonly trace: readonly SolveProgress[];
}

/** A report with more figures than this would be too slow to open. */
const MAX_FANS = 100;

/** The spread of the total objective, and a fan for each state. */
export function drawSimulation(
  paths: string,
  simulation: Simulation,
  claims: Charts.Claims,
  charts: typeof Charts,
  options: Charts.FigureOptions,
): ReportFigure[] {
  const fans = [...simulation.fans].slice(0, MAX_FANS).map(([state, fan]) => ({
    title: `State: ${state}`,
    caption: `Its median along ${paths}. The bands hold half of them, and nine in ten.`,
    figure: charts.fanChart(fan, state, options),
  }));
  const totals = {
    title: "Total objective",
    caption: `What the policy achieves along each of ${paths}.`,
    figure: charts.assessmentChart(simulation, claims, options),
  };
  return [...fans, totals];
}

function convergence(trace: readonly SolveProgress[]): Charts.LineChartData | undefined {
  const seriesOf = (name: string, field: "objective" | "bound"): Charts.LineSeries => {
    const known = trace.filter((progress) => Number.isFinite(progress[field]));
    const y = known.map((progress) => progress[field] ?? Number.NaN);
    return { name, x: known.map(({ completed }) => completed), y, dashed: field === "bound" };
  };
  const series = [seriesOf("The policy", "objective"), seriesOf("Proven bound", "bound")];
  if (series[1].y.length < 2) return undefined;
  return { series, x: { label: "Iteration" }, y: { label: "Objective" } };
}

export function drawPolicyFigures(
  { result, outOfSample, trace }: Findings,
  charts: typeof Charts,
  options: Charts.FigureOptions,
): ReportFigure[] {
  const { decision, objective, promise, heldOut, simulated } = result;
  const claims = { objective, promised: promise?.bound };
  // The most telling paths that there are.
  const [paths, simulation] =
    (
      [
        ["the test paths", outOfSample],
        ["the history's held-out paths", heldOut],
        ["the paths drawn from the model", simulated],
      ] as const
    ).find(([, each]) => each) ?? [];
  const progress = convergence(trace);
  return [
    ...(paths && simulation ? drawSimulation(paths, simulation, claims, charts, options) : []),
    decision?.size
      ? { title: "Decision now", figure: charts.decisionChart(decision, options) }
      : undefined,
    progress && {
      title: "Convergence",
      caption: "The policy's objective at each check, and the bound on that of any policy.",
      figure: charts.lineChart(progress, options),
    },
  ].filter((figure) => figure !== undefined);
}
