import { createLearner, progressiveValidation } from "@proj/online-structured";
import { adClickStream } from "@proj/studies";
import { formatPercent } from "../../output/format.js";
import type { DemoStep } from "./step.js";

const PERIOD = 1000;
const WINDOW = 100;

export const step: DemoStep = {
  title: "Will this advert be clicked, when tastes change between day and night?",
  tryIt: "prudent stream examples/clicks.csv --label outcome",
  async run({ seed }) {
    const clicks = adClickStream({ period: PERIOD, seed });
    const validation = progressiveValidation(createLearner(), { window: WINDOW });
    for (const { features, label } of clicks) validation.add(features, label);
    const { rounds, errorRate, noChangeErrorRate } = validation.rates();

    const frozen = createLearner();
    for (const { features, label } of clicks.slice(0, PERIOD)) frozen.learn(features, label);
    const later = clicks.slice(PERIOD);
    const missed = later.filter(({ features, label }) => frozen.predict(features).label !== label);
    const frozenErrorRate = missed.length / later.length;

    return {
      json: { rounds, errorRate, noChangeErrorRate, frozenErrorRate },
      blocks: () => [
        `On ${rounds} simulated adverts whose appeal reverses every ${PERIOD}, the online learner is wrong ${formatPercent(errorRate)} of the time, with no tuning. A model frozen after the first day is wrong ${formatPercent(frozenErrorRate)} of the time.`,
      ],
      figures: (charts, options) => [
        {
          title: "Rolling error on the adverts",
          caption: "Each peak is a change between day and night, from which the learner recovers.",
          figure: charts.rollingErrorChart(validation.history(), options),
        },
      ],
    };
  },
};
