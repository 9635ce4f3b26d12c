import { expect, test } from "vitest";
import { asResult } from "./results.js";

test("a result keeps its maps, arrays and infinities through JSON, and stays plain data", () => {
  const build = () => ({
    decision: new Map([["__proto__", { upper: Infinity }]]),
    costs: [Float64Array.of(1, 2)],
  });
  const result = asResult(build());
  expect(JSON.stringify(result)).toBe(
    '{"decision":{"__proto__":{"upper":"Infinity"}},"costs":[[1,2]]}',
  );
  expect(result.decision.get("__proto__").upper).toBe(Infinity);
  expect(structuredClone(result)).toEqual(build());
});
