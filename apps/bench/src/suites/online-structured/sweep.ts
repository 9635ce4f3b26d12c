import { type Random, sequence } from "@proj/core";
import {
  chains,
  costMatrix,
  createLearner,
  exampleAt,
  gaptron,
  type Input,
  type Learner,
  type LearnerOptions,
  loadLearner,
  multiclass,
  multilabel,
  ndcg,
  ordinal,
  parseLibsvm,
  parseLines,
  parseVowpalWabbit,
  permutations,
  precisionAtK,
  progressiveValidation,
  saveLearner,
  trackBound,
} from "@proj/online-structured";
import type { Benchmark } from "../../benchmark.js";
import { type Series, sweep, type Work } from "../../sweep.js";
import { normals } from "./streams.js";

type Example = [input: Input, label: unknown];
type AnyLearner = Learner<unknown, unknown, unknown>;

/** A kind of stream with one size to vary: its learner, and how to draw an example. */
interface Shape {
  readonly unit: string;
  readonly sizes: readonly number[];
  readonly rows: number;
  options?(size: number): LearnerOptions<unknown, unknown, unknown>;
  draw(size: number, random: Random): Example;
}

const upTo = (length: number): number[] => Array.from(sequence(length));
const word = (random: Random): string => `w${Math.floor(50_000 ** random.uniform())}`;
const words = (count: number, random: Random): string[] => upTo(count).map(() => word(random));
const level = (x: number[], size: number): number => Math.floor(size / (1 + Math.exp(x[0] + x[1])));
const relevant = (x: number[], size: number): number[] => upTo(size).filter((k) => x[k % 20] > 1);

/** Draws a point with so many features, by default `size`, and labels it. */
function labelled(label: (x: number[], size: number) => unknown, features?: number): Shape["draw"] {
  return (size, random) => {
    const x = normals(random, features ?? size);
    return [x, label(x, size)];
  };
}

const SHAPES = {
  features: {
    unit: "dense features",
    sizes: [3, 300, 3000],
    rows: 2000,
    draw: labelled((x) => level(x, 3)),
  },
  interactions: {
    unit: "features, with all their products",
    sizes: [3, 20, 200],
    rows: 200,
    options: () => ({ features: { interactions: "all" } }),
    draw: labelled((x) => x[0] * x[1] > 0),
  },
  classes: { unit: "classes", sizes: [3, 50, 500], rows: 2000, draw: labelled(level, 20) },
  gaptron: {
    unit: "classes under Gaptron",
    sizes: [3, 50, 500],
    rows: 2000,
    options: (size) => ({ space: gaptron({ classes: upTo(size) }), mode: "guaranteed" }),
    draw: labelled(level, 20),
  },
  text: {
    unit: "words a record",
    sizes: [5, 50, 500],
    rows: 2000,
    draw: (size, random) => [
      { amount: random.gamma(2), body: words(size, random).join(" ") },
      random.integer(4),
    ],
  },
  multilabel: {
    unit: "labels",
    sizes: [3, 30, 300],
    rows: 1000,
    options: () => ({ space: multilabel() }),
    draw: labelled((x, size) => relevant(x, size).map(String), 20),
  },
  ordinal: {
    unit: "levels",
    sizes: [3, 10, 100],
    rows: 2000,
    options: (size) => ({ space: ordinal({ levels: upTo(size) }) }),
    draw: labelled(level, 20),
  },
  costs: {
    unit: "classes and actions",
    sizes: [3, 10, 100],
    rows: 500,
    options: (size) => ({
      space: costMatrix({
        classes: upTo(size),
        costs: upTo(size).map((y) => upTo(size).map((a) => (a === y ? 0 : 1 + ((7 * y + a) % 5)))),
      }),
    }),
    draw: labelled(level, 20),
  },
  precision: {
    unit: "items under precision at 3",
    sizes: [5, 50, 500],
    rows: 500,
    options: (size) => ({ space: precisionAtK({ items: upTo(size), k: 3 }) }),
    draw: labelled(relevant, 20),
  },
  ndcg: {
    unit: "items under NDCG",
    sizes: [5, 50, 500],
    rows: 500,
    options: (size) => ({ space: ndcg({ items: upTo(size) }) }),
    draw: labelled((x, size) => upTo(size).map((k) => Math.max(0, x[k % 20])), 20),
  },
  permutations: {
    unit: "items to order",
    sizes: [3, 8, 24],
    rows: 300,
    options: (size) => ({ space: permutations({ items: upTo(size) }) }),
    draw: labelled((x, size) => upTo(size).sort((a, b) => x[a] - x[b])),
  },
  chains: {
    unit: "positions",
    sizes: [3, 30, 300],
    rows: 100,
    options: () => ({ space: chains() }),
    draw(size, random) {
      const sentence = words(size, random);
      return [sentence.map((text) => ({ word: text })), sentence.map((text) => text.length)];
    },
  },
} satisfies Record<string, Shape>;

