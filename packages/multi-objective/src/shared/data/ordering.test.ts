import fc from "fast-check";
import { expect, test } from "vitest";
import { ascendingOrder } from "./ordering.js";

test("ascendingOrder agrees with a stable comparison sort", () => {
  const value = fc.oneof(fc.double({ noNaN: true }), fc.constantFrom(-1, -0, 0, 1, 1 + 2 ** -52));
  fc.assert(
    fc.property(fc.array(value, { size: "medium" }), (values) => {
      const expected = [...values.keys()].sort(
        (a, b) => (values[a] > values[b]) - (values[a] < values[b]),
      );
      expect([...ascendingOrder(Float64Array.from(values))]).toEqual(expected);
    }),
  );
});
