import {
  InputError,
  requireFiniteValues,
  requireLength,
  requireNonNegative,
  requireOptions,
  showValue,
  sum,
} from "@proj/core";
import { type Collaboration, type Parties, readParties } from "./collaboration.js";
import { positionAt } from "./position.js";

/** What happens if one agent cuts its contribution as far as its own target allows. */
export interface Defection {
  /** What it would save. */
  readonly saving: number;
  /** The agents who would no longer meet their targets. */
  readonly fallShort: readonly string[];
}

/** One agent's view of an allocation. */
export interface AgentAudit {
  /** The agent's name. */
  readonly name: string;
  /** What it gives. */
  readonly contribution: number;
  /** What it would have to give if it worked alone. */
  readonly alone: number;
  /** What it gets. */
  readonly utility: number;
  /** Whether that meets its target. */
  readonly satisfied: boolean;
  /** Whether it gives no more than it would alone. */
  readonly rational: boolean;
  /** Whether it is satisfied while giving nothing. */
  readonly freeRider: boolean;
  /** The agents who give less, and with whom it could swap contributions and stay satisfied. */
  readonly envies: readonly string[];
  /** Absent if it cannot give less and stay satisfied. */
  readonly defection?: Defection;
}

/** Options of {@link auditAllocation}. */
export interface AllocationOptions {
  /** Differences below this share of an agent's target or lone cost are ignored. Default 1e-6. */
  readonly tolerance?: number;
}

/** The result of {@link auditAllocation}. */
export interface AllocationAudit {
  /** The sum of the contributions. */
  readonly total: number;
  /** Whether every agent meets its target. */
  readonly feasible: boolean;
  /** Whether it is feasible, and nobody gives more than they would alone. */
  readonly rational: boolean;
  /** Whether it is feasible, and nobody can give less and stay satisfied. */
  readonly stable: boolean;
  /** Whether nobody envies anyone. */
  readonly envyFree: boolean;
  /** In the order given. */
  readonly agents: readonly AgentAudit[];
}

export function requireAllocation(
  name: string,
  { names }: Parties,
  amounts: ArrayLike<number>,
): void {
  requireLength(name, amounts, names.length);
  requireFiniteValues(name, amounts);
  const negative = names.find((_, agent) => amounts[agent] < 0);
  if (negative === undefined) return;
  throw new InputError("invalid-data", `Agent ${showValue(negative)} has a negative contribution.`);
}

export function auditParties(
  parties: Parties,
  contributions: ArrayLike<number>,
  tolerance = 1e-6,
): AllocationAudit {
  const { names, targets, alone } = parties;
  const position = positionAt(parties, contributions);
  const meets = (agent: number, utility: number): boolean =>
    utility >= targets[agent] * (1 - tolerance);
  const satisfied = names.map((_, agent) => meets(agent, position.utility(agent)));

  const agents = names.map((name, agent): AgentAudit => {
    const contribution = contributions[agent];
    const margin = tolerance * alone[agent];
    const isEnvied = (_: string, other: number): boolean =>
      contributions[other] < contribution - margin &&
      meets(
        agent,
        position.utility(agent, [
          [agent, contributions[other]],
          [other, contribution],
        ]),
      );
    const least = position.leastSufficient(agent);
    const fallsShort = (_: string, other: number): boolean =>
      other !== agent &&
      satisfied[other] &&
      !meets(other, position.utility(other, [[agent, least]]));
    const saving = contribution - least;
    return {
      name,
      contribution,
      alone: alone[agent],
      utility: position.utility(agent),
      satisfied: satisfied[agent],
      rational: contribution <= alone[agent] + margin,
      freeRider: satisfied[agent] && contribution <= margin,
      envies: names.filter(isEnvied),
      defection: saving > margin ? { saving, fallShort: names.filter(fallsShort) } : undefined,
    };
  });

  const feasible = satisfied.every(Boolean);
  return {
    total: sum(contributions),
    feasible,
    rational: feasible && agents.every(({ rational }) => rational),
    stable: feasible && agents.every(({ defection }) => !defection),
    envyFree: agents.every(({ envies }) => envies.length === 0),
    agents,
  };
}

/**
 * Checks any allocation for rationality, stability, free riders and envy, and says what each
 * agent's defection would do.
 *
 * @throws {@link InputError} for an ill-formed collaboration or a negative contribution.
 * @example
 * auditAllocation({ benefits: [[1, 0.5], [0.5, 1]], targets: 1 }, [1, 1]).stable; // false
 */
export function auditAllocation(
  collaboration: Collaboration,
  contributions: ArrayLike<number>,
  options: AllocationOptions = {},
): AllocationAudit {
  requireOptions(options, { tolerance: true });
  const { tolerance } = options;
  const parties = readParties(collaboration);
  requireAllocation("contributions", parties, contributions);
  if (tolerance !== undefined) requireNonNegative("tolerance", tolerance);
  return auditParties(parties, contributions, tolerance);
}
