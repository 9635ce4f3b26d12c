import Papa from "papaparse";

/** A delimiter as it is written in a regular expression, inside or outside a character class. */
export function patternOf(delimiter: string): string {
  return `\\u${delimiter.charCodeAt(0).toString(16).padStart(4, "0")}`;
}

/** People type `a, "b, c"`, though CSV allows no space before an opening quote. */
function closeUpQuotes(text: string, delimiter: string): string {
  if (!text.includes(`${delimiter} `)) return text;
  const quoted = new RegExp(`(^|[\\n${patternOf(delimiter)}]) *("[^"]*(?:""[^"]*)*")`, "g");
  return text.replace(quoted, "$1$2");
}

/** Splits lines into rows of cells by the rules of CSV. `preview` limits the number of rows. */
export function parseRows(
  text: string,
  delimiter: string,
  preview = 0,
): Papa.ParseResult<string[]> {
  const config = { delimiter, newline: "\n", preview, fastMode: false } as const;
  return Papa.parse<string[]>(closeUpQuotes(text, delimiter), config);
}
