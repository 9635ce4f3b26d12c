import { isRecord, type Random, refuse, sequence, showValue } from "@proj/core";
import { type ColumnStatistic, createColumnStatistic } from "./named-statistics.js";
import { plainPicker, recordPicker, typedPicker } from "./pickers.js";
import type { Sample } from "./samples.js";
import { createSampler, type Sampler } from "./schemes.js";
import type { NamedStatistic } from "./types.js";
import { createWeightedStatistic } from "./weighted-statistics.js";

/** The figures computed on some units of each sample. They are valid until the next call. */
export type Evaluator = (units: readonly Int32Array[]) => Float64Array;

/** A user's statistic, of whatever arrays the samples give it. */
export type AnyStatistic = (...samples: never[]) => unknown;

type Key = string | number;

/** What is resampled, and what is computed on each resample. */
export interface Design {
  readonly samples: readonly Sample[];
  /** One for each sample. */
  readonly samplers: readonly Sampler[];
  /** The units that make up the data itself. */
  readonly everyUnit: readonly Int32Array[];
  readonly statistic: Evaluator;
  /** Arranges one thing for each of the statistic's figures as the statistic arranges those. */
  arrange<Item>(items: Item[]): unknown;
  /** What the statistic calls its figures; absent if it returns a single number. */
  readonly keys?: readonly Key[];
  /** Absent when the standard error needs an inner bootstrap. */
  readonly stdError?: Evaluator;
  /** The one figure of a resample, where that can be drawn without listing the rows. */
  readonly drawReplicate?: (random: Random) => number;
  /** Present for a built-in statistic. */
  readonly named?: NamedStatistic;
  /** Present for a built-in statistic of a single column. */
  readonly shortcuts?: ColumnStatistic;
}

type Frame = Pick<Design, "samples" | "samplers" | "everyUnit">;

function oneFigure(compute: (units: readonly Int32Array[]) => number): Evaluator {
  const figure = new Float64Array(1);
  return (units) => {
    figure[0] = compute(units);
    return figure;
  };
}

function builtInDesign(frame: Frame, named: NamedStatistic): Design {
  const { samples, samplers } = frame;
  const columns = samples.flatMap(({ columns, weights }) =>
    columns.map((column) =>
      weights
        ? createWeightedStatistic(named, column, weights)
        : createColumnStatistic(named, column),
    ),
  );
  if (columns.length > 2 || samples.some(({ records }) => records)) {
    const found = columns.length > 2 ? columns.length : "records";
    refuse(
      `A built-in statistic takes one column of numbers or the difference of two; for ${found}, give a function.`,
    );
  }

  const [first, second] = columns;
  const [drawFirst, drawSecond] = samplers.map(({ kind }, s) =>
    kind === "independent" ? columns[s].drawReplicate : undefined,
  );
  const rowsOf = (units: readonly Int32Array[], s: number): Int32Array =>
    samplers[s].rowsOf(units[s]);
  const design = { ...frame, named, arrange: <Item>([only]: Item[]): Item => only };
  if (second) {
    const statistic = oneFigure(
      (units) => first.at(rowsOf(units, 0)) - second.at(rowsOf(units, samples.length - 1)),
    );
    const drawReplicate =
      drawFirst && drawSecond && ((random: Random) => drawFirst(random) - drawSecond(random));
    return { ...design, statistic, drawReplicate };
  }
  const formula = samplers[0].kind === "independent" ? first.standardErrorAt : undefined;
  return {
    ...design,
    statistic: oneFigure((units) => first.at(rowsOf(units, 0))),
    stdError: formula && oneFigure((units) => formula(units[0])),
    drawReplicate: drawFirst,
    shortcuts: first,
  };
}

/** Calls a user's function on some units: with each sample's columns, and then any weights. */
function caller(
  compute: AnyStatistic,
  { samples, samplers }: Frame,
): (units: readonly Int32Array[]) => unknown {
  const data = samples.flatMap(({ columns, arePlain, records }, sample) => {
    const pickers = columns.map((column, c) => (arePlain[c] ? plainPicker : typedPicker)(column));
    return (records ? [recordPicker(records)] : pickers).map((pick) => ({ sample, pick }));
  });
  const weights = samples.flatMap(({ weights }, sample) =>
    weights ? [{ sample, pick: typedPicker(weights) }] : [],
  );
  const pickers = [...data, ...weights];
  return (units) => {
    const rows = samplers.map((sampler, s) => sampler.rowsOf(units[s]));
    return compute(...(pickers.map(({ sample, pick }) => pick(rows[sample])) as never[]));
  };
}

/** The keys of the numbers that a statistic returns; none if it returns a single one. */
function keysOf(value: unknown): Key[] | undefined {
  if (typeof value !== "object" || value === null) return undefined;
  const keys = isRecord(value)
    ? Object.keys(value)
    : [...sequence((value as number[]).length ?? 0)];
  if (keys.length > 0) return keys;
  refuse(
    `The statistic returned ${showValue(value)} without numbers. Return a number, or an array or a record of them, and no promise.`,
  );
}

function functionDesign(frame: Frame, compute: AnyStatistic): Design {
  const onData = caller(compute, frame)(frame.everyUnit);
  const keys = keysOf(onData);
  function arrange<Item>(items: Item[]): unknown {
    if (!keys) return items[0];
    return isRecord(onData) ? Object.fromEntries(keys.map((key, k) => [key, items[k]])) : items;
  }
  return { ...frame, statistic: evaluator(compute, frame, keys), arrange, keys };
}

function evaluator(compute: AnyStatistic, frame: Frame, keys?: readonly Key[]): Evaluator {
  const call = caller(compute, frame);
  const figureOf = (value: unknown): number => (typeof value === "number" ? value : Number.NaN);
  if (!keys) return oneFigure((units) => figureOf(call(units)));
  const figures = new Float64Array(keys.length);
  return (units) => {
    const value = call(units) as Record<string, unknown> | undefined;
    for (let k = 0; k < keys.length; k++) figures[k] = figureOf(value?.[keys[k]]);
    return figures;
  };
}

/** The design for a statistic, and perhaps its standard error, on some samples. */
export function createDesign(
  samples: readonly Sample[],
  statistic: NamedStatistic | AnyStatistic,
  stdError?: AnyStatistic,
): Design {
  const samplers = samples.map(({ scheme, rows, columns }) => createSampler(scheme, rows, columns));
  const frame = { samples, samplers, everyUnit: samplers.map(({ units }) => sequence(units)) };
  const design =
    typeof statistic === "function"
      ? functionDesign(frame, statistic)
      : builtInDesign(frame, statistic);
  return stdError ? { ...design, stdError: evaluator(stdError, frame, design.keys) } : design;
}
