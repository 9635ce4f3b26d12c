import { compareGroups } from "@proj/bootstrap-ucb";
import { expect, test } from "vitest";
import { EXAMPLES, sandbox } from "../../testing/run-cli.js";

const table = {
  arm: ["old", "new", "old", "new", "old", "new", "old", "new"],
  spend: [12, 30, 0, 44, 7, 0, 19, 25],
  visits: [2, 3, 1, 5, 1, 1, 4, 2],
};
const rows = table.arm.map((arm, row) => `${arm},${table.spend[row]},${table.visits[row]}`);
const files = { "test.csv": ['arm,"Spend, USD",visits', ...rows].join("\n") };

test("prudent compare gives what the library does", () => {
  const options = { columns: ["spend"], by: "arm", control: "old", per: "visits" };
  const [{ difference, lift }] = compareGroups(table, options).comparisons;
  const found = sandbox(files).json(
    "compare test.csv --column spend,_usd --by arm --control old --per visits",
  );
  expect(found.comparisons).toEqual([{ column: "spend,_usd", group: "new", difference, lift }]);
});

test("it gives a verdict on each metric of each group, and a chart of each metric", () => {
  const cli = sandbox();
  const { stdout } = cli.run(
    `compare ${EXAMPLES}/checkout.csv --column bought,revenue --by variant --report ab.html`,
  );
  expect(stdout).toMatch(/all 4 comparisons.*coupon.*not clear.*one-click.*higher/s);
  expect(cli.read("ab.html").match(/no difference/g)?.length).toBeGreaterThanOrEqual(2);
});

test("it names a control that is not there", () => {
  const { code, stderr } = sandbox(files).run(
    "compare test.csv --column visits --by arm --control olde",
  );
  expect([code, stderr]).toEqual([2, expect.stringContaining('Did you mean "old"')]);
});
