import { createRandom, type Random, sum } from "@proj/core";
import { describe, expect, test } from "vitest";
import {
  adaGradStep,
  binary,
  constantStep,
  createLearner,
  type Input,
  multiclass,
  polyakStep,
  trackBound,
} from "../index.js";
import { assessAt, CASES, type Case, inputFor, normals, pick, upTo } from "../testing/cases.js";

type Weights = Map<string, number[]>;

const RADIUS = 4;
const RAW = { standardize: "none", normalize: false } as const;

const namesOf = ({ space }: Case) => [
  "0",
  "1",
  ...(space.sequential ? space.scoreNames.map((name) => `(after ${name})`) : []),
];

function distanceSquared(a: Weights, b: Weights): number {
  const names = [...new Set([...a.keys(), ...b.keys()])];
  return sum(
    names.flatMap((name) =>
      (a.get(name) ?? b.get(name) ?? []).map(
        (_, k) => ((a.get(name)?.[k] ?? 0) - (b.get(name)?.[k] ?? 0)) ** 2,
      ),
    ),
  );
}

function pointInBall(example: Case, random: Random): Weights {
  const weights = new Map(
    namesOf(example).map((name) => [name, normals(random, example.space.scoreNames.length)]),
  );
  const scale =
    (RADIUS * Math.sqrt(random.uniform())) / Math.sqrt(distanceSquared(weights, new Map()));
  return new Map([...weights].map(([name, row]) => [name, row.map((weight) => scale * weight)]));
}

/** The scores of raw inputs, without the learner's own code. */
function scoresOf(example: Case, weights: Weights, input: Input): number[] {
  const { scoreNames, sequential } = example.space;
  const row = (name: string) => weights.get(name) ?? scoreNames.map(() => 0);
  const points = (sequential ? input : [input]) as number[][];
  const emissions = points.flatMap(([a, b]) => row("0").map((w, k) => w * a + row("1")[k] * b));
  return [...emissions, ...namesOf(example).slice(2).flatMap(row)];
}

const extreme = <Item>(items: readonly Item[], value: (item: Item) => number) =>
  items.map((item) => ({ item, value: value(item) })).sort((a, b) => b.value - a.value)[0].item;

describe.each(CASES)("$name", (example) => {
  test.each(["drifting", "random", "adversarial"])(
    "keeps each step's inequality and the bound on a %s stream",
    (kind) => {
      const { space, labels } = example;
      const random = createRandom(kind, example.name);
      const learner = createLearner({ space, mode: "guaranteed", radius: RADIUS, features: RAW });
      const tracker = trackBound(learner);
      const unit = space.lossUnit ?? 1;
      const totals = { expectedLoss: 0, comparatorLoss: 0, pathLength: 0 };
      let comparator = pointInBall(example, random);

      for (let round = 0; round < 60; round++) {
        if (round % 20 === 19) {
          const next = pointInBall(example, random);
          totals.pathLength += Math.sqrt(distanceSquared(next, comparator));
          comparator = next;
        }
        const input = inputFor(example, () => normals(random, 2));
        const before = learner.weights();
        const at = (weights: Weights, label: unknown) =>
          assessAt(example, scoresOf(example, weights, input), label);
        const label =
          kind === "random"
            ? pick(random, labels)
            : extreme(labels, (y) =>
                kind === "drifting" ? -at(comparator, y).surrogateLoss : at(before, y).expectedLoss,
              );
        const weight = round % 7 === 6 ? 3 * random.uniform() : 1;
        const lastStep = tracker.report().step;
        tracker.learn(input, label, comparator, { weight });

        const after = learner.weights();
        const { step, expectedLoss, bound, slack } = tracker.report();
        const own = weight * at(before, label).expectedLoss;
        for (const rival of [comparator, before, pointInBall(example, random)]) {
          const progress =
            (distanceSquared(before, rival) - distanceSquared(after, rival)) / (2 * step);
          expect(own - weight * at(rival, label).surrogateLoss).toBeLessThan(progress + 1e-7);
        }
        expect(step).toBeLessThanOrEqual(lastStep);
        expect(distanceSquared(after, new Map())).toBeLessThan(RADIUS ** 2 + 1e-9);
        expect(expectedLoss).toBeLessThanOrEqual(bound);
        expect(slack).toBeLessThan(1e-4);
        totals.expectedLoss += unit * own;
        totals.comparatorLoss += unit * weight * at(comparator, label).surrogateLoss;
      }

      const report = tracker.report();
      for (const [key, total] of Object.entries(totals))
        expect(report[key as keyof typeof totals]).toBeCloseTo(total, 3);
      expect(report.driftCost).toBeCloseTo((unit * (32 + 8 * totals.pathLength)) / report.step, 6);
    },
  );
});

