import { requireInteger, requireLength, type Task, type TaskSession } from "@proj/core";
import { addScaled } from "@proj/linalg";
import { cutIntoBlocks } from "../../data/offsets.js";
import { requireDesign, type StageDesign } from "../design.js";
import { blankEvaluation, type Evaluation, type Likelihood, type Wanted } from "../likelihood.js";
import { type DrawPlan, MAX_DRAWS } from "./draws.js";
import { chunkWidth, Simulator } from "./simulator.js";
import { MAX_DIMENSIONS } from "./sobol-directions.js";
import type { Mixing } from "./tastes.js";

/** One block of people to evaluate. */
export interface BlockRequest {
  readonly parameters: Float64Array;
  readonly plan: DrawPlan;
  readonly units: readonly [start: number, end: number];
  readonly wanted: Wanted;
}

export const mixedLogitBlocks: Task<
  { design: StageDesign; mixing: Mixing },
  BlockRequest,
  Evaluation
> = {
  name: "choice-models/mixed-logit-block",
  validate({ design, mixing }, { parameters, plan, units }) {
    requireDesign(design);
    requireInteger("dimensions", mixing.dimensions, 1, MAX_DIMENSIONS);
    requireLength("parameters", parameters, mixing.columns.length);
    requireInteger("draws", plan.count, 2, MAX_DRAWS);
    requireInteger("the first unit", units[0], 0);
    requireInteger("the last unit", units[1], units[0], design.weights.length);
  },
  start({ design, mixing }) {
    let current: { count: number; simulator: Simulator } | undefined;
    return {
      run({ parameters, plan, units, wanted }) {
        const { count } = plan;
        if (current?.count !== count) {
          current = {
            count,
            simulator: new Simulator(design, mixing, chunkWidth(design, count)),
          };
        }
        return current.simulator.evaluate(parameters, plan, units, wanted);
      },
    };
  },
};

/** A block holds about this many rows times draws, a millisecond of work. */
const BLOCK_WORK = 160_000;

/** The simulated likelihood. Its blocks depend on the data alone, so every executor agrees. */
export function mixedLikelihood(
  session: TaskSession<BlockRequest, Evaluation>,
  { weights, stageRows, unitStages }: StageDesign,
  scales: Float64Array,
  plan: DrawPlan,
): Likelihood {
  const blocks = cutIntoBlocks(
    weights.length,
    (unit) => stageRows[unitStages[unit]],
    BLOCK_WORK / plan.count,
  );
  return {
    weights,
    scales,
    async evaluate(parameters, wanted) {
      const parts = await session.map(blocks.map((units) => ({ parameters, plan, units, wanted })));
      const whole = blankEvaluation(parameters.length, weights.length, wanted);
      let logLikelihood = 0;
      for (const [index, part] of parts.entries()) {
        logLikelihood += part.logLikelihood;
        addScaled(whole.gradient, 1, part.gradient);
        addScaled(whole.information.data, 1, part.information.data);
        if (wanted.scores)
          whole.scores.data.set(part.scores.data, blocks[index][0] * parameters.length);
      }
      return { ...whole, logLikelihood };
    },
  };
}
