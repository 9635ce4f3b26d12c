import { clamp } from "@proj/core";
import { type Coding, totalsBy } from "../../shared/data/coding.js";
import { PLATT_PENALTY } from "../platt.js";
import type { ShrinkageDesign } from "./design-matrix.js";
import type { NewtonSystem } from "./newton-system.js";

/** By block: Platt's two coefficients, the hats, the groups' shifts, the groups' slopes. */
const FIRST_PENALTIES = [PLATT_PENALTY, 10, 100, 100];
/** The place of the groups' shifts among those blocks. */
const SHIFTS = 2;
const PENALTY_RANGE = [1, 1e6] as const;
/** A prior on the penalties that switches off blocks with no more signal than noise would give. */
const SCEPTICISM = 1;
/** No group's shift is pulled further than this many standard errors from what its rows say. */
const MAX_PULL = 2;

/** The ridge penalties of a shrinkage model, which are learnt along with it. */
export class Penalties {
  /** One for each coefficient. */
  readonly values: Float64Array;
  /** The effective number of coefficients, as of the last update. */
  determined = 0;
  readonly #blocks: Coding;

  constructor({ columns, sharedColumns }: ShrinkageDesign) {
    const codes = new Int32Array(columns).map((_, j) =>
      j < sharedColumns ? Number(j >= 2) : SHIFTS + ((j - sharedColumns) % 2),
    );
    this.#blocks = { codes, count: FIRST_PENALTIES.length };
    this.values = Float64Array.from(codes, (block) => FIRST_PENALTIES[block]);
  }

  /**
   * MacKay's update: each block's penalty becomes its determined size over its squared length.
   * That would drown one odd group among many plain ones, so its pull is limited (Efron and Morris).
   */
  update(x: Float64Array, system: NewtonSystem): void {
    const { values } = this;
    const determined = totalsBy(this.#blocks, system.determination());
    const squares = totalsBy(
      this.#blocks,
      x.map((value) => value * value),
    );
    this.determined = determined.reduce((total, size) => total + Math.max(size, 0), 0);
    this.#blocks.codes.forEach((block, j) => {
      // A noisy estimate of a size near 0 can be negative, and then says nothing.
      if (determined[block] <= 0) return;
      let penalty = (determined[block] + SCEPTICISM) / squares[block];
      const information = system.diagonal[j] - values[j];
      const evidence = (system.diagonal[j] * Math.abs(x[j])) / Math.sqrt(information);
      if (block === SHIFTS && evidence > MAX_PULL) {
        penalty = Math.min(penalty, (information * MAX_PULL) / (evidence - MAX_PULL));
      }
      values[j] = clamp(penalty, ...PENALTY_RANGE);
    });
  }
}
