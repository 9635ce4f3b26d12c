import { InputError, showValue, unknownName } from "@proj/core";
import type { Layout } from "./layout.js";
import type { DecimalMark } from "./numbers.js";
import type { Mends, TableEnvironment, TableOptions } from "./reader.js";
import { type MissingMarks, missingMarks } from "./spellings.js";
import type { TotalsWatch } from "./totals.js";

/** What a column holds. True and false count as numbers; "empty" is nothing but missing values. */
export type ColumnKind = "number" | "category" | "empty";

const MAX_COMPARED_LEVELS = 1000;

const FOLDS: readonly ((name: string) => string)[] = [
  (name) => name.trim(),
  (name) => name.trim().normalize().toLowerCase(),
  (name) =>
    name
      .normalize()
      .toLowerCase()
      .replace(/[\s_-]+/g, ""),
];

/** What all the batches of one file share: its columns, and what has been settled about them. */
export class Schema {
  readonly source: string;
  readonly layout: Layout;
  readonly options: TableOptions;
  readonly missing: MissingMarks;
  /** What the columns are called: as in the header, unless a reader asks for its own spelling. */
  readonly names: string[];
  readonly kinds: (ColumnKind | undefined)[] = [];
  readonly marks: (DecimalMark | undefined)[] = [];
  /** The decimal mark on which the columns agree, once a doubtful column has asked. */
  commonMark: DecimalMark | "none" | undefined;
  /** The only columns that may be asked for, where the reader was told so. */
  readonly kept: ReadonlySet<number> | undefined;
  /** Set once the file has been read as one table. */
  totals: TotalsWatch | undefined;
  readonly mends: Mends;
  readonly warn: TableEnvironment["warn"];
  readonly #checkedForLookalikes = new Set<number>();
  readonly #matches = new Map<string, number[]>();

  constructor(
    source: string,
    layout: Layout,
    { options, columns: wanted, mends, warn }: TableEnvironment,
  ) {
    this.source = source;
    this.layout = layout;
    this.names = [...layout.columns];
    this.options = options;
    this.mends = mends;
    this.warn = warn;
    this.missing = missingMarks(options.missing);
    for (const [column, name] of layout.columns.entries()) {
      for (const [level, fold] of FOLDS.entries()) {
        const key = `${level}${fold(name)}`;
        const columns = this.#matches.get(key) ?? [];
        columns.push(column);
        this.#matches.set(key, columns);
      }
    }
    const filtered = options.where?.map(([name]) => name) ?? [];
    const find = (name?: string): readonly number[] => (name === undefined ? [] : this.find(name));
    this.kept = wanted && new Set([...wanted, ...filtered].flatMap(find));
  }

  /** The columns of that name or, failing that, of that name but for case and spacing. */
  find(name: string): readonly number[] {
    for (const [level, fold] of FOLDS.entries()) {
      const columns = this.#matches.get(`${level}${fold(name)}`);
      if (columns) return columns;
    }
    return [];
  }

  indexOf(name: string): number {
    const found = this.find(name);
    if (found.length === 1) {
      if (this.kept?.has(found[0]) ?? true) return found[0];
      throw new RangeError(`The column ${showValue(name)} was not among those to be read.`);
    }
    if (found.length === 0) throw unknownName("column", name, this.layout.columns);
    throw new InputError(
      "invalid-format",
      `${this.source}: columns ${found[0] + 1} and ${found[1] + 1} are both named ${showValue(name)}. Rename one.`,
    );
  }

  /** Warns, once for a column, of values that are probably one value typed in two ways. */
  checkLookalikes(column: number, levels: readonly string[]): void {
    if (this.#checkedForLookalikes.has(column) || levels.length > MAX_COMPARED_LEVELS) return;
    this.#checkedForLookalikes.add(column);
    const seen = new Map<string, string>();
    for (const level of levels) {
      const key = level.normalize("NFKC").toLowerCase().replace(/\.$/, "");
      const other = seen.get(key);
      seen.set(key, level);
      if (other === undefined) continue;
      const [name, first, second] = [this.layout.columns[column], other, level].map(showValue);
      const message = `${this.source}: column ${name} has both ${first} and ${second}, which count as different values.`;
      this.warn("similar-values", message);
      return;
    }
  }

  cellError(line: number, column: number, problem: string): InputError {
    const name = showValue(this.layout.columns[column]);
    const message = `${this.source}, line ${line}, column ${name}: ${problem}`;
    return new InputError("invalid-data", message);
  }
}
