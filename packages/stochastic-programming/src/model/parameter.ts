import { isRecord, showValue } from "@proj/core";
import { Formula } from "./expression.js";
import { refuseAt } from "./fields.js";
import { collect, type Quantity, UncertainNumber } from "./linear-form.js";

/** A parameter in normal form: a constant plus a multiple of each of some quantities. */
export interface Affine {
  /** Where it stands in the model, for messages. */
  readonly place: string;
  readonly constant: number;
  readonly slopes: ReadonlyMap<Quantity, number>;
}

const MAX_DEPTH = 16;
const NUMERAL = /^[-+\d\s.,]*$/;

function isFiniteNumber(value: unknown): value is number {
  return Number.isFinite(value);
}

/** The quantities in one part of a parameter, each with its multiplier. */
function quantitiesOf(place: string, part: unknown): [Quantity, unknown][] {
  if (typeof part === "string" && NUMERAL.test(part)) {
    const mend = `Write a number without quotes, or a column of that name as {${showValue(part)}: 1}.`;
    refuseAt(place, `${showValue(part)} is text. ${mend}`);
  }
  if (typeof part === "string" || typeof part === "function") return [[part as Quantity, 1]];
  if (isRecord(part) && Object.keys(part).length > 0) return Object.entries(part);
  refuseAt(place, `Expected a finite number or a column's name; got ${showValue(part)}.`);
}

/** An expression without variables as a coefficient. The other forms of a parameter stay as they are. */
function withoutExpression(place: string, part: unknown): unknown {
  if (!(part instanceof Formula)) return part;
  const { terms, constant } = collect(part.node);
  const [variable] = terms.keys();
  if (variable === undefined) return constant;
  refuseAt(
    place,
    `It cannot hold the variable ${showValue(variable)}. Write a constraint that compares expressions.`,
  );
}

/** Checks a parameter and puts it in normal form. */
export function toAffine(place: string, parameter: unknown): Affine {
  let constant = 0;
  const slopes = new Map<Quantity, number>();
  const parts = [parameter].flat(MAX_DEPTH).map((part) => withoutExpression(place, part));
  if (parts.length === 0) refuseAt(place, "The list is empty. Give a number or a column's name.");
  for (const part of parts) {
    if (isFiniteNumber(part)) {
      constant += part;
      continue;
    }
    if (part instanceof UncertainNumber) constant += part.constant;
    for (const [quantity, slope] of part instanceof UncertainNumber
      ? part.slopes
      : quantitiesOf(place, part)) {
      if (!isFiniteNumber(slope)) {
        const found = `The multiplier of the column ${showValue(quantity)} is ${showValue(slope)}`;
        refuseAt(place, `${found}, not a finite number.`);
      }
      slopes.set(quantity, (slopes.get(quantity) ?? 0) + slope);
    }
  }
  return { place, constant, slopes };
}
