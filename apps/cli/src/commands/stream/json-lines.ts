import { InputError, isRecord, parseJson, showValue, unknownName } from "@proj/core";
import type { FeatureRecord } from "@proj/online-structured";
import type { Context } from "../../framework/context.js";
import type { Row, StreamFlags } from "./flags.js";

/** How many records are searched for numbers in quotes. */
const INSPECTED_RECORDS = 100;
const MAX_REMEMBERED_FIELDS = 1000;

/** Reads JSON Lines. Any record may lack any field, so misspelt names show only at the end. */
export class RecordParser {
  readonly #flags: StreamFlags;
  readonly #unseen: Set<string>;
  readonly #seen = new Set<string>();
  readonly #context: Context;
  #inspectionsLeft = INSPECTED_RECORDS;

  constructor(flags: StreamFlags, context: Context) {
    const { label = [], features = [], ignore = [], text = [], categorical = [] } = flags;
    this.#flags = flags;
    this.#context = context;
    // Nested fields are named with dots, and only their first part is a key of the record.
    const nested = [...text, ...categorical].filter((name) => !name.includes("."));
    this.#unseen = new Set([...label, ...features, ...ignore, ...nested]);
  }

  parse(line: string): Row | undefined {
    if (line.trim() === "") return undefined;
    if (/^\s*(\[|\{\s*$)/.test(line)) {
      const message = `Each line must be one whole JSON object. For an array of records, jq -c ".[]" writes them so.`;
      throw new InputError("invalid-format", message);
    }
    const record = parseJson("This line", line);
    if (isRecord(record)) return this.#rowOf(record);
    const message = `Each line must be one JSON object; got ${showValue(record)}.`;
    throw new InputError("invalid-format", message);
  }

  #rowOf(record: Record<string, unknown>): Row {
    if (this.#unseen.size > 0) this.#notice(Object.keys(record));

    function take(name: string): unknown {
      if (!Object.hasOwn(record, name)) return undefined;
      const value = record[name];
      record[name] = undefined;
      return value ?? undefined;
    }
    const { label: labelNames = [], weights: weightName, ignore = [], features } = this.#flags;
    const labels = labelNames.map(take);
    const weight = weightName === undefined ? 1 : (take(weightName) as number);
    if (weight === undefined)
      throw new InputError("invalid-data", `The weight ${showValue(weightName)} is missing.`);
    ignore.forEach(take);
    if (this.#inspectionsLeft-- > 0) this.#inspect(record);

    const isSet = labels.length > 1 && labels.some((flag) => flag !== undefined);
    return {
      features: (features
        ? new Map(features.map((name) => [name, take(name)]))
        : record) as FeatureRecord,
      label: isSet
        ? Object.fromEntries(labelNames.map((name, k) => [name, labels[k] ?? 0]))
        : labels[0],
      weight,
    };
  }

  /** Refuses a named field that no record had. */
  finish(): void {
    const [name] = this.#unseen;
    if (name !== undefined && this.#seen.size > 0) throw unknownName("field", name, this.#seen);
  }

  #inspect(record: Record<string, unknown>): void {
    const { features = Object.keys(record), text = [], categorical = [] } = this.#flags;
    const quoted = features.find(
      (name) =>
        typeof record[name] === "string" &&
        /^-?\d+(\.\d+)?$/.test(record[name]) &&
        !text.includes(name) &&
        !categorical.includes(name),
    );
    if (quoted === undefined) return;
    this.#inspectionsLeft = 0;
    const message = `The field ${showValue(quoted)} holds numbers in quotes, which count as categories. Remove the quotes, or confirm with --categorical.`;
    this.#context.warn("quoted-numbers", message);
  }

  #notice(names: readonly string[]): void {
    for (const name of names) {
      this.#unseen.delete(name);
      if (this.#seen.size < MAX_REMEMBERED_FIELDS) this.#seen.add(name);
    }
  }
}
