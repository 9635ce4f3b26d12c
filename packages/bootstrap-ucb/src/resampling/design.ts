import { gather, InputError, type Random, requireArray, requireLength, sequence } from "@proj/core";
import { requireSample } from "../sample.js";
import { type ColumnStatistic, createColumnStatistic } from "./named-statistics.js";
import { createSampler, type Sampler } from "./schemes.js";
import type {
  BootstrapData,
  BootstrapOptions,
  NamedStatistic,
  Scheme,
  StatisticFunction,
} from "./types.js";

/** A figure computed on some units of each sample. */
export type Evaluator = (units: readonly Int32Array[]) => number;

/** What is resampled, and what is computed on each resample. */
export interface Design {
  /** One for each independent sample. */
  readonly samplers: readonly Sampler[];
  /** The numeric columns of each independent sample. */
  readonly samples: readonly (readonly Float64Array[])[];
  /** The units that make up the data itself. */
  readonly everyUnit: readonly Int32Array[];
  readonly statistic: Evaluator;
  /** Absent when the standard error needs an inner bootstrap. */
  readonly stdError?: Evaluator;
  /** The statistic of a resample, where that can be drawn without listing the rows. */
  readonly drawReplicate?: (random: Random) => number;
  /** Present for a built-in statistic. */
  readonly named?: NamedStatistic;
  /** Present for a built-in statistic of a single column. */
  readonly shortcuts?: ColumnStatistic;
}

/** A statistic of records. */
export type RecordStatistic<Row> = (rows: Row[]) => number;

/** The design for numeric data. */
export function numericDesign(
  data: BootstrapData,
  statistic: NamedStatistic | StatisticFunction,
  options: BootstrapOptions,
): Design {
  const samples = readSamples(data);
  const schemes = readSchemes(options.scheme, samples.length);
  const samplers = samples.map((columns, s) =>
    createSampler(schemes[s], columns[0].length, columns),
  );
  const everyUnit = samplers.map(({ units }) => sequence(units));
  const given = options.stdError && onColumns(options.stdError, samples, samplers);
  const design = { samplers, samples, everyUnit, stdError: given };
  if (typeof statistic === "function") {
    return { ...design, statistic: onColumns(statistic, samples, samplers) };
  }

  const columns = samples.flat().map((column) => createColumnStatistic(statistic, column));
  const [first, second] = columns;
  const [drawFirst, drawSecond] = samplers.map(({ kind }, s) =>
    kind === "independent" ? columns[s].drawReplicate : undefined,
  );
  const rowsOf = (units: readonly Int32Array[], s: number): Int32Array =>
    samplers[s].rowsOf(units[s]);
  if (columns.length === 1) {
    const formula = samplers[0].kind === "independent" ? first.standardErrorAt : undefined;
    const stdError = given ?? (formula && ((units) => formula(units[0])));
    const evaluate: Evaluator = (units) => first.at(rowsOf(units, 0));
    return {
      ...design,
      statistic: evaluate,
      drawReplicate: drawFirst,
      named: statistic,
      stdError,
      shortcuts: first,
    };
  }
  if (columns.length > 2) {
    const message = `A built-in statistic takes one column or the difference of two; for ${columns.length}, give a function.`;
    throw new InputError("invalid-argument", message);
  }
  const difference: Evaluator = (units) =>
    first.at(rowsOf(units, 0)) - second.at(rowsOf(units, samples.length - 1));
  const drawReplicate =
    drawFirst && drawSecond && ((random: Random) => drawFirst(random) - drawSecond(random));
  return { ...design, statistic: difference, drawReplicate, named: statistic };
}

/** The design for an array of records. */
export function recordDesign<Row>(
  records: readonly Row[],
  statistic: RecordStatistic<Row>,
  options: BootstrapOptions<RecordStatistic<Row>>,
): Design {
  const sampler = createSampler(readSchemes(options.scheme, 1)[0], records.length, []);
  const onRecords =
    (compute: RecordStatistic<Row>): Evaluator =>
    ([units]) => {
      const rows = sampler.rowsOf(units);
      const drawn = new Array<Row>(rows.length);
      for (let k = 0; k < rows.length; k++) drawn[k] = records[rows[k]];
      return compute(drawn);
    };
  return {
    samplers: [sampler],
    samples: [[]],
    everyUnit: [sequence(sampler.units)],
    statistic: onRecords(statistic),
    stdError: options.stdError && onRecords(options.stdError),
  };
}

function readSamples(data: BootstrapData): Float64Array[][] {
  if (typeof data === "object" && data !== null && "independent" in data) {
    return readColumns("independent", data.independent).map((column) => [column]);
  }
  if (typeof data === "object" && data !== null && "paired" in data) {
    const columns = readColumns("paired", data.paired);
    for (const [c, column] of columns.entries()) {
      requireLength(`paired[${c}]`, column, columns[0].length);
    }
    return [columns];
  }
  return [[readColumn("data", data)]];
}

function readColumns(name: string, columns: readonly ArrayLike<number>[]): Float64Array[] {
  requireArray(name, columns);
  if (columns.length === 0) {
    throw new InputError("invalid-data", `${name} is empty. Give at least one array of numbers.`);
  }
  return Array.from(columns, (column, c) => readColumn(`${name}[${c}]`, column));
}

function readColumn(name: string, values: ArrayLike<number>): Float64Array {
  requireSample(name, values);
  return new Float64Array(values);
}

function readSchemes(scheme: BootstrapOptions["scheme"], count: number): (Scheme | undefined)[] {
  if (!Array.isArray(scheme)) return new Array(count).fill(scheme);
  requireLength("scheme", scheme, count);
  return scheme;
}

/** Copies the drawn rows into reused arrays and hands those to a user's function. */
function onColumns(
  compute: StatisticFunction,
  samples: Design["samples"],
  samplers: readonly Sampler[],
): Evaluator {
  const buffers: Float64Array[] = [];
  return (units) => {
    let argument = 0;
    for (let s = 0; s < samples.length; s++) {
      const rows = samplers[s].rowsOf(units[s]);
      for (const column of samples[s]) {
        if (buffers[argument]?.length !== rows.length)
          buffers[argument] = new Float64Array(rows.length);
        gather(column, rows, buffers[argument++]);
      }
    }
    return compute(...buffers);
  };
}
