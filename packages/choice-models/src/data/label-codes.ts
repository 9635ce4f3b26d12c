import { InputError, isMissing, showValue, withRoom } from "@proj/core";
import { invertOrder } from "./offsets.js";

/** An id or a name. The number 7 and the text "7" are the same label. */
export type Label = string | number;

/** Entries sorted into named groups. */
export interface LabelCodes {
  /** The name of each group. */
  readonly labels: readonly string[];
  /** For each entry, the position of its group in `labels`. */
  readonly codes: Int32Array;
}

/** Whole numbers below this are looked up in an array, several times faster than in a map. */
const DIRECT_LIMIT = 2 ** 22;

/** Numbers labels from 0 in order of first appearance. */
export class LabelIndex {
  readonly labels: string[] = [];
  readonly #byText = new Map<string, number>();
  /** Codes plus one, so that zero means unseen. */
  #byNumber: Int32Array = new Int32Array(0);

  /** The code of a label if one quick look finds it. */
  knownCodeOf(label: Label): number | undefined {
    if (typeof label === "string") return this.#byText.get(label);
    const stored =
      typeof label === "number" && label < this.#byNumber.length ? this.#byNumber[label] : 0;
    return stored > 0 ? stored - 1 : undefined;
  }

  codeOf(label: Label): number {
    const known = this.knownCodeOf(label);
    if (known !== undefined) return known;
    const text = String(label);
    const number = Number(label);
    // The number 7 and the text "7" meet in the array.
    const isDirect = number === number >>> 0 && number < DIRECT_LIMIT && String(number) === text;
    if (!isDirect)
      return this.#byText.get(text) ?? this.#remember(text, this.labels.push(text) - 1);
    this.#byNumber = withRoom(this.#byNumber, number + 1);
    this.#byNumber[number] ||= this.labels.push(text);
    const code = this.#byNumber[number] - 1;
    return typeof label === "string" ? this.#remember(text, code) : code;
  }

  #remember(text: string, code: number): number {
    this.#byText.set(text, code);
    return code;
  }
}

/** Whether a value can name something. */
export function isLabel(value: unknown): value is Label {
  return (typeof value === "string" && value !== "") || Number.isFinite(value);
}

/** Groups equal values, in order of first appearance. `describe` says where a bad value stands. */
export function groupValues(
  values: ArrayLike<unknown>,
  describe: (index: number) => string,
): LabelCodes {
  const index = new LabelIndex();
  const codes = new Int32Array(values.length);
  for (let i = 0; i < values.length; i++) {
    const value = typeof values[i] === "boolean" ? String(values[i]) : values[i];
    if (!isLabel(value)) {
      const found = isMissing(value) ? "blank" : showValue(value);
      throw new InputError("invalid-data", `${describe(i)} is ${found}. Give a name or a number.`);
    }
    codes[i] = i > 0 && value === values[i - 1] ? codes[i - 1] : index.codeOf(value);
  }
  return { labels: index.labels, codes };
}

/** Numbers by value, then text by code unit, so that no locale affects a result. */
function compareLabels(a: string, b: string): number {
  const [first, second] = [Number(a), Number(b)];
  const kinds = Number(Number.isNaN(first)) - Number(Number.isNaN(second));
  return kinds || first - second || Number(a > b) - Number(a < b);
}

/** The same groups in sorted order, which does not depend on the order of the entries. */
export function sortGroups({ labels, codes }: LabelCodes): LabelCodes {
  const order = labels.map((_, code) => code).sort((a, b) => compareLabels(labels[a], labels[b]));
  const position = invertOrder(order);
  return {
    labels: order.map((code) => labels[code]),
    codes: codes.map((code) => (code < 0 ? code : position[code])),
  };
}
