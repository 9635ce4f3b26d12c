import { createRandom, InputError, mean, type Random, sum } from "@proj/core";
import { describe, expect, test } from "vitest";
import {
  binary,
  chains,
  createLearner,
  type FeatureRecord,
  loadLearner,
  multilabel,
  type OutputSpace,
  ordinal,
  saveLearner,
} from "../index.js";
import { CASES, inputFor, normals, pick, upTo } from "../testing/cases.js";

function record(random: Random): FeatureRecord {
  const id = random.integer(200);
  return {
    size: 1000 * random.normal(),
    [`count${id % 20}`]: 1 + (id % 3),
    note: `word${id} and more`,
    gap: id % 2 ? null : id,
  };
}

describe.each(CASES)("$name", (example) => {
  describe.each(["pool", "guaranteed"] as const)("%s", (mode) => {
    const { space, labels } = example;
    const random = createRandom(example.name, mode);
    const fresh = () =>
      createLearner({ space, mode, features: { bits: 12, interactions: [["size", "note"]] } });
    const draw = () => inputFor(example, () => Object.freeze(record(random)));
    const stream = upTo(40).map(() => [draw(), pick(random, labels)] as const);

    test("predictions, rejected examples and a restart leave no trace", () => {
      const plain = fresh();
      const rounds = stream.map(([input, label]) => plain.learn(input, label));

      let busy = loadLearner<unknown, unknown, unknown>(JSON.stringify(saveLearner(fresh())));
      for (const [row, [input, label]] of stream.entries()) {
        expect(busy.predict(input).label).toEqual(rounds[row].predicted);
        busy.predict(draw());
        busy.learn(draw(), label, { weight: 0 });
        expect(() => busy.learn(draw(), null)).toThrow(InputError);
        expect(() => busy.learn(draw(), label, { weight: -1 })).toThrow(InputError);
        expect(() =>
          busy.learn(
            inputFor(example, () => ({ novel: "x", bad: Infinity })),
            label,
          ),
        ).toThrow(InputError);
        if (row === 20) busy = loadLearner(JSON.stringify(saveLearner(busy)));
        expect(busy.learn(input, label)).toEqual(rounds[row]);
      }
      expect(saveLearner(busy)).toEqual(saveLearner(plain));
    });

    test("learns a rule, and learns again when it changes", () => {
      const learner = fresh();
      for (const offset of [0, 1]) {
        const excesses = upTo(400).map(() => {
          const kind = random.integer(2);
          const label = labels[labels.length - 1 - ((kind + offset) % 2)];
          let position = 0;
          const { loss } = learner.learn(
            inputFor(example, () => ({ kind: `${kind} at ${position++}`, noise: random.normal() })),
            label,
          );
          return loss - Math.min(...example.outputs.map((output) => space.loss(output, label)));
        });
        expect(mean(excesses.slice(-100)) / (space.lossUnit ?? 1)).toBeLessThan(0.05);
      }
    });
  });
});

test("classes and labels may appear at any time", () => {
  const random = createRandom(1);
  const [classes, sets, tags] = [
    createLearner(),
    createLearner({ space: multilabel() }),
    createLearner({ space: chains() }),
  ];
  expect(classes.predict({ a: 1 })).toEqual({ label: undefined, probabilities: new Map() });
  expect(tags.predict([{ a: 1 }]).label).toEqual([]);
  for (let round = 0; round < 1800; round++) {
    const name =
      round % 7 === 0
        ? "__proto__"
        : `c${random.integer(Math.min(9, 1 + Math.floor(round / 100)))}`;
    classes.learn({ hint: name }, name);
    sets.learn({ hint: name }, [name, "always"]);
    const length = 1 + random.integer(3);
    tags.learn(
      [{ hint: name }, ...upTo(length).map(() => ({}))],
      [name, ...upTo(length).map(() => name)],
    );
  }
  const { label, probabilities } = classes.predict({ hint: "c5" });
  expect(label).toBe("c5");
  expect(sum([...probabilities.values()])).toBeCloseTo(1, 12);
  expect(classes.predict({ hint: "__proto__" }).label).toBe("__proto__");
  expect(sets.predict({ hint: "c5" }).label).toEqual(["always", "c5"]);
  // Only the transitions can carry the class beyond the first position.
  expect(tags.predict([{ hint: "c5" }, {}, {}]).label).toEqual(["c5", "c5", "c5"]);
});

