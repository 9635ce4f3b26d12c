import type {
  Guarantee,
  Interval,
  Label,
  RunOptions,
  Seed,
  StopReason,
  WeightKind,
} from "@proj/core";
import type { BoundWarning } from "../diagnostics.js";
import type { OrderOption, Side } from "../mean/types.js";

/** One sample: numbers, or records that are resampled whole. */
export type BootstrapSample = ArrayLike<number> | readonly object[];

/** One sample, columns whose rows belong together, or samples drawn separately. */
export type BootstrapData<Sample extends BootstrapSample = ArrayLike<number>> =
  | Sample
  | {
      /** Columns of numbers of equal length, resampled by row. */
      readonly paired: readonly Sample[];
    }
  | {
      /** Samples of any lengths, each resampled on its own. */
      readonly independent: readonly Sample[];
    };

/**
 * A built-in statistic, which is faster than a function. On two columns or samples it means the
 * first one's value minus the second one's.
 */
export type NamedStatistic =
  | "mean"
  | "median"
  | "variance"
  | "standard-deviation"
  | {
      /** From 0 to 1, interpolated linearly as in R and NumPy. */
      readonly quantile: number;
    };

/** What a statistic receives for a sample: a plain array for a plain one, or else a `Float64Array`. */
export type Resample<Sample> = Sample extends readonly (infer Row)[] ? Row[] : Float64Array;

/** What a statistic returns: a number, or several in an array or a record. */
export type Figures = number | ArrayLike<number> | Readonly<Record<string, number>>;

/**
 * A statistic of one array for each column or sample. It may reorder them, but must not keep them.
 * Under sampling weights, each sample's weights follow as a `Float64Array`.
 */
export type StatisticFunction<Sample = Float64Array, Value extends Figures = number> = (
  ...samples: Resample<Sample>[]
) => Value;

/** A statistic of one sample under sampling weights. */
export type WeightedStatistic<Sample = Float64Array, Value extends Figures = number> = (
  sample: Resample<Sample>,
  weights: Float64Array,
) => Value;

/** One result for each number of a statistic, arranged as the statistic arranges them. */
export type BootstrapResults<Value extends Figures> = Value extends number
  ? BootstrapResult
  : Value extends ArrayLike<number>
    ? BootstrapResult[]
    : Record<keyof Value, BootstrapResult>;

/** How rows are drawn when they are not independent draws from one population. */
export type Scheme =
  | {
      /** Each stratum keeps its size. */
      readonly kind: "stratified";
      /** Each row's stratum. */
      readonly strata: ArrayLike<Label>;
    }
  | {
      /** Whole clusters are drawn. */
      readonly kind: "cluster";
      /** Each row's cluster. */
      readonly clusters: ArrayLike<Label>;
    }
  | {
      /** Runs of consecutive rows are drawn: of one length, or of geometric lengths that wrap. */
      readonly kind: "moving-block" | "stationary";
      /** The (mean) length of a run. Default: chosen from the lag-one autocorrelation. */
      readonly blockLength?: number;
    };

/** How replicates become an interval. */
export type IntervalMethod = "percentile" | "basic" | "bca" | "studentized";

/** Options of {@link bootstrap}. */
export interface BootstrapOptions<Statistic = StatisticFunction> extends OrderOption, RunOptions {
  /** Default `"bca"`. */
  readonly method?: IntervalMethod;
  /** The chance of a miss, below 0.8. Default 0.05. */
  readonly alpha?: number;
  /** One side spends all of `alpha` there and leaves the other end infinite. Default `"both"`. */
  readonly side?: Side | "both";
  /** Default 10,000, or 2,000 where each resample needs an inner bootstrap. */
  readonly resamples?: number;
  /** Names the random stream. Default 1. */
  readonly seed?: Seed;
  /** Default: independent rows, but see `timeOrder`. Independent samples can have one scheme each. */
  readonly scheme?: Scheme | readonly Scheme[];
  /** A weight for each row or, for independent samples, an array of them for each. Default: none. */
  readonly weights?: ArrayLike<number> | readonly ArrayLike<number>[];
  /** What the weights mean. Default `"sampling"`. */
  readonly weightKind?: WeightKind;
  /**
   * The statistic's standard error, for the studentized method. Default: the formula for a plain
   * mean, and otherwise an inner bootstrap of 50 resamples.
   */
  readonly stdError?: Statistic;
}

/** A statistic with its bootstrap interval. */
export interface BootstrapResult {
  /** After an early stop, the result rests on the resamples drawn so far. */
  readonly status: "completed" | StopReason;
  /** The statistic on the data. */
  readonly estimate: number;
  /** The confidence interval. */
  readonly interval: Interval;
  /** The standard deviation of the replicates. */
  readonly stdError: number;
  /** The mean of the replicates minus the estimate. */
  readonly bias: number;
  /** The statistic on each resample, in ascending order. */
  readonly replicates: Float64Array;
  /** The method used; percentile if BCa was stopped before it had its acceleration. */
  readonly method: IntervalMethod;
  /** The chance of a miss that was asked for. */
  readonly alpha: number;
  /** Asymptotic, or none if every replicate is the same. */
  readonly guarantee: Guarantee;
  /** Why this data may not deliver that confidence. */
  readonly warnings: readonly BoundWarning[];
}
