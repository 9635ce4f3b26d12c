import { refuse, requireNonNegative, requireOneOf } from "@proj/core";
import type { RiskDefinition } from "../risk/definition.js";
import { meanRisk } from "../risk/mean.js";
import { withBoxSupport } from "./box-support.js";
import { wassersteinRisk } from "./finite-support.js";
import { withUnboundedSupport } from "./unbounded-support.js";

export const wasserstein: RiskDefinition = {
  parameters: ["radius", "radii", "support", "box"],
  complete(given) {
    const { box, support = box ? "box" : "observed" } = given;
    requireOneOf("support", support, ["observed", "box", "unbounded"]);
    if (box && support !== "box") refuse(`box applies to the box support, not the ${support} one.`);
    if (box && !(box instanceof Map)) refuse("box must be a Map from columns to { lower, upper }.");
    if (given.radii && given.radius !== undefined) refuse("Give radius or radii, not both.");
    // Results hold the box, and must not share the caller's.
    return { ...given, support, ...(box && { box: structuredClone(box) }) };
  },
  formulate(problem, { radius = Number.NaN, support, box }) {
    if (support === "observed") return { problem, risk: wassersteinRisk({ radius }) };
    requireNonNegative("radius", radius);
    const reformulate = support === "box" ? withBoxSupport : withUnboundedSupport;
    return {
      problem: reformulate(problem, radius, box),
      risk: { ...meanRisk(), name: "wasserstein" },
    };
  },
};
