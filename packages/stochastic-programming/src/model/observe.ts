import {
  InputError,
  readNumbers,
  readWeightColumn,
  readWeights,
  requireLength,
  requireOptions,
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

/** A function's value in every row. It sees the user's own records, if there are any. */
function applyToRows(
  table: Table,
  source: TableSource,
  quantity: Exclude<Quantity, string>,
): unknown[] {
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
    const numbers =
      typeof quantity === "string"
        ? readNumbers(source, quantity)
        : readNumbers(tableSource({ [place]: applyToRows(table, source, quantity) }), place);
    for (let row = 0; row < numbers.length; row++) values[row * width + position] = numbers[row];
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
  source: TableSource,
  { weights, names }: ObservationOptions,
): Float64Array | undefined {
  if (weights === undefined) return undefined;
  const describe = (row: number): string =>
    `The weight of observation ${scenarioName({ names }, row)}`;
  const values =
    typeof weights === "string"
      ? readWeightColumn(source, weights)
      : readWeights(weights, describe);
  requireLength("weights", values, source.rowCount);
  if (values.includes(0)) {
    const message = `${describe(values.indexOf(0))} is 0, yet a plan must serve every scenario. Remove rows that cannot occur.`;
    throw new InputError("invalid-data", message);
  }
  const total = sum(values);
  return values.map((weight) => weight / total);
}

/** The scenarios that a table of observations gives to a model's uncertain parameters. */
export function observe(
  parameters: readonly Affine[],
  data: unknown,
  options: ObservationOptions,
): Scenarios {
  requireOptions(options, { weights: true, names: true });
  const table = data as Table;
  const source = tableSource(table);
  const count = source.rowCount;
  if (count === 0) throw new InputError("invalid-data", "There are no observations.");
  const observations = readObservations(table, source, parameters);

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
  const probabilities = toProbabilities(source, options);
  return { count, values, observations, probabilities, names: options.names };
}
