import { wasserstein } from "../wasserstein/definition.js";
import { apub } from "./apub.js";
import { cvar } from "./cvar.js";
import { mean } from "./mean.js";

/** The risks that have a name. */
export const NAMED_RISKS = { mean, apub, cvar, wasserstein };

/** The ways to sum up a decision's costs: `"mean"`, `"apub"`, `"cvar"` and `"wasserstein"`. */
export type RiskName = keyof typeof NAMED_RISKS;
