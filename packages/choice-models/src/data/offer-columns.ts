import { asResult, requireLength } from "@proj/core";
import { type ChoiceData, requireChoiceData } from "./choice-data.js";

type Columns = Record<string, Float64Array>;

function wideColumns(
  { alternatives, rows, table }: ChoiceData,
  values: ArrayLike<number>,
  name: string,
): Columns {
  const columns = alternatives.labels.map(() => new Float64Array(table.rowCount));
  for (let offer = 0; offer < rows.length; offer++)
    columns[alternatives.codes[offer]][rows[offer]] = values[offer];
  return Object.fromEntries(
    alternatives.labels.map((label, code) => [`${name}_${label}`, columns[code]]),
  );
}

function longColumns(
  { offsets, rows, table, none }: ChoiceData,
  values: ArrayLike<number>,
  name: string,
): Columns {
  const [own, outside] = [new Float64Array(table.rowCount), new Float64Array(table.rowCount)];
  for (let situation = 1; situation < offsets.length; situation++) {
    const last = offsets[situation] - 1;
    for (let offer = offsets[situation - 1]; offer <= last; offer++) {
      if (rows[offer] < 0) continue;
      own[rows[offer]] = values[offer];
      outside[rows[offer]] = values[last];
    }
  }
  return rows.includes(-1) ? { [name]: own, [`${name}_${none}`]: outside } : { [name]: own };
}

/**
 * A value for each offer as columns that line up with the data's table. A long table gets the column
 * `name`, and `name_NONE` if the "none" option has no rows. A wide one gets `name_ALTERNATIVE` for
 * each alternative. An unavailable alternative gets 0.
 *
 * @example
 * const { data, probabilities } = predictChoices(fit, sets);
 * offerColumns(data, probabilities, "probability").probability;
 */
export function offerColumns(
  data: ChoiceData,
  values: ArrayLike<number>,
  name = "value",
): Record<string, Float64Array> {
  requireChoiceData(data);
  requireLength("values", values, data.rows.length);
  return asResult((data.layout === "wide" ? wideColumns : longColumns)(data, values, name));
}
