import { createRandom } from "@proj/core";
import { expect, test } from "vitest";
import { choiceSets, rankings } from "../lists/item-choices.js";
import { compareItems } from "../uses/compare.js";
import { fitItemScores } from "./fit.js";

test("a long chain has the scores and errors of its links, added up", async () => {
  const links = Array.from({ length: 10_000 }, (_, link) => link);
  const wins = links.flatMap((link) => [1 + (link % 3), 1 + (link % 5)]);
  const pairs = links.flatMap((link) => [
    [link, link + 1],
    [link + 1, link],
  ]);
  const data = choiceSets(pairs, { weights: wins, weightKind: "frequency" });
  const fit = await fitItemScores(data, { maxIterations: 12 });
  expect(fit.status).toBe("converged");

  const [ends] = compareItems(fit, data, [[0, links.length]]).differences;
  const gap = wins.reduce((total, count, k) => total + (-1) ** k * Math.log(count), 0);
  const variance = wins.reduce((total, count) => total + 1 / count, 0);
  expect(ends.estimate / gap).toBeCloseTo(1, 6);
  expect(ends.stdError ** 2 / variance).toBeCloseTo(1, 5);
});

test.each([
  ["sets", 1, 0],
  ["rankings", 4, 0],
  ["top-two lists under a faint penalty", 2, 1e-12],
])("overlapping %s along two chains take few steps", async (_name, top, ridge) => {
  const random = createRandom(1);
  const lists = Array.from({ length: 4000 }, (_, k) => 10_000 * (k % 2) + (k >> 1)).flatMap((at) =>
    [0, 1, 2, 3].map((turn) => [0, 1, 2, 3].map((place) => at + ((turn + place) % 4))),
  );
  const weights = lists.map(() => 1 + random.uniform());
  const data = rankings([...lists, ["alone"]], {
    top,
    weights: [...weights, 1],
    weightKind: "frequency",
  });
  expect((await fitItemScores(data, { ridge, maxIterations: 12 })).status).toBe("converged");
});
