import { bestItems, choiceSets, compareItems, fitItemScores } from "@proj/choice-models";
import { generateChoiceSets } from "@proj/studies";
import { formatInterval, formatNumber } from "../../output/format.js";
import type { DemoStep } from "./step.js";

const SEARCHES = { items: 200, choices: 8000, markets: 1 };
const SHOWN = 8;

export const step: DemoStep = {
  title: "Which hotels do guests prefer, given only what each was shown and booked?",
  tryIt: "prudent choice examples/searches.txt --format sets --ridge cv",
  async run(context) {
    const truth = generateChoiceSets({ ...SEARCHES, seed: context.seed });
    const data = choiceSets(truth.sets);
    const fit = await fitItemScores(data, { ridge: 0.5 / SEARCHES.choices });
    const { status, objective, iterations, items } = fit;
    const leaders = bestItems(fit, SHOWN).map(({ item }) => item);
    const { differences } = compareItems(fit, data, leaders);

    const [best] = leaders;
    const { estimate, interval } = differences[0];
    const odds = { lower: Math.exp(interval.lower), upper: Math.exp(interval.upper) };
    const trueRank = 1 + truth.scores.filter((score) => score > truth.scores[Number(best)]).length;
    const rows = leaders.map((item, index) => [`Hotel ${item}`, differences[index]] as const);
    return {
      json: { status, objective, iterations, best, trueRank },
      failed: status !== "converged",
      blocks: () => [
        `Newton-CG scored ${items.length} hotels from ${SEARCHES.choices} simulated searches in ${iterations} steps. Hotel ${best} leads: it is booked ${formatNumber(Math.exp(estimate), 2)} times as often as an average one shown beside it, with a 95% interval of ${formatInterval(odds, 2)}. In the truth behind the simulation it ranks number ${trueRank}.`,
      ],
      figures: (charts, options) => [
        { title: "The best hotels", figure: charts.estimatesChart(rows, "Score", options) },
      ],
    };
  },
};
