import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { createRandom, type Random } from "@proj/core";
import { sigmoid } from "@proj/linalg";

/** Writes the input files of a command, of about `rows` rows, into `folder`. */
export type FileWriter = (folder: string, rows: number) => void;

function linesOf(
  name: string,
  header: string | undefined,
  line: (random: Random, row: number) => string,
  rowsPerCall = 1,
): FileWriter {
  return (folder, rows) => {
    const random = createRandom(rows, name);
    const lines = Array.from({ length: rows / rowsPerCall }, (_, row) => line(random, row));
    writeFileSync(join(folder, name), `${[...(header ? [header] : []), ...lines].join("\n")}\n`);
  };
}

const gumbel = (random: Random): number => -Math.log(-Math.log(random.uniform()));
const largest = (values: number[]): number => values.indexOf(Math.max(...values));

/** Skewed amounts, three kinds of group, and a score that ignores one of them. */
export const people: FileWriter = linesOf(
  "people.csv",
  "amount,age,tenure,town,plan,sex,score,left",
  (random) => {
    const [age, tenure] = [18 + random.integer(60), 10 * random.gamma(2)];
    const [town, plan, sex] = [12, 4, 2].map((levels) => random.integer(levels));
    const known = (age - 50) / 20 - tenure / 30 + sex / 2;
    const left = Number(random.uniform() < sigmoid(known + ((town % 3) - 1) * 0.4));
    const amount = Math.exp(4 + random.normal()).toFixed(2);
    const groups = `town ${town},plan ${plan},${"FM"[sex]}`;
    return `${amount},${age},${tenure.toFixed(1)},${groups},${sigmoid(known).toFixed(5)},${left}`;
  },
);

/** Choices among four offers, ten to a person, in long form. */
export const offers: FileWriter = linesOf(
  "offers.csv",
  "person,trip,offer,taken,price,time,income",
  (random, trip) => {
    const person = Math.floor(trip / 10);
    const taste = 1 + 0.5 * createRandom(person).normal();
    const shown = [0, 1, 2, 3].map(() => [5 * random.uniform(), 10 + random.integer(50)]);
    const best = largest(
      shown.map(([price, time]) => gumbel(random) - price - (taste * time) / 20),
    );
    const line = ([price, time]: number[], k: number): string =>
      [person, trip, "ABCD"[k], Number(k === best), price.toFixed(2), time, person % 70].join();
    return shown.map(line).join("\n");
  },
  4,
);

/** Sets of up to eight items, the chosen one first, from a catalogue that grows with the file. */
export const searches: FileWriter = linesOf("searches.txt", undefined, (random, row) => {
  const draw = (): number => random.integer(20 + Math.ceil(row / 20));
  const items = [...new Set([0, 1 + draw(), ...Array.from({ length: 6 }, draw)])];
  const best = largest(items.map((item) => Math.sin(item) + gumbel(random)));
  return [items[best], ...items.toSpliced(best, 1)].join(" ");
});

/** Demands for the bakery model of the examples. */
export const demands: FileWriter = linesOf("demands.csv", "loafDemand,pastryDemand", (random) =>
  [120, 200].map((usual) => ((usual * random.gamma(9)) / 9).toFixed(1)).join(),
);

const REGIONS = {
  plain: ["north", "south", "east", "west"],
  /** As R writes text. */
  quoted: ['"north"', '"south"', '"east"', '"west"'],
  /** With quotes only where they are needed, and CRLF. */
  spreadsheet: ['"north, upper"', "south", "east", "west"],
};
export type TableStyle = keyof typeof REGIONS;

/** Eight numeric columns and two of text. */
export function wideTable(style: TableStyle): FileWriter {
  const regions = REGIONS[style];
  const end = style === "spreadsheet" ? "\r" : "";
  return linesOf("table.csv", `cost,a,b,c,d,e,f,g,from,to${end}`, (random) => {
    const numbers = Array.from({ length: 8 }, () => (100 * random.uniform()).toFixed(4));
    return [...numbers, regions[random.integer(4)], regions[random.integer(4)]].join() + end;
  });
}
