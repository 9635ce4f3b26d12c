import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readTable } from "../read.js";
import { writeTable } from "./writer.js";

const asText = (bytes) => new TextDecoder().decode(bytes);

describe.each(["csv", "jsonl", "parquet"])("%s", (format) => {
  test("reads back as it was written", async () => {
    const label = fc.stringMatching(/^['=+@-]{0,2}[a-c][ ,;"\n=é]{0,3}z$/);
    const number = fc.double({ min: -1e12, max: 1e12, noNaN: true }).map((x) => x + 0);
    await fc.assert(
      fc.asyncProperty(
        fc.array(fc.record({ number, label }), { minLength: 1 }),
        async (records) => {
          const columns = {
            number: records.map((row) => row.number),
            label: records.map((row) => row.label),
          };
          const table = await readTable(await writeTable(columns, { format }), {
            keepTotals: true,
          });
          expect(table.records()).toEqual(records);
        },
      ),
      { endOnFailure: true },
    );
  });

  test("keeps codes, truth words and categories that only look alike", async () => {
    const rows = `${"Y,1.10,20095\n".repeat(300)}N,1.1,01180\n`;
    const source = await readTable(`flag,version,zip\n${rows}`);
    const copy = await readTable(await writeTable(source, { format }));
    for (const name of source.columns) expect(copy.labels(name)).toEqual(source.labels(name));
  });

  test("adds columns to a table that was read", async () => {
    const beside = await readTable("zip;cost;age\n01180;1,5;+20 yrs\n20095;;=A1\n");
    const table = await readTable(await writeTable({ score: [0.25, NaN] }, { format, beside }));
    expect(table.records()).toEqual([
      { zip: "01180", cost: 1.5, age: "+20 yrs", score: 0.25 },
      { zip: "20095", cost: null, age: "=A1", score: null },
    ]);
  });
});

test("CSV keeps the input's spelling, and no text becomes a formula", async () => {
  const beside = await readTable("name;cost\n=1+1;-1,50\n");
  beside.numbers("cost");
  expect(asText(await writeTable({ score: [-0.5] }, { beside }))).toBe(
    "name;cost;score\n'=1+1;-1,50;-0,5\n",
  );
});

test("columns that do not fit are refused", async () => {
  const beside = await readTable("a\n1\n");
  await expect(writeTable({ a: [1] }, { beside })).rejects.toThrow(/already has a column "a"/);
  await expect(writeTable({ a: [1], b: [1, 2] })).rejects.toThrow(/"b"/);
});

test("records are written too, with dates as text and whole numbers as numbers", async () => {
  const records = [{ day: new Date(0), count: 45n }];
  expect(asText(await writeTable(records, { format: "tsv" }))).toBe("day\tcount\n1970-01-01\t45\n");
  expect(asText(await writeTable(records, { format: "jsonl" }))).toBe(
    '{"day":"1970-01-01","count":45}\n',
  );
});