/** Something done with a shape's examples. `train` makes a new learner and teaches it all of them. */
type Use = (train: () => AnyLearner, examples: Example[]) => Work;

function onShape(
  id: string,
  action: string,
  { unit, sizes, rows, options, draw }: Shape,
  use: Use,
): Series {
  function prepare(size: number, random: Random): Work {
    const examples = upTo(rows).map(() => draw(size, random));
    return use(() => {
      const learner = createLearner(options?.(size));
      for (const [input, label] of examples) learner.learn(input, label);
      return learner;
    }, examples);
  }
  return { id, work: `${action}, ${rows} rows, # ${unit}`, sizes, prepare };
}

function onLearner(use: (learner: AnyLearner, examples: Example[]) => unknown): Use {
  return (train, examples) => {
    const learner = train();
    return () => use(learner, examples);
  };
}

function validate(examples: Example[]): unknown {
  const validation = progressiveValidation(createLearner<unknown>(), { delay: 48 });
  for (const [input, label] of examples) validation.add(input, label);
  return validation.history();
}

function boundAgainstZero(examples: Example[]): unknown {
  const space = multiclass<unknown>({ classes: upTo(3) });
  const tracker = trackBound(createLearner({ space, mode: "guaranteed" }));
  for (const [input, label] of examples) tracker.learn(input, label, new Map());
  return tracker.report();
}

function parsing(
  id: string,
  work: string,
  line: (random: Random) => string,
  read: (text: string) => unknown,
): Series {
  function prepare(size: number, random: Random): Work {
    const text = upTo(size)
      .map(() => line(random))
      .join("\n");
    return () => read(text);
  }
  return { id, work: `${work}, # lines`, sizes: [10, 10_000, 100_000], prepare };
}

const wordsLine = (random: Random): string =>
  `1 'id |title ${words(20, random).join(" ")} |n price:${random.gamma(2)}`;
const libsvmLine = (random: Random): string =>
  `-1 ${normals(random, 20)
    .map((value) => `${random.integer(1e6)}:${value.toFixed(6)}`)
    .join(" ")}`;

function readAll(text: string, format: "vw" | "libsvm"): void {
  const lines = parseLines(text, format);
  for (let line = 0; line < lines.lineCount; line++) exampleAt(lines, line);
}

export const wideRows: readonly Benchmark[] = sweep(
  "stream",
  ...Object.entries(SHAPES).map(([id, shape]) => onShape(id, "Learning", shape, (train) => train)),
  onShape(
    "predict",
    "Predicting",
    SHAPES.text,
    onLearner((learner, examples) => examples.map(([input]) => learner.predict(input))),
  ),
  onShape(
    "weights",
    "Listing weights",
    SHAPES.text,
    onLearner((learner) => learner.weights()),
  ),
  onShape(
    "save",
    "Saving and loading",
    SHAPES.text,
    onLearner((learner) => loadLearner(JSON.stringify(saveLearner(learner)))),
  ),
  onShape(
    "delay",
    "Validating with late labels",
    SHAPES.features,
    (_, examples) => () => validate(examples),
  ),
  onShape(
    "bound",
    "Tracking the bound",
    SHAPES.features,
    (_, examples) => () => boundAgainstZero(examples),
  ),
  parsing("parse-vw", "parseLines, words", wordsLine, (text) => readAll(text, "vw")),
  parsing("parse-libsvm", "parseLines, LIBSVM", libsvmLine, (text) => readAll(text, "libsvm")),
  parsing("line-vw", "parseVowpalWabbit", wordsLine, (text) =>
    text.split("\n").forEach(parseVowpalWabbit),
  ),
  parsing("line-libsvm", "parseLibsvm", libsvmLine, (text) =>
    text.split("\n").forEach(parseLibsvm),
  ),
);
