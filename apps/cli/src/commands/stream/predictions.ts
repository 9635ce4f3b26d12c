import type { Prediction } from "@proj/online-structured";
import type { TableWriter } from "@proj/tables";
import type { AnyLearner } from "./flags.js";
import type { Part } from "./sources.js";

/** Gathers predictions for `--out`, and writes them beside the part of the file that they are for. */
export class PredictionWriter {
  readonly #out: TableWriter;
  readonly #isClass: boolean;
  #lines: number[] = [];
  #predicted: string[] = [];
  #probabilities: (number | undefined)[] = [];

  constructor(out: TableWriter, { space }: AnyLearner) {
    this.#out = out;
    this.#isClass = space.description.kind !== "multilabel";
  }

  readonly add = ({ label, probabilities }: Prediction<unknown, unknown>, row: number): void => {
    this.#lines.push(row + 1);
    // A label set becomes its names, with commas between.
    this.#predicted.push(String(label ?? ""));
    this.#probabilities.push((probabilities as Map<unknown, number>).get(label));
  };

  /** Writes the predictions that were added since the last part. */
  async write(part: Part): Promise<void> {
    const table = "rowCount" in part ? part : undefined;
    const columns = {
      ...(!table && { line: this.#lines }),
      predicted: this.#predicted,
      ...(this.#isClass && { predicted_probability: this.#probabilities }),
    };
    [this.#lines, this.#predicted, this.#probabilities] = [[], [], []];
    await this.#out.write(columns, table);
  }
}
