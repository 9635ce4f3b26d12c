import { InputError, showValue } from "@proj/core";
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
} from "@proj/online-structured";
import type { AnyLearner, StreamFlags } from "./flags.js";
import { sparseFormatOf } from "./sources.js";

const STEP_RULES = { polyak: polyakStep, constant: constantStep, adagrad: adaGradStep };

function spaceOf(flags: StreamFlags): AnyLearner["space"] {
  const { task, label = [], classes } = flags;
  const no = sparseFormatOf(flags) ? "-1" : "0";
  if (label.length > 1 && task !== undefined && task !== "multilabel") {
    throw new InputError("invalid-argument", `--task ${task} needs a single --label column.`);
  }
  if (label.length > 1 || task === "multilabel") return multilabel({ labels: classes });
  if (task === "binary") return binary({ classes: (classes ?? [no, "1"]) as [string, string] });
  if (task !== "ordinal") return multiclass({ classes });
  if (classes) return ordinal({ levels: classes });
  throw new InputError(
    "invalid-argument",
    "--task ordinal needs --classes, from lowest to highest.",
  );
}

function featuresOf(flags: StreamFlags): FeatureMapOptions {
  const { text = [], categorical = [], interactions = [], bits } = flags;
  function pairOf(pair: string): [string, string] {
    const names = pair.split(":");
    if (names.length === 2) return [names[0], names[1]];
    throw new InputError(
      "invalid-argument",
      `--interactions takes pairs such as A:B, or all; got ${showValue(pair)}.`,
    );
  }
  return {
    text,
    categorical,
    interactions: interactions.join() === "all" ? "all" : interactions.map(pairOf),
    bits,
    standardize: "all",
  };
}

/** The learner that the flags describe. */
export function newLearner(flags: StreamFlags): AnyLearner {
  const { mode, step, radius, seed } = flags;
  if (mode !== "guaranteed" && (step !== undefined || radius !== undefined)) {
    throw new InputError("invalid-argument", "--step and --radius need --mode guaranteed.");
  }
  return createLearner({
    space: spaceOf(flags),
    features: featuresOf(flags),
    mode,
    step: step && STEP_RULES[step](),
    radius,
    seed,
  });
}
