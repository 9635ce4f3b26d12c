// The parts that several kinds of saved model have in common.
import * as z from "zod/mini";
import { MAX_GROUPS } from "./groups/group.js";

/** Far beyond any fitted value, yet safe to add and multiply. */
export const parameter = z.number().check(z.gte(-1e100), z.lte(1e100));
export const index = z.int().check(z.gte(0));
export const probability = z.number().check(z.gte(0), z.lte(1));
const level = z.nullable(z.string());

export const ascending = z.array(z.number()).check(
  z.refine((values) => values.every((value, i) => i === 0 || value > values[i - 1]), {
    message: "the values must ascend",
  }),
);

export const groupsSchema = z
  .array(z.array(z.object({ column: z.string(), value: level })))
  .check(z.minLength(1), z.maxLength(MAX_GROUPS));

export const featureSchema = z.discriminatedUnion("kind", [
  z.object({
    kind: z.literal("numeric"),
    column: z.string(),
    mean: z.number(),
    scale: z.number().check(z.gt(0)),
    hasMissing: z.boolean(),
  }),
  z.object({ kind: z.literal("categorical"), column: z.string(), levels: z.array(level) }),
]);

/** A check of fields against each other, which runs once each is valid alone. */
export function consistent<Value>(
  holds: (value: Value) => boolean,
  message: string,
): z.core.$ZodCheck<Value> {
  return z.refine(holds, { message, when: ({ issues }) => issues.length === 0 });
}
