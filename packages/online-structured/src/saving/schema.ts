import type { ColumnKind } from "@proj/core";
import * as z from "zod/mini";
import type { FeatureMap } from "../features/feature-map.js";
import { SETTLED_LEAD } from "../features/field-kinds.js";
import { STATISTICS } from "../features/standardizer.js";
import type { Decoder, Mode } from "../learner/learner.js";
import type { SpaceDescription } from "../spaces/output-space.js";

export const FORMAT = { format: "prudent/online-learner", version: 2 } as const;

/** A learner as JSON-safe data. Apart from `format` and `version`, its layout is not for reading. */
export interface SavedLearner {
  /** Names the kind of model. */
  readonly format: "prudent/online-learner";
  /** A model of version 1 takes any string or boolean for a category, and so keeps its version. */
  readonly version: 1 | 2;
  /** The mode. */
  readonly mode: Mode;
  /** The decoder's seed. */
  readonly seed: number | string;
  /** The output space, with the classes seen so far. */
  readonly space: SpaceDescription;
  /** The feature map. */
  readonly features: Omit<FeatureMap, "categorical"> & {
    /** Its `categorical` fields. */
    readonly categories: readonly string[];
  };
  /** The table columns that it has been fed, and what each held. */
  readonly columns?: readonly (readonly [string, ColumnKind])[];
  /** For each field that has held text, by how many its words outnumber its numbers. */
  readonly leads?: readonly (readonly [string, number])[];
  /** The guaranteed mode's settings. */
  readonly rule?: {
    /** The step rule's kind. */
    readonly kind: string;
    /** The step rule's cap or size. */
    readonly limit?: number;
    /** The bound on the weights. */
    readonly radius: number;
    /** The decoder. */
    readonly decoder: Decoder;
  };
  /** The guaranteed mode's expected loss so far, in the surrogate's units. */
  readonly decoderLoss: number;
  /** Examples learned, inputs counted, and steps with an inexact decoder. */
  readonly counts: readonly [number, number, number];
  /** Each member's scale, squared norm, step (`null` if infinite), squared gradients and share. */
  readonly members: readonly (readonly [number, number, number | null, number, number])[];
  /** Each feature's name. */
  readonly names: readonly string[];
  /** Each feature's hash bucket, or −1. */
  readonly buckets: readonly number[];
  /** Each feature's non-zero weights, packed. */
  readonly weights: readonly string[];
  /** For each standardised feature, its position in `names` and its running statistics. */
  readonly statistics: readonly (readonly [number, readonly number[]])[];
}

const count = z.int().check(z.gte(0));
const positive = z.number().check(z.gt(0));
const nonNegative = z.number().check(z.gte(0));
const fraction = z.number().check(z.gt(0), z.lte(1));
const names = z.array(z.string());
const lead = z.int().check(z.gte(-SETTLED_LEAD), z.lte(SETTLED_LEAD));
/** Version 1 said "text" for a column of categories. */
const columnKind = z.pipe(
  z.enum(["number", "text", "category", "empty"]),
  z.transform((kind) => (kind === "text" ? "category" : kind)),
);

export const savedLearnerSchema: z.ZodMiniType<SavedLearner> = z.object({
  format: z.literal(FORMAT.format),
  version: z.literal([1, 2]),
  mode: z.enum(["pool", "guaranteed"]),
  seed: z.union([z.number(), z.string()]),
  space: z.looseObject({ kind: z.string() }),
  features: z.object({
    text: names,
    categories: names,
    interactions: z.union([z.literal("all"), z.array(z.tuple([z.string(), z.string()]))]),
    bits: z.int(),
    standardize: z.enum(["all", "dense", "none"]),
    normalize: z.boolean(),
  }),
  columns: z.optional(z.array(z.tuple([z.string(), columnKind]))),
  leads: z.optional(z.array(z.tuple([z.string(), lead]))),
  rule: z.optional(
    z.object({
      kind: z.string(),
      limit: z.optional(z.number()),
      radius: positive,
      decoder: z.enum(["randomized", "likeliest"]),
    }),
  ),
  decoderLoss: z.number(),
  counts: z.tuple([count, count, count]),
  members: z.array(z.tuple([fraction, nonNegative, z.nullable(positive), nonNegative, fraction])),
  names: names.check(z.minLength(1)),
  buckets: z.array(z.int().check(z.gte(-1))),
  weights: names,
  statistics: z.array(z.tuple([count, z.array(z.number()).check(z.length(STATISTICS))])),
});
