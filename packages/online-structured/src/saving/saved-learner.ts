import { type OptionNames, readSaved, refuse, requireOptions } from "@proj/core";
import type { Encoder } from "../features/encoder.js";
import { BIAS_ROW, NO_BUCKET, NO_ROW } from "../features/vocabulary.js";
import { GuaranteedModel } from "../guaranteed/guaranteed-model.js";
import type { StepRule } from "../guaranteed/step-rules.js";
import { createLearner } from "../learner/create-learner.js";
import { engineOf } from "../learner/engine.js";
import type { Learner } from "../learner/learner.js";
import type { Name, OutputSpace } from "../spaces/output-space.js";
import { FORMAT, requireIntact } from "./format.js";
import { builtInSpace, builtInStep } from "./plug-ins.js";
import { type SavedLearner, savedLearnerSchema, type VersionOne } from "./schema.js";
import { Recorder, restore } from "./tape.js";
import { migrate } from "./version-one.js";

function ruleOf({ descent: { rule, radius }, decoder }: GuaranteedModel): SavedLearner["rule"] {
  return {
    kind: rule.kind,
    ...(rule.limit !== undefined && { limit: rule.limit }),
    radius,
    decoder,
  };
}

/** The whole state of a learner as JSON-safe data, from which it resumes bit for bit. */
export function saveLearner<Label, Output, Probabilities>(
  learner: Learner<Label, Output, Probabilities>,
): SavedLearner {
  const { mode, seed, space, features, rounds, encoder, model, pending } =
    engineOf(learner).settle();
  const { vocabulary, standardizer, records } = encoder;
  const { categorical, ...otherFeatures } = structuredClone(features);
  const rows = vocabulary.rows();
  const recorder = new Recorder();
  model.persist(recorder);
  return {
    ...FORMAT,
    ...(records.isLiteral && { isLiteral: true }),
    mode,
    seed,
    space: structuredClone(space.description),
    features: { categories: categorical, ...otherFeatures },
    columns: [...records.kinds.columns],
    leads: [...records.kinds.leads],
    ...(model instanceof GuaranteedModel && { rule: ruleOf(model) }),
    counts: [rounds, standardizer.inputs],
    state: recorder.state,
    pending: [...pending],
    names: rows.map((row) => vocabulary.givenNameOf(row)),
    buckets: rows.map((row) => vocabulary.bucketOf(row)),
    weights: recorder.rows,
    statistics: rows
      .filter((row) => standardizer.knows(row))
      .map((row) => [row, standardizer.statisticsOf(row)]),
  };
}

/** Options of {@link loadLearner}: the parts that are code of your own, and so were not saved. */
export interface LoadOptions<Label, Output, Probabilities> {
  /** A custom output space, with the classes that it had when it was saved. */
  readonly space?: OutputSpace<Label, Output, Probabilities>;
  /** A custom step rule. */
  readonly step?: StepRule;
}

export const LOAD_OPTIONS: OptionNames<LoadOptions<unknown, unknown, unknown>> = {
  space: true,
  step: true,
};

function restoreFeatures(encoder: Encoder, saved: SavedLearner | VersionOne): void {
  const { vocabulary, standardizer, records, map } = encoder;
  const { names, buckets, statistics, counts, columns = [], leads = [] } = saved;
  records.isLiteral = saved.version === 1 || saved.isLiteral === true;
  for (const [name, kind] of columns) records.kinds.columns.set(name, kind);
  for (const [name, lead] of leads) records.kinds.leads.set(name, lead);

  requireIntact(buckets.length === names.length, "names and buckets differ in length");
  for (let row = BIAS_ROW + 1; row < names.length; row++) {
    const bucket = buckets[row];
    if (bucket === NO_BUCKET) vocabulary.named(names[row]);
    else if (bucket < 2 ** map.bits && vocabulary.find(bucket) === NO_ROW) {
      vocabulary.add(bucket, names[row]);
    }
    requireIntact(vocabulary.size === row + 1, "a feature is repeated or out of range");
  }
  vocabulary.commit();

  standardizer.inputs = counts[1];
  for (const [row, values] of statistics) {
    const isRestored = row < names.length && standardizer.restore(row, values);
    requireIntact(isRestored, "a feature's statistics are impossible");
  }
}

/**
 * Resumes a learner from what {@link saveLearner} returned, or from its JSON text.
 *
 * @throws `InputError` for another format, a newer version or a damaged model.
 */
export function loadLearner<
  Label = Name,
  Output = Name | undefined,
  Probabilities = Map<Name, number>,
>(
  model: unknown,
  options: LoadOptions<Label, Output, Probabilities> = {},
): Learner<Label, Output, Probabilities> {
  requireOptions(options, LOAD_OPTIONS);
  const saved = readSaved(model, FORMAT, savedLearnerSchema);
  const { mode, seed, rule } = saved;
  const { categories, ...features } = saved.features;
  requireIntact(
    (mode === "guaranteed") === (rule !== undefined),
    "its step rule does not fit its mode",
  );
  const space =
    options.space ?? (builtInSpace(saved.space) as OutputSpace<Label, Output, Probabilities>);
  const step = rule && (options.step ?? builtInStep(rule));
  const learner = createLearner({
    space,
    features: { ...features, categorical: categories },
    mode,
    seed,
    step,
    radius: rule?.radius,
    decoder: rule?.decoder,
  });
  if (options.space && JSON.stringify(space.description) !== JSON.stringify(saved.space)) {
    refuse(`space must be the one that was saved: ${JSON.stringify(saved.space)}.`);
  }

  const engine = engineOf<unknown, unknown, unknown>(learner);
  [engine.rounds] = saved.counts;
  restoreFeatures(engine.encoder, saved);
  engine.settle();
  if (saved.version === 1) {
    migrate(engine, saved);
  } else {
    restore(engine.model, saved.state, saved.weights);
    for (const [id, row] of saved.pending) engine.pending.set(id, row);
  }
  return learner;
}
