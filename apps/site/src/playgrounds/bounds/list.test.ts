import { readTable } from "@proj/tables";
import { expect, test } from "vitest";
import { withHeader } from "./list.js";

const read = async (text) => [...(await readTable(withHeader(text))).numbers("value")];

test.each([
  "1.5\n20\n-3",
  "1.5\r\n20\r\n-3\r\n\r\n",
  "1.5, 20, -3",
  "1.5,20,-3",
  "1.5,\n2e1,\n-3",
  "1.5\t20\t-3",
  "1,5; 20; -3",
  "1,5\n20\n-3",
  "value\n1.5\n20\n-3",
])("the list %j is three numbers", async (text) => {
  expect(await read(text)).toEqual([1.5, 20, -3]);
});

test.each(["1 2\n3 4", "1;2\n3;4", "1,2,3\n4,5,6", "1,234\n5,678"])(
  "%j is refused",
  async (text) => {
    await expect(read(text)).rejects.toMatchObject({ name: "InputError" });
  },
);
