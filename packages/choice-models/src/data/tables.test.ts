import { describe, expect, test } from "vitest";
import { fitLogit, longChoices, predictShares, wideChoices } from "../index.js";
import { expectClose } from "../testing/derivatives.js";
import { asData, errorsOf, survey } from "../testing/survey.js";

const rows = survey({ people: 40, sets: 3 });
const formula = "x + y | income";
const expected = await fitLogit(asData(rows), { formula });

describe("every layout gives the same fit", () => {
  const wide = Array.from({ length: 120 }, (_, set) => {
    const own = rows.filter((row) => row.set === set);
    const cells = [..."abcd"].flatMap((alt) => {
      const row = own.find((each) => each.alt === alt);
      return [
        [`x.${alt}`, row?.x],
        [`${alt}_y`, row?.y],
        [`open_${alt}`, row !== undefined],
      ];
    });
    const code = "abcd".indexOf(own.find(({ chosen }) => chosen)?.alt ?? "");
    return { ...Object.fromEntries(cells), income: own[0].income, code };
  });
  const wideLayout = {
    alternatives: [..."abcd"].map((name, code) => ({ name, code })),
    chosen: "code",
    available: "open",
  };
  const column = (name: keyof (typeof rows)[0]) => [name, rows.map((row) => row[name])];
  const closed = rows
    .filter((row) => row.chosen)
    .map((row) => ({ ...row, alt: "a", chosen: 0, x: "?", open: false }))
    .filter(({ set }) => !rows.some((row) => row.set === set && row.alt === "a"));

  test.each([
    ["wide", () => wideChoices(wide, wideLayout)],
    [
      "columns",
      () =>
        longChoices(
          Object.fromEntries((["set", "alt", "chosen", "x", "y", "income"] as const).map(column)),
          { situation: "set", alternative: "alt", chosen: "chosen" },
        ),
    ],
    [
      "text",
      () =>
        asData(
          rows.map((row) => ({ ...row, x: String(row.x), chosen: row.chosen ? "TRUE" : "no" })),
        ),
    ],
    [
      "unavailable rows",
      () =>
        asData([...closed, ...rows.map((row) => ({ ...row, open: true }))], { available: "open" }),
    ],
    [
      "ids that restart",
      () =>
        asData(
          rows.map((row) => ({ ...row, set: row.set % 3 })),
          { person: "person" },
        ),
    ],
    [
      "accessors",
      () =>
        asData(
          rows.map(({ x, ...row }) => ({ ...row, half: x / 2 })),
          { variables: { x: (row) => 2 * row.half } },
        ),
    ],
  ])("%s", async (_name, read) => {
    const fit = await fitLogit(read(), { formula, errors: "hessian" });
    expect(fit.utility.features).toEqual(expected.utility.features);
    expectClose(
      [...fit.parameters, ...errorsOf(fit)],
      [...expected.parameters, ...errorsOf(expected)],
      1e-9,
    );
  });

  test("a wide table's faults are named", async () => {
    expect(() => wideChoices(wide.with(4, { ...wide[4], code: 9 }), wideLayout)).toThrow(
      /Row 5 of "code" is "9"/,
    );
    const shut = { ...wide[6], code: 2, open_c: 0 };
    expect(() => wideChoices(wide.with(6, shut), wideLayout)).toThrow(
      /row 7, "c" is chosen but unavailable/,
    );
    const data = wideChoices(
      wide.map((row) => ({ ...row, z_a: row["x.a"] })),
      wideLayout,
    );
    await expect(fitLogit(data, { formula: "z" })).rejects.toThrow(/no column for "b"/);
  });
});

test("accessors alone are the utility", async () => {
  const fit = await fitLogit(asData(rows, { variables: { "net gain": (row) => row.x - row.y } }));
  expect([...fit.coefficients.keys()]).toEqual(["net gain"]);
  expectClose(
    fit.parameters,
    (await fitLogit(asData(rows), { formula: "I(x - y) - 1" })).parameters,
  );
});

describe("a none option", () => {
  const complete = rows.filter(({ set }) => rows.some((row) => row.set === set && row.alt === "d"));
  const zeroed = complete.map((row) => (row.alt === "d" ? { ...row, x: 0, y: 0 } : row));
  const blank = complete.map((row) =>
    row.alt === "d" ? { ...row, x: null, y: "", income: null } : row,
  );
  const absent = complete.filter(({ alt }) => alt !== "d");

  test.each([
    ["x + y | 0", 'I(alt == "d") + x + y | 0'],
    [formula, formula],
  ])("has its own constant under %s, with blank rows or none", async (own, explicit) => {
    const { parameters } = await fitLogit(asData(zeroed), { formula: explicit });
    for (const source of [blank, absent]) {
      const fit = await fitLogit(asData<object>(source, { none: "d" }), { formula: own });
      expectClose(fit.parameters, parameters, 1e-9);
      // With a constant, the mean probability is the observed share.
      const taken = complete.filter(({ chosen }) => chosen);
      const shares = predictShares(fit, asData(absent, { chosen: undefined }));
      expect(shares.get("d")?.estimate).toBeCloseTo(
        taken.filter(({ alt }) => alt === "d").length / taken.length,
        7,
      );
    }
  });

  test("is suggested when attributes are blank", async () => {
    await expect(fitLogit(asData(blank), { formula })).rejects.toThrow(
      /"x" is blank.* "d" at row \d+.*"none" option/,
    );
  });
});

test.each<[object, RegExp]>([
  [{ chosen: 1 }, /More than one .* situation "1"/],
  [{ chosen: 2 }, /Row 4 of "chosen" is 2/],
  [{ alt: "a" }, /"a" at row 4 is already in situation "1"/],
  [{ set: null }, /Row 4 of "set" is missing/],
  [{ set: 2 }, /Nothing is chosen in situation "2" \(row 4\)/],
  [{ chosen: 1, open: 0 }, /row 4 is chosen but unavailable/],
  [{ weight: 3 }, /Row 4 of "weight" is 3, but 1 elsewhere/],
  [{ x: "12 km" }, /Row 4 of "x" is "12 km", not a number.*factor\(x\)/],
  [{ x: Infinity }, /Row 4 of "x" is Infinity/],
])("a long table with %j is refused", async (change, message) => {
  const small = [0, 1, 2, 3].map((i) => ({
    set: i >> 1,
    alt: "ab"[i % 2],
    chosen: 1 - (i % 2),
    x: i,
    open: 1,
    weight: 1,
  }));
  const layout = { available: "open", weights: "weight", weightKind: "frequency" } as const;
  const attempt = async () =>
    fitLogit(asData(small.with(3, { ...small[3], ...change }), layout), { formula: "x | 0" });
  await expect(attempt()).rejects.toThrow(message);
});
