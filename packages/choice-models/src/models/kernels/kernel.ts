/** A way up from an alternative or a nest. */
export interface Link {
  /** The nest that it leads to. The one after the last nest is the root. */
  readonly parent: number;
  /** Where the logarithm of the child's part in that nest stands among the kernel's tastes, or −1. */
  readonly part: number;
}

/** A kernel for some data's alternatives, as plain data. Without nests, it is the logit. */
export interface KernelPlan {
  /** The number of its tastes. The first are the nests' lambdas. */
  readonly tastes: number;
  /** The links of each alternative, and of each nest. A nest comes before those that hold it. */
  readonly alternatives: readonly (readonly Link[])[];
  readonly nests: readonly (readonly Link[])[];
}

/** How one set's utilities become probabilities. */
export interface Kernel {
  /** The inputs: each offer's utility, and the kernel's tastes. */
  readonly utilities: Float64Array;
  readonly tastes: Float64Array;
  /**
   * Takes the first `count` offers, whose alternatives begin at `at` in `codes`. It returns their
   * inclusive value: the expected greatest utility, less a constant.
   */
  normalize(codes: Int32Array, at: number, count: number): number;
  /** Writes each offer's probability. */
  findProbabilities(out: Float64Array): void;
  /** The logarithm of one offer's probability. Its slopes in the inputs go to the next two. */
  differentiate(offer: number): number;
  readonly utilitySlopes: Float64Array;
  readonly tasteSlopes: Float64Array;
}
