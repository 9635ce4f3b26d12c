import { tableSource } from "@proj/core";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { groupName } from "./group.js";
import { declareGroups, matchGroups, rowsByGroup } from "./membership.js";

function declare(rows, options) {
  const counts = new Float64Array(rows.length).fill(1);
  return declareGroups(tableSource(rows), { minGroupSize: 1, ...options }, counts);
}
const membersOf = (grouping) =>
  new Map(Array.from(rowsByGroup(grouping), ([group, rows]) => [group, [...rows]]));
const rowsMeeting = (rows, group) =>
  [...rows.keys()].filter((i) => group.every(({ column, value }) => rows[i][column] === value));

const value = fc.constantFrom("a", "b", "a_b", "__proto__", null);
const table = fc.array(fc.record({ p: value, q: value, r: value }), {
  minLength: 1,
  size: "medium",
});

describe("declared groups", () => {
  test("are those that enumeration finds, and match again in other rows", () => {
    const sizes = fc.integer({ min: 1, max: 6 });
    fc.assert(
      fc.property(table, table, sizes, (rows, others, minGroupSize) => {
        const grouping = declare(rows, { groups: ["p", "q", "r"], minGroupSize });
        const expected = new Set(["everyone"]);
        for (const row of rows) {
          for (const columns of ["p", "q", "r", "pq", "pr", "qr"]) {
            const group = [...columns].map((column) => ({ column, value: row[column] }));
            if (rowsMeeting(rows, group).length >= minGroupSize) expected.add(groupName(group));
          }
        }
        expect(grouping.groups.map(groupName).sort()).toEqual([...expected].sort());

        const declared = membersOf(grouping);
        const matched = membersOf(matchGroups(tableSource(others), grouping.groups));
        grouping.groups.forEach((group, index) => {
          expect(declared.get(index)).toEqual(rowsMeeting(rows, group));
          expect(matched.get(index) ?? []).toEqual(rowsMeeting(others, group));
        });
      }),
      { numRuns: 40 },
    );
  });

  test("keep apart values that would collide if joined", () => {
    const rows = [
      { p: "a & q=b", q: "c" },
      { p: "a", q: "b & q=c" },
    ];
    const names = declare(rows, { groups: ["p", "q"] }).groups.map(groupName);
    expect(new Set(names).size).toBe(7);
  });

  test("make every spelling of missing one group, and say so", () => {
    const rows = [{ p: null }, {}, { p: "" }, { p: Number.NaN }, { p: 1 }, { p: "1" }];
    const { groups, warnings } = declare(rows, { groups: ["p"] });
    expect(groups.map(groupName)).toEqual(["everyone", "p=1", "p=(missing)"]);
    expect(warnings).toMatchObject([{ code: "missing-group", message: /4 of the rows/ }]);
  });

  test("span as many columns as the depth allows", () => {
    const count = (depth) => declare([{ p: 1, q: 1, r: 1 }], { groups: [..."pqr"], depth }).groups;
    expect([1, 2, 3].map((depth) => count(depth).length)).toEqual([4, 7, 8]);
  });

  test("stay apart across more columns than one number could encode", () => {
    const groups = Array.from({ length: 60 }, (_, k) => `c${k}`);
    const rows = [...groups, "none"].map((on) =>
      Object.fromEntries(groups.map((name) => [name, name === on])),
    );
    expect(declare(rows, { groups, depth: 1 }).atoms.count).toBe(61);
  });

  test("refuse an unknown column, a repeated one and the label", () => {
    const rows = [{ region: 1, y: 0 }];
    expect(() => declare(rows, { groups: ["regoin"] })).toThrow(/Did you mean "region"/);
    expect(() => declare(rows, { groups: ["region", "region"] })).toThrow(/twice/);
    expect(() => declare(rows, { groups: ["y"], label: "y" })).toThrow(/names the label/);
  });
});
