// Problems with any number of decisions. Each objective is a cost.
import { mean, requireInteger } from "@proj/core";
import { buildModel } from "@proj/stochastic-programming";
import { type ExampleProblem, exampleProblem, numbered } from "./example-problem.js";

const MAX_DECISIONS = 1000;

const UNIT_COST = 3;
const priceOf = (product: number): number => 5 + (product % 4);

/**
 * Order each of some products at 3, and then sell what its lognormal demand takes, at 5 to 8.
 * Nothing links the products.
 */
export function newsvendors(products: number): ExampleProblem {
  requireInteger("products", products, 1, MAX_DECISIONS);
  const [orders, sales, demands] = ["order", "sold", "demand"].map((name) =>
    numbered(name, products),
  );
  const model = buildModel<Record<string, number>, string>();
  const costs: Record<string, number> = {};
  for (const [i, order] of orders.entries()) {
    model.firstStage(order).secondStage(sales[i], { upper: demands[i] });
    model.constraint(`stock${i + 1}`, { [sales[i]]: 1, [order]: -1 }, { atMost: 0 });
    costs[order] = UNIT_COST;
    costs[sales[i]] = -priceOf(i);
  }
  return exampleProblem({
    model: model.minimize(costs),
    columns: demands,
    drawObservation: (random) => demands.map(() => 50 * Math.exp(0.5 * random.normal())),
    meanCostOn: (columns) => (amounts) =>
      amounts.reduce((total, amount, i) => {
        const sold = mean(columns[i].map((demand) => Math.min(demand, amount)));
        return total + UNIT_COST * amount - priceOf(i) * sold;
      }, 0),
  });
}

/**
 * Share a budget of 1 among assets whose daily losses are independent and normal, with a mean of 0
 * and a deviation of 1%. No portfolio gains anything in the long run.
 */
export function noisePortfolio(assets: number): ExampleProblem {
  requireInteger("assets", assets, 1, MAX_DECISIONS);
  const [shares, losses] = ["share", "loss"].map((name) => numbered(name, assets));
  const model = buildModel<Record<string, number>, string>();
  for (const share of shares) model.firstStage(share);
  model.constraint("budget", Object.fromEntries(shares.map((share) => [share, 1])), { equals: 1 });
  return exampleProblem({
    model: model.minimize(Object.fromEntries(shares.map((share, i) => [share, losses[i]]))),
    columns: losses,
    drawObservation: (random) => losses.map(() => 0.01 * random.normal()),
    meanCostOn(columns) {
      const means = columns.map(mean);
      return (amounts) => amounts.reduce((total, amount, i) => total + amount * means[i], 0);
    },
  });
}

const OPENING_COST = 100;
const CAPACITY = 60;
const MARGIN = 2.5;

/**
 * An integer model: open at most half of some sites, at 100 each. An open site earns 2.5 a unit on
 * up to 60 units of its lognormal demand, and the sites differ only slightly in that demand.
 */
export function facilities(sites: number): ExampleProblem {
  requireInteger("sites", sites, 1, MAX_DECISIONS);
  const [opened, sales, demands] = ["open", "sold", "demand"].map((name) => numbered(name, sites));
  const model = buildModel<Record<string, number>, string>();
  const costs: Record<string, number> = {};
  for (const [i, open] of opened.entries()) {
    model.firstStage(open, { type: "binary" }).secondStage(sales[i], { upper: demands[i] });
    model.constraint(`capacity${i + 1}`, { [sales[i]]: 1, [open]: -CAPACITY }, { atMost: 0 });
    costs[open] = OPENING_COST;
    costs[sales[i]] = -MARGIN;
  }
  const everySite = Object.fromEntries(opened.map((open) => [open, 1]));
  return exampleProblem({
    model: model.constraint("budget", everySite, { atMost: Math.ceil(sites / 2) }).minimize(costs),
    columns: demands,
    drawObservation: (random) =>
      demands.map((_, i) => (50 - (i % 5)) * Math.exp(0.5 * random.normal())),
    meanCostOn(columns) {
      const sold = columns.map((column) =>
        mean(column.map((demand) => Math.min(demand, CAPACITY))),
      );
      return (isOpen) =>
        isOpen.reduce((total, open, i) => total + open * (OPENING_COST - MARGIN * sold[i]), 0);
    },
  });
}
