import type { PolicySimulation } from "@proj/stochastic-programming";
import { unusedName } from "../../../files/names.js";
import type { Context } from "../../../framework/context.js";

/** A simulation without its records, which belong in a table. */
export function simulationJson({ records: _, ...summary }: PolicySimulation): object {
  return summary;
}

/** Writes a row for each stage of each path, with its objective and its variables. */
export function writeRecords(
  file: string,
  { records }: PolicySimulation,
  context: Context,
): Promise<void> {
  const names = new Set<string>();
  for (const { variables } of records) for (const name of variables.keys()) names.add(name);
  const columns = [
    ...(["path", "stage", "objective"] as const).map((field) => [
      unusedName(field, names),
      records.map((record) => record[field]),
    ]),
    ...Array.from(names, (name) => [name, records.map(({ variables }) => variables.get(name))]),
  ];
  return context.writeTable(file, Object.fromEntries(columns));
}
