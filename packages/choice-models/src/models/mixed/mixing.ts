import {
  type OptionNames,
  refuse,
  requireOneOf,
  requireWithinLimit,
  unknownName,
} from "@proj/core";
import * as z from "zod/mini";
import type { Graph, Node } from "../../expressions/graph.js";
import { entriesOf } from "../../formula/utility.js";
import type { Derived, Parameter } from "../parameter.js";
import { MAX_DIMENSIONS } from "./sobol-directions.js";

/**
 * How a coefficient varies over people. A lognormal one keeps its sign for everyone. A uniform or
 * triangular one lies within a `spread` of its mean.
 */
export type Distribution = "normal" | "lognormal" | "negative-lognormal" | "uniform" | "triangular";

/** Which coefficients vary over people. */
export interface RandomOptions {
  /**
   * The distribution of each random coefficient, or of all the levels of a categorical variable.
   * Lognormal parameters are those of the logarithm. Default: none.
   */
  readonly random?: Readonly<Record<string, Distribution>>;
  /** Whether the normal and lognormal coefficients vary together. Default false. */
  readonly correlated?: boolean;
}

export const RANDOM_OPTIONS: OptionNames<RandomOptions> = { random: true, correlated: true };

/** The random coefficients of a model. Its parameters are their spreads, or a Cholesky factor by rows. */
export interface Mixing {
  /** The coefficients that vary over people. */
  readonly random: readonly {
    /** Its name. */
    readonly coefficient: string;
    /** How it varies. */
    readonly distribution: Distribution;
  }[];
  /** Whether they vary together. */
  readonly correlated: boolean;
}

interface Family {
  /** The sign of a coefficient that is the exponential of its location and spread, and otherwise 0. */
  readonly logSign: number;
  /** For a bounded one: its variate within ±1 as a function of a uniform one, and its standard deviation. */
  readonly bounded?: { variate(graph: Graph, uniform: Node): Node; readonly deviation: number };
}

function triangular(graph: Graph, uniform: Node): Node {
  const { one } = graph;
  const twice = graph.plus(uniform, uniform);
  const lower = graph.minus(graph.apply("sqrt/1", twice), one);
  const upper = graph.minus(one, graph.apply("sqrt/1", graph.minus(graph.constant(2), twice)));
  return graph.choose(graph.apply("</2", twice, one), lower, upper);
}

const DISTRIBUTIONS: Readonly<Record<Distribution, Family>> = {
  normal: { logSign: 0 },
  lognormal: { logSign: 1 },
  "negative-lognormal": { logSign: -1 },
  uniform: {
    logSign: 0,
    bounded: {
      variate: (graph, uniform) => graph.minus(graph.plus(uniform, uniform), graph.one),
      deviation: Math.sqrt(1 / 3),
    },
  },
  triangular: { logSign: 0, bounded: { variate: triangular, deviation: Math.sqrt(1 / 6) } },
};

const NAMES = Object.keys(DISTRIBUTIONS) as Distribution[];
const MAX_MIXED_COEFFICIENTS = 200;

export function mixingSchema(): z.ZodMiniType<Mixing> {
  const entry = z.strictObject({ coefficient: z.string(), distribution: z.enum(NAMES) });
  return z.strictObject({
    random: z.array(entry).check(z.minLength(1), z.maxLength(MAX_DIMENSIONS)),
    correlated: z.boolean(),
  });
}

/** The coefficients that a name stands for: itself, a variable's levels, or its one for each alternative. */
export function coefficientsNamed(name: string, coefficients: readonly string[]): string[] {
  if (coefficients.includes(name)) return [name];
  const isLevel = (each: string): boolean => each.startsWith(`${name}[`) && !each.includes("]:");
  const levels = coefficients.filter(isLevel);
  const found = levels.length > 0 ? levels : coefficients.filter((c) => c.startsWith(`${name}_`));
  if (found.length > 0) return found;
  throw unknownName("coefficient", name, coefficients);
}

export function readMixing(
  coefficients: readonly string[],
  options: RandomOptions,
): Mixing | undefined {
  if (options.random === undefined) return undefined;
  const given = new Map<string, Distribution>();
  for (const [name, distribution] of entriesOf("random", options.random)) {
    requireOneOf(`The distribution of ${name}`, distribution, NAMES);
    for (const each of coefficientsNamed(name, coefficients)) {
      if (each === name || !given.has(each)) given.set(each, distribution);
    }
  }
  if (given.size === 0) refuse("random must name a coefficient.");
  requireWithinLimit("random coefficients", given.size, MAX_DIMENSIONS);
  requireWithinLimit("coefficients in a mixed logit", coefficients.length, MAX_MIXED_COEFFICIENTS);
  const random = coefficients.flatMap((coefficient) => {
    const distribution = given.get(coefficient);
    return distribution ? [{ coefficient, distribution }] : [];
  });
  return { random, correlated: options.correlated ?? false };
}

