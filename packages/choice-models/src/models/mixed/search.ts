import { type Executor, extent, InputError, inProcess, refuse, startRun, sum } from "@proj/core";
import { inside } from "../constraints.js";
import { unlessStopped } from "../interruption.js";
import { LatentClassLikelihood, type Membership } from "../latent-class/likelihood.js";
import { sortClasses } from "../latent-class/order.js";
import type { Evaluation, Likelihood } from "../likelihood.js";
import type { ModelSearch } from "../model-search.js";
import { climb, type Maximum, type Point, withInformation } from "../search.js";
import { byClass } from "../structure.js";
import { mapTastes } from "../taste-map.js";
import { mixedLogitBlocks, SimulatedLikelihood, type Simulation } from "./likelihood.js";
import type { Mixing } from "./mixing.js";
import { ADAPTING_DRAWS, firstProposals } from "./proposal.js";
import type { DrawSettings } from "./settings.js";
import { withPositiveSpreads } from "./signs.js";
import { findSimulationErrors, raiseDraws, type SimulationErrors } from "./simulation-error.js";

/** A maximum of the simulated likelihood. */
export interface Simulated extends Partial<SimulationErrors> {
  readonly maximum: Maximum;
  readonly draws: number;
}

/** The number of draws for everyone, or for each unit. */
type Draws = number | Int32Array;

/** Where one start has settled, with the proposals that suit it. */
interface Candidate {
  readonly point: Point;
  readonly logLikelihood: number;
  readonly proposals: readonly Float64Array[];
}

const mostOf = (draws: Draws): number => (typeof draws === "number" ? draws : extent(draws)[1]);

const errorOf = ({ largestRatio = 0, logRatio = 0 }: Simulated): number =>
  Math.max(largestRatio, logRatio);

const isDefined = ({ logLikelihood, gradient }: Evaluation): boolean =>
  Number.isFinite(logLikelihood + sum(gradient));

/** The most that one step may change a parameter, in units of utility. */
const MAX_MOVE = 1;
/** The first evaluation is never interrupted, so that there is always a result. It is brief. */
const FEWEST_DRAWS = 8;
/** The draws of the early climbs, and how near they must come to their maximum, in standard errors. */
const ROUGH_DRAWS = 64;
const ROUGH_TOLERANCE = 0.3;
/** The fresh draws on which two starts are compared. */
const JUDGING_DRAWS = 256;
/** The second start has spreads so many times the first's. Small ones can be a local maximum. */
const WIDE_START = 5;
/** The proposals have caught up with the estimates once a climb gains less than this for each parameter. */
const SETTLED_GAIN = 0.2;
const MAX_ROUGH_ROUNDS = 5;

/** Finds the maximum with ever more draws, each time from the last estimates. */
class SimulatedSearch {
  readonly #search: ModelSearch;
  readonly #settings: DrawSettings;
  readonly #simulation: Simulation;
  /** For each class. Halton draws come from the population, as other programs' do. */
  #proposals?: readonly Float64Array[];
  /** The fit's own draws are set 0. Each of the others is used once. */
  #spentSets = 0;
  /** The best so far. */
  found: Simulated | undefined;

  constructor(search: ModelSearch, settings: DrawSettings, simulation: Simulation) {
    this.#search = search;
    this.#settings = settings;
    this.#simulation = simulation;
  }