test("weights tilt the probabilities as repeats would", () => {
  const chanceOfOne = (weight: number) => {
    const learner = createLearner({ space: binary() });
    const random = createRandom(2);
    return mean(
      upTo(4000).map(() => {
        const label = random.integer(2);
        learner.learn({}, label, { weight: label === 1 ? weight : 1 });
        return learner.predict({}).probabilities.get(1) ?? 0;
      }),
    );
  };
  const [light, even, heavy, huge] = [0.25, 1, 4, 1e9].map(chanceOfOne);
  expect(light).toBeCloseTo(0.2, 1);
  expect(even).toBeCloseTo(0.5, 1);
  expect(heavy).toBeGreaterThan(0.65);
  expect(huge).toBeGreaterThan(0.5);
});

test("labels that come late and shuffled still teach", () => {
  const random = createRandom(3);
  const learner = createLearner({ space: binary() });
  const misses = upTo(20).flatMap(() => {
    const batch = upTo(50).map(() => normals(random, 3));
    const truth = ([a, b]: number[]) => Number(a > b);
    const missed = batch.map((x) => Number(learner.predict(x).label !== truth(x)));
    for (const k of random.permutation(50)) learner.learn(batch[k], truth(batch[k]));
    return missed;
  });
  expect(mean(misses.slice(500))).toBeLessThan(0.04);
});

test("the pool has room for many classes on many words", () => {
  const random = createRandom(4);
  const learner = createLearner();
  const losses = upTo(6000).map(() => {
    const topic = random.integer(100);
    const words = upTo(12).map((k) =>
      k < 3 ? `t${topic}-${random.integer(5)}` : `w${random.integer(3000)}`,
    );
    return learner.learn({ words }, topic).loss;
  });
  expect(mean(losses.slice(-1000))).toBeLessThan(0.02);
});

test("the pool learns a hundred ordered levels from a few examples of each", () => {
  const random = createRandom(5);
  const learner = createLearner({ space: ordinal({ levels: upTo(100) }) });
  const losses = upTo(1000).map(() => {
    const x = random.uniform();
    return learner.learn([x], Math.floor(100 * x)).loss;
  });
  expect(mean(losses.slice(-300))).toBeLessThan(3);
  const chances = [...learner.predict([0.5]).probabilities.values()];
  expect(Math.min(...chances)).toBeGreaterThanOrEqual(0);
  expect(sum(chances)).toBeCloseTo(1, 12);
});

test("a radius that holds the guaranteed mode back is pointed out", () => {
  const codes = [2, 1000].map((radius) => {
    const learner = createLearner({ mode: "guaranteed", radius });
    for (const round of upTo(200)) learner.learn({ word: `w${round % 20}` }, round % 5);
    return learner.warnings.map(({ code }) => code);
  });
  expect(codes).toEqual([["small-radius"], []]);
});

test("the randomised decoder draws afresh for each input, and by the seed", () => {
  const drawsWith = (seed: number) => {
    const learner = createLearner({ space: binary(), mode: "guaranteed", seed, radius: 0.01 });
    for (const x of [1, 2, 4]) learner.learn([x], x % 2);
    return upTo(2000).map((k) => learner.predict([k / 500]).label);
  };
  expect(mean(drawsWith(1))).toBeCloseTo(0.5, 1);
  expect(drawsWith(1)).toEqual(drawsWith(1));
  expect(drawsWith(2)).not.toEqual(drawsWith(1));
});

test("a space of the user's own plugs in, and is asked for on loading", () => {
  const space: OutputSpace<number, number, number> = {
    description: { kind: "share" },
    scoreNames: ["share"],
    embed: (label, target) => void target.fill(label),
    decide: ([share]) => share,
    describe: ([share]) => share,
    loss: (output, label) => (output - label) ** 2,
    surrogate() {
      const probabilities = new Float64Array(1);
      return {
        probabilities,
        safeStep: 0.125,
        infer: (scores) => probabilities.set(scores),
        assess([target], gradient) {
          const error = probabilities[0] - target;
          gradient[0] = 4 * error;
          return { surrogateLoss: 2 * error ** 2, expectedLoss: error ** 2 };
        },
        sample: () => probabilities[0],
      };
    },
  };
  const learner = createLearner({ space });
  for (const round of upTo(300)) learner.learn({ day: `${round % 2}` }, round % 2 ? 0.7 : 0.2);
  const saved = saveLearner(learner);
  expect(() => loadLearner(saved)).toThrow(/custom output space "share"/);
  expect(loadLearner(saved, { space }).predict({ day: "1" }).label).toBeCloseTo(0.7, 2);
});
