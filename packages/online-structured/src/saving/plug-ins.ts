import { InputError, showValue } from "@proj/core";
import { adaGradStep, constantStep, polyakStep, type StepRule } from "../guaranteed/step-rules.js";
import { binary } from "../spaces/binary.js";
import { chains } from "../spaces/chains/chains.js";
import { costMatrix } from "../spaces/convolutional/costs.js";
import { ordinal } from "../spaces/convolutional/ordinal.js";
import { ndcg, precisionAtK } from "../spaces/convolutional/rankings.js";
import { gaptron } from "../spaces/gaptron.js";
import { multiclass } from "../spaces/multiclass.js";
import { multilabel } from "../spaces/multilabel.js";
import type { SpaceDescription } from "../spaces/output-space.js";
import { permutations } from "../spaces/permutations/permutations.js";
import { regression } from "../spaces/regression.js";

/** Each checks its own options, so a damaged description is refused like a bad argument. */
const SPACES: ReadonlyMap<string, (options: never) => unknown> = new Map(
  Object.entries({
    binary,
    multiclass,
    multilabel,
    gaptron,
    permutations,
    chains,
    ordinal,
    ndcg,
    regression,
    "cost-matrix": costMatrix,
    "precision-at-k": precisionAtK,
  }),
);

function unknownPlugIn(what: string, kind: string, option: string): InputError {
  const message = `The saved learner uses the custom ${what} ${showValue(kind)}. Pass it as loadLearner(saved, { ${option} }).`;
  return new InputError("unsupported", message);
}

export function builtInSpace({ kind, ...options }: SpaceDescription): unknown {
  const build = SPACES.get(kind);
  if (!build) throw unknownPlugIn("output space", kind, "space");
  return build(options as never);
}

export function builtInStep({ kind, limit }: Pick<StepRule, "kind" | "limit">): StepRule {
  if (kind === "polyak") return polyakStep({ cap: limit });
  if (kind === "constant") return constantStep({ size: limit });
  if (kind === "adagrad") return adaGradStep();
  throw unknownPlugIn("step rule", kind, "step");
}
