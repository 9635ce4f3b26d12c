import { bootstrap, meanBound } from "@proj/bootstrap-ucb";
import { distributionChart } from "@proj/charts";
import { repairCosts } from "@proj/studies";
import { parseHTML } from "linkedom";

/** The landing page's figure as SVG. VitePress fills this in from `load` as it builds. */
export declare const data: string;

async function load(): Promise<string> {
  const { costs } = repairCosts(40);
  const { mean, bound } = meanBound(costs);
  const { replicates } = await bootstrap(costs, "mean", { resamples: 50_000 });
  const markers = [
    { value: mean, label: "average" },
    { value: bound, label: "95% bound" },
  ];
  const x = { label: "Mean cost of a repair, resampled from 40 bills" };
  const { document } = parseHTML("<html></html>");
  const size = { document, width: 440, height: 310 };
  return distributionChart({ values: replicates, x, markers }, size).outerHTML;
}

export default { load };
