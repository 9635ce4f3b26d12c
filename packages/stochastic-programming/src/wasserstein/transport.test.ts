import { createRandom, sum } from "@proj/core";
import { dot } from "@proj/linalg";
import { expect, test } from "vitest";
import { PointTree } from "./point-tree.js";
import { distanceBetween, type Points } from "./points.js";
import { Transport } from "./transport.js";

/** The least of `price · radius + Σ mass · max(cost − price · distance)`, over all pairs of points. */
function dualValue(points: Points, masses: Float64Array, costs: Float64Array, radius: number) {
  const distances = Array.from(masses, (_, i) =>
    masses.map((_, j) => distanceBetween(points, i, j)),
  );
  function at(price: number) {
    let [value, slope] = [price * radius, radius];
    for (const [i, row] of distances.entries()) {
      let best = i;
      for (let j = 0; j < row.length; j++) {
        if (costs[j] - price * row[j] > costs[best] - price * row[best]) best = j;
      }
      value += masses[i] * (costs[best] - price * row[best]);
      slope -= masses[i] * row[best];
    }
    return { value, slope };
  }
  let [low, high] = [0, 4 / radius];
  for (let step = 0; step < 55; step++) {
    const middle = (low + high) / 2;
    if (at(middle).slope < 0) low = middle;
    else high = middle;
  }
  return at(high).value;
}

test("the worst case meets its dual, from any earlier one and within any allowed error", () => {
  for (let seed = 0; seed < 35; seed++) {
    const random = createRandom(seed);
    const [count, width] = [1 + Math.floor(130 * random.uniform()), 1 + (seed % 7)];
    const coordinates = Float64Array.from({ length: count * width }, () => 1e6 + random.uniform());
    const tree = new PointTree({ count, width, coordinates });
    const weights = Float64Array.from({ length: count }, () => 0.1 + random.uniform());
    const masses = weights.map((weight) => weight / sum(weights));
    const radius = [1e-4, 0.01, 0.05, 0.4, 10][seed % 5];
    const transport = new Transport(tree, masses, radius);

    for (let shape = 0; shape < 4; shape++) {
      const costs = masses.map((_, i) => {
        const hinge = Math.max(0, tree.points.coordinates[i * width] - 1e6 - 0.5);
        return [hinge, random.uniform(), Math.round(3 * random.uniform()), 7][shape];
      });
      const expected = dualValue(tree.points, masses, costs, radius);
      for (const allowed of [Infinity, 0.01, 0]) {
        const worst = transport.worstCase(costs, allowed);
        const shortfall = expected - dot(worst.masses, costs);
        expect(sum(worst.masses)).toBeCloseTo(1, 12);
        expect(worst.error).toBeLessThanOrEqual(allowed);
        expect(shortfall, `seed ${seed}`).toBeGreaterThan(-1e-9);
        expect(shortfall, `seed ${seed}`).toBeLessThan(worst.error + 1e-9);
      }
    }
  }
});
