import { gzipSync } from "node:zlib";
import { tableFromArrays, tableToIPC } from "@uwdata/flechette";
import { strToU8, zipSync } from "fflate";
import { parquetReadObjects } from "hyparquet";
import { parquetWriteBuffer } from "hyparquet-writer";
import { describe, expect, test } from "vitest";
import { readBatches, readTable } from "../read.js";
import { warningCodes } from "../testing/read-table.js";
import { writeTable } from "../writers/writer.js";

const RECORDS = [
  { zip: "01180", cost: 412.5, won: 1 },
  { zip: "20095", cost: null, won: 0 },
  { zip: "01180", cost: -3, won: 1 },
];
const COLUMNS = {
  zip: ["01180", "20095", "01180"],
  cost: [412.5, null, -3],
  won: [true, false, true],
};
const ROWS = [Object.keys(COLUMNS), ...RECORDS.map(({ zip, cost, won }) => [zip, cost, won === 1])];

function cellXml(value, place) {
  if (value === null) return "";
  if (typeof value === "number") return `<c r="${place}"><v>${value}</v></c>`;
  if (typeof value === "boolean") return `<c r="${place}" t="b"><v>${Number(value)}</v></c>`;
  return `<c r="${place}" t="inlineStr"><is><t>${value}</t></is></c>`;
}

/** The least that makes a workbook. */
function workbook(sheets) {
  const names = Object.keys(sheets);
  const rowXml = (cells, row) =>
    `<row r="${row + 1}">${cells.map((cell, k) => cellXml(cell, `${"ABCDE"[k]}${row + 1}`)).join("")}</row>`;
  const kind = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
  const list = names.map((name, k) => `<sheet name="${name}" sheetId="${k + 1}" r:id="s${k}"/>`);
  const links = names.map(
    (_, k) => `<Relationship Id="s${k}" Type="${kind}/worksheet" Target="worksheets/${k}.xml"/>`,
  );
  const files = [
    ["xl/workbook.xml", `<workbook xmlns:r="${kind}"><sheets>${list.join("")}</sheets></workbook>`],
    ["xl/_rels/workbook.xml.rels", `<Relationships>${links.join("")}</Relationships>`],
    ...names.map((name, k) => [
      `xl/worksheets/${k}.xml`,
      `<worksheet><sheetData>${sheets[name].map(rowXml).join("")}</sheetData></worksheet>`,
    ]),
  ];
  return zipSync(Object.fromEntries(files.map(([path, xml]) => [path, strToU8(xml)])));
}

const columnData = Object.entries(COLUMNS).map(([name, data]) => ({ name, data }));
const FILES = [
  ["csv", "zip,cost,won\n01180,412.5,TRUE\n20095,,FALSE\n01180,-3,TRUE\n"],
  ["json", JSON.stringify(RECORDS, null, 2)],
  ["json", JSON.stringify({ count: 3, rows: RECORDS })],
  ["json", JSON.stringify(COLUMNS)],
  [
    "jsonl",
    '{"zip":"01180","cost":"412.5","won":true}\n\n{"zip":"20095","won":false}\r\n{"zip":"01180","cost":-3,"won":true}',
  ],
  ["xlsx", workbook({ Costs: ROWS })],
  [
    "xlsx",
    workbook({
      Empty: [],
      Costs: [["Costs by postcode"], [], ...ROWS, [], ["Source: the ledger"]],
    }),
  ],
  ["parquet", new Uint8Array(parquetWriteBuffer({ columnData, rowGroupSize: 2 }))],
  ["arrow", tableToIPC(tableFromArrays(COLUMNS), { format: "file" })],
  ["arrow", tableToIPC(tableFromArrays(COLUMNS), { format: "stream" })],
];

