import type { Benchmark } from "./benchmark.js";
import type { Outcome } from "./run-row.js";

/** Up to this power of the size, the cache and the noise can account for the growth. */
const NEARLY_LINEAR = 1.25;

/** Notes how time grows between the last two sizes of each series. */
export class GrowthLog {
  readonly #latest = new Map<string, { size: number; seconds: number; power?: number }>();

  add({ series }: Benchmark, outcome: Outcome): void {
    if (!series || !("seconds" in outcome)) return;
    const { id, size } = series;
    const { seconds } = outcome;
    const before = this.#latest.get(id);
    const power = before && Math.log(seconds / before.seconds) / Math.log(size / before.size);
    this.#latest.set(id, { size, seconds, power });
  }

  /** The series that grow faster than their size, steepest first. */
  format(): string {
    const lines = Array.from(this.#latest, ([id, { power = 0 }]) => ({ id, power }))
      .filter(({ power }) => power > NEARLY_LINEAR)
      .sort((a, b) => b.power - a.power)
      .map(({ id, power }) => `- ${id}: size to the power ${power.toFixed(1)}`);
    return lines.length > 0 ? `\nFaster than linear growth:\n\n${lines.join("\n")}` : "";
  }
}
