import { bootstrap, compareBounds, meanBound, type Side } from "@proj/bootstrap-ucb";
import { chosenColumn } from "../framework/data.js";
import type { Data } from "../framework/form.js";
import { percent, rounded } from "../framework/format.js";
import type { Job } from "../framework/job.js";
import { withHeader } from "./list.js";

export interface Input {
  readonly data: Data;
  readonly column: string;
  readonly alpha: number;
  readonly side: Side;
  readonly lower?: number;
  readonly upper?: number;
}

/** Plenty for a histogram. A long column makes do with fewer. */
const resamplesFor = (n: number): number => (n > 50_000 ? 400 : 4000);

/** A bare list of numbers gets a header. Anything else is left to the table reader. */
async function asTable({ name, content }: Data): Promise<Data> {
  const text = typeof content === "string" ? content : await content.text();
  const listed = withHeader(text);
  return { name, content: listed === text ? content : listed };
}

export const job: Job<Input> = async (input, session) => {
  const { alpha, side, lower, upper } = input;
  const table = await session.readTable(await asTable(input.data));
  const name = chosenColumn(table, input.column);
  const values = table.numbers(name);
  const range = lower === undefined || upper === undefined ? undefined : { lower, upper };
  const { bound, mean, n, method, guarantee, warnings } = meanBound(values, { alpha, side, range });
  const comparison = compareBounds(values, { alpha, side, range });
  const { replicates } = await bootstrap(values, "mean", {
    method: "percentile",
    resamples: resamplesFor(n),
    onProgress: session.onProgress,
  });

  const label = `Mean of ${name}`;
  const claim = `the mean of ${name} is ${side === "upper" ? "at most" : "at least"} ${rounded(bound, 6)}`;
  const rows = comparison.map((each) => ({
    label: each.method,
    estimate: mean,
    [side]: each.bound,
  }));
  return {
    headline:
      guarantee === "none"
        ? `By this method ${claim}, but no confidence can be claimed for that.`
        : `With ${percent(1 - alpha)} confidence, ${claim}.`,
    highlights: [
      { label: "Bound", value: rounded(bound, 6), note: `by ${method}` },
      { label: "Sample mean", value: rounded(mean, 6), note: `of ${rounded(n)} values` },
      { label: "Margin", value: rounded(Math.abs(bound - mean)), note: "for what went unseen" },
    ],
    figures: [
      {
        title: "How the mean varies between resamples",
        chart: "bootstrapChart",
        data: { label, replicates, estimate: mean, [side]: bound },
      },
      {
        title: "Methods compared",
        caption: "Choose by the guarantee that you need: picking the tightest afterwards voids it.",
        chart: "intervalChart",
        data: { rows, x: { label } },
      },
    ],
    table: {
      title: "Every bound that applies",
      columns: ["Method", "Bound", "Guarantee"],
      rows: comparison.map((each) => [each.method, each.bound, each.guarantee]),
    },
    guarantee,
    warnings,
  };
};