describe.each(FILES)("%s (%#)", (format, file) => {
  test("gives the same table, gzipped or not, whole or in batches", async () => {
    for (const source of [file, gzipSync(file)]) {
      const table = await readTable(source);
      expect(table.format).toBe(format);
      expect(table.records(["zip", "cost", "won"])).toEqual(RECORDS);
    }
    const zips = [];
    for await (const batch of readBatches(file)) zips.push(...batch.labels("zip"));
    expect(zips).toEqual(COLUMNS.zip);
  });

  test("keeps the rows and columns that are asked for", async () => {
    const table = await readTable(file, { where: [["won", "1"]], columns: ["cost"] });
    expect([...table.numbers("cost")]).toEqual([412.5, -3]);
  });
});

test.each(FILES.slice(5))("%s that is cut short is refused (%#)", async (_, file) => {
  await expect(readTable(file.subarray(0, file.length - 30))).rejects.toThrow(/cannot be read as/);
});

test("a sheet is chosen by name or number, and the others are pointed out", async () => {
  const book = workbook({
    North: [["cost"], [1]],
    South: [["Costs in 2024"], [], ["cost"], ["n/k"]],
  });
  expect(warningCodes(await readTable(book))).toEqual(["other-sheets"]);
  expect([...(await readTable(book, { sheet: 1 })).numbers("cost")]).toEqual([1]);
  expect((await readTable(book, { sheet: "South" })).format).toBe("xlsx");
  await expect(readTable(book, { sheet: "Sout" })).rejects.toThrow(/Did you mean "South"/);
});

test("a sheet's faults name the row as the spreadsheet numbers it", async () => {
  const table = await readTable(workbook({ Costs: [[], ["id", "cost"], [1, 5], [], [2, "five"]] }));
  expect(() => table.numbers("cost")).toThrow(/row 5, column "cost" is "five"/);
});

test("a format with nulls takes the text NA for a value", async () => {
  const file = parquetWriteBuffer({ columnData: [{ name: "land", data: ["NA", null, "Null"] }] });
  expect((await readTable(file)).labels("land")).toEqual(["NA", null, "Null"]);
});

test("Parquet columns of many pages keep their numbers, their nulls and their long ids", async () => {
  const rows = Array.from({ length: 500 }, (_, row) => row);
  const costs = rows.map((row) => (row % 7 === 0 ? null : row / 4));
  const longIds = rows.map((row) => 2n ** 53n + BigInt(row));
  const columnData = [
    { name: "id", data: rows.map(BigInt) },
    { name: "long", data: longIds },
    { name: "cost", data: costs, type: "DOUBLE" as const },
  ];
  const table = await readTable(parquetWriteBuffer({ columnData, pageSize: 256 }));
  expect([...table.numbers("id")]).toEqual(rows);
  expect([...table.numbersOrMissing("cost")]).toEqual(costs.map((cost) => cost ?? Number.NaN));
  expect(table.labels("long")).toEqual(longIds);

  const copy = await parquetReadObjects({
    file: (await writeTable(table, { format: "parquet" })).slice().buffer,
  });
  expect(copy[9]).toEqual({ id: 9n, long: longIds[9], cost: 2.25 });
});

test("marks of a missing value in a typed file are copied to Parquet as nulls", async () => {
  const records = [
    { cost: 1.5, depot: "north" },
    { cost: "NA", depot: " south " },
    { cost: -99, depot: "" },
  ];
  const table = await readTable(JSON.stringify(records), { missing: ["NA", "-99"] });
  const file = (await writeTable(table, { format: "parquet" })).slice().buffer;
  expect(await parquetReadObjects({ file })).toEqual([
    { cost: 1.5, depot: "north" },
    { cost: null, depot: "south" },
    { cost: null, depot: null },
  ]);
});

test("long ids in JSON are not rounded into each other", async () => {
  const table = await readTable(
    '{"id": 9007199254740993, "x": -1234567890123456}\n{"id": 9007199254740992}\n',
  );
  expect(table.labels("id")).toEqual(["9007199254740993", "9007199254740992"]);
});

test("a broken line of JSON Lines is named", async () => {
  await expect(readTable('{"a": 1}\n{"a": 2}\n{"a": \n')).rejects.toThrow(/line 3/);
});
