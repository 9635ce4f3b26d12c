import { createRandom, type Random } from "@proj/core";
import { sum } from "../model/expression.js";
import { range } from "../model/index-sets.js";
import { buildMultistageModel } from "../multistage/model/builder.js";
import type { MultistageModel } from "../multistage/model/types.js";
import type { MultistageProblem } from "../multistage/problem/problem.js";

export const DEMANDS = [60, 70, 80, 90, 100, 110, 120, 130, 140];

/** Make up to 130 at 2 each, then see the demand. Stock costs 0.5 a month, and backlog 6. */
export function inventory(months: number | readonly string[]): MultistageModel {
  return buildMultistageModel(months, (month) => {
    const stock = month.state("stock", { initial: 0, lower: null });
    const make = month.decision("make", { upper: 130 });
    const [held, owed] = [month.recourse("held"), month.recourse("owed")];
    const demand = month.observed("demand");
    month.constraint("balance", stock.end.equals(stock.start.plus(make).minus(demand)));
    month.constraint("sign", stock.end.equals(held.minus(owed)));
    month.minimize(make.times(2).plus(held.times(0.5), owed.times(6)));
  });
}

/** Monthly demands around 100, each with the given correlation to the one before in its year. */
export function demandHistory(years: number, months: number, correlation: number, seed = 1) {
  const random = createRandom(seed, "demands");
  return range(1, years).flatMap((year) => {
    let level = random.normal();
    return range(1, months).map((month) => {
      level = correlation * level + Math.sqrt(1 - correlation ** 2) * random.normal();
      return { year, month, demand: 100 + 30 * level, market: level > 0 ? "high" : "low" };
    });
  });
}

function randomModel(stages: number, random: Random): MultistageModel {
  const whole = (low: number, high: number): number => low + random.integer(high - low + 1);
  const chance = (share: number): boolean => random.uniform() < share;
  const goods = range(1, whole(1, 3));
  const unit = 10 ** whole(-2, 3);
  const [isProfit, isStrict, isOpen] = [chance(0.5), chance(0.5), chance(0.3)];
  const [hasEarly, hasYield, hasPrice] = [chance(0.6), chance(0.4), chance(0.4)];
  const initial = whole(0, 6);
  return buildMultistageModel(stages, (stage) => {
    const [a, b] = [stage.observed("a"), stage.observed("b")];
    const upper = isOpen ? null : unit * whole(8, 20);
    const stock = stage.state("stock", goods, { initial: unit * initial, upper });
    const declare = hasEarly ? stage.decision : stage.recourse;
    const buy = declare("buy", goods, () => ({ upper: isOpen ? null : unit * whole(2, 9) }));
    const rush = stage.recourse("rush", goods, { upper: isStrict ? 0 : null });
    const dump = stage.recourse("dump", goods);
    stage.constraint("flow", goods, (i) => {
      const kept = stock.start(i).times(hasYield ? b.times(0.05).plus(0.7) : 1);
      const need = (i === 2 ? b : a).times(unit);
      return stock.end(i).equals(kept.plus(buy(i), rush(i)).minus(need, dump(i)));
    });
    if (!isOpen)
      stage.constraint("budget", sum(goods, buy).atMost(unit * goods.length * whole(3, 8)));
    const cost = sum(goods, (i) =>
      buy(i)
        .times(hasPrice ? a.plus(whole(0, 3)) : whole(1, 6))
        .plus(rush(i).times(whole(7, 20)), stock.start(i).times(whole(-1, 3) / 2), dump(i)),
    ).plus(b, whole(0, 5));
    if (isProfit) stage.maximize(cost.times(-1));
    else stage.minimize(cost);
  });
}

/** A small tree, perhaps with regimes, random yields and prices, and no sure recourse. */
export function randomTree(seed: number): MultistageProblem {
  const random = createRandom(seed, "tree");
  const stages = 1 + random.integer(4);
  const regimes = stages < 4 && random.uniform() < 0.4 ? ["x", "y"] : ["x"];
  const rows = range(1, stages).flatMap((stage) =>
    regimes.flatMap((regime) =>
      range(1, 1 + random.integer(3)).map(() => ({
        stage,
        regime,
        a: random.integer(8),
        b: 7 * random.uniform(),
      })),
    ),
  );
  const transitions = { x: { x: 0.7, y: 0.3 }, y: { y: 1 } };
  const chain = regimes.length > 1 && { regime: "regime", ...(seed % 2 === 0 && { transitions }) };
  return randomModel(stages, random).problem(rows, { stage: "stage", ...chain });
}
