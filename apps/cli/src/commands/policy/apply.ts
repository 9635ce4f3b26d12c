import { listNames } from "@proj/core";
import { type Action, applyPolicy, loadPolicy } from "@proj/stochastic-programming";
import type { Context } from "../../framework/context.js";
import type { Block, Outcome } from "../../output/outcome.js";
import { describeValues } from "../solve/multistage/describe.js";

type Assignments = readonly [name: string, value: number][];

interface ApplyFlags {
  readonly policy: string;
  readonly stage: number;
  readonly state?: Assignments;
  readonly observed?: Assignments;
  readonly regime?: string;
  readonly previousRegime?: string;
  readonly decided?: Assignments;
}

function describeStatus({ status, conflict = [] }: Action): Block[] {
  if (status === "infeasible")
    return [`This stage cannot be served: ${listNames(conflict)} cannot be met.`];
  if (status === "feasible") return [];
  return [
    "From this state, some later outcome cannot be served. This action comes nearest to safety.",
  ];
}

export async function run(flags: ApplyFlags, context: Context): Promise<Outcome> {
  const text = await context.readText(flags.policy);
  const policy = context.reading(() => loadPolicy(text));
  const { stage, state, observed, regime, previousRegime, decided } = flags;
  const action = await applyPolicy(policy, {
    stage,
    regime,
    previousRegime,
    state: state && new Map(state),
    decided: decided && new Map(decided),
    observation: observed && Object.fromEntries(observed),
  });
  const fields = [
    ["This stage's objective", action.stageObjective],
    ["Outlook, from this stage on", action.outlook],
  ] as const;
  return {
    json: action,
    failed: action.status === "infeasible",
    blocks: () => [
      ...describeStatus(action),
      { fields },
      ...describeValues("Before the observation", action.decision),
      ...describeValues("After it", action.recourse),
      ...describeValues("What a unit more adds to the outlook", action.stateValues, [
        "State",
        "Value",
      ]),
    ],
  };
}
