import {
  badCell,
  columnKind,
  readNumbers,
  refuse,
  requireBetween,
  requireColumnName,
  type TableSource,
} from "@proj/core";
import {
  type LabelOptions,
  type Outcomes,
  readOutcomes,
  readRowWeights,
} from "../../shared/data/outcomes.js";
import { readScores, scoreKindOf } from "../../shared/data/scores.js";

const DEFAULT_COVERAGE = 0.9;

/** Options in which `coverage` is given exactly if the label is a quantity. */
export interface QuantityOptions extends LabelOptions {
  readonly coverage?: number;
}

/** Up to this many whole numbers may be a yes-or-no label with stray codes: beside probabilities, */
const FEW_CODES = 5;
/** or if all but this share of the rows are 0 or 1. */
const RARE_CODES = 0.05;

/** The share of new rows to cover if the label is a quantity, and otherwise `undefined`. */
export function chooseCoverage(
  table: TableSource,
  { label, score, positive, coverage }: QuantityOptions & { readonly score: string },
): number | undefined {
  requireColumnName("label", label);
  if (coverage !== undefined) {
    requireBetween("coverage", coverage, 0.5, 0.999);
    if (positive === undefined) return coverage;
    refuse(
      "coverage is for a label of quantities, and positive for one of yes or no. Give only one.",
    );
  }
  if (positive !== undefined || columnKind(table, label) !== "number") return undefined;

  const labels = readNumbers(table, label);
  const values = new Set<number>();
  for (const value of labels) if (values.add(value).size > FEW_CODES) break;
  if (values.size <= 2) return undefined;
  if (values.size > FEW_CODES || ![...values].every(Number.isInteger)) return DEFAULT_COVERAGE;

  const isStray = (value: number): boolean => value !== 0 && value !== 1;
  const areRare = labels.filter(isStray).length < RARE_CODES * labels.length;
  if (!areRare && scoreKindOf(table, score) === "number") return DEFAULT_COVERAGE;
  const mend = "For yes or no, write only 1 and 0. If these are quantities, set coverage.";
  throw badCell(table, label, labels.findIndex(isStray), mend);
}

/** The weights, and labels of either kind. */
export function readAnyOutcomes(table: TableSource, options: QuantityOptions): Outcomes {
  if (options.coverage === undefined) return readOutcomes(table, options);
  return { ...readRowWeights(table, options), labels: readScores(table, options.label, "number") };
}
