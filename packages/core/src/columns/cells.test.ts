import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { encodeCategories } from "./categories.js";
import { categoryKey } from "./cells.js";
import { kindOfCells } from "./kinds.js";
import { parseNumbers } from "./number-reader.js";
import { readWeights } from "./weights.js";

const place = (row) => `row ${row + 1}`;

describe("numbers", () => {
  test("the text of any number is that number", () => {
    const finite = fc.double({ noNaN: true, noDefaultInfinity: true }).map((x) => x + 0);
    fc.assert(
      fc.property(fc.array(finite), (values) => {
        expect([...parseNumbers([...values.map(String), "0.5"], place)]).toEqual([...values, 0.5]);
      }),
    );
  });

  test.each([
    [
      ["1.234,5", "7"],
      [1234.5, 7],
    ],
    [
      ["$1,234.50", "($2.00)"],
      [1234.5, -2],
    ],
    [
      [true, "no", 1, 0n],
      [1, 0, 1, 0],
    ],
    [
      ["12.5%", null, "NA"],
      [0.125, NaN, NaN],
    ],
  ])("cells %#", (cells, expected) => {
    expect([...parseNumbers(cells, place)]).toEqual(expected);
  });

  test.each([
    [["1.355 €", "668 €"], /row 1.*could be 1.355 or 1355/],
    [["1,234"], /could be 1234 or 1.234/],
    [[1, "two"], /row 2 is "two"/],
    [[Infinity], /row 1/],
  ])("%j is refused", (cells, message) => {
    expect(() => parseNumbers(cells, place)).toThrow(message);
  });
});

describe("categories", () => {
  test.each([
    [3, "3", "3.0", " 3 ", 3n],
    [1, true, "TRUE", "True", "yes"],
    ["é", "e\u0301"],
  ])("%s has one key in all its spellings", (...cells) => {
    expect(new Set(cells.map(categoryKey)).size).toBe(1);
    expect(encodeCategories(cells, place).levels).toHaveLength(1);
  });

  test.each([
    ["007", "7"],
    ["1.10", "1.1"],
    ["1E3", "1000"],
    ["T", "Y"],
    ["North", "north"],
  ])("%s is not %s", (...cells) => {
    expect(encodeCategories(cells, place).levels).toEqual(cells);
  });

  test.each([
    [["1", "2.5", "n/a"], "number"],
    [["20095", "01180"], "category"],
    [[...new Array(300).fill("20095"), "01180"], "category"],
    [["yes", "no"], "number"],
    [["no", "maybe"], "category"],
    [["", null], "empty"],
  ])("the kind of column %#", (cells, kind) => {
    expect(kindOfCells(cells)).toBe(kind);
  });
});

test("weights may be 0, but not negative or all 0", () => {
  expect([...readWeights([0, 2], place)]).toEqual([0, 2]);
  expect(() => readWeights([1, -1], place)).toThrow(/row 2 is -1/);
  expect(() => readWeights([0, 0], place)).toThrow(/sum to 0/);
});
