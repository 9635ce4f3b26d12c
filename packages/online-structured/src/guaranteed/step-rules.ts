import { refuse, requireOptions, requirePositive } from "@proj/core";

/** What a {@link StepRule} may look at. It is reused, so do not keep it. Flat rounds are skipped. */
export interface StepContext {
  /** Surrogate loss minus expected target loss; decoders keep it non-negative. */
  readonly surrogateGap: number;
  /** The squared norm of this round's gradient in the weights. */
  readonly gradientNormSquared: number;
  /** The sum of those squared norms so far, this round included. */
  readonly gradientSquares: number;
  /** The last step; infinite in the first round. */
  readonly previousStep: number;
  /** The largest step that the output space proves safe whatever the scores. */
  readonly safeStep: number;
  /** The radius of the ball that holds the weights. */
  readonly radius: number;
}

/** Chooses each round's step size. The learner holds the state, so rules can be shared. */
export interface StepRule {
  /** Names the rule in saved models. */
  readonly kind: string;
  /** The rule's one number, if it was given: a cap or a size. */
  readonly limit?: number;
  /** Whether steps never grow and never exceed twice the gap over the squared gradient norm. */
  readonly keepsBound: boolean;
  /** This round's step. It must be positive; an infinite step leaves the weights as they are. */
  next(context: StepContext): number;
}

/** The non-increasing Polyak-style steps of Sakaue, Bao and Cao, at most `cap`. */
export function polyakStep(options: { readonly cap?: number } = {}): StepRule {
  requireOptions(options, { cap: true });
  const { cap = Infinity } = options;
  if (cap !== Infinity) requirePositive("cap", cap);
  return {
    kind: "polyak",
    limit: cap === Infinity ? undefined : cap,
    keepsBound: true,
    next: ({ surrogateGap, gradientNormSquared, previousStep }) =>
      Math.min(cap, previousStep, (2 * surrogateGap) / gradientNormSquared),
  };
}

/** Steps of one `size`. The default is the output space's safe step, which keeps the bound. */
export function constantStep(options: { readonly size?: number } = {}): StepRule {
  requireOptions(options, { size: true });
  const { size } = options;
  if (size !== undefined) requirePositive("size", size);
  return {
    kind: "constant",
    limit: size,
    keepsBound: size === undefined,
    next: ({ previousStep, safeStep }) => size ?? Math.min(previousStep, safeStep),
  };
}

/** AdaGrad's steps: the ball's diameter over the root of twice the summed squared gradients. */
export function adaGradStep(...none: never[]): StepRule {
  if (none.length > 0) refuse("adaGradStep takes no options.");
  return {
    kind: "adagrad",
    keepsBound: false,
    next: ({ radius, gradientSquares }) => (2 * radius) / Math.sqrt(2 * gradientSquares),
  };
}
