import { gather } from "@proj/core";

/** Picks some rows of a column, into an array that may be reused. */
export type Picker = (rows: Int32Array) => unknown;

type Order = (a: unknown, b: unknown) => number;

const byValue: Order = (a, b) => (a as number) - (b as number);

function sorting(name: "sort" | "toSorted"): PropertyDescriptor {
  function value(this: unknown[], order?: Order): unknown[] {
    const own = order ?? (typeof this[0] === "number" ? byValue : undefined);
    return Array.prototype[name].call(this, own);
  }
  return { value };
}

function deriving(name: "slice" | "map" | "filter"): PropertyDescriptor {
  function value(this: unknown[], ...args: unknown[]): unknown[] {
    return Object.defineProperties(
      Reflect.apply(Array.prototype[name], this, args),
      SORTED_BY_VALUE,
    );
  }
  return { value };
}

/**
 * A plain array's `sort()` puts 10 before 9, which would spoil a median without a sign. A subclass
 * would mend that too, but makes `reduce` ten times slower.
 */
const SORTED_BY_VALUE: PropertyDescriptorMap = {
  sort: sorting("sort"),
  toSorted: sorting("toSorted"),
  slice: deriving("slice"),
  map: deriving("map"),
  filter: deriving("filter"),
};

export function typedPicker(column: Float64Array): Picker {
  let picked = new Float64Array(0);
  return (rows) => {
    if (picked.length !== rows.length) picked = new Float64Array(rows.length);
    return gather(column, rows, picked);
  };
}

export function plainPicker(column: Float64Array): Picker {
  let picked: number[] = [];
  return (rows) => {
    if (picked.length !== rows.length) {
      picked = Object.defineProperties(Array.from(rows), SORTED_BY_VALUE);
    }
    for (let k = 0; k < rows.length; k++) picked[k] = column[rows[k]];
    return picked;
  };
}

export function recordPicker(records: readonly object[]): Picker {
  return (rows) => {
    const picked = new Array<object>(rows.length);
    for (let k = 0; k < rows.length; k++) picked[k] = records[rows[k]];
    return picked;
  };
}