/** A parameter that multiplies one draw into one coefficient. */
export interface Spread extends Parameter {
  /** The position of the coefficient among the random ones, and that of the draw. */
  readonly row: number;
  readonly draw: number;
}

export function spreadsOf(mixing?: Mixing): Spread[] {
  const { random = [], correlated = false } = mixing ?? {};
  const isBounded = random.map(({ distribution }) => DISTRIBUTIONS[distribution].bounded);
  return random.flatMap(({ coefficient }, row) => {
    if (isBounded[row]) return { name: `spread.${coefficient}`, row, draw: row };
    if (!correlated) return { name: `sd.${coefficient}`, row, draw: row };
    return random
      .slice(0, row + 1)
      .map((other, draw) => ({ name: `chol.${other.coefficient}:${coefficient}`, row, draw }))
      .filter(({ draw }) => !isBounded[draw]);
  });
}

/** For each coefficient, the sign of a lognormal one, and otherwise 0. */
export function logSignsOf(coefficients: readonly string[], mixing?: Mixing): number[] {
  const given = new Map(mixing?.random.map((each) => [each.coefficient, each.distribution]));
  return coefficients.map((name) => DISTRIBUTIONS[given.get(name) ?? "normal"].logSign);
}

/**
 * One person's coefficients. The graph's inputs are their locations and then the spreads, and
 * `drawOf` gives the standard normal draw of each random one.
 */
export function personalCoefficients(
  graph: Graph,
  coefficients: readonly string[],
  mixing: Mixing | undefined,
  drawOf: (dimension: number) => Node,
): Node[] {
  const nodes = coefficients.map((_, k) => graph.input(k));
  const random = mixing?.random ?? [];
  const variates = random.map(({ distribution }, dimension) => {
    const { bounded } = DISTRIBUTIONS[distribution];
    const draw = drawOf(dimension);
    return bounded ? bounded.variate(graph, graph.apply("pnorm/1", draw)) : draw;
  });
  for (const [k, { row, draw }] of spreadsOf(mixing).entries()) {
    const position = coefficients.indexOf(random[row].coefficient);
    const move = graph.times(graph.input(coefficients.length + k), variates[draw]);
    nodes[position] = graph.plus(nodes[position], move);
  }
  return logSignsOf(coefficients, mixing).map((sign, k) =>
    sign === 0 ? nodes[k] : graph.times(graph.constant(sign), graph.apply("exp/1", nodes[k])),
  );
}

/** The moments that are not parameters, from the coefficients' locations and then the spreads. */
export function mixingMoments(
  coefficients: readonly string[],
  mixing: Mixing,
  parameters: Float64Array,
): Derived {
  const { random, correlated } = mixing;
  const spreads = spreadsOf(mixing);
  const factor = random.map(() => new Float64Array(random.length));
  for (const [k, { row, draw }] of spreads.entries()) {
    factor[row][draw] = parameters[coefficients.length + k];
  }
  const lengths = factor.map((row) => Math.hypot(...row));

  const moments: Derived = [];
  for (const [row, { coefficient, distribution }] of random.entries()) {
    const { logSign, bounded } = DISTRIBUTIONS[distribution];
    if (correlated || bounded) {
      moments.push([`sd.${coefficient}`, lengths[row] * (bounded?.deviation ?? 1)]);
    }
    if (logSign === 0) continue;
    const location = parameters[coefficients.indexOf(coefficient)];
    moments.push([`median.${coefficient}`, logSign * Math.exp(location)]);
    moments.push([`mean.${coefficient}`, logSign * Math.exp(location + lengths[row] ** 2 / 2)]);
  }
  for (const { row, draw } of spreads) {
    if (row === draw) continue;
    const covariance = factor[row].reduce((total, entry, k) => total + entry * factor[draw][k], 0);
    const name = `cor.${random[draw].coefficient}:${random[row].coefficient}`;
    moments.push([name, covariance / (lengths[row] * lengths[draw]) || 0]);
  }
  return moments;
}
