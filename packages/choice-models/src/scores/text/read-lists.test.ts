import { expect, test } from "vitest";
import {
  fitItemScores,
  pairChoices,
  readChoiceSets,
  readLists,
  readRankings,
} from "../../index.js";

test("text, its lines and chunks that end anywhere give the same lists", async () => {
  const lists = Array.from({ length: 20_000 }, (_, i) => [`inn ${i % 7}`, `é${i % 11}`]);
  const lines = lists.map((list) => list.join(";"));
  const text = `\uFEFF${lines.join("\r\n")}`;
  async function* chunks() {
    for (let at = 0; at < text.length; at += 997) yield text.slice(at, at + 997);
  }
  for (const source of [text, lines, chunks()]) {
    expect(await readLists(source)).toEqual({ lists, warnings: [] });
  }
});

test.each([
  ['"a, ""b""",c', ['a, "b"', "c"]],
  ['"New  York" Paris', ["New  York", "Paris"]],
  ['7" tablet,"",007', ['7" tablet', "007"]],
])("the line %s", async (line, names) => {
  expect((await readLists(line)).lists).toEqual([names]);
});

test.each<[unknown, RegExp]>([
  ['a,b\n"a,b', /line 2 of log, a quotation mark is not closed/],
  [["1 2", "", "3 3"], /line 3 of log holds the item 3 twice/],
  ["a b\nb a\na,c b", /set delimiter/],
  [new Uint8Array([49, 32, 50]), /Decode bytes/],
])("%j is refused", async (text, message) => {
  await expect(readRankings(text as string, { name: "log" })).rejects.toThrow(message);
});

test("a fit passes on the doubt about a header, which a table of pairs does not raise", async () => {
  const fit = await fitItemScores(await readChoiceSets("w,l\na,b\nb,a\n"), { ridge: 0.1 });
  expect(fit.warnings[0].code).toBe("possible-header");
  const table = { w: ["a", "b"], l: ["b", "a"], n: ["2", "1"] };
  const layout = { winner: "w", loser: "l", weights: "n", weightKind: "frequency" } as const;
  const { scores, warnings } = await fitItemScores(pairChoices(table, layout));
  expect([scores[0] - scores[1], warnings]).toEqual([expect.closeTo(Math.LN2, 8), []]);
});
