import { createRandom, inProcess } from "@proj/core";
import { toRows } from "@proj/linalg";
import { describe, expect, test } from "vitest";
import { differentiate, expectClose } from "../testing/derivatives.js";
import { asData, survey } from "../testing/survey.js";
import { storeRows } from "./design.js";
import { LatentClassLikelihood } from "./latent-class/likelihood.js";
import type { Likelihood } from "./likelihood.js";
import { logitLikelihood } from "./logit/kernel.js";
import type { DrawPlan } from "./mixed/draws.js";
import { mixedLikelihood, mixedLogitBlocks } from "./mixed/likelihood.js";
import { mixingOf } from "./mixed/tastes.js";
import type { Distribution } from "./model.js";
import { nestedLikelihood } from "./nested/fit.js";
import { prepare } from "./problem.js";

const rows = survey({ people: 12, sets: 4 }).map((row) => ({ ...row, weight: row.person % 3 }));
const layout = { person: "person", weights: "weight", weightKind: "frequency" } as const;
const choices = asData(rows, layout);
const ranked = asData(rows, { ...layout, chosen: undefined, rank: "rank" });
const formula = "x + y + x:y | 0";
const byPerson = prepare(ranked, { formula }, { byPerson: true });
const design = storeRows(byPerson.design);

function nested(sharedLambda: boolean, ...members: string[]) {
  const nests = members.map((name) => ({ name, alternatives: [...name] }));
  return nestedLikelihood(prepare(choices, { formula }), {
    kind: "nested",
    nests,
    sharedLambda,
  });
}

async function mixed(
  x: Distribution,
  y: Distribution,
  correlated: boolean,
  plan: Partial<DrawPlan>,
) {
  const random = [
    { feature: "x", distribution: x },
    { feature: "x:y", distribution: y },
  ];
  const mixing = mixingOf(byPerson.utility, { kind: "mixed", random, correlated });
  const session = await inProcess.open(mixedLogitBlocks, { design: design, mixing });
  const scales = Float64Array.from(mixing.columns, () => 1);
  return mixedLikelihood(session, design, scales, {
    sequence: "sobol",
    count: 31,
    seed: 1,
    replicate: 0,
    ...plan,
  });
}

const MODELS: Record<string, () => Likelihood | Promise<Likelihood>> = {
  logit: () => logitLikelihood(prepare(choices, { formula: "x | income | y" }).design),
  "rank-ordered logit": () => logitLikelihood(prepare(ranked, { formula }).design),
  "one nest": () => nested(true, "ab"),
  "two nests with one lambda": () => nested(true, "ab", "cd"),
  "two nests with two": () => nested(false, "ac", "bd"),
  "three classes": () => new LatentClassLikelihood(design, 3),
  "normal tastes": () => mixed("normal", "normal", false, { sequence: "halton", count: 301 }),
  "correlated tastes": () => mixed("normal", "lognormal", true, {}),
  "lognormal tastes": () => mixed("negative-lognormal", "lognormal", true, {}),
};

describe.each(Object.keys(MODELS))("%s", (name) => {
  test.each([1, 900])(
    "has the derivatives of its value, with a coefficient of %d",
    async (size) => {
      const likelihood = await MODELS[name]();
      const random = createRandom(name);
      const at = likelihood.scales.map(() => 0.3 + random.uniform() / 2).with(1, size);
      const differences = await differentiate(async (point) => {
        const { logLikelihood, gradient } = await likelihood.evaluate(point, {});
        return [logLikelihood, ...gradient];
      }, at);
      const { logLikelihood, gradient, information, scores } = await likelihood.evaluate(at, {
        information: true,
        scores: true,
      });

      expect(logLikelihood).toBeLessThan(0);
      expectClose(
        gradient,
        differences.map(([slope]) => slope),
      );
      expectClose(
        information.data,
        differences.flatMap((row) => row.slice(1).map((entry) => -entry)),
      );
      const byUnit = toRows(scores);
      expectClose(
        gradient,
        gradient.map((_, k) =>
          byUnit.reduce((sum, row, unit) => sum + likelihood.weights[unit] * row[k], 0),
        ),
        1e-12,
      );
    },
  );
});
