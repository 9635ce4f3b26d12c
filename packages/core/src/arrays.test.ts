import fc from "fast-check";
import { expect, test } from "vitest";
import {
  bucketByCode,
  DisjointSets,
  firstAtLeast,
  gather,
  positionsByCode,
  sequence,
  withRoom,
} from "./index.js";

test("disjoint sets agree with relabelling by hand", () => {
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.nat(11), fc.nat(11))), (links) => {
      const sets = new DisjointSets(12);
      let labels = Array.from({ length: 12 }, (_, member) => member);
      for (const [a, b] of links) {
        const joined = [labels[a], labels[b]];
        labels = labels.map((label) => (joined.includes(label) ? Math.min(...joined) : label));
        expect(sets.join(a, b)).toBe(labels[a]);
      }
      expect(labels.map((_, member) => sets.rootOf(member))).toEqual(labels);
    }),
  );
});

test("an array grows only when it must, and keeps its kind and entries", () => {
  const array = Int32Array.of(4, 5);
  expect(withRoom(array, 2)).toBe(array);
  expect(withRoom(array, 3)).toEqual(Int32Array.of(4, 5, 0, 0));
});

test("buckets are a stable sort by code, without the negative codes", () => {
  fc.assert(
    fc.property(fc.int32Array({ min: -1, max: 4 }), (codes) => {
      const { offsets, order } = bucketByCode(codes, 5);
      const kept = [...sequence(codes.length)].filter((position) => codes[position] >= 0);
      expect([...order]).toEqual(kept.sort((a, b) => codes[a] - codes[b]));
      expect([...positionsByCode(codes, 5)[2]]).toEqual(kept.filter((at) => codes[at] === 2));
      const sorted = gather(codes, order);
      expect([...offsets]).toEqual([0, 1, 2, 3, 4, 5].map((code) => firstAtLeast(sorted, code)));
    }),
  );
});

test("bisection keeps within its bounds", () => {
  expect(firstAtLeast([1, 2, 2, 5], 2, 2)).toBe(2);
  expect(firstAtLeast([1, 2, 2, 5], 9, 0, 3)).toBe(3);
});
