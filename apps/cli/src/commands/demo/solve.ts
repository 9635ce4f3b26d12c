import { decide } from "@proj/stochastic-programming";
import { newsvendors } from "@proj/studies";
import { formatNumber } from "../../output/format.js";
import type { DemoStep } from "./step.js";

const PRODUCTS = 30;
const OBSERVATIONS = 60;
const HISTORIES = 10;
const FRESH_DRAWS = 10_000;

/** A claim's mean profit over the histories, and how many plans delivered at least that. */
interface TrackRecord {
  claimed: number;
  kept: number;
}

function note(record: TrackRecord, claimedCost: number, cost: number): void {
  record.claimed -= claimedCost / HISTORIES;
  if (cost <= claimedCost) record.kept++;
}

function describe({ claimed, kept }: TrackRecord): string {
  return `${formatNumber(claimed, 4)}, and ${kept} of ${HISTORIES} plans reach it`;
}

export const step: DemoStep = {
  title: "What will a plan really deliver?",
  tryIt: "prudent solve examples/bakery.json --data examples/bakery-history.csv",
  async run({ seed, signal }) {
    const example = newsvendors(PRODUCTS);
    const trueCost = example.meanCost(FRESH_DRAWS, `${seed}/fresh`);
    const objective = { claimed: 0, kept: 0 };
    const promise = { claimed: 0, kept: 0 };
    let delivered = 0;
    for (let history = 0; history < HISTORIES; history++) {
      const problem = example.sample(OBSERVATIONS, `${seed}/${history}`);
      const result = await decide(problem, { risk: "mean", signal });
      signal.throwIfAborted();
      if (!result.decision || !result.promise)
        throw new Error(`The plan ended as ${result.status}.`);
      const cost = trueCost(result.decision);
      delivered -= cost / HISTORIES;
      note(objective, result.objective, cost);
      note(promise, result.promise.bound, cost);
    }
    return {
      json: { observations: OBSERVATIONS, histories: HISTORIES, delivered, objective, promise },
      blocks: () => [
        `Orders of ${PRODUCTS} products are planned from each of ${HISTORIES} simulated histories of ${OBSERVATIONS} days. The plans go on to earn ${formatNumber(delivered, 4)} a day. Their profit on their own history averages ${describe(objective)}. The promise, judged on days that were held out, averages ${describe(promise)}.`,
      ],
    };
  },
};
