import { createRandom, InputError, mean, standardDeviation, sum } from "@proj/core";
import { logSumExp } from "@proj/linalg";
import { describe, expect, test } from "vitest";
import { binary, costMatrix, createLearner, multiclass, ordinal, permutations } from "../index.js";
import {
  assessAt,
  CASES,
  type Case,
  embedded,
  normals,
  orders,
  pick,
  upTo,
} from "../testing/cases.js";
import { bestAssignment } from "./permutations/assignment.js";
import { Balancer } from "./permutations/balance.js";

const named = (name: string) => CASES.find((example) => example.name === name) as Case;
const leastLoss = ({ space, outputs }: Case, label: unknown) =>
  Math.min(...outputs.map((output) => space.loss(output, label)));

describe.each(CASES)("$name", (example) => {
  const { name, space, size, labels } = example;
  const random = createRandom(1, name);

  test("the gradient meets finite differences", () => {
    for (let trial = 0; trial < 10; trial++) {
      const scores = normals(random, size, 1.5);
      const direction = normals(random, size);
      const label = pick(random, labels);
      const at = (step: number) =>
        assessAt(
          example,
          scores.map((s, k) => s + step * direction[k]),
          label,
        );
      const slope = (at(1e-4).surrogateLoss - at(-1e-4).surrogateLoss) / 2e-4;
      expect(sum(at(0).gradient.map((g, k) => g * direction[k]))).toBeCloseTo(slope, 3);
    }
  });

  test("the surrogate gap covers the safe step, from timid scores to extreme ones", () => {
    for (let trial = 0; trial < 400; trial++) {
      const scores = normals(random, size, [0, 0.3, 1, 3, 10, 60][trial % 6]);
      const { surrogateLoss, expectedLoss, gradient, surrogate, solverGap } = assessAt(
        example,
        scores,
        pick(random, labels),
      );
      const squares = sum(gradient.map((g) => g * g));
      expect(surrogateLoss - expectedLoss).toBeGreaterThan(
        (surrogate.safeStep * squares) / 2 - 1e-8,
      );
      expect(expectedLoss).toBeGreaterThan(-1e-9);
      expect(solverGap ?? 0).toBeLessThan(1e-6);
    }
  });

  test("the expected loss is the mean excess loss of the decoder's draws", () => {
    for (const deviation of [0.2, 1, 3]) {
      const label = pick(random, labels);
      const { expectedLoss, surrogate } = assessAt(
        example,
        normals(random, size, deviation),
        label,
      );
      const losses = upTo(3000).map(() => space.loss(surrogate.sample(random), label));
      const excess = mean(losses) - leastLoss(example, label);
      const unit = space.lossUnit ?? 1;
      const margin = (4 * standardDeviation(losses)) / Math.sqrt(3000) + 0.002 * unit;
      expect(Math.abs(excess - unit * expectedLoss)).toBeLessThan(margin);
    }
  });

  test("deciding minimises the mean loss over all outputs", () => {
    for (let trial = 0; trial < 10; trial++) {
      const truths = upTo(5).map(() => pick(random, labels));
      const targets = truths.map((label) => embedded(example, label));
      const probabilities = targets[0].map((_, k) => mean(targets.map((target) => target[k])));
      const risk = (output: unknown) => mean(truths.map((label) => space.loss(output, label)));
      expect(risk(space.decide(probabilities))).toBeCloseTo(
        Math.min(...example.outputs.map(risk)),
        10,
      );
    }
  });
});

