import { readSaved, type SavedFormat } from "@proj/core";
import * as z from "zod/mini";
import {
  ascending,
  consistent,
  featureSchema,
  groupsSchema,
  index,
  parameter,
} from "../shared/schemas.js";
import { type Calibrator, requireCalibrator } from "./calibrator.js";
import { binCount, MAX_BINS } from "./trees/bins.js";
import { INNER_NODES } from "./trees/tree.js";

const FORMAT = { format: "prudent/calibrator", version: 1 };

const platt = z.object({ intercept: parameter, slope: parameter });

const shrinkage = z.object({
  method: z.literal("shrinkage"),
  knots: ascending.check(z.minLength(2), z.maxLength(100)),
  centre: parameter,
  spread: parameter.check(z.gt(0)),
  coefficients: z.array(parameter),
});

const tree = z.object({
  splits: z.array(index).check(z.length(3 * INNER_NODES)),
  leaves: z.array(parameter).check(z.length(INNER_NODES + 1)),
});

const trees = z.object({
  method: z.literal("trees"),
  features: z.array(z.object({ feature: featureSchema, edges: ascending })),
  boosters: z.array(z.object({ platt, trees: z.array(tree) })).check(z.minLength(1)),
  shrinkage,
});

const cells = z.object({
  method: z.literal("cells"),
  platt,
  edges: ascending,
  steps: z.array(z.object({ group: index, first: index, last: index, shift: parameter })),
});

function fitsGroups(model: Calibrator["model"], groups: number): boolean {
  if (model.method === "shrinkage") {
    return model.coefficients.length === 2 + model.knots.length + 2 * groups;
  }
  if (model.method === "cells") {
    return model.steps.every(
      ({ group, first, last }) => group < groups && first <= last && last <= model.edges.length,
    );
  }
  const isInRange = (value: number, position: number): boolean =>
    position % 3 === 0 ? value <= model.features.length : value < MAX_BINS;
  return (
    fitsGroups(model.shrinkage, groups) &&
    model.features.every((feature) => binCount(feature) <= MAX_BINS) &&
    model.boosters.every((booster) => booster.trees.every(({ splits }) => splits.every(isInRange)))
  );
}

const schema = z
  .object({
    score: z.string(),
    groups: groupsSchema,
    model: z.discriminatedUnion("method", [shrinkage, trees, cells]),
    fingerprint: z.object({
      digest: z.int(),
      rows: index,
      singles: index,
      twins: index,
      sketch: z.array(z.int()).check(z.minLength(1)),
    }),
  })
  .check(
    consistent<Calibrator>(
      ({ model, groups }) => fitsGroups(model, groups.length),
      "its model does not match its groups and features",
    ),
  );

/** A calibrator as an object for `JSON.stringify`. */
export function saveCalibrator(calibrator: Calibrator): SavedFormat & Calibrator {
  requireCalibrator(calibrator);
  const { score, groups, model, fingerprint } = calibrator;
  return { ...FORMAT, score, groups, model, fingerprint };
}

/**
 * Reads what {@link saveCalibrator} produced, as JSON text or already parsed.
 *
 * @throws {@link InputError} for another format, a newer version or a damaged document.
 */
export function loadCalibrator(saved: unknown): Calibrator {
  return readSaved(saved, FORMAT, schema);
}
