import { addScaled, type DenseMatrix, multiplyVector, transpose } from "@proj/linalg";

/** What each agent needs, and the benefits or distributions from which it gets that. */
export interface Utilities {
  readonly kind: "linear" | "coverage";
  readonly targets: Float64Array;
  readonly matrix: DenseMatrix;
}

/** Some agents' contributions, imagined to be other than they are. */
type Changes = readonly (readonly [agent: number, contribution: number])[];

/** An allocation, kept so that questions about small changes to it are cheap. */
export interface Position {
  readonly contributions: Float64Array;
  utility(agent: number, changes?: Changes): number;
  /** The least contribution that meets the agent's target, with the others' held fixed. */
  leastSufficient(agent: number): number;
  move(agent: number, contribution: number): void;
}

function linearPosition({ matrix, targets }: Utilities, contributions: Float64Array): Position {
  const { rows: size, data } = matrix;
  const utilities = multiplyVector(matrix, contributions);
  let byGiver: DenseMatrix | undefined;
  return {
    contributions,
    utility: (agent, changes = []) =>
      changes.reduce(
        (total, [other, amount]) =>
          total + data[agent * size + other] * (amount - contributions[other]),
        utilities[agent],
      ),
    leastSufficient(agent) {
      const surplus = (utilities[agent] - targets[agent]) / data[agent * size + agent];
      return Math.max(contributions[agent] - surplus, 0);
    },
    move(agent, contribution) {
      const change = contribution - contributions[agent];
      if (change === 0) return;
      contributions[agent] = contribution;
      byGiver ??= transpose(matrix);
      addScaled(utilities, change, byGiver.data.subarray(agent * size, (agent + 1) * size));
    },
  };
}

/** Stands for the log of a chance of 0, and unlike −∞ can be subtracted again. */
const NEVER = -700;

/** The log of the chance that so many samples all miss a point of this probability. */
function logMiss(probability: number, samples: number): number {
  const whole = Math.floor(samples);
  const ofWhole = whole > 0 ? whole * Math.log1p(-probability) : 0;
  return Math.max(ofWhole + Math.log1p((whole - samples) * probability), NEVER);
}

function coveragePosition({ matrix, targets }: Utilities, contributions: Float64Array): Position {
  const { rows, columns, data } = matrix;
  const everyPoint = Array.from({ length: columns }, (_, point) => point);
  const supports = Array.from({ length: rows }, (_, agent) =>
    everyPoint.filter((point) => data[agent * columns + point] > 0),
  );
  const logMisses = new Float64Array(columns);
  function effect(agent: number, point: number, from: number, to: number): number {
    const probability = data[agent * columns + point];
    return probability === 0 ? 0 : logMiss(probability, to) - logMiss(probability, from);
  }
  function shift(agent: number, from: number, to: number): void {
    for (const point of supports[agent]) logMisses[point] += effect(agent, point, from, to);
  }
  for (let agent = 0; agent < rows; agent++) shift(agent, 0, contributions[agent]);

  function utility(agent: number, changes: Changes = []): number {
    let missed = 0;
    for (const point of supports[agent]) {
      let exponent = logMisses[point];
      for (const [other, amount] of changes)
        exponent += effect(other, point, contributions[other], amount);
      missed += data[agent * columns + point] * Math.exp(exponent);
    }
    return 1 - missed / 2;
  }

  function leastSufficient(agent: number): number {
    const shortfall = (amount: number): number =>
      targets[agent] - utility(agent, [[agent, amount]]);
    if (shortfall(0) <= 0) return 0;
    let [short, enough] = [0, 1];
    while (shortfall(enough) > 0 && enough < 2 ** 52) [short, enough] = [enough, 2 * enough];
    while (enough - short > 1) {
      const middle = Math.floor((short + enough) / 2);
      if (shortfall(middle) > 0) short = middle;
      else enough = middle;
    }
    // Utility is linear between whole numbers of samples.
    return short + Math.min(shortfall(short) / (shortfall(short) - shortfall(enough)), 1);
  }

  function move(agent: number, contribution: number): void {
    shift(agent, contributions[agent], contribution);
    contributions[agent] = contribution;
  }
  return { contributions, utility, leastSufficient, move };
}

export function positionAt(parties: Utilities, contributions?: ArrayLike<number>): Position {
  const own = new Float64Array(parties.targets.length);
  own.set(contributions ?? []);
  return parties.kind === "linear" ? linearPosition(parties, own) : coveragePosition(parties, own);
}
