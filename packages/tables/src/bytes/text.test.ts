import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { readTable } from "../read.js";

const TEXT = "café;prix\r\n“Zoë”;12,50 €\r\n";
const RECORDS = [{ café: "“Zoë”", prix: 12.5 }];
const WINDOWS_1252 = Buffer.from("caf\xe9;prix\r\n\x93Zo\xeb\x94;12,50 \x80\r\n", "latin1");
const UTF_16 = Buffer.from(`\ufeff${TEXT}`, "utf16le");

test.each([
  ["text", TEXT],
  ["UTF-8", Buffer.from(TEXT)],
  ["Windows-1252", WINDOWS_1252],
  ["UTF-16", UTF_16],
  ["big-endian UTF-16", Buffer.from(UTF_16).swap16()],
  ["gzip", gzipSync(WINDOWS_1252)],
  ["a Blob", new Blob([UTF_16])],
  ["a stream", new Blob([gzipSync(TEXT)]).stream()],
  ["an ArrayBuffer", new TextEncoder().encode(TEXT).buffer],
])("%s reads as the same table", async (_, source) => {
  expect((await readTable(source)).records()).toEqual(RECORDS);
});

test("a large file of UTF-16 reads whole", async () => {
  const rows = 500_000;
  const bytes = Buffer.from(`\ufeffname\tcost\r\n${"Zoë\t12.5\r\n".repeat(rows)}`, "utf16le");
  const table = await readTable(
    new Blob([bytes.subarray(0, 2 ** 23 + 1), bytes.subarray(2 ** 23 + 1)]),
  );
  expect(table.numbers("cost")).toHaveLength(rows);
});

test("what the bytes do not settle takes an encoding", async () => {
  const unmarked = Buffer.from(TEXT, "utf16le");
  await expect(readTable(unmarked)).rejects.toThrow(/set encoding to "utf-16le"/);
  expect((await readTable(unmarked, { encoding: "utf-16le" })).records()).toEqual(RECORDS);
  const polish = Buffer.from("miasto\n\xa3\xf3d\x9f\n", "latin1");
  expect((await readTable(polish, { encoding: "windows-1250" })).labels("miasto")).toEqual([
    "Łódź",
  ]);
});

test.each([
  [WINDOWS_1252, { encoding: "utf-8" }, /is not utf-8 text/],
  [TEXT, { encoding: "ansi" }, /no encoding "ansi"/],
  [gzipSync(TEXT).subarray(0, 20), {}, /not a whole gzip file/],
  [Buffer.from("d0cf11e0a1b11ae1", "hex"), {}, /\.xls workbook/],
  ["costs.csv", {}, /costs.csv is a path/],
  [[{ cost: 1 }], {}, /must be bytes/],
])("refusal %#", async (source, options, message) => {
  await expect(readTable(source, options)).rejects.toThrow(message);
});
