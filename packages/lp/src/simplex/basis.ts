/**
 * A simplex basis: one state for each column, then one for each row's slack. The slack is minus
 * the row's activity, so that its column is a plain unit vector.
 */
export type Basis = Uint8Array;

// A zeroed basis has no basic variable, and factoring completes it with the slacks.
export const AT_LOWER = 0;
/** In a {@link Basis}: the variable is basic. */
export const BASIC = 1;
/** In a {@link Basis}: the variable rests at its upper bound. */
export const AT_UPPER = 2;
/** Nonbasic at 0, with no bound on either side. */
export const FREE = 3;
