import { parseNumbers } from "./number-reader.js";
import { badCell, describeCell, type TableSource } from "./table.js";

/** A column as finite numbers, with true and false as 1 and 0, and NaN where a value is missing. */
export function readOptionalNumbers(table: TableSource, column: string): Float64Array {
  return (
    table.numbersOrMissing?.(column) ??
    parseNumbers(table.values(column), (row) => describeCell(table, column, row))
  );
}

/** A column of numbers, none missing, that all pass a test. `mend` says what the test asks. */
export function readNumbersWhere(
  table: TableSource,
  column: string,
  isAllowed: (value: number) => boolean,
  mend: string,
): Float64Array {
  const values = readOptionalNumbers(table, column);
  for (let row = 0; row < values.length; row++) {
    if (Number.isNaN(values[row]) || !isAllowed(values[row]))
      throw badCell(table, column, row, mend);
  }
  return values;
}

/** A column of finite numbers, none missing, with true and false as 1 and 0. */
export function readNumbers(table: TableSource, column: string): Float64Array {
  const values = readOptionalNumbers(table, column);
  if (!values.includes(Number.NaN)) return values;
  throw badCell(table, column, values.findIndex(Number.isNaN), "Fill it in or remove the row.");
}

/** A column of truth values, as 1 and 0. */
export function readFlags(table: TableSource, column: string): Float64Array {
  const isFlag = (value: number): boolean => value === 0 || value === 1;
  return readNumbersWhere(table, column, isFlag, "Write 1 or 0, or true or false.");
}

/** A column of numbers from 0 to 1. */
export function readProbabilities(table: TableSource, column: string): Float64Array {
  const isShare = (value: number): boolean => value >= 0 && value <= 1;
  return readNumbersWhere(table, column, isShare, "It must be a probability, from 0 to 1.");
}
