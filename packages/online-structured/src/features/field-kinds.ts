import {
  type ColumnKind,
  categoryKey,
  isCode,
  KIND_SAMPLE,
  looksNumeric,
  marksMissingNumber,
} from "@proj/core";
import type { Vocabulary } from "./vocabulary.js";

/** The lead that settles a field's kind, since the rest of core's sample could not undo it. */
export const SETTLED_LEAD = KIND_SAMPLE / 2;
/** Further fields are judged value by value, so that records keyed by ids cannot exhaust memory. */
const MAX_FIELDS = 2 ** 16;

/**
 * Whether each field holds numbers or categories. A table's column has its kind at once. Records
 * come one at a time, so core's rule is applied to the text seen so far: a field holds numbers if
 * at least half of it is numeric, and categories once it shows a code such as `01180`.
 * Nothing lasts until {@link FieldKinds.commit}.
 */
export class FieldKinds {
  /** The table columns that the learner has been fed. */
  readonly columns = new Map<string, ColumnKind>();
  /** For each field that has held text, by how many its words outnumber its numbers. */
  readonly leads = new Map<string, number>();
  readonly #pending = new Map<string, number>();
  readonly #vocabulary: Vocabulary;

  constructor(vocabulary: Vocabulary) {
    this.#vocabulary = vocabulary;
  }

  /** Notes a table's column, which settles the field's kind. */
  declare(field: string, kind: ColumnKind): void {
    this.columns.set(field, kind);
    if (kind !== "empty") this.leads.set(field, kind === "number" ? -SETTLED_LEAD : SETTLED_LEAD);
  }

  /** Whether a field is settled as categories, so that even a number in it is one. */
  holdsCategories(field: string): boolean {
    return this.leads.get(field) === SETTLED_LEAD;
  }

  /** Whether a field holds numbers, counting this cell of it. */
  holdsNumbers(field: string, cell: string): boolean {
    // A field that has so far held no text may have held numbers.
    const before = this.leads.get(field) ?? (this.#vocabulary.findNamed(field) ? -1 : 0);
    if (Math.abs(before) === SETTLED_LEAD) return before < 0;
    const key = categoryKey(cell);
    if (marksMissingNumber(key)) return before < 0;
    const lead = isCode(key) ? SETTLED_LEAD : before + (looksNumeric(key) ? -1 : 1);
    this.#pending.set(field, lead);
    return lead <= 0;
  }

  commit(): void {
    if (this.#pending.size === 0) return;
    for (const [field, lead] of this.#pending) {
      if (this.leads.size < MAX_FIELDS || this.leads.has(field)) this.leads.set(field, lead);
    }
  }

  rollBack(): void {
    if (this.#pending.size > 0) this.#pending.clear();
  }
}
