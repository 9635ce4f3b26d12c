import { InputError, showValue, type Warning } from "@proj/core";
import type { VariableType } from "@proj/lp";
import { type Line, readSections, requireNoLines, type Section } from "./lines.js";

export interface CoreRow {
  readonly name: string;
  /** Its place among all the rows, those of type N included. */
  readonly position: number;
  readonly type: string;
  /** The coefficients, by the position of their columns. */
  readonly entries: Map<number, number>;
  rhs?: number;
  range?: number;
}

export interface CoreColumn {
  readonly name: string;
  readonly position: number;
  type: VariableType;
  /** Absent where the file gives none. */
  lower?: number;
  upper?: number;
}

/** An MPS file as it is written. */
export interface Core {
  name: string;
  sense: "minimize" | "maximize";
  readonly rows: Map<string, CoreRow>;
  readonly columns: Map<string, CoreColumn>;
  /** The name of the vector in each of the sections RHS, RANGES and BOUNDS. */
  readonly vectorNames: Map<string, string>;
  readonly warnings: Warning[];
}

/** The first row of type N. Any later one constrains nothing. */
export function objectiveOf({ rows }: Core): CoreRow {
  for (const row of rows.values()) if (row.type === "N") return row;
  throw new InputError("invalid-format", "The core file has no objective: a row of type N.");
}

/** A constraint's sides for a right-hand side, by its type and range. */
export function sidesOf({ type, range }: CoreRow, rhs: number): [lower: number, upper: number] {
  if (range === undefined) return [type === "L" ? -Infinity : rhs, type === "G" ? Infinity : rhs];
  const reachesDown = type === "L" || (type === "E" && range < 0);
  return reachesDown ? [rhs - Math.abs(range), rhs] : [rhs, rhs + Math.abs(range)];
}

function readSense(core: Core, { header, lines }: Section): void {
  const word = lines[0]?.keyword(0) ?? header.keyword(1);
  if (!/^(MAX|MIN)(IMI[SZ]E)?$/.test(word) || lines.length > 1) {
    throw header.error("OBJSENSE must be followed by MAX or MIN alone.");
  }
  core.sense = word.startsWith("MAX") ? "maximize" : "minimize";
}

function readRows({ rows }: Core, { lines }: Section): void {
  for (const line of lines) {
    line.requireFieldCount([2], "a type and a row name");
    const [type, name] = [line.keyword(0), line.fields[1]];
    if (!/^[NLGE]$/.test(type))
      throw line.error(`a row's type is N, L, G or E, not ${showValue(type)}.`);
    if (rows.has(name)) throw line.error(`the row ${showValue(name)} is declared twice.`);
    rows.set(name, { name, type, position: rows.size, entries: new Map() });
  }
}

function readColumns({ rows, columns }: Core, { lines }: Section): void {
  let type: VariableType = "continuous";
  for (const line of lines) {
    if (line.keyword(1) === "MARKER" && !rows.has(line.fields[1])) {
      if (!/^INT(ORG|END)$/.test(line.keyword(2)))
        throw line.error("a marker is INTORG or INTEND.");
      type = line.keyword(2) === "INTORG" ? "integer" : "continuous";
      continue;
    }
    line.requireFieldCount([3, 5], "a column and one or two pairs of a row and a value");
    const [name] = line.fields;
    const column = columns.get(name) ?? { name, position: columns.size, type };
    columns.set(name, column);
    for (let field = 1; field < line.fields.length; field += 2) {
      const row = line.lookUp(field, "row", rows);
      if (row.entries.has(column.position)) {
        throw line.error(`the column ${showValue(name)} has two values in ${showValue(row.name)}.`);
      }
      row.entries.set(column.position, line.finite(field + 1));
    }
  }
}

/** A file may offer several vectors in one section, and does not say which of them is meant. */
function noteVector({ vectorNames }: Core, section: string, line: Line, field: number): void {
  const name = line.fields[field];
  const first = vectorNames.get(section) ?? name;
  vectorNames.set(section, first);
  if (name.toUpperCase() === first.toUpperCase()) return;
  const names = `${showValue(first)} and ${showValue(name)}`;
  throw line.error(`${section} holds two vectors, ${names}. Keep one.`, "unsupported");
}

