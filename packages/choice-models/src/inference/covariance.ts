import { InputError, refuse, requireOneOf, type Warning } from "@proj/core";
import { type DenseMatrix, gram, multiply, zeros } from "@proj/linalg";
import type { Sample } from "../data/sample.js";
import type { ErrorKind } from "../models/model.js";

const ERROR_KINDS = ["hessian", "robust", "clustered", "outer-product"] as const;
const FEW_CLUSTERS = 30;

/** The kind of standard errors that suits the sample, or the one asked for if it is valid. */
export function chooseErrors({ weightKind, clusters }: Sample, asked?: ErrorKind): ErrorKind {
  if (asked !== undefined) requireOneOf("errors", asked, ERROR_KINDS);
  if (asked === "hessian" || asked === "outer-product") {
    if (weightKind === "frequency") return asked;
    refuse(`Under sampling weights, ${asked} errors are wrong. Use robust ones.`);
  }
  if (clusters === undefined) {
    if (asked !== "clustered") return asked ?? (weightKind === "sampling" ? "robust" : "hessian");
    refuse("Clustered errors need clusters. Name them with the data.");
  }
  if (clusters.labels.length > 1) return "clustered";
  throw new InputError(
    "invalid-data",
    'There is only one cluster or person. Ask for "hessian" errors.',
  );
}

export function diagnoseClusters(
  { clusters }: Sample,
  errors: ErrorKind,
): Warning<"few-clusters">[] {
  const count = clusters?.labels.length ?? 0;
  if (errors !== "clustered" || count >= FEW_CLUSTERS) return [];
  const message = `With only ${count} clusters, clustered standard errors tend to be too small.`;
  return [{ code: "few-clusters", message }];
}

/** The covariance of the weighted sum of scores, which has a row for each unit. */
export function scoreCovariance(
  scores: DenseMatrix,
  sample: Sample,
  errors: ErrorKind,
): DenseMatrix {
  const { weights, weightKind, clusters } = sample;
  if (errors !== "clustered" || clusters === undefined) {
    // Copies of an observation are independent, but a sampling weight scales a single one.
    return gram(
      scores,
      weightKind === "frequency" ? weights : weights.map((weight) => weight ** 2),
    );
  }
  const { columns } = scores;
  const totals = zeros(clusters.labels.length, columns);
  for (let unit = 0; unit < scores.rows; unit++) {
    for (let k = 0; k < columns; k++) {
      totals.data[clusters.codes[unit] * columns + k] +=
        weights[unit] * scores.data[unit * columns + k];
    }
  }
  return gram(totals);
}

/** A M Aᵀ */
export function sandwich(outer: DenseMatrix, middle: DenseMatrix): DenseMatrix {
  return multiply(multiply(outer, middle), outer, { transposeRight: true });
}
