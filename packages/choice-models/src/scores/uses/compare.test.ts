import { createRandom } from "@proj/core";
import { describe, expect, test } from "vitest";
import {
  choiceSets,
  chooseRidge,
  compareItems,
  fitItemScores,
  fitLogit,
  predictSets,
  rankings,
  simulateSets,
} from "../../index.js";
import { expectClose } from "../../testing/derivatives.js";
import { asData, errorsOf, survey } from "../../testing/survey.js";

const rows = survey({ people: 40, sets: 3 }).map((row) => ({ ...row, weight: 1 + (row.set % 3) }));
const bySet = Array.from({ length: 120 }, (_, set) =>
  rows.filter((row) => row.set === set).sort((a, b) => a.rank - b.rank),
);
const lists = bySet.map((set) => set.map(({ alt }) => alt));

test.each([
  [1, "hessian", "frequency", undefined],
  [1, "robust", "sampling", undefined],
  [3, "hessian", "frequency", undefined],
  [3, "robust", "frequency", undefined],
  [2, "clustered", "frequency", "person"],
] as const)(
  "top-%d differences have the %s errors of a logit with constants",
  async (top, errors, weightKind, person) => {
    const other = [
      ["p", "q"],
      ["q", "p"],
    ];
    const data = rankings([...other, ...lists], {
      top,
      weights: [2, 2, ...bySet.map(([{ weight }]) => weight)],
      weightKind,
      clusters: person && [0, 0, ...bySet.map(([row]) => row.person)],
    });
    const fit = await fitItemScores(data);
    const { differences } = compareItems(
      fit,
      data,
      [..."bcd"].map((item) => [item, "a"] as const),
      { errors },
    );

    const cut = rows.map((row) => ({ ...row, rank: row.rank <= top ? row.rank : 0 }));
    const logit = await fitLogit(
      asData(cut, { chosen: undefined, rank: "rank", weights: "weight", weightKind, person }),
      { formula: "1", errors },
    );
    expectClose(
      differences.map(({ estimate }) => estimate),
      logit.parameters,
    );
    expectClose(
      differences.map(({ stdError }) => stdError),
      errorsOf(logit),
    );
    expect(() => compareItems(fit, data, [["a", "p"]])).toThrow(/"a" and "p" are disconnected/);
  },
);

test("sets are predicted and simulated from the scores", () => {
  const model = {
    items: ["a", "b", "c"],
    scores: Float64Array.of(Math.log(3), 0, 0),
    components: new Int32Array(3),
    ridge: 0,
  };
  const { probabilities, shares } = predictSets(model, [
    ["b", "a"],
    ["b", "c"],
  ]);
  expectClose([...probabilities[0], Number(shares.get("b"))], [0.25, 0.75, 0.375], 1e-15);
  const drawn = simulateSets(model, Array(2000).fill(["b", "a"]));
  expect(drawn.filter(([first]) => first === "a").length / 2000).toBeCloseTo(0.75, 1);
  expect(() => predictSets(model, [["a", "z"]])).toThrow(/no item "z"/);
});

describe("cross-validation", () => {
  test("finds about the penalty of the scores' true spread", async () => {
    const random = createRandom(1);
    const scores = Float64Array.from({ length: 300 }, () => random.normal());
    const model = {
      items: [...scores.keys()].map(String),
      scores,
      components: new Int32Array(300),
      ridge: 0,
    };
    const sets = simulateSets(
      model,
      Array.from({ length: 1500 }, () => random.permutation(300).subarray(0, 4)),
    );
    const { ridge, warnings } = await chooseRidge(choiceSets(sets));
    expect(Math.abs(Math.log10(ridge / (0.5 / 1500)))).toBeLessThan(0.5);
    expect(warnings).toEqual([]);
  });

  test("gives a logit with constants the losses of the matching item scores", async () => {
    // With two items, the constant is twice a score, so half the penalty matches.
    const pairs = bySet
      .map((set) => set.filter(({ alt }) => alt < "c"))
      .filter(({ length }) => length === 2);
    const long = pairs.flatMap((pair) => pair.map((row, place) => ({ ...row, chosen: 1 - place })));
    const items = await chooseRidge(choiceSets(pairs.map((pair) => pair.map(({ alt }) => alt))), {
      candidates: [0.02, 2],
    });
    const logit = await chooseRidge(asData(long), { formula: "1", candidates: [0.01, 1] });
    expectClose(logit.losses, items.losses, 1e-5);
  });

  test("deals the copies of a counted observation to all folds", async () => {
    const data = choiceSets(
      [
        ["a", "b"],
        ["b", "a"],
      ],
      { weights: [750, 250], weightKind: "frequency" },
    );
    const { losses } = await chooseRidge(data, { candidates: [1e-9] });
    expect(losses[0]).toBeCloseTo(-0.75 * Math.log(0.75) - 0.25 * Math.log(0.25), 8);
  });
});
