import type { RunControl } from "@proj/core";
import type { Feature } from "../../../shared/data/features.js";
import type { Outcomes } from "../../../shared/data/outcomes.js";
import type { DesignMatrix } from "../../../shared/linear/design-matrix.js";
import { mixRules } from "../classifier.js";
import { bestCuts } from "../cuts.js";
import type { Family } from "../family.js";
import { generateColumns, type Responder } from "./column-generation.js";
import { asExamples, type FairLearner, featureRows, type Scorer, scoreWith } from "./custom.js";
import { logisticResponder } from "./logistic.js";

/** Rows whose features are encoded. */
export interface EncodedRows {
  readonly outcomes: Outcomes;
  readonly features: readonly Feature[];
  readonly design: DesignMatrix;
}

function familyOf(
  responder: Responder,
  { labels, weights }: Outcomes,
  classifierOf: Family["classifierOf"],
): Family {
  return {
    risks: labels,
    async fit(pricing) {
      const { scores, cutAt } = await responder.rank(pricing.rowCosts);
      const rules = bestCuts(scores, weights, pricing).map(({ threshold, probability }) => ({
        probability,
        parameters: cutAt(threshold),
      }));
      return {
        rules,
        constrain: (constraints, ...run) => generateColumns(constraints, responder, rules, ...run),
      };
    },
    classifierOf,
    chances: (rules) => mixRules(rules, labels.length, responder.predict),
  };
}

/** Linear classifiers, found by weighted logistic regression. */
export function logisticFamily(rows: EncodedRows, ridge: number, control: RunControl): Family {
  const { outcomes, features, design } = rows;
  const responder = logisticResponder(design, ridge, control.signal);
  return familyOf(responder, outcomes, (rules) => ({ method: "logistic", features, rules }));
}

/** The user's models, each cut at a threshold. A rule's parameters are its model's index and that. */
export function customFamily(rows: EncodedRows, learner: FairLearner): Family {
  const { outcomes, features, design } = rows;
  const x = featureRows(design);
  const scorers: Scorer[] = [(others) => new Float64Array(others.length)];
  // A model's scores are asked for right after it is fitted, and seldom again.
  let latest = { model: 0, scores: scoreWith(scorers[0], x) };
  function scoresOf(model: number): Float64Array {
    if (latest.model !== model) latest = { model, scores: scoreWith(scorers[model], x) };
    return latest.scores;
  }

  const responder: Responder = {
    constant: (threshold) => [0, threshold],
    predict: ([model, threshold]) => scoresOf(model).map((score) => Number(score > threshold)),
    async rank(costs) {
      const examples = asExamples(costs);
      // Many learners refuse examples of one class, for which a constant is best anyway.
      const isMixed = examples.labels.includes(0) && examples.labels.includes(1);
      const model = isMixed ? scorers.push(await learner({ x, ...examples })) - 1 : 0;
      return { scores: scoresOf(model), cutAt: (threshold) => [model, threshold] };
    },
  };
  return familyOf(responder, outcomes, (rules) => ({
    method: "learner",
    features,
    scorers: rules.map(({ parameters }) => scorers[parameters[0]]),
    rules: rules.map(({ probability, parameters }, rule) => ({
      probability,
      parameters: [rule, parameters[1]],
    })),
  }));
}
