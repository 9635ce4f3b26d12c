import {
  InputError,
  isMissing,
  requireLength,
  showValue,
  sum,
  type Table,
  type TableSource,
  tableSource,
  unknownName,
} from "@proj/core";
import { type Observations, type Scenarios, scenarioName } from "../problem/problem.js";
import { requireScenariosFit } from "../problem/validate.js";
import { errorAt } from "./fields.js";
import type { Affine, Quantity } from "./parameter.js";
import type { ObservationOptions } from "./types.js";

/** A quantity's value in every row. A function sees the user's own records, if there are any. */
function cellsOf(table: Table, source: TableSource, quantity: Quantity): ArrayLike<unknown> {
  if (typeof quantity === "string") return source.values(quantity);
  if (Array.isArray(table)) return table.map((record) => quantity(record));
  const columns = source.columns.map((name) => [name, source.values(name)] as const);
  return Array.from({ length: source.rowCount }, (_, row) =>
    quantity(Object.fromEntries(columns.map(([name, cells]) => [name, cells[row]]))),
  );
}

/** Each quantity that the parameters use, with the place of its first use. */
export function quantitiesIn(parameters: readonly Affine[]): Map<Quantity, string> {
  const places = new Map<Quantity, string>();
  for (const { place, slopes } of parameters) {
    for (const quantity of slopes.keys()) if (!places.has(quantity)) places.set(quantity, place);
  }
  return places;
}

function readObservations(
  table: Table,
  source: TableSource,
  parameters: readonly Affine[],
  options: ObservationOptions,
): Observations {
  const quantities = [...quantitiesIn(parameters)];
  const width = quantities.length;
  requireScenariosFit(
    source.rowCount,
    Math.max(width, parameters.length),
    "Use a sample of the rows.",
  );

  const names = quantities.map(([each, place]) => (typeof each === "string" ? each : place));
  const values = new Float64Array(source.rowCount * width);
  for (const [position, [quantity, place]] of quantities.entries()) {
    if (typeof quantity === "string" && !source.has(quantity)) {
      throw errorAt(place, unknownName("column", quantity, source.columns));
    }
    const cells = cellsOf(table, source, quantity);
    for (let row = 0; row < source.rowCount; row++) {
      const value = cells[row];
      if (!Number.isFinite(value)) {
        const shown = isMissing(value) ? "missing" : `${showValue(value)}, not a finite number`;
        const message = `In observation ${scenarioName(options, row)}, ${names[position]} is ${shown}. Mend or remove that row.`;
        throw new InputError("invalid-data", message);
      }
      values[row * width + position] = value as number;
    }
  }

  const positions = new Map(quantities.map(([quantity], position) => [quantity, position]));
  const slopes = parameters.flatMap((parameter, entry) =>
    Array.from(parameter.slopes, ([quantity, slope]) => ({
      entry,
      quantity: positions.get(quantity) ?? 0,
      slope,
    })),
  );
  return { names, values, slopes };
}

function toProbabilities(
  { weights, names }: ObservationOptions,
  count: number,
): Float64Array | undefined {
  if (!weights) return undefined;
  requireLength("weights", weights, count);
  for (let row = 0; row < count; row++) {
    if (Number.isFinite(weights[row]) && weights[row] > 0) continue;
    const message = `The weight of observation ${scenarioName({ names }, row)} is ${showValue(weights[row])}, but must be above 0. Remove rows that cannot occur.`;
    throw new InputError("invalid-data", message);
  }
  const total = sum(weights);
  return Float64Array.from(weights, (weight) => weight / total);
}

/** The scenarios that a table of observations gives to a model's uncertain parameters. */
export function observe(
  parameters: readonly Affine[],
  data: unknown,
  options: ObservationOptions,
): Scenarios {
  const table = data as Table;
  const source = tableSource(table);
  const count = source.rowCount;
  if (count === 0) throw new InputError("invalid-data", "There are no observations.");
  const observations = readObservations(table, source, parameters, options);

  const width = parameters.length;
  const constants = Float64Array.from(parameters, ({ constant }) => constant);
  const values = new Float64Array(count * width);
  for (let row = 0; row < count; row++) {
    values.set(constants, row * width);
    const start = row * observations.names.length;
    for (const { entry, quantity, slope } of observations.slopes) {
      values[row * width + entry] += slope * observations.values[start + quantity];
    }
  }
  const probabilities = toProbabilities(options, count);
  return { count, values, observations, probabilities, names: options.names };
}
