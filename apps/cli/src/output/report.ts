import * as charts from "@proj/charts";
import type { Warning } from "@proj/core";
import { parseHTML } from "linkedom";
import { formatCell, formatColumns } from "./format.js";
import { type Block, type Outcome, summarize, type TableBlock } from "./outcome.js";
import { REPORT_STYLE } from "./report-style.js";

// The page holds no script, so each figure is drawn at two widths and the style sheet shows one.
const WIDE = 720;
const NARROW = 360;

const SKELETON = `<!doctype html><html lang="en"><head><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; img-src data:">
<title></title><style>${REPORT_STYLE}</style></head><body></body></html>`;

/** Makes `tag` or `tag.class`. Strings become text nodes, so users' text is never markup. */
type Make = (selector: string, children: string | readonly Node[]) => Element;

function elementMaker(document: Document): Make {
  return (selector, children) => {
    const [tag, className] = selector.split(".");
    const element = document.createElement(tag);
    if (className) element.className = className;
    if (typeof children === "string") element.textContent = children;
    else for (const child of children) element.append(child);
    return element;
  };
}

function renderTable(block: TableBlock, make: Make): Element {
  const columns = formatColumns(block);
  const header = columns.map(({ header, numeric }) => make(numeric ? "th.number" : "th", header));
  const rows = block.rows.map((_, row) =>
    columns.map(({ cells, numeric }) => make(numeric ? "td.number" : "td", cells[row])),
  );
  return make(
    "table",
    [header, ...rows].map((cells) => make("tr", cells)),
  );
}

function renderBlock(block: Block, make: Make): Element {
  if (typeof block === "string") return make("p", block);
  if ("heading" in block) return make("h2", block.heading);
  if ("code" in block) return make("pre", block.code);
  if ("columns" in block) return make("div.scroll", [renderTable(block, make)]);
  const rows = block.fields
    .filter(([, value]) => value !== undefined)
    .map(([label, value]) => make("tr", [make("th", label), make("td", formatCell(value))]));
  return make("div.scroll", [make("table", rows)]);
}

function renderFigures(outcome: Outcome, document: Document, make: Make): Element[] {
  const [wide, narrow] = [WIDE, NARROW].map(
    (width) => outcome.figures?.(charts, { document, width }) ?? [],
  );
  return wide.map(({ title, caption, figure }, index) =>
    make("section", [
      make("h2", title),
      ...(caption ? [make("p.caption", caption)] : []),
      make("div.wide", [figure]),
      make("div.narrow", [narrow[index].figure]),
    ]),
  );
}

/** One self-contained HTML page with an outcome's text, warnings and figures. */
export function renderReport(
  title: string,
  outcome: Outcome,
  warnings: readonly Warning[],
): string {
  const { document } = parseHTML(SKELETON);
  const make = elementMaker(document);
  document.title = title;
  document.body.append(
    make("h1", title),
    ...summarize(outcome).map((block) => renderBlock(block, make)),
    ...warnings.map(({ message }) => make("p.warning", message)),
    ...renderFigures(outcome, document, make),
  );
  return `${document.toString()}\n`;
}
