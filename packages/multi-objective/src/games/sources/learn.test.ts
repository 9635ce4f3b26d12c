import { describe, expect, test } from "vitest";
import { finiteClass, learnFromSources, linearLearner } from "../../index.js";

const constant = (value, index) => ({ name: `source ${index}`, sample: () => value });
/** Three sources at 0 and one at 1: the pooled choice is 0.25, and the minimax one 0.5. */
const lopsided = [0, 0, 0, 1].map(constant);
const squared = (guess, value) => (guess - value) ** 2;
const meanOf = ({ hypotheses, probabilities }) =>
  hypotheses.reduce((sum, guess, i) => sum + guess * probabilities[i], 0);

describe("learnFromSources", () => {
  const guesses = finiteClass([0, 0.25, 0.5, 0.75, 1], squared);

  test("finds the minimax hypothesis on demand, and the pooled one by quota", async () => {
    const onDemand = await learnFromSources(lopsided, guesses, { samples: 20_000 });
    expect(onDemand.model.probabilities[2]).toBeGreaterThan(0.85);
    expect(onDemand.ledger[3].samples / 20_000).toBeGreaterThan(0.375);
    expect(onDemand.ledger[3].losses[0]).toBeCloseTo(0.25, 1);

    const quota = await learnFromSources(lopsided, guesses, { samples: 20_000, sampling: "quota" });
    expect(quota.model.probabilities[1]).toBeGreaterThan(0.9);
    expect(quota.ledger.map(({ samples }) => samples)).toEqual([5000, 5000, 5000, 5000]);
  });

  test("balances several losses on each source", async () => {
    const tooLow = (guess, value) => Math.max(value - guess, 0);
    const tooHigh = (guess, value) => Math.max(guess - value, 0) / 3;
    const learner = finiteClass([0, 0.25, 0.5, 0.75, 1], [tooLow, tooHigh]);
    const { model } = await learnFromSources(lopsided, learner, { samples: 20_000 });
    expect(meanOf(model)).toBeCloseTo(0.75, 1);
  });

  test("gives the same result for async sources, and counts every draw", async () => {
    let draws = 0;
    const noisy = (centre) => ({ name: "noisy", sample: (random) => centre * random.uniform() });
    const sources = [0.2, 1].map(noisy);
    const slow = sources.map(({ name, sample }) => ({
      name,
      async sample(random) {
        draws++;
        return sample(random);
      },
    }));
    const result = await learnFromSources(slow, guesses, { samples: 500 });
    expect(result).toEqual(await learnFromSources(sources, guesses, { samples: 500 }));
    expect(result.samples).toBe(draws);
  });

  test("fits linear and logistic models to the worst source", async () => {
    const line = (slope, index) => ({
      name: `line ${index}`,
      sample(random) {
        const x = 2 * random.uniform() - 1;
        return { x: [x], y: slope * x };
      },
    });
    const leastSquares = linearLearner({ dimension: 1, loss: "squared", radius: 2, lossBound: 1 });
    const { model } = await learnFromSources([0, 0, 0, 1].map(line), leastSquares, {
      samples: 40_000,
    });
    expect(model.coefficients[0]).toBeCloseTo(0.5, 1);

    const labels = [0, 0, 0, 1].map((y, index) => constant({ x: [], y }, index));
    const logistic = await learnFromSources(labels, linearLearner({ dimension: 0, radius: 3 }), {
      samples: 40_000,
    });
    expect(Math.abs(logistic.model.intercept)).toBeLessThan(0.1);
  });

  test("drives any weighted learner, within the budget", async () => {
    const fit = async (values, weights) => values.reduce((sum, v, i) => sum + v * weights[i], 0);
    const result = await learnFromSources(
      lopsided,
      { fit, loss: squared, rounds: 100 },
      { samples: 4000 },
    );
    expect(meanOf(result.model)).toBeCloseTo(0.5, 1);
    expect(result.samples).toBeLessThanOrEqual(4000);
    expect(result.ledger[3].samples).toBeGreaterThan(1.4 * result.ledger[0].samples);
  });

  test("stops when asked to", async () => {
    const until = (model) => meanOf(model) > 0.45 && model.probabilities[2] > 0.5;
    const result = await learnFromSources(lopsided, guesses, { samples: 20_000, until });
    expect(result.status).toBe("satisfied");
    expect(result.samples).toBeLessThan(10_000);
  });

  test("refuses losses out of range", async () => {
    const attempt = learnFromSources(lopsided, finiteClass([5], squared), { samples: 10 });
    await expect(attempt).rejects.toThrow(/from 0 to 1/);
  });
});
