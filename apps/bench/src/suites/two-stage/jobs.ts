import { referenceRecords, referenceText } from "@proj/reference-data";
import { cvarRisk, meanRisk, readModel, type TwoStageProblem } from "@proj/stochastic-programming";
import { asWide, type Benchmark } from "../../benchmark.js";
import { lotSizing, networkDesign, staffing } from "./families.js";
import { hardInstance } from "./instances.js";
import { extensiveForm, highs, solving, tunedHighs } from "./peer.js";

/** HiGHS is stopped after this many seconds, which makes such a row's ratio a floor. */
const PEER_SECONDS = 100;
/** Each side stops within 1e-4 of the optimum where there are integers. */
const GAP = 2e-4;

interface PlanningJob {
  readonly id: string;
  readonly work: string;
  readonly problem: () => TwoStageProblem;
  readonly isCvar?: boolean;
  readonly isGenerated?: boolean;
  /** Whether HiGHS is faster here with our settings than with its own, and so is timed both ways. */
  readonly gainsFromSettings?: boolean;
  /** Default 0.7. The geometric mean of all rows should reach 4. */
  readonly target?: number;
  /** Default {@link PEER_SECONDS}. */
  readonly peerSeconds?: number;
}

const fromFiles = (model: string, data: string) => (): TwoStageProblem =>
  readModel(referenceText(`jobs/${model}.json`)).problem(
    referenceRecords<Record<string, number>>(`jobs/${data}`),
  );

const hard = (id: string, work: string, target?: number): PlanningJob => ({
  id,
  work: `${id}: ${work}`,
  problem: () => hardInstance(id),
  target,
});

const generated = (id: string, work: string, problem: PlanningJob["problem"]): PlanningJob => ({
  id,
  work,
  problem,
  isGenerated: true,
});

const JOBS: readonly PlanningJob[] = [
  ...[100, 471].map((assets) => ({
    id: `portfolio-${assets}`,
    work: `CVaR portfolio, ${assets} stocks, 1,439 days`,
    problem: fromFiles(`portfolio-${assets}`, "sp500.csv.gz"),
    isCvar: true,
  })),
  {
    id: "newsvendor",
    work: "300 newsvendors, 365 days",
    problem: fromFiles("newsvendor", "newsvendor.csv.gz"),
  },
  {
    id: "newsvendor-cvar",
    work: "The same under CVaR",
    problem: fromFiles("newsvendor", "newsvendor.csv.gz"),
    isCvar: true,
  },
  {
    id: "newsvendor-integer",
    work: "The same in whole numbers, under the mean",
    problem: fromFiles("newsvendor-integer", "newsvendor.csv.gz"),
  },
  {
    id: "facilities",
    work: "15 sites, 40 towns, 50 scenarios",
    problem: fromFiles("facilities", "facilities.csv"),
  },
  ...[3, 20].map((days) => ({
    id: `commitment-${days}`,
    work: `Unit commitment, 10 units, 24 hours, ${days} scenarios`,
    problem: fromFiles("commitment", `commitment-${days}.csv`),
    gainsFromSettings: days === 3,
  })),
  { ...hard("sslp_15_45_5", "servers, with integer recourse"), gainsFromSettings: true },
  hard("sslp_10_50_50", "the same", 10),
  { ...hard("sslp_10_50_500", "the same", 10), peerSeconds: 360 },
  hard("dcap233_200", "capacities, with integer recourse"),
  {
    ...generated("lots", "Lot sizing, 2 items, 9 periods, 100 scenarios", () =>
      lotSizing(2, 9, 100, 7),
    ),
    gainsFromSettings: true,
  },
  generated("network", "Network design, 27 arcs, 100 scenarios", () => networkDesign(10, 100, 7)),
  generated("staffing", "Staffing, 72 shifts, 200 scenarios", () => staffing(24, 200, 7)),
];

/** A job beside HiGHS, and under APUB beside its own risk. */
function rowsOf({
  id,
  work,
  problem,
  isCvar,
  isGenerated,
  gainsFromSettings,
  target = 0.7,
  peerSeconds = PEER_SECONDS,
}: PlanningJob): Benchmark[] {
  const risk = isCvar ? cvarRisk() : meanRisk();
  const needsData = !isGenerated;
  return [
    {
      id: `two-stage/job/${id}`,
      work,
      needsData,
      inputs: (folder) => ({ ...extensiveForm(problem(), folder, risk), timeLimit: peerSeconds }),
      ours: () => solving(problem(), risk),
      peers: gainsFromSettings ? [highs(target), tunedHighs(target)] : [highs(target)],
      agrees({ objective }, { objective: theirs, bound }) {
        const [ours, ...ends] = [objective, theirs, bound].map(Number);
        const slack = GAP * Math.abs(ours);
        return ours >= Math.min(...ends) - slack && ours <= Math.max(...ends) + slack;
      },
    },
    {
      id: `two-stage/job-apub/${id}`,
      work: `Under APUB: ${work}`,
      needsData,
      wide: true,
      ours: () => solving(problem(), "apub"),
    },
  ];
}

const SMALL_JOBS: readonly PlanningJob[] = [
  generated("small-lots", "Lot sizing, 2 items, 5 periods, 40 scenarios", () =>
    lotSizing(2, 5, 40, 11),
  ),
  generated("small-network", "Network design, 15 arcs, 40 scenarios", () =>
    networkDesign(6, 40, 11),
  ),
  generated("small-staffing", "Staffing, 36 shifts, 40 scenarios", () => staffing(12, 40, 11)),
].flatMap((small) => [
  small,
  { ...small, id: `${small.id}-cvar`, work: `${small.work}, under CVaR`, isCvar: true },
]);

export const jobRows: readonly Benchmark[] = [
  ...JOBS.flatMap(rowsOf),
  ...SMALL_JOBS.map((small) => asWide(rowsOf(small)[0])),
];
