import { softmax } from "@proj/linalg";
import { respell } from "../data/label-codes.js";
import type { Utility } from "../formula/utility.js";
import type { Distribution, MixedStructure, NestedStructure, Structure } from "./model.js";

/** A parameter of mixed logit that multiplies one standard normal draw into one coefficient. */
export interface Spread {
  /** The position of the coefficient in the structure's `random`, and of the draw. */
  readonly coefficient: number;
  readonly draw: number;
}

/** The sign of a lognormal coefficient, and 0 for any other. */
export const LOG_SIGNS: Record<Distribution, number> = {
  normal: 0,
  lognormal: 1,
  "negative-lognormal": -1,
};

export function spreadsOf({ random, correlated }: MixedStructure): Spread[] {
  return random.flatMap((_, coefficient) =>
    correlated
      ? Array.from({ length: coefficient + 1 }, (_unused, draw) => ({ coefficient, draw }))
      : [{ coefficient, draw: coefficient }],
  );
}

/** For each alternative, its nest; those in none share the last, whose lambda is 1. */
export function nestCodes({ nests }: NestedStructure, alternatives: readonly string[]): Int32Array {
  const codes = new Map(
    nests.flatMap((nest, code) => nest.alternatives.map((name) => [name, code] as const)),
  );
  return Int32Array.from(
    respell(alternatives, [...codes.keys()]),
    (name) => codes.get(name) ?? nests.length,
  );
}

/** For each nest, the position of its lambda among the parameters, or −1 for the last. */
export function lambdaPositions(
  { nests, sharedLambda }: NestedStructure,
  columns: number,
): number[] {
  return [...nests.map((_, nest) => columns + (sharedLambda ? 0 : nest)), -1];
}

export function classShares(parameters: Float64Array, classes: number): Float64Array {
  return softmax([0, ...parameters.subarray(parameters.length - classes + 1)]);
}

export function parameterNames({ features }: Utility, structure: Structure): string[] {
  switch (structure.kind) {
    case "logit":
      return [...features];
    case "nested": {
      const lambdas = structure.nests.map(({ name }) => `lambda_${name}`);
      return [...features, ...(structure.sharedLambda ? ["lambda"] : lambdas)];
    }
    case "mixed": {
      const names = structure.random.map(({ feature }) => feature);
      const spreads = spreadsOf(structure).map(({ coefficient, draw }) =>
        structure.correlated ? `chol.${names[draw]}:${names[coefficient]}` : `sd.${names[draw]}`,
      );
      return [...features, ...spreads];
    }
    case "latent-class": {
      const numbers = Array.from({ length: structure.classes }, (_, index) => index + 1);
      return [
        ...numbers.flatMap((number) => features.map((name) => `${name}_${number}`)),
        ...numbers.slice(1).map((number) => `class${number}`),
      ];
    }
  }
}

function mixedMoments(
  { features }: Utility,
  structure: MixedStructure,
  parameters: Float64Array,
): Map<string, number> {
  const { random, correlated } = structure;
  const factor = random.map(() => new Float64Array(random.length));
  for (const [index, { coefficient, draw }] of spreadsOf(structure).entries()) {
    factor[coefficient][draw] = parameters[features.length + index];
  }
  const deviations = factor.map((row) => Math.hypot(...row));

  const moments = new Map<string, number>();
  for (const [i, { feature, distribution }] of random.entries()) {
    if (correlated) moments.set(`sd.${feature}`, deviations[i]);
    if (distribution === "normal") continue;
    const location = parameters[features.indexOf(feature)];
    moments.set(`median.${feature}`, LOG_SIGNS[distribution] * Math.exp(location));
    moments.set(
      `mean.${feature}`,
      LOG_SIGNS[distribution] * Math.exp(location + deviations[i] ** 2 / 2),
    );
  }
  for (const { coefficient: i, draw: j } of spreadsOf(structure)) {
    if (i === j) continue;
    const covariance = factor[i].reduce((total, entry, k) => total + entry * factor[j][k], 0);
    moments.set(
      `cor.${random[j].feature}:${random[i].feature}`,
      covariance / (deviations[i] * deviations[j]) || 0,
    );
  }
  return moments;
}

/** Quantities that are easier to read than the parameters behind them. */
export function derivedQuantities(
  utility: Utility,
  structure: Structure,
  parameters: Float64Array,
): Map<string, number> {
  if (structure.kind === "mixed") return mixedMoments(utility, structure, parameters);
  if (structure.kind !== "latent-class") return new Map();
  const shares = classShares(parameters, structure.classes);
  return new Map(Array.from(shares, (share, index) => [`share_${index + 1}`, share]));
}
