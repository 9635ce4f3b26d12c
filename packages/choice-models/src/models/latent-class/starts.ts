import {
  createRandom,
  type ExecutorOptions,
  inProcess,
  type Random,
  requireInteger,
  requireLength,
  type Seed,
  startRun,
  type Task,
  type Warning,
} from "@proj/core";
import { commonTastes } from "../common-tastes.js";
import { inside } from "../constraints.js";
import { type ModelDesign, requireDesign } from "../design.js";
import { mapUntilStopped, unlessStopped } from "../interruption.js";
import type { ModelSearch } from "../model-search.js";
import { climb, type SearchOptions } from "../search.js";
import { mapTastes, type TasteMap } from "../taste-map.js";
import { MAX_CLASSES } from "./classes.js";
import { LatentClassLikelihood, type Membership } from "./likelihood.js";
import { sortClasses } from "./order.js";

/** How the best of several local maxima is sought. */
export interface StartOptions {
  /**
   * The number of random starts for latent classes, of which the best is kept. Default: up to 100
   * for each class as the data's size allows, and then until the best has been reached three times.
   */
  readonly starts?: number;
}

/** Starts are compared once they are this near their maxima, in standard errors. */
const START_TOLERANCE = 0.01;
const MAX_MOVE = 1;
/** Maxima whose log-likelihoods are this close count as one, when it comes to whether to go on. */
const NEAR = 0.25;
/** The share of the starts that are the best point shaken up, and the relative size of the shake. */
const SHAKEN = { share: 0.25, size: 0.4 };
/** The search may end once so many independent starts have reached the best maximum. */
const RECURRENCES = 3;
/** For each class. 150 independent starts miss a maximum that draws one in 20 once in 2,000 times. */
const STARTS = { fewest: 5, ample: 100 };
/** The first starts pass over about this many entries of the design, counting each class once. */
const ENTRIES_FOR_STARTS = 8e6;
/** While the best has not recurred, the starts go on to at most this multiple. */
const PATIENCE = 4;
const BATCH = 10;

interface Shared extends Pick<SearchOptions, "scales" | "bounds" | "maxIterations"> {
  readonly design: ModelDesign;
  readonly map: TasteMap;
  readonly membership: Membership;
}

interface Reached {
  readonly parameters: Float64Array;
  readonly logLikelihood: number;
}

/** The likelihood of classes within each of which everyone has the same tastes. */
export function classLikelihood({
  design,
  map,
  membership,
}: Pick<Shared, "design" | "map" | "membership">): LatentClassLikelihood {
  const component = commonTastes(design, map);
  const components = membership.positions.map(() => component);
  return new LatentClassLikelihood(components, membership);
}

/** Climbs from one start. */
export const latentClassStarts: Task<Shared, Float64Array, Reached> = {
  name: "choice-models/latent-class-start",
  validate({ design, membership, scales }, parameters) {
    requireDesign(design);
    requireInteger("classes", membership.positions.length, 2, MAX_CLASSES);
    requireLength("parameters", parameters, scales.length);
  },
  start(shared) {
    const likelihood = classLikelihood(shared);
    const { scales, bounds, maxIterations } = shared;
    const limits = { scales, bounds, maxIterations, tolerance: START_TOLERANCE, maxMove: MAX_MOVE };
    return {
      async run(start, signal) {
        const first = await likelihood.evaluate(start, { scores: true });
        if (![first.logLikelihood, ...first.gradient].every(Number.isFinite)) {
          return { parameters: start, logLikelihood: -Infinity };
        }
        const from = { parameters: start, evaluation: first };
        const control = startRun({ signal });
        const { parameters, evaluation } = await climb(likelihood, from, { ...limits, control });
        return { parameters, logLikelihood: evaluation.logLikelihood };
      },
    };
  },
};

function plannedStarts({ values }: ModelDesign, classes: number): number {
  const affordable = ENTRIES_FOR_STARTS / (values.length * classes);
  return Math.ceil(Math.max(STARTS.fewest * classes, Math.min(STARTS.ample * classes, affordable)));
}

/** What the starts reached. */
export interface Optima {
  /** The best point. */
  readonly parameters: Float64Array;
  /** Each start's log-likelihood, from the best down. */
  readonly optima: number[];
  /** How many of the independent starts came near the best. */
  readonly recurrences: number;
}

/**
 * Climbs from many starts, with any random coefficients at their centres. Most are independent, but
 * the last few are the best point shaken up, since maxima often lie close together. If it must stop,
 * it goes by those so far.
 */
export async function searchStarts(
  search: ModelSearch,
  membership: Membership,
  drawStart: (random: Random) => Float64Array,
  { starts, seed, executor = inProcess }: StartOptions & ExecutorOptions & { seed?: Seed },
): Promise<Optima> {
  const { design } = search;
  const { scales, bounds, maxIterations, control } = search.options;
  const planned = starts ?? plannedStarts(design, membership.positions.length);
  const shaken = Math.floor(SHAKEN.share * planned);
  const reached: (Reached & { isIndependent: boolean })[] = [];
  function conclude(): Optima {
    const ranked = reached.filter(Boolean).sort((a, b) => b.logLikelihood - a.logLikelihood);
    const optima = ranked.map(({ logLikelihood }) => logLikelihood);
    const near = ranked.filter(
      ({ isIndependent }, k) => isIndependent && optima[0] - optima[k] < NEAR,
    );
    const parameters = ranked[0]?.parameters ?? drawStart(createRandom(seed, "start", 0));
    return { parameters, optima, recurrences: near.length };
  }

  const map = mapTastes(search.utility, search.structure, true);
  const session = await executor.open(latentClassStarts, {
    design,
    map,
    membership,
    scales,
    bounds,
    maxIterations,
  });
  let completed = 0;
  async function run(count: number, draw: typeof drawStart): Promise<void> {
    const first = completed;
    const inputs = Array.from({ length: count }, (_, k) =>
      draw(createRandom(seed, "start", first + k)),
    );
    await mapUntilStopped(session, inputs, control, (result, index) => {
      reached[first + index] = { ...result, isIndependent: draw === drawStart };
      control.report({
        stage: "starts",
        completed: ++completed,
        total: Math.max(planned, first + count),
      });
    });
  }
  try {
    await unlessStopped(async () => {
      await run(planned - shaken, drawStart);
      while (!starts && completed < PATIENCE * planned && conclude().recurrences < RECURRENCES) {
        await run(BATCH, drawStart);
      }
      const { parameters } = conclude();
      await run(shaken, (random) =>
        inside(
          parameters.map((value) => value * Math.exp(SHAKEN.size * random.normal())),
          bounds,
        ),
      );
      return reached;
    });
  } finally {
    await session.close();
  }
  const found = conclude();
  return { ...found, parameters: sortClasses(search, found.parameters) };
}

const SMALL_CLASS = 0.02;

export function diagnoseClasses(
  { optima, recurrences }: Optima,
  shares: Float64Array,
): Warning<"local-optima" | "small-class">[] {
  const warnings: Warning<"local-optima" | "small-class">[] = [];
  if (recurrences < 2) {
    const message = `Only one of ${optima.length} starts reached this optimum, so a better one may exist. Use more starts.`;
    warnings.push({ code: "local-optima", message });
  }
  const smallest = Math.min(...shares);
  if (smallest < SMALL_CLASS) {
    const message = `Class ${shares.indexOf(smallest) + 1} holds only ${(100 * smallest).toPrecision(2)}% of the sample, so its coefficients are unreliable. Try fewer classes.`;
    warnings.push({ code: "small-class", message });
  }
  return warnings;
}