test.each([
  ["polyak", polyakStep(), (ratio: number, _: number, last: number) => Math.min(ratio, last)],
  [
    "capped",
    polyakStep({ cap: 0.5 }),
    (ratio: number, _: number, last: number) => Math.min(0.5, ratio, last),
  ],
  ["constant", constantStep({ size: 0.7 }), () => 0.7],
  ["adagrad", adaGradStep(), (_: number, squares: number) => 1 / Math.sqrt(2 * squares)],
])(
  "the %s rule follows a plain transcription of the algorithm, through thousands of projections",
  (_, step, next) => {
    const random = createRandom(7);
    const learner = createLearner({
      space: binary(),
      mode: "guaranteed",
      step,
      radius: 0.5,
      features: RAW,
    });
    let w = [0, 0];
    let eta = Infinity;
    let squares = 0;
    let expected = 0;
    for (let round = 0; round < 3000; round++) {
      const x = normals(random, 2, 0.5);
      const y = random.integer(2);
      const p = 1 / (1 + Math.exp(-(w[0] * x[0] + w[1] * x[1])));
      const right = y === 1 ? p : 1 - p;
      const q = 2 * Math.min(p, 1 - p);
      const loss = (1 - q) * Number(p > 0.5 !== (y === 1)) + q * (1 - right);
      const gradient = x.map((value) => ((p - y) / Math.LN2) * value);
      const size = Math.hypot(...gradient) ** 2;
      squares += size;
      expected += loss;
      eta = next((2 * (-Math.log2(right) - loss)) / size, squares, eta);
      w = w.map((value, j) => value - eta * gradient[j]);
      w = w.map((value) => value * Math.min(1, 0.5 / Math.hypot(...w)));
      learner.learn(x, y);
    }
    expect(learner.expectedLoss).toBeCloseTo(expected, 6);
    expect(learner.weightsOf("1")?.[0]).toBeCloseTo(w[1], 9);
  },
);

test("one flip costs a number of mistakes that does not grow with the stream", () => {
  const [short, long] = [2000, 20_000].map((rounds) => {
    const learner = createLearner({
      space: multiclass({ classes: [0, 1] }),
      mode: "guaranteed",
      radius: 10,
      features: RAW,
    });
    for (const round of upTo(rounds))
      learner.learn([round % 2 ? 1 : -1], (round + Number(round >= rounds / 2)) % 2);
    return learner.expectedLoss ?? Infinity;
  });
  expect(long).toBeLessThan(short + 3);
});

test("the bound holds on records, with a comparator given by name, under any rule", () => {
  const random = createRandom(8);
  for (const step of [polyakStep(), constantStep(), adaGradStep()]) {
    const learner = createLearner({ space: binary(), mode: "guaranteed", radius: 10, step });
    const tracker = trackBound(learner);
    for (let round = 0; round < 2000; round++) {
      const label = random.integer(2);
      tracker.learn({ colour: label ? "red" : "blue", id: `id${round}` }, label, {
        "colour=red": [7],
        "colour=blue": [-7],
      });
    }
    const { expectedLoss, comparatorLoss, bound } = tracker.report();
    expect(comparatorLoss).toBeLessThan(0.02 * 2000);
    expect(expectedLoss).toBeLessThan(bound);
    expect(learner.guarantee).toBe(step.kind === "adagrad" ? "none" : "finite-sample");
  }
});

test("what the bound does not cover is refused", () => {
  expect(() => trackBound(createLearner())).toThrow(/guaranteed/);
  const tracker = trackBound(
    createLearner({ space: multiclass({ classes: [0, 1] }), mode: "guaranteed" }),
  );
  expect(() => tracker.learn([1], 0, [[100, 0]])).toThrow(/beyond the learner's radius/);
  expect(() => tracker.learn([1], 2, [[1, 0]])).toThrow(/declared in advance/);
});
