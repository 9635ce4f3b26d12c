import { InputError, refuse, showValue } from "@proj/core";
import {
  adaGradStep,
  binary,
  constantStep,
  createLearner,
  type FeatureMapOptions,
  multiclass,
  multilabel,
  ordinal,
  polyakStep,
  regression,
} from "@proj/online-structured";
import type { AnyLearner, StreamFlags } from "./flags.js";
import type { Part } from "./sources.js";

const STEP_RULES = { polyak: polyakStep, constant: constantStep, adagrad: adaGradStep };

/** Sparse text writes its two classes as −1 and 1, as 0 and 1, or as 1 and 2. */
function binaryClasses(first: Part | undefined): [string, string] {
  if (first === undefined || "rowCount" in first) return ["0", "1"];
  const has = (value: number): boolean => first.labels.some((label) => Number(label) === value);
  if (has(2) && !has(0) && !has(-1)) return ["1", "2"];
  return [has(0) && !has(-1) ? "0" : "-1", "1"];
}

/** `undefined` leaves the choice between classes and regression to the labels. */
function spaceOf(flags: StreamFlags, first: Part | undefined): AnyLearner["space"] | undefined {
  const { label = [], classes, coverage } = flags;
  const task = flags.task ?? (coverage === undefined ? undefined : "regression");
  if (label.length > 1 && task !== undefined && task !== "multilabel") {
    refuse(`--task ${task} needs a single --label column.`);
  }
  const stray = task === "regression" ? classes && "classes" : coverage !== undefined && "coverage";
  if (stray) refuse(`--${stray} does not apply to --task ${task}.`);
  if (task === "regression") return regression({ coverage });
  if (label.length > 1 || task === "multilabel") return multilabel({ labels: classes });
  if (task === "binary") {
    return binary({ classes: (classes as [string, string] | undefined) ?? binaryClasses(first) });
  }
  if (task !== "ordinal") return (task ?? classes) && multiclass({ classes });
  if (classes) return ordinal({ levels: classes });
  refuse("--task ordinal needs --classes, from lowest to highest.");
}

function featuresOf(flags: StreamFlags): FeatureMapOptions {
  const { text = [], categorical = [], interactions = [], bits } = flags;
  function pairOf(pair: string): [string, string] {
    const names = pair.split(":");
    if (names.length === 2) return [names[0], names[1]];
    refuse(`--interactions takes pairs such as A:B, or all; got ${showValue(pair)}.`);
  }
  return {
    text,
    categorical,
    interactions: interactions.join() === "all" ? "all" : interactions.map(pairOf),
    bits,
    standardize: "all",
  };
}

/** The learner that the flags describe, for a file that begins with this part. */
export function newLearner(flags: StreamFlags, first: Part | undefined): AnyLearner {
  const { mode, step, radius, seed } = flags;
  if (mode !== "guaranteed" && (step !== undefined || radius !== undefined)) {
    refuse("--step and --radius need --mode guaranteed.");
  }
  const space = spaceOf(flags, first);
  if (mode === "guaranteed" && space?.coverage !== undefined) {
    throw new InputError("unsupported", "The bound does not cover regression. Leave out --mode.");
  }
  return createLearner({
    space,
    features: featuresOf(flags),
    mode,
    step: step && STEP_RULES[step](),
    radius,
    seed,
  });
}
