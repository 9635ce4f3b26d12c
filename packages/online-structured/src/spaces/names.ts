import {
  categoryKey,
  InputError,
  refuse,
  requireWithinLimit,
  showValue,
  unknownName,
} from "@proj/core";
import type { Name } from "./output-space.js";
import { ResultMap } from "./result-map.js";

const MAX_NAMES = 4096;

function isName<Item>(value: Item): value is Item & Name {
  return typeof value === "string" || typeof value === "boolean" || Number.isFinite(value);
}

/** An ordered set of classes, labels, items or actions. Any equal category finds one: 3 or "3.0". */
export class Names<Item> {
  readonly list: readonly Item[];
  /** The names as text. */
  readonly titles: readonly string[];
  readonly #positions = new Map<Item, number>();
  readonly #positionsByKey = new Map<string, number>();
  readonly #option: string;
  readonly #limit: number;

  /** @param option What the names are called in messages, in the plural. */
  constructor(option: string, list: readonly Item[], minimum: number, limit = MAX_NAMES) {
    if (!Array.isArray(list) || list.length < minimum) {
      const got = Array.isArray(list) ? list.length : showValue(list);
      refuse(`${option} must be an array of ${minimum} or more names; got ${got}.`);
    }
    requireWithinLimit(option, list.length, limit, "Is the label a measurement or an id?");
    for (const name of list) {
      if (!isName(name)) {
        const message = `Each of the ${option} must be a string, a finite number or a boolean; got ${showValue(name)}.`;
        throw new InputError("invalid-data", message);
      }
      if (this.#positions.has(name)) {
        refuse(`${option} lists ${showValue(name)} twice.`);
      }
      this.#positionsByKey.set(categoryKey(name), this.#positions.size);
      this.#positions.set(name, this.#positions.size);
    }
    this.list = [...list];
    this.titles = list.map(String);
    this.#option = option;
    this.#limit = limit;
  }

  get size(): number {
    return this.list.length;
  }

  has(name: Item): boolean {
    return this.#find(name) !== undefined;
  }

  positionOf(name: Item): number {
    return this.#find(name) ?? this.#refuse(name);
  }

  /** The list's own spelling of a name. A name that is not on the list stays as it is. */
  spelling(name: Item): Item {
    const position = this.#find(name);
    return position === undefined ? name : this.list[position];
  }

  /** The 0-1 loss. */
  miss(output: Item | undefined, label: Item): number {
    return output === label || output === this.spelling(label) ? 0 : 1;
  }

  /** The positions of the label at which the output differs from it. */
  countMisses(output: readonly Item[], label: readonly Item[]): number {
    let misses = 0;
    for (let i = 0; i < label.length; i++) misses += this.miss(output[i], label[i]);
    return misses;
  }

  /** These names, followed by the new ones among `names`, each as it is first spelled. */
  including(names: readonly Item[]): Names<Item> {
    const added = new Map<unknown, Item>();
    for (const name of names) {
      const key = isName(name) ? categoryKey(name) : name;
      if (!this.has(name) && !added.has(key)) added.set(key, name);
    }
    return new Names(this.#option, [...this.list, ...added.values()], 0, this.#limit);
  }

  /** Pairs each name with a value, reading from `offset` on. */
  tabulate(values: ArrayLike<number>, offset = 0): Map<Item, number> {
    const table = new ResultMap<Item, number>();
    for (let k = 0; k < this.size; k++) table.set(this.list[k], values[offset + k]);
    return table;
  }

  /** The very same spelling comes first, since a list may hold two that are equal. */
  #find(name: Item): number | undefined {
    const position = this.#positions.get(name);
    if (position !== undefined || !isName(name)) return position;
    return this.#positionsByKey.get(categoryKey(name));
  }

  #refuse(name: Item): never {
    const shown = isName(name) ? String(name) : showValue(name);
    throw unknownName(this.#option.replace(/(?<=ss)es$|s$/, ""), shown, this.titles);
  }
}

/** Refuses a label that is not an array. */
export function requireListLabel(label: unknown, expected: string): void {
  if (Array.isArray(label)) return;
  throw new InputError("invalid-data", `The label must be ${expected}; got ${showValue(label)}.`);
}
