import {
  gather,
  InputError,
  isRecord,
  type Label,
  readWeights,
  requireArray,
  requireLength,
  requireWeightKind,
  requireWithinLimit,
  sum,
} from "@proj/core";
import { MAX_VALUES, readSample, requireSample } from "../sample.js";
import type { BootstrapOptions, Scheme } from "./types.js";

/** Rows that are resampled together, and apart from those of any other sample. */
export interface Sample {
  readonly rows: number;
  /** The numeric columns. A sample of records has none. */
  readonly columns: readonly Float64Array[];
  /** For each column, whether the caller gave a plain array, and so expects one back. */
  readonly arePlain: readonly boolean[];
  readonly records?: readonly object[];
  /** Sampling weights, which go with their rows into each resample. */
  readonly weights?: Float64Array;
  readonly scheme?: Scheme;
}

type Options = Pick<BootstrapOptions, "scheme" | "weights" | "weightKind">;

function numericSample(named: readonly [name: string, column: ArrayLike<number>][]): Sample {
  const columns = named.map(([name, column]) => new Float64Array(readSample(name, column)));
  const rows = columns[0].length;
  for (const [k, [name]] of named.entries()) {
    requireSample(name, columns[k]);
    requireLength(name, columns[k], rows);
  }
  return { rows, columns, arePlain: named.map(([, column]) => Array.isArray(column)) };
}

function sampleOf(name: string, data: unknown): Sample {
  const hasRecords = Array.isArray(data) && typeof data[0] === "object" && data[0] !== null;
  if (hasRecords) return { rows: data.length, columns: [], arePlain: [], records: data };
  return numericSample([[name, data as ArrayLike<number>]]);
}

function nameEach(name: string, parts: unknown): [name: string, part: ArrayLike<number>][] {
  requireArray(name, parts);
  if (parts.length > 0) return Array.from(parts, (part, k) => [`${name}[${k}]`, part as number[]]);
  throw new InputError("invalid-data", `${name} is empty. Give at least one array.`);
}

/** The sample with each row repeated as often as it counts. */
function repeatRows(sample: Sample, counts: Float64Array): Sample {
  const fractional = counts.findIndex((count) => !Number.isInteger(count));
  if (fractional >= 0) {
    const message = `weights[${fractional}] is ${counts[fractional]}, but a frequency weight counts rows. Give whole numbers, or use sampling weights.`;
    throw new InputError("invalid-data", message);
  }
  requireWithinLimit("rows, counting frequency weights", sum(counts), MAX_VALUES);
  const rows = new Int32Array(sum(counts));
  for (let row = 0, filled = 0; row < counts.length; filled += counts[row++]) {
    rows.fill(row, filled, filled + counts[row]);
  }

  const { records, scheme } = sample;
  const repeat = (name: string, labels: ArrayLike<Label>): Label[] => {
    requireLength(name, labels, sample.rows);
    return Array.from(rows, (row) => labels[row]);
  };
  let repeated = scheme;
  if (scheme?.kind === "cluster")
    repeated = { ...scheme, clusters: repeat("clusters", scheme.clusters) };
  if (scheme?.kind === "stratified")
    repeated = { ...scheme, strata: repeat("strata", scheme.strata) };
  return {
    ...sample,
    rows: rows.length,
    columns: sample.columns.map((column) => gather(column, rows)),
    records: records && Array.from(rows, (row) => records[row]),
    scheme: repeated,
  };
}

function weigh(sample: Sample, name: string, given: ArrayLike<number>, options: Options): Sample {
  const { weightKind = "sampling" } = options;
  requireWeightKind(weightKind);
  requireLength(name, given, sample.rows);
  const weights = readWeights(given, (row) => `${name}[${row}]`);
  return weightKind === "frequency" ? repeatRows(sample, weights) : { ...sample, weights };
}

/** The independent samples in any form of data, each with its scheme and its weights. */
export function readSamples(data: unknown, options: Options): Sample[] {
  const { scheme, weights } = options;
  const { independent, paired } = isRecord(data) ? data : ({} as Record<string, unknown>);
  const samples =
    independent === undefined
      ? [paired === undefined ? sampleOf("data", data) : numericSample(nameEach("paired", paired))]
      : nameEach("independent", independent).map(([name, part]) => sampleOf(name, part));

  if (Array.isArray(scheme)) requireLength("scheme", scheme, samples.length);
  const schemed = samples.map((sample, s) => ({
    ...sample,
    scheme: Array.isArray(scheme) ? scheme[s] : scheme,
  }));
  if (weights === undefined) return schemed;
  if (independent === undefined)
    return [weigh(schemed[0], "weights", weights as number[], options)];
  requireLength("weights, which needs an array for each sample,", weights, samples.length);
  return nameEach("weights", weights).map(([name, part], s) =>
    weigh(schemed[s], name, part, options),
  );
}