function readRowValues(core: Core, { name: section, lines }: Section): void {
  const property = section === "RHS" ? "rhs" : "range";
  for (const line of lines) {
    line.requireFieldCount([2, 3, 4, 5], "a name and one or two pairs of a row and a value");
    const hasName = line.fields.length % 2;
    if (hasName) noteVector(core, section, line, 0);
    for (let field = hasName; field < line.fields.length; field += 2) {
      const row = line.lookUp(field, "row", core.rows);
      const value = line.limit(field + 1);
      if ((row[property] ?? value) !== value) {
        throw line.error(`${section} gives the row ${showValue(row.name)} two values.`);
      }
      row[property] = value;
    }
  }
}

/** What each type of bound sets, given the line's value. */
const BOUND_TYPES = new Map<string, (value: number) => Partial<CoreColumn>>([
  ["UP", (upper) => ({ upper })],
  ["LO", (lower) => ({ lower })],
  ["FX", (value) => ({ lower: value, upper: value })],
  ["UI", (upper) => ({ upper, type: "integer" })],
  ["LI", (lower) => ({ lower, type: "integer" })],
  ["SC", (upper) => ({ upper: upper || Infinity, type: "semi-continuous" })],
  ["SI", (upper) => ({ upper: upper || Infinity, type: "semi-integer" })],
  ["FR", () => ({ lower: -Infinity, upper: Infinity })],
  ["MI", () => ({ lower: -Infinity })],
  ["PL", () => ({ upper: Infinity })],
  ["BV", () => ({ lower: 0, upper: 1, type: "integer" })],
]);

function readBounds(core: Core, { lines }: Section): void {
  for (const line of lines) {
    const change = BOUND_TYPES.get(line.keyword(0));
    if (!change) {
      throw line.error(`a bound's type is one of ${[...BOUND_TYPES.keys()].join(", ")}.`);
    }
    const takesValue = change.length > 0;
    line.requireFieldCount(takesValue ? [3, 4] : [2, 3, 4], "a type, a name, a column and a value");
    const { length } = line.fields;
    const hasName = length === 4 || (!takesValue && core.columns.has(line.fields[2]));
    if (hasName) noteVector(core, "BOUNDS", line, 1);

    const column = line.lookUp(hasName ? 2 : 1, "column", core.columns);
    const isInteger = column.type.endsWith("integer");
    Object.assign(column, change(takesValue ? line.limit(length - 1) : 0));
    if (isInteger && column.type === "semi-continuous") column.type = "semi-integer";
  }
}

/** Fills in the two defaults that surprise, as most solvers do, and says so. */
function applyConventions({ columns, warnings }: Core): void {
  function apply(
    code: string,
    what: string,
    chosen: CoreColumn[],
    bounds: Partial<CoreColumn>,
  ): void {
    if (chosen.length === 0) return;
    for (const column of chosen) Object.assign(column, bounds);
    const message = `${what} (${chosen.length}, such as ${showValue(chosen[0].name)}). Give bounds to choose otherwise.`;
    warnings.push({ code, message });
  }
  const open = [...columns.values()].filter(({ lower }) => lower === undefined);
  apply(
    "implied-binary",
    "Integer columns with no bounds are read as binary",
    open.filter(({ type, upper }) => type === "integer" && upper === undefined),
    { upper: 1 },
  );
  apply(
    "negative-upper-bound",
    "Columns with only a negative upper bound are read as unbounded below",
    open.filter(({ upper = 0 }) => upper < 0),
    { lower: -Infinity },
  );
}

function readName(core: Core, section: Section): void {
  requireNoLines(section);
  core.name = section.header.fields.slice(1).join(" ");
}

const READERS: Record<string, (core: Core, section: Section) => void> = {
  NAME: readName,
  OBJSENSE: readSense,
  ROWS: readRows,
  COLUMNS: readColumns,
  RHS: readRowValues,
  RANGES: readRowValues,
  BOUNDS: readBounds,
};

/** Reads an MPS file whose fields are separated by white space. */
export function readCore(text: string): Core {
  const core: Core = {
    name: "",
    sense: "minimize",
    rows: new Map(),
    columns: new Map(),
    vectorNames: new Map(),
    warnings: [],
  };
  for (const section of readSections("core", text, Object.keys(READERS))) {
    READERS[section.name](core, section);
  }
  applyConventions(core);
  return core;
}
