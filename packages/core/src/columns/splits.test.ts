import fc from "fast-check";
import { expect, test } from "vitest";
import { dealFolds, holdOut, splitAtFold } from "./splits.js";

const strataOfRows = fc
  .array(fc.nat(3), { minLength: 6, maxLength: 60 })
  .map((codes) => Int32Array.from(codes));
const countIn = (rows, strata, code) => rows.filter((row) => strata[row] === code).length;

test("folds hold every row once, and each gets its share of every stratum", () => {
  fc.assert(
    fc.property(strataOfRows, fc.integer({ min: 2, max: 6 }), fc.nat(), (strata, folds, seed) => {
      const foldOf = dealFolds(strata.length, folds, { strata, seed });
      for (let fold = 0; fold < folds; fold++) {
        const { training, heldOut } = splitAtFold(foldOf, fold);
        expect([...training, ...heldOut].sort((a, b) => a - b)).toEqual([...strata.keys()]);
        for (const code of new Set(strata)) {
          const share = countIn([...strata.keys()], strata, code) / folds;
          expect(Math.abs(countIn(heldOut, strata, code) - share)).toBeLessThan(1);
        }
      }
    }),
  );
});

test("a hold-out has its share of the rows, which in time order are the last", () => {
  expect(holdOut(100, 0.3).heldOut).toHaveLength(30);
  expect([...holdOut(10, 0.2, { timeOrder: true }).heldOut]).toEqual([8, 9]);
  expect([...dealFolds(5, 2, { timeOrder: true })]).toEqual([0, 0, 0, 1, 1]);
});
