import {
  fitLeaderboard,
  type Leaderboard,
  type LeaderboardOptions,
  rankAlternatives,
  readPrefLib,
  type Standing,
} from "@proj/choice-models";
import { refuse } from "@proj/core";
import type { NewColumns } from "@proj/tables";
import type { Context } from "../../framework/context.js";
import { formatNumber } from "../../output/format.js";
import type { Block, Outcome } from "../../output/outcome.js";
import { estimateCells, estimateColumns, formatP } from "../choice/parts.js";

interface LeaderboardFlags extends LeaderboardOptions {
  readonly file: string;
  readonly show?: number;
  readonly out?: string;
  readonly where?: unknown;
}

const PREFLIB = /\.[st]o[ci](\.gz)?$/i;

async function rank(flags: LeaderboardFlags, context: Context): Promise<Leaderboard> {
  const { file, errors, alpha, timeLimit, first, second, winner, counts, position, covariates } =
    flags;
  const { cluster, weights, weightKind, ridge, where } = flags;
  const ofContests = {
    first,
    second,
    winner,
    counts,
    position,
    covariates,
    cluster,
    weights,
    weightKind,
    ridge,
  };
  const common = (): LeaderboardOptions => ({
    errors,
    alpha,
    timeLimit,
    signal: context.signal,
    onProgress: context.onProgress,
  });
  if (!PREFLIB.test(file)) {
    const columns = [
      first ?? "model_a",
      second ?? "model_b",
      ...(counts ?? [winner ?? "winner"]),
      cluster,
      weights,
    ];
    // Arenas keep whole conversations beside the votes, which need take no memory.
    const table = await context.readTable(file, covariates ? {} : { columns });
    return fitLeaderboard(table, { ...ofContests, ...common() });
  }
  const [stray] =
    Object.entries({ ...ofContests, where }).find(([, value]) => value !== undefined) ?? [];
  if (stray) refuse(`For a PrefLib file, do not set ${stray}: it is for tables of contests.`);
  return rankAlternatives(readPrefLib(await context.readText(file)), common());
}

function columnsOf(standings: readonly Standing[]): NewColumns {
  return {
    item: standings.map(({ item }) => item),
    rank: standings.map((each) => each.rank),
    rankLower: standings.map(({ rankInterval }) => rankInterval.lower),
    rankUpper: standings.map(({ rankInterval }) => rankInterval.upper),
    score: standings.map(({ score }) => score.estimate),
    stdError: standings.map(({ score }) => score.stdError),
    elo: standings.map(({ elo }) => elo.estimate),
    eloLower: standings.map(({ elo }) => elo.interval.lower),
    eloUpper: standings.map(({ elo }) => elo.interval.upper),
  };
}

function describe(board: Leaderboard, shown: readonly Standing[], alpha?: number): Block[] {
  const { standings, effects } = board;
  const effectRows = Array.from(effects, ([name, each]) => [
    name,
    ...estimateCells(each),
    formatP(each.pValue),
  ]);
  return [
    {
      fields: [
        ["Status", board.status],
        ["Data", `${standings.length} items, ${formatNumber(board.observations)} observations`],
        ["Standard errors", board.errors],
        ["Log-likelihood", board.logLikelihood.toFixed(3)],
      ],
    },
    {
      columns: [
        "Rank",
        "Item",
        "May rank",
        "Elo",
        estimateColumns(alpha)[2],
        "Score",
        "Std. error",
      ],
      rows: shown.map(({ rank: place, item, rankInterval: { lower, upper }, elo, score }) => [
        place,
        item,
        lower === upper ? String(lower) : `${lower} to ${upper}`,
        Math.round(elo.estimate),
        `[${Math.round(elo.interval.lower)}, ${Math.round(elo.interval.upper)}]`,
        score.estimate,
        score.stdError,
      ]),
    },
    ...(shown.length < standings.length ? ["--json and --out list every item."] : []),
    ...(effects.size > 0
      ? [{ columns: ["Effect", ...estimateColumns(alpha), "p"], rows: effectRows }]
      : []),
  ];
}

export async function run(flags: LeaderboardFlags, context: Context): Promise<Outcome> {
  const board = await rank(flags, context);
  const { guarantee, warnings, ...json } = board;
  const shown = board.standings.slice(0, flags.show ?? 30);
  if (flags.out) await context.writeTable(flags.out, columnsOf(board.standings));
  return {
    json,
    guarantee,
    warnings,
    failed: board.status !== "converged",
    blocks: () => describe(board, shown, flags.alpha),
    figures: (charts, options) => [
      {
        title: "Leaderboard",
        caption: "Beside each item are the places that it may truly hold.",
        figure: charts.leaderboardChart(shown, options),
      },
    ],
  };
}
