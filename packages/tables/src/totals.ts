import { showValue } from "@proj/core";
import { type CellBlock, cellAt, isBlank } from "./cells.js";
import type { Schema } from "./schema.js";

// A spreadsheet's row of totals would pass for one more, very large, observation.

/** Every label holds one of these. */
const WORDS = /total|sum\b/gi;
/** Labels that mean nothing else, however often they occur. */
const SURE_LABEL = /^(sub|grand)[- ]?totals?:?$/i;
/** Labels that are a category if they occur twice. */
const BARE_LABEL = /^(totals?|sum):?$/i;
/** Labels such as "North Total", which need a value that adds up, unlike "Total hip replacement". */
const LOOSE_LABEL = /^(sub-?|grand )?totals?\b|\b(sub)?totals?:?$|^sum:?$/i;
const MEND = "Remove the rows of totals or, if this is data, rename it.";

/** With fewer values above it, one without a label may well be their sum by chance. */
const MIN_ADDENDS = 5;
const MIN_ADDENDS_OF_SUBTOTAL = 3;
/** A labelled total may have been rounded apart from its addends. */
const ROUNDING = 1e-3;

/** A cell that calls its row a total. */
interface Label {
  readonly text: string;
  readonly row: number;
  readonly line: number;
  readonly column: number;
  /** Whether no cell before it in its row holds anything. */
  readonly leads: boolean;
}

/** Whether lines of a file may hold a label, or end in a row that starts with an empty cell. */
export function mayHoldTotal(text: string, delimiter: string): boolean {
  const lastLine = text.slice(text.trimEnd().lastIndexOf("\n") + 1);
  return lastLine.replace(/^[ "]*/, "").startsWith(delimiter) || text.search(WORDS) >= 0;
}

/** The sum of the values since some row. */
class RunningSum {
  addends = 0;
  #sum = 0;
  #largest = 0;

  add(value: number): void {
    if (!value) return;
    this.addends++;
    this.#sum += value;
    this.#largest = Math.max(this.#largest, Math.abs(value));
  }

  /** Whether `value` is this sum, and larger than any addend. */
  is(value: number, tolerance = 1e-9): boolean {
    const size = Math.abs(value);
    return Math.abs(this.#sum - value) <= tolerance * size && size > this.#largest;
  }
}

function sumOf(values: Float64Array, start: number, end: number): RunningSum {
  const sum = new RunningSum();
  for (let row = start; row < end; row++) sum.add(values[row]);
  return sum;
}

/** Whether the last value is the sum of those above it, or closes a series of subtotals. */
function endsInSum(values: Float64Array): boolean {
  const last = values.length - 1;
  if (values.subarray(-3, -1).some((value) => Math.abs(value) >= Math.abs(values[last])))
    return false;
  const addends = new RunningSum();
  let run = new RunningSum();
  for (let row = 0; row < last; row++) {
    if (run.addends >= MIN_ADDENDS_OF_SUBTOTAL && run.is(values[row])) {
      run = new RunningSum();
    } else {
      run.add(values[row]);
      addends.add(values[row]);
    }
  }
  const sums = addends.addends < MIN_ADDENDS ? [] : [run, addends];
  // What was taken for a subtotal may have been an addend.
  if (run.addends < addends.addends && last >= MIN_ADDENDS) sums.push(sumOf(values, 0, last));
  return sums.some((sum) => sum.is(values[last]));
}

/** Finds rows of totals, by their labels as the file is read and by their values afterwards. */
export class TotalsWatch {
  readonly schema: Schema;
  readonly #labels: Label[] = [];
  #rows = 0;
  #last: CellBlock | undefined;

  constructor(schema: Schema) {
    this.schema = schema;
  }

  /** Takes the next rows, which have all their columns where {@link mayHoldTotal} says so. */
  note(block: CellBlock): void {
    const { text, starts, width, slots, lines } = block;
    let at = 0;
    for (const { index } of width === slots.length ? text.matchAll(WORDS) : []) {
      while (at + 1 < starts.length && starts[at + 1] <= index) at++;
      const [row, column] = [Math.floor(at / (width + 1)), at % (width + 1)];
      // Text outside every cell belongs to a row that was filtered out.
      if (column < width && starts[at] <= index) this.#noteCell(block, row, column);
    }
    this.#rows += lines.length;
    this.#last = block;
  }

  #noteCell(block: CellBlock, row: number, column: number): void {
    const text = cellAt(block, row, column).trim();
    if (!LOOSE_LABEL.test(text) || this.#labels.at(-1)?.row === this.#rows + row) return;
    const leads = leadingColumn(block, row) === column;
    this.#labels.push({ text, row: this.#rows + row, line: block.lines[row], column, leads });
  }

  /** Refuses a row that can only be a total, going by its label. */
  checkLabels(): void {
    const leading = this.#labels.filter(({ leads }) => leads);
    const bare = leading.filter(({ text }) => BARE_LABEL.test(text));
    const label =
      leading.find(({ text }) => SURE_LABEL.test(text)) ?? (bare.length === 1 && bare[0]);
    if (label) throw this.#refusal(label, "");
    // In a later column, the word could as well be a value, such as the name of a field.
    const later = this.#labels.find(({ text }) => SURE_LABEL.test(text));
    if (later) this.schema.warn("possible-total", this.#refusal(later, "").message);
  }

  /** Refuses labelled rows that mostly add up. A last row that does is refused or pointed out. */
  checkValues(column: number, values: Float64Array): void {
    const labels = this.#labels;
    // Between each labelled row and the next lie the addends of one or the other.
    const bounds = [-1, ...labels.map(({ row }) => row), values.length];
    const runs =
      labels.length === 0 ? [] : bounds.slice(1).map((end, k) => sumOf(values, bounds[k] + 1, end));
    const sums = labels.filter(({ row }, k) =>
      [runs[k], runs[k + 1]].some((run) => run.is(values[row], ROUNDING)),
    );
    if (sums.length > 0 && 2 * sums.length >= labels.length) {
      throw this.#refusal(
        sums[0],
        `, and ${values[sums[0].row]} is the sum of the values next to it`,
      );
    }

    if (!this.#last || !endsInSum(values)) return;
    const last = this.#last.lines.length - 1;
    const problem = `${values[values.length - 1]} is the sum of values above it, so this looks like a row of totals. Remove the rows of totals or, if this is data, move it up.`;
    const error = this.schema.cellError(this.#last.lines[last], column, problem);
    if (leadingColumn(this.#last, last) > 0) throw error;
    this.schema.warn("last-row-sum", error.message);
  }

  #refusal({ text, line, column }: Label, evidence: string): Error {
    const problem = `${showValue(text)} looks like a row of totals${evidence}. ${MEND}`;
    return this.schema.cellError(line, column, problem);
  }
}

function leadingColumn(block: CellBlock, row: number): number {
  return block.slots.findIndex((slot, column) => slot < 0 || !isBlank(cellAt(block, row, column)));
}
