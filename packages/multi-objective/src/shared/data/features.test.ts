import { tableSource } from "@proj/core";
import { describe, expect, test } from "vitest";
import { fitCalibrator, fitFair, fitMinimax } from "../../index.js";
import { population } from "../../testing/population.js";

const rows = population(120).map((row, i) => ({
  ...row,
  name: `P${i}`,
  years: String(20 + (i % 30)),
}));
const OPTIONS = { label: "y", groups: ["band"], folds: 0 };

describe.each([
  ["fitMinimax", fitMinimax],
  ["fitFair", fitFair],
  ["fitCalibrator", (table, options) => fitCalibrator(table, { ...options, score: "truth" })],
])("%s", (_, learn) => {
  test("refuses an identifier as a feature", async () => {
    await expect(learn(rows, { ...OPTIONS, features: ["name"] })).rejects.toThrow(/"name" has 120/);
  });

  test("refuses numbers left as text, unless they are declared to be codes", async () => {
    const options = { ...OPTIONS, features: ["years"] };
    await expect(learn(rows, options)).rejects.toThrow(/"years" holds numbers as text/);
    const { status } = await learn(rows, { ...options, categorical: ["years"] });
    expect(status).toMatch(/converged|optimal/);
  });
});

test("a source's group column is read as written, in fitting and in every fold", async () => {
  const sites = rows.map((_, i) => ["01", "1", "2"][i % 3]);
  const written = { y: rows.map(({ y }) => y), site: sites };
  const source = { ...tableSource(written), values: (name) => written[name].map(Number) };
  const options = { label: "y", groups: ["site"], features: ["site"] };
  expect(await fitMinimax(source, options)).toEqual(await fitMinimax(written, options));
});