describe("values worked out independently", () => {
  const three = (space: Case["space"]): Case => ({
    name: "",
    space,
    labels: [],
    outputs: [],
    size: 3,
  });

  test("multiclass", () => {
    const { surrogateLoss, expectedLoss } = assessAt(
      three(multiclass({ classes: upTo(3) })),
      [1, 0, -1],
      1,
    );
    expect(surrogateLoss).toBeCloseTo(2.030746, 6);
    expect(expectedLoss).toBeCloseTo(0.83615, 6);
  });

  test("ordinal", () => {
    const { surrogateLoss, expectedLoss } = assessAt(
      three(ordinal({ levels: upTo(3) })),
      [1, 0, -1],
      2,
    );
    expect(surrogateLoss).toBeCloseTo(3.039721, 6);
    expect(expectedLoss).toBeCloseTo(2 - 0.346574, 6);
  });

  test("the binary Polyak ratio bottoms out at 1.711", () => {
    const ratios = upTo(2001).map((k) => {
      const { surrogateLoss, expectedLoss, gradient } = assessAt(
        named("binary"),
        [(k - 1000) / 200],
        1,
      );
      return (2 * (surrogateLoss - expectedLoss)) / gradient[0] ** 2;
    });
    expect(Math.min(...ratios)).toBeCloseTo(1.711, 2);
  });

  test("the ordinal closed form is the least value over mixes of any two levels", () => {
    const random = createRandom(2);
    for (let trial = 0; trial < 30; trial++) {
      const scores = normals(random, 5, 2);
      const value = (a: number, b: number, share: number) =>
        logSumExp(
          scores.map((s, y) => s + share * Math.abs(y - a) + (1 - share) * Math.abs(y - b)),
        );
      const grid = upTo(25).flatMap((pair) =>
        upTo(101).map((k) => value(pair % 5, Math.floor(pair / 5), k / 100)),
      );
      const excess =
        assessAt(named("ordinal"), scores, 0).surrogateLoss + scores[0] - Math.min(...grid);
      expect(excess).toBeLessThan(1e-12);
      expect(excess).toBeGreaterThan(-1e-4);
    }
  });

  test("the 0-1 closed form agrees with Frank-Wolfe on the same costs, reordered", () => {
    const costs = upTo(4).map((y) => upTo(4).map((action) => Number(y !== 3 - action)));
    const general = { ...named("0-1 costs"), space: costMatrix({ classes: upTo(4), costs }) };
    const random = createRandom(3);
    for (let trial = 0; trial < 50; trial++) {
      const scores = normals(random, 4, 0.7);
      expect(assessAt(named("0-1 costs"), scores, 1).surrogateLoss).toBeCloseTo(
        assessAt(general, scores, 1).surrogateLoss,
        7,
      );
    }
  });

  test("a chain's loss and means are those of enumeration", () => {
    const example = named("chains");
    const scores = normals(createRandom(4), example.size, 2);
    const targets = example.labels.map((label) => embedded(example, label));
    const totals = targets.map((target) => sum(target.map((count, k) => count * scores[k])));
    const { surrogateLoss, surrogate } = assessAt(example, scores, example.labels[7]);
    expect(surrogateLoss * Math.LN2).toBeCloseTo(logSumExp(totals) - totals[7], 10);
    for (const [k, value] of surrogate.probabilities.entries()) {
      expect(value).toBeCloseTo(
        sum(targets.map((target, y) => target[k] * Math.exp(totals[y] - logSumExp(totals)))),
        10,
      );
    }
  });

  test("the assignment is the best of all orders", () => {
    const random = createRandom(5);
    for (let trial = 0; trial < 30; trial++) {
      const values = Float64Array.from(normals(random, 25), (value) =>
        trial % 2 ? Math.round(value) : value,
      );
      const total = (order: ArrayLike<number>) => sum(upTo(5).map((i) => values[5 * i + order[i]]));
      expect(total(bestAssignment(values, 5).columns)).toBeCloseTo(
        Math.max(...orders(upTo(5)).map(total)),
        12,
      );
    }
  });

  test.each([2, 5, 20])("balancing %i items converges however confident the scores", (n) => {
    const random = createRandom(6, n);
    const balancer = new Balancer(n);
    for (let trial = 0; trial < 60; trial++) {
      balancer.balance(Float64Array.from(normals(random, n * n, [1, 8, 50, 300][trial % 4])));
      for (const j of upTo(n))
        expect(sum(upTo(n).map((i) => balancer.matrix[i * n + j]))).toBeCloseTo(1, 8);
    }
  });
});

test.each([
  ["binary", 2, /no class "2"/],
  ["binary", "01", /no class "01"/],
  ["permutations", [0, 1, "1", 2], /lists "1" twice/],
  ["multiclass", null, /must be a string, a finite number or a boolean; got null/],
  ["multilabel", [0, 1, 0], /list of names/],
  ["permutations", [0, 1, 1, 2], /lists 1 twice/],
  ["permutations", [0, 1], /has 2 entries, but 4/],
  ["NDCG", [1, -1, 0, 0], /gain of 1/],
  ["precision@k", 3, /array of the relevant items/],
])("%s refuses the label %j", (name, label, message) => {
  expect(() => createLearner({ space: named(name).space }).learn([1], label)).toThrow(message);
});

test("spaces refuse impossible options", () => {
  expect(() => binary({ classes: ["a", "a"] })).toThrow(/twice/);
  expect(() => permutations({ items: upTo(65) })).toThrow(/limit is 64/);
  expect(() => costMatrix({ classes: ["a", "b"], costs: [[0, 1]] })).toThrow(InputError);
});
