import { InputError, listNames, type Warning } from "@proj/core";

/** A file with more different lines of words than this has items with names. */
const MAX_SUSPECTS = 8;
/** Two of these on a line of their own name columns, whatever the other lines hold. */
const COLUMN_NAME = /^(winner|loser|won|lost|chosen|choice|other|first|second|third)s?[ _]?\d*$/i;

interface Suspect {
  readonly line: number;
  readonly words: readonly string[];
  isCleared: boolean;
}

/**
 * Notices lines of words that no other line holds, as headers, titles and notes would be. A copy of
 * such a line does not clear it, since files that were joined repeat their header.
 */
export class StrayLines {
  readonly #byText = new Map<string, Suspect>();
  readonly #byWord = new Map<string, Suspect>();
  #hasNamedItems = false;
  #wordyLines = 0;

  /** Takes the names of a line that holds more than whole numbers. */
  see(names: readonly string[], line: number): void {
    if (this.#hasNamedItems && this.#byWord.size === 0) return;
    const words = names.filter((name) => Number.isNaN(Number(name)));
    const text = words.join("\n");
    // One word among numbers is more likely an item, such as "none".
    const isWordy = words.length > 1 || words.length === names.length;
    if (isWordy) this.#wordyLines++;
    if (isWordy && this.#byText.has(text)) return;

    const isLinked = words.filter((word) => this.#clear(word)).length > 0;
    if (!isWordy || this.#hasNamedItems) return;
    const suspect = { line, words, isCleared: isLinked };
    this.#byText.set(text, suspect);
    for (const word of words) this.#byWord.set(word, suspect);
    this.#hasNamedItems = this.#byText.size > MAX_SUSPECTS;
  }

  #clear(word: string): boolean {
    const suspect = this.#byWord.get(word);
    if (suspect) suspect.isCleared = true;
    return this.#byWord.delete(word);
  }

  /** Among numbers such words are surely no items. Among names they may be. */
  conclude(
    firstLine: number,
    listCount: number,
    describeLine: (line: number) => string,
  ): Warning<"possible-header">[] {
    const suspects = [...this.#byText.values()].filter(({ isCleared }) => !isCleared);
    const isNumbered = !this.#hasNamedItems && listCount - this.#wordyLines >= 2;
    const suspect = suspects.find(({ line }) => isNumbered || line === firstLine);
    if (suspect === undefined || listCount < 3) return [];
    const { line, words } = suspect;
    const message = `${describeLine(line).replace("line", "Line")} has ${listNames(words)}, which no other list holds. If that is a header, a title or a note, remove it. If this is a table of pairs, read it as one: set winner and set loser.`;
    if (isNumbered || words.filter((word) => COLUMN_NAME.test(word)).length > 1) {
      throw new InputError("invalid-format", message);
    }
    return [{ code: "possible-header", message }];
  }
}