  #components(
    draws: Draws,
    replicate: number,
    simulation = this.#simulation,
  ): SimulatedLikelihood[] {
    const { sequence, seed } = this.#settings;
    const plan = { sequence, count: mostOf(draws), seed, replicate };
    const counts = typeof draws === "number" ? undefined : draws;
    return this.#search.layout.positions.map(
      (_, index) =>
        new SimulatedLikelihood(simulation, plan, { proposals: this.#proposals?.[index], counts }),
    );
  }

  #likelihood(draws: Draws, replicate = 0, simulation = this.#simulation): Likelihood {
    const components = this.#components(draws, replicate, simulation);
    if (components.length === 1) return components[0];
    return new LatentClassLikelihood(components, this.#search.membership as Membership);
  }

  async #adapt(parameters: Float64Array): Promise<void> {
    if (!this.#proposals) return;
    const own = byClass(this.#search.layout, parameters);
    const components = this.#components(ADAPTING_DRAWS, ++this.#spentSets);
    for (const [index, component] of components.entries()) await component.adapt(own[index]);
  }

  /** Climbs and finds the information there. It says how much log-likelihood the climb gained. */
  async #climb(
    draws: Draws,
    from: Point,
    tolerance = ROUGH_TOLERANCE,
  ): Promise<[Maximum, gain: number]> {
    const likelihood = this.#likelihood(draws);
    const options = { ...this.#search.options, tolerance, maxMove: MAX_MOVE };
    const first = await likelihood.evaluate(from.parameters, { scores: true });
    if (!isDefined(first)) {
      refuse(
        "For some draws of the random coefficients, the utility or a nest's lambda is out of its range. Give what must be positive a lognormal distribution.",
      );
    }
    const start = { ...from, evaluation: { ...first, information: from.evaluation.information } };
    let maximum = await climb(likelihood, start, options);
    if (likelihood.hasInformation || tolerance !== ROUGH_TOLERANCE) {
      maximum = await withInformation(likelihood, maximum, options);
    }
    this.found = { maximum, draws: mostOf(draws) };
    return [maximum, maximum.evaluation.logLikelihood - first.logLikelihood];
  }

  /** Climbs with a few draws from the population, and leaves spreads positive and classes in order. */
  async #setOut(mixing: Mixing, start: Point): Promise<Point> {
    const { layout, options } = this.#search;
    const [reached] = await this.#climb(Math.min(this.#settings.draws, ROUGH_DRAWS), start);
    const maximum = withPositiveSpreads(mixing, layout, reached, options);
    const parameters = sortClasses(this.#search, maximum.parameters);
    return parameters === maximum.parameters ? maximum : { ...start, parameters };
  }

  /** Aims the draws at each person as the estimates settle, and judges the result on fresh draws. */
  async #settle(from: Point): Promise<Candidate> {
    const { layout, design } = this.#search;
    const { dimensions } = this.#simulation.map;
    const proposals = layout.positions.map(() => firstProposals(design.weights.length, dimensions));
    const draws = Math.min(this.#settings.draws, ROUGH_DRAWS);
    const settled = SETTLED_GAIN * from.parameters.length;
    let point = from;
    this.#proposals = proposals;
    await this.#adapt(point.parameters);
    for (let round = 0, gain = Infinity; gain > settled && round < MAX_ROUGH_ROUNDS; round++) {
      [point, gain] = await this.#climb(draws, point);
      await this.#adapt(point.parameters);
    }
    const judge = this.#likelihood(JUDGING_DRAWS, ++this.#spentSets);
    const { logLikelihood } = await judge.evaluate(point.parameters, {});
    return { point, logLikelihood, proposals };
  }

  /** The better of two starts. Until both have settled, the worse one may seem far ahead. */
  async #aim(mixing: Mixing, start: Point, narrow: Point): Promise<Point> {
    const { layout, options } = this.#search;
    const spreads = new Set(
      layout.positions.flatMap((own) => [...own.subarray(layout.coefficients.length)]),
    );
    const widened = start.parameters.map((value, k) =>
      spreads.has(k) ? WIDE_START * value : value,
    );
    const parameters = inside(widened, options.bounds);
    let best = await this.#settle(narrow);
    this.#proposals = undefined;
    try {
      const wide = await this.#settle(await this.#setOut(mixing, { ...start, parameters }));
      if (wide.logLikelihood > best.logLikelihood) best = wide;
    } catch (error) {
      // Wide draws may leave a utility's domain where narrow ones do not.
      if (!(error instanceof InputError)) throw error;
    }
    this.#proposals = best.proposals;
    return best.point;
  }

  async run(mixing: Mixing, parameters: Float64Array): Promise<Maximum> {
    const { draws, maxDraws, simulationTolerance, tolerance, sequence } = this.#settings;
    const fewest = Math.min(draws, FEWEST_DRAWS);
    const brief = this.#likelihood(fewest, 0, { ...this.#simulation, control: startRun() });
    const start = { parameters, evaluation: await brief.evaluate(parameters, { scores: true }) };
    this.found = { maximum: { ...start, status: "stalled", iterations: 0 }, draws: fewest };

    let point = await this.#setOut(mixing, start);
    if (sequence === "sobol") point = await this.#aim(mixing, start, point);
    let steadiest: Simulated | undefined;
    for (let counts: Int32Array = new Int32Array(brief.weights.length).fill(draws); ; ) {
      const [maximum] = await this.#climb(counts, point, tolerance);
      if (maximum.evaluation.information.rows === 0) return maximum;
      const replicate = this.#likelihood(counts, ++this.#spentSets);
      const errors = await findSimulationErrors(replicate, maximum, this.#search.options);
      const found = { maximum, draws: mostOf(counts), ...errors };
      // A climb may chase one heavy draw, so more draws do not always end nearer the truth.
      steadiest = steadiest && errorOf(steadiest) < errorOf(found) ? steadiest : found;
      this.found = steadiest;
      // Draws can rise no further once those who have all that they may cause most of the error.
      const capped = sum(errors.blame.filter((_, unit) => counts[unit] >= maxDraws));
      const isDone = errorOf(found) <= simulationTolerance || !(2 * capped < sum(errors.blame));
      if (isDone || maximum.status !== "converged") return maximum;
      counts = raiseDraws(counts, errors.blame, maxDraws);
      point = maximum;
      await this.#adapt(point.parameters);
    }
  }
}

/** Maximises the simulated likelihood. If it must stop, it returns the best so far. */
export async function maximizeSimulated(
  search: ModelSearch,
  mixing: Mixing,
  start: Float64Array,
  { executor = inProcess, ...settings }: DrawSettings & { readonly executor?: Executor },
): Promise<Simulated> {
  const { design, layout, options } = search;
  const map = mapTastes(search.utility, search.structure);
  const session = await executor.open(mixedLogitBlocks, { design, map });
  try {
    const simulation = { session, control: options.control, design, map };
    const runner = new SimulatedSearch(search, settings, simulation);
    const outcome = await unlessStopped(() => runner.run(mixing, start));
    const found = runner.found as Simulated;
    const status = typeof outcome === "string" ? outcome : found.maximum.status;
    const maximum = withPositiveSpreads(mixing, layout, { ...found.maximum, status }, options);
    return { ...found, maximum };
  } finally {
    await session.close();
  }
}
