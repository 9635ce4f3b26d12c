import {
  InputError,
  type OptionNames,
  refuseArgument,
  requireFiniteValues,
  requireLength,
  requireOptions,
  requireWithinLimit,
  showValue,
  sum,
} from "@proj/core";
import { type MatrixLike, toDense } from "@proj/linalg";
import { positionAt, type Utilities } from "./position.js";

/** What all collaborations have: agents who each contribute samples, and need a certain utility. */
export interface Agents {
  /** Their names. Default: "1", "2", … */
  readonly agents?: readonly string[];
  /** The utility that each needs, or one figure for all. */
  readonly targets: number | ArrayLike<number>;
}

/** Agent i's utility is the sum over j of `benefits[i][j]` times j's contribution. */
export interface LinearCollaboration extends Agents {
  /** Square and non-negative, with a positive diagonal. */
  readonly benefits: MatrixLike;
}

/**
 * Agent i's utility is its accuracy: 1 on the points that someone has sampled, and ½ on the rest.
 * A contribution is a number of samples, whose fraction is the chance of one more.
 */
export interface CoverageCollaboration extends Agents {
  /** A row for each agent: its distribution over the points. */
  readonly distributions: MatrixLike;
}

/** Agents who pool their data (Blum, Haghtalab, Phillips and Shao). */
export type Collaboration = LinearCollaboration | CoverageCollaboration;

export interface Parties extends Utilities {
  readonly names: readonly string[];
  /** What each agent would have to contribute if nobody else did. */
  readonly alone: Float64Array;
}

const FIELDS: OptionNames<LinearCollaboration & CoverageCollaboration> = {
  benefits: true,
  distributions: true,
  targets: true,
  agents: true,
};

const MAX_AGENTS = 5000;
/** Probabilities typed to a few decimals miss 1 by about this much, and are then rescaled. */
const ROUNDING = 0.011;

function refuseAgent(agent: string, problem: string): never {
  throw new InputError("invalid-data", `Agent ${showValue(agent)} ${problem}.`);
}

function checkAgent({ kind, names, targets, matrix }: Omit<Parties, "alone">, agent: number): void {
  const row = matrix.data.subarray(agent * matrix.columns, (agent + 1) * matrix.columns);
  const name = names[agent];
  if (names.indexOf(name) < agent) refuseAgent(name, "appears twice");
  if (row.some((entry) => entry < 0)) refuseAgent(name, "has a negative entry");
  if (targets[agent] < 0) refuseAgent(name, "has a negative target");
  if (kind === "linear") {
    if (row[agent] === 0) refuseAgent(name, "gains nothing from its own contribution");
    return;
  }
  const total = sum(row);
  if (Math.abs(total - 1) > ROUNDING)
    refuseAgent(name, `has probabilities that sum to ${total}, not 1`);
  if (targets[agent] >= 1)
    refuseAgent(name, "needs a target below 1, the accuracy of full coverage");
  row.set(row.map((entry) => entry / total));
}

export function readParties(collaboration: Collaboration): Parties {
  if (!collaboration?.targets) {
    refuseArgument("The collaboration", "targets with benefits or distributions", collaboration);
  }
  requireOptions(collaboration, FIELDS);
  const kind = "distributions" in collaboration ? "coverage" : "linear";
  const given =
    "distributions" in collaboration
      ? toDense(collaboration.distributions, "distributions")
      : toDense(collaboration.benefits, "benefits");
  const { rows: count, columns } = given;
  requireWithinLimit("agents", count, MAX_AGENTS);
  if (count === 0 || (kind === "linear" && columns !== count)) {
    const message = `The matrix is ${count}×${columns}, but needs a row${kind === "linear" ? " and a column" : ""} for each agent.`;
    throw new InputError("shape-mismatch", message);
  }

  const { agents = Array.from({ length: count }, (_, agent) => String(agent + 1)) } = collaboration;
  const { targets: wanted } = collaboration;
  const targets = typeof wanted === "number" ? new Array<number>(count).fill(wanted) : wanted;
  requireLength("agents", agents, count);
  requireLength("targets", targets, count);
  requireFiniteValues("targets", targets);
  const matrix = { ...given, data: given.data.slice() };
  const parties = { kind, names: agents, targets: Float64Array.from(targets), matrix } as const;
  for (let agent = 0; agent < count; agent++) checkAgent(parties, agent);
  const nothing = positionAt(parties);
  return { ...parties, alone: parties.targets.map((_, agent) => nothing.leastSufficient(agent)) };
}
