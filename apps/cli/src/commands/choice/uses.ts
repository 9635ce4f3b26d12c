import {
  bestAssortments,
  type ChoiceData,
  type ChoiceModel,
  type Estimate,
  elasticities,
  offerColumns,
  predictChoices,
  predictShares,
  simulateChoices,
  willingnessToPay,
} from "@proj/choice-models";
import type { FileTable } from "@proj/tables";
import type { Context } from "../../framework/context.js";
import type { Outcome } from "../../output/outcome.js";
import type { ChoiceFlags } from "./flags.js";
import { assortmentPart, estimateCells, estimateColumns } from "./parts.js";

function estimatesPart(
  json: object,
  title: string,
  subject: string,
  rows: Iterable<readonly [string, Estimate]>,
  alpha?: number,
): Outcome {
  return {
    json,
    guarantee: "asymptotic",
    blocks: () => [
      { heading: title },
      {
        columns: [subject, ...estimateColumns(alpha)],
        rows: [...rows].map(([name, each]) => [name, ...estimateCells(each)]),
      },
    ],
    figures: (charts, options) => [{ title, figure: charts.estimatesChart(rows, title, options) }],
  };
}

function elasticityParts(
  model: ChoiceModel,
  data: ChoiceData,
  { elasticity = [], alpha }: ChoiceFlags,
): Outcome[] {
  const tables = new Map(
    elasticity.map((variable) => [variable, elasticities(model, data, { variable, alpha })]),
  );
  return [...tables].map(([variable, table]) => {
    const rows = table.map((each) => [`${each.of} to ${variable} of ${each.to}`, each] as const);
    return estimatesPart(
      { elasticities: tables },
      `Elasticities to ${variable}`,
      "Share of",
      rows,
      alpha,
    );
  });
}

/** What the flags ask of a model on some data. */
export function useModel(model: ChoiceModel, data: ChoiceData, flags: ChoiceFlags): Outcome[] {
  const { alpha, wtp: price, assortment: revenue, maxSize } = flags;
  const parts: Outcome[] = [];
  if (flags.shares) {
    const shares = predictShares(model, data, { alpha });
    parts.push(estimatesPart({ shares }, "Predicted shares", "Alternative", shares, alpha));
  }
  if (price !== undefined) {
    const { values, warnings } = willingnessToPay(model, { price, alpha });
    const title = `Willingness to pay, in ${price}`;
    parts.push({
      ...estimatesPart({ willingnessToPay: values }, title, "For one more", values, alpha),
      warnings,
    });
  }
  parts.push(...elasticityParts(model, data, flags));
  if (revenue !== undefined)
    parts.push(assortmentPart(bestAssortments(model, data, { revenue, maxSize })));
  return parts;
}

export async function writePredictions(
  model: ChoiceModel,
  sets: ChoiceData,
  table: FileTable,
  flags: ChoiceFlags,
  context: Context,
): Promise<void> {
  if (flags.out === undefined) return;
  const { data, probabilities } = predictChoices(model, sets);
  const simulated =
    flags.simulate &&
    offerColumns(data, simulateChoices(model, data, { seed: context.seed }).ranks, "simulated");
  await context.writeTable(
    flags.out,
    { ...offerColumns(data, probabilities, "probability"), ...simulated },
    table,
  );
}
