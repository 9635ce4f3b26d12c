import { createRandom } from "@proj/core";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  bestResponse,
  exp3ix,
  hedge,
  optimisticHedge,
  solveGame,
  solveOracleGame,
} from "../index.js";

const random = createRandom(3);
const table = Array.from({ length: 200 }, () => Array.from({ length: 20 }, () => random.uniform()));
const regret = (actions, rounds) => Math.sqrt(Math.log(actions) / (2 * rounds));

describe("solveGame", () => {
  test.each([
    ["a best response against Hedge", bestResponse(), hedge(), 1, [0.0084, 0.0026]],
    ["Hedge against a best response", hedge(), bestResponse(), 1, [0.017, 0.0055]],
    ["Hedge against Hedge", hedge(), hedge(), 1, [0.026, 0.0076]],
    ["two optimists", optimisticHedge(), optimisticHedge(), 1, [0.0086, 0.0008]],
    ["Hedge against a bandit", hedge(), exp3ix(), 1, [0.18, 0.092]],
    ["Hedge against four blocks", hedge(), exp3ix(), 5, [0.12, 0.044]],
  ])("closes the gap at the expected rate with %s", async (_, learner, adversary, size, gaps) => {
    for (const [index, maxIterations] of [1000, 10_000].entries()) {
      const options = { learner, adversary, lossesPerDistribution: size, maxIterations };
      const { certificate } = await solveGame(table, { ...options, tolerance: 0 });
      expect(certificate.gap).toBeLessThan(1.3 * gaps[index]);
    }
  });

  test("brackets the value of any game with two hypotheses, within the regret bounds", async () => {
    const row = fc.array(fc.double({ min: 0, max: 1, noNaN: true }), {
      minLength: 4,
      maxLength: 4,
    });
    const pairs = fc.constantFrom(
      [hedge(), hedge()],
      [hedge(), bestResponse()],
      [bestResponse(), hedge()],
    );
    await fc.assert(
      fc.asyncProperty(row, row, pairs, async (first, second, [learner, adversary]) => {
        const worst = (p) => Math.max(...first.map((loss, i) => p * loss + (1 - p) * second[i]));
        const value = Math.min(...Array.from({ length: 1001 }, (_, step) => worst(step / 1000)));
        const options = { learner, adversary, maxIterations: 200, tolerance: 0 };
        const { certificate, mixture } = await solveGame([first, second], options);
        expect(certificate.lower).toBeLessThanOrEqual(value + 1e-12);
        expect(certificate.upper).toBeCloseTo(worst(mixture[0]), 12);
        expect(certificate.gap).toBeLessThanOrEqual(regret(2, 200) + regret(4, 200));
      }),
      { numRuns: 40 },
    );
  });

  test("stays finite at a rate that would overflow, and lets a bandit be the learner", async () => {
    const greedy = await solveGame(table, { learner: hedge({ rate: 500 }), maxIterations: 500 });
    expect(greedy.certificate.gap).toBeLessThan(0.05);
    const small = table.slice(0, 4);
    expect(
      (await solveGame(small, { learner: exp3ix(), adversary: hedge() })).certificate.gap,
    ).toBeLessThan(0.05);
  });

  test("says optimal only within the tolerance", async () => {
    expect(await solveGame(table, { tolerance: 0.01 })).toMatchObject({ status: "optimal" });
    expect(await solveGame(table, { maxIterations: 5 })).toMatchObject({
      status: "iteration-limit",
    });
    expect(await solveGame(table, { signal: AbortSignal.abort() })).toMatchObject({
      status: "aborted",
    });
  });

  test("refuses two best responses and losses out of range", async () => {
    const both = { learner: bestResponse(), adversary: bestResponse() };
    await expect(solveGame(table, both)).rejects.toThrow(/no-regret/);
    await expect(solveGame([[2]])).rejects.toThrow(/from 0 to 1/);
  });
});

describe("solveOracleGame", () => {
  // The point whose squared distance to the farthest of 0, 0.2 and 1 is least is 0.5.
  const sites = [0, 0.2, 1];
  async function respond(weights) {
    const hypothesis = sites.reduce((sum, site, i) => sum + weights[i] * site, 0);
    return { hypothesis, losses: sites.map((site) => (site - hypothesis) ** 2) };
  }

  test("certifies an exact oracle", async () => {
    const { status, certificate } = await solveOracleGame({ objectives: 3, exact: true, respond });
    expect(status).toBe("optimal");
    expect(certificate.lower).toBeLessThanOrEqual(0.25);
    expect(certificate.upper).toBeGreaterThanOrEqual(0.25);
  });

  test("says that an inexact one certifies nothing", async () => {
    const result = await solveOracleGame({ objectives: 3, exact: false, respond });
    expect(result).toMatchObject({ guarantee: "none", warnings: [{ code: "inexact-response" }] });
    expect(result.certificate).toBeUndefined();
    expect(result.value).toBeCloseTo(0.25, 2);
  });
});
