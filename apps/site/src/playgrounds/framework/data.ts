import type { FileTable } from "@proj/tables";

/** The visitor has a choice still to make. */
export class IncompleteForm extends Error {}

/** The column that a field names. A table's only column needs no choosing. */
export function chosenColumn({ columns }: FileTable, name: string): string {
  if (columns.length === 1) return columns[0];
  if (columns.includes(name)) return name;
  throw new IncompleteForm("Choose which columns of the data to use.");
}
