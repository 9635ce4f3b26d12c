import { bootstrap, meanBound } from "@proj/bootstrap-ucb";
import { beforeEach, describe, expect, test } from "vitest";
import { EXAMPLES, sandbox } from "../../testing/run-cli.js";

const COSTS = [12, 3, 7, 41, 5, 9, 2, 18, 6, 4, 0, 0, 0];
const SITES = [..."ababababa", "", ..."ccc"];
const rows = COSTS.map((cost, row) => `${cost},${SITES[row]},no,5`);
let cli: ReturnType<typeof sandbox>;
beforeEach(() => {
  cli = sandbox({ "jobs.csv": ["cost,site,failed,fee", ...rows].join("\n") });
});
const codes = ({ warnings }) => warnings.map(({ code }) => code);

describe("prudent bound", () => {
  test("gives the default bound with its evidence, and the methods compared", () => {
    const result = cli.json("bound jobs.csv --column cost --compare");
    const { bound, mean } = meanBound(COSTS);
    expect(result).toMatchObject({
      bound,
      mean,
      n: 13,
      method: "tail-aware",
      guarantee: "asymptotic",
    });
    expect(codes(result)).toContain("small-sample");
    const methods = result.comparison.map(({ method }) => method);
    expect(methods).toEqual(["tail-aware", "apub", "efron", "normal", "student"]);
  });

  test("never bounds an unseen event by 0", () => {
    const { stdout } = cli.run("bound jobs.csv --column failed");
    expect(stdout).toContain("With 95% confidence, the mean of failed is at most 0.2058.");
    expect(stdout).toContain("Guarantee: exact");
  });

  test("refuses a constant column until it has a range", () => {
    const { code, stderr } = cli.run("bound jobs.csv --column fee");
    expect([code, stderr]).toEqual([2, expect.stringContaining("Give a range")]);
    const { interval, method } = cli.json("bound jobs.csv --column fee --range 0,10 --side both");
    expect(method).toBe("betting");
    expect(interval.lower + interval.upper).toBeCloseTo(10, 5);
  });

  test("bounds each group, and takes a group of zero costs for neither a rate nor a certainty", () => {
    const result = cli.json("bound jobs.csv --column cost --by site");
    expect(result.groups.map(({ group, n, bound }) => [group, n, bound])).toEqual([
      ["a", 5, meanBound([12, 7, 5, 2, 6]).bound],
      ["b", 4, meanBound([3, 41, 9, 18]).bound],
      [null, 1, undefined],
      ["c", 3, undefined],
    ]);
    expect(codes(result)).toContain("no-bound");
  });

  test("bootstraps other statistics", async () => {
    const options = { side: "lower", seed: 4 } as const;
    const { interval, estimate } = await bootstrap(COSTS, { quantile: 0.75 }, options);
    const result = cli.json("bound jobs.csv --column cost --statistic p75 --side lower --seed 4");
    expect(result).toMatchObject({ bound: interval.lower, estimate, method: "bca" });
  });

  test("warns of a time series, whose margin the stationary scheme widens", () => {
    const line = `bound ${EXAMPLES}/daily-load.csv --column load`;
    const plain = cli.json(`${line} --method efron`);
    const blocked = cli.json(`${line} --scheme stationary`);
    expect([codes(plain), codes(blocked)]).toEqual([["serial-correlation"], []]);
    expect(blocked.bound - blocked.mean).toBeGreaterThan(1.5 * (plain.bound - plain.mean));
  });

  test("allows for a time series by itself, and names the flag that turns that off", () => {
    const line = `bound ${EXAMPLES}/daily-load.csv --column load`;
    const [found, plain] = [cli.json(line), cli.json(`${line} --no-time-order`)];
    expect(found.bound - found.mean).toBeGreaterThan(1.5 * (plain.bound - plain.mean));
    expect(found.warnings[0].message).toMatch(/was widened.*give --no-time-order\./);
    expect(plain.warnings).toEqual([]);
  });

  test.each(["--column cost --column failed", "--column cost,failed"])(
    "bounds both of %s",
    (flags) => {
      expect(cli.json(`bound jobs.csv ${flags}`).columns).toMatchObject([
        { column: "cost", bound: meanBound(COSTS).bound },
        { column: "failed", method: "clopper-pearson" },
      ]);
    },
  );

  test("takes clusters for the independent units", () => {
    const result = cli.json(
      "bound jobs.csv --column cost --cluster site --where site=a --where site=b",
    );
    expect(result.bound).toBe(meanBound(COSTS.slice(0, 9), { clusters: SITES.slice(0, 9) }).bound);
  });

  test("reports the bootstrap distribution and the groups", () => {
    expect(cli.run("bound jobs.csv --column cost --by site --report out.html").code).toBe(0);
    expect(cli.read("out.html")).toMatch(/Bootstrap distribution.*<svg.*upper bound.*By site/s);
  });

  test.each([
    ["--method studnet", /Did you mean "student"/],
    ["--statistic p200", /no statistic "p200"/],
    ["--statistic median --method apub", /Use one of percentile/],
    ["--statistic median --range 0,50", /no use of a range/],
    ["--alpha 0.95", /give 0.05/],
    ["--by site --by fee", /--by takes one value/],
    ["--block-length 3", /--block-length, give --scheme/],
  ])("refuses %s", (flags, message) => {
    const { code, stderr } = cli.run(`bound jobs.csv --column cost ${flags}`);
    expect([code, stderr]).toEqual([2, expect.stringMatching(message)]);
  });
});

test("prudent study coverage gives each method's coverage at each size", () => {
  const study = cli.json(
    "study coverage --sizes 20 --sizes 40 --replications 10 --report study.html",
  );
  expect(study.populations.length).toBeGreaterThanOrEqual(15);
  expect(study.populations[0].methods[0]).toMatchObject({
    method: "default",
    coverage: [expect.any(Number), expect.any(Number)],
  });
  expect(cli.read("study.html")).toMatch(/Lognormal.*<svg/s);
  const own = cli.json("study coverage --data jobs.csv --column cost --replications 10");
  expect(own.populations).toMatchObject([{ population: "cost" }]);
});
