import { tableSource } from "@proj/core";
import { describe, expect, test } from "vitest";
import {
  applyCalibrator,
  fitCalibrator,
  fitFair,
  fitMinimax,
  InputError,
  modelColumns,
  predictFair,
  predictLogistic,
} from "../../index.js";
import { population } from "../../testing/population.js";

const rows = population(120).map((row, i) => ({
  ...row,
  name: `P${i}`,
  padded: String(37 * i).padStart(7, "0"),
  years: String(20 + (i % 30)),
}));
const OPTIONS = { label: "y", groups: ["band"], folds: 0 };

describe.each([
  ["fitMinimax", fitMinimax, predictLogistic],
  ["fitFair", fitFair, predictFair],
  [
    "fitCalibrator",
    (table, { folds: _, ...options }) => fitCalibrator(table, { ...options, score: "truth" }),
    applyCalibrator,
  ],
])("%s", (_, learn, predict) => {
  test("refuses an identifier as a feature", async () => {
    await expect(learn(rows, { ...OPTIONS, features: ["name"] })).rejects.toThrow(/"name" has 120/);
    await expect(learn(rows, { ...OPTIONS, features: ["padded"] })).rejects.toThrow(
      /"padded" has 120/,
    );
  });

  test("reads numbers in text as numbers, unless they are declared to be codes", async () => {
    const options = { ...OPTIONS, features: ["years"] };
    const parsed = rows.map((row) => ({ ...row, years: Number(row.years) }));
    const fit = await learn(rows, options);
    expect(fit).toEqual(await learn(parsed, options));
    expect(modelColumns(fit).get("years")).toBe("number");
    const coded = await learn(rows, { ...options, categorical: ["years"] });
    expect(modelColumns(coded).get("years")).toBe("category");
  });

  test("reads zero-padded codes as categories", async () => {
    const coded = rows.map((row, i) => ({ ...row, zip: ["01180", "10115", "20095"][i % 3] }));
    const fit = await learn(coded, { ...OPTIONS, features: ["zip"] });
    expect(modelColumns(fit).get("zip")).toBe("category");
  });

  test("refuses a numeric feature that is blank throughout, but not in a few rows", async () => {
    const fit = await learn(rows, { ...OPTIONS, features: ["x"] });
    const blank = (cell) => rows.map((row) => ({ ...row, x: cell }));
    for (const cell of [null, "", "NA", Number.NaN]) {
      expect(() => predict(fit, blank(cell))).toThrow(/"x" is missing in all 120 rows/);
    }
    expect(() => predict(fit, blank(null).slice(0, 10))).toThrow(InputError);
    expect(() => predict(fit, blank(null).slice(0, 9))).not.toThrow();
    expect(() => predict(fit, blank(null).with(0, rows[0]))).not.toThrow();

    const patchy = await learn(blank(null).toSpliced(0, 60, ...rows.slice(0, 60)), {
      ...OPTIONS,
      features: ["x"],
    });
    expect(() => predict(patchy, blank(null).slice(0, 99))).not.toThrow();
    expect(() => predict(patchy, blank(null))).toThrow(InputError);
  });

  test("takes records, columns and Arrow tables alike", async () => {
    const names = Object.keys(rows[0]);
    const columns = Object.fromEntries(names.map((name) => [name, rows.map((row) => row[name])]));
    const fields = names.map((name) => ({ name }));
    const arrow = { numRows: rows.length, schema: { fields }, getChild: (name) => columns[name] };
    const options = { ...OPTIONS, features: ["x", "site"], folds: 2 };
    const fit = await learn(rows, options);
    for (const table of [columns, arrow]) {
      expect(await learn(table, options)).toEqual(fit);
      expect(predict(fit, table)).toEqual(predict(fit, rows));
    }
  });
});

describe.each([fitMinimax, fitFair])("the default features of %o", (learn) => {
  test.each([50, 99, 120])(
    "leave out the label, weights and identifiers of %i rows",
    async (count) => {
      const table = rows.slice(0, count).map(({ name, padded, band, x, y }, i) => {
        return { name, padded, serial: 500 + i, band, x, y, w: 1 + (i % 2) };
      });
      const { features, warnings } = await learn(table, { ...OPTIONS, weights: "w" });
      expect(features.map(({ column }) => column)).toEqual(["band", "x"]);
      expect(warnings.filter(({ code }) => code === "identifier-column")).toHaveLength(3);
    },
  );

  test("never include the label under another spelling", async () => {
    const source = tableSource(rows);
    const lenient = { ...source, labels: (name) => source.labels(name.toLowerCase()) };
    await expect(learn(lenient, { ...OPTIONS, label: "Y" })).rejects.toThrow(/Did you mean "y"/);
  });
});

test("cross-validation survives a feature that some folds lack", async () => {
  const sparse = population(1000).map((row, i) => ({ ...row, x: i === 0 ? 1 : null }));
  const { heldOut } = await fitMinimax(sparse, { ...OPTIONS, features: ["x"], folds: 5 });
  expect(heldOut.groups[0].rows).toBe(1000);
});

test("a source's group column is read as written, in fitting and in every fold", async () => {
  const sites = rows.map((_, i) => ["01", "1", "2"][i % 3]);
  const written = { y: rows.map(({ y }) => y), site: sites };
  const source = { ...tableSource(written), values: (name) => written[name].map(Number) };
  const options = { label: "y", groups: ["site"], features: ["site"] };
  expect(await fitMinimax(source, options)).toEqual(await fitMinimax(written, options));
});
