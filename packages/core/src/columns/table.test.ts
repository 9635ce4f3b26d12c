import { expect, test } from "vitest";
import { isMissing, tableSource } from "../index.js";

const columns = { price: [1, 2], constructor: [null, "b"] };

test.each([
  ["records", [{ price: 1 }, { price: 2, constructor: "b" }]],
  ["an object of columns", columns],
  ["a Map of columns", new Map(Object.entries(columns))],
  ["a source", tableSource(columns)],
])("%s read alike", (_form, table) => {
  const source = tableSource(table);
  expect(source).toMatchObject({ rowCount: 2, columns: ["price", "constructor"] });
  expect(source.values("price")).toEqual([1, 2]);
  expect(Array.from(source.labels("constructor"), isMissing)).toEqual([true, false]);
  expect(source.has("toString")).toBe(false);
  expect(() => source.values("prize")).toThrow('Did you mean "price"?');
});

test("what is not a table is refused", () => {
  expect(() => tableSource("a.csv")).toThrow(
    "an array of records, named columns or an Arrow table",
  );
  expect(() => tableSource([{}, 3])).toThrow("Row 2 is 3");
  expect(() => tableSource({ a: [1, 2], b: [1] })).toThrow('"b" has 1 entries, but 2');
});
