import { InputError, showValue, unknownName } from "@proj/core";
import type { ReadOptions } from "./options.js";

/** Ever looser spellings of a name. */
const FOLDS: readonly ((name: string) => string)[] = [
  (name) => name.trim(),
  (name) => name.trim().normalize().toLowerCase(),
  (name) =>
    name
      .normalize()
      .toLowerCase()
      .replace(/[\s_-]+/g, ""),
];

/** Finds the columns of a header by name: exactly or, failing that, but for case and spacing. */
export class ColumnNames {
  readonly all: readonly string[];
  /** For each fold that has been needed, the columns of each spelling. */
  readonly #matches: Map<string, number[]>[] = [];

  constructor(names: readonly string[]) {
    this.all = names;
  }

  find(name: string): readonly number[] {
    for (const [level, fold] of FOLDS.entries()) {
      this.#matches[level] ??= this.#index(fold);
      const columns = this.#matches[level].get(fold(String(name)));
      if (columns) return columns;
    }
    return [];
  }

  /** The one column of a name. */
  indexOf(name: string, file: string): number {
    const found = this.find(name);
    if (found.length === 1) return found[0];
    if (found.length === 0) throw unknownName("column", name, this.all.filter(Boolean));
    const message = `${file}: columns ${found[0] + 1} and ${found[1] + 1} are both named ${showValue(name)}. Rename one.`;
    throw new InputError("invalid-format", message);
  }

  /** The only columns that will be read, if the options say. */
  wanted({ columns, where = [] }: ReadOptions): number[] | undefined {
    if (!columns) return undefined;
    const names = [...columns, ...where.map(([name]) => name)].filter((name) => name !== undefined);
    return [...new Set(names.flatMap((name) => this.find(name)))];
  }

  #index(fold: (name: string) => string): Map<string, number[]> {
    const matches = new Map<string, number[]>();
    for (const [column, name] of this.all.entries()) {
      const key = fold(name);
      matches.set(key, [...(matches.get(key) ?? []), column]);
    }
    return matches;
  }
}
