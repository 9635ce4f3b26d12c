import { existsSync } from "node:fs";
import { refuse } from "@proj/core";
import { readSmps, type SmpsModel } from "@proj/stochastic-programming";
import { inputName } from "../../files/names.js";
import type { Context } from "../../framework/context.js";

const EXTENSION = /\.(cor|core|mps|tim|time|sto|stoch)(\.gz)?$/i;

/** The file beside `path` that has one of the extensions, in either case and perhaps zipped. */
function sibling(path: string, extensions: readonly string[]): string {
  const stem = path.replace(EXTENSION, "");
  const found = extensions
    .flatMap((extension) => [`${stem}.${extension}`, `${stem}.${extension.toUpperCase()}`])
    .flatMap((name) => [name, `${name}.gz`])
    .find((name) => existsSync(name));
  if (found) return found;
  refuse(
    `Cannot find ${stem}.${extensions[0]}. An SMPS model is three files of one name, ending in .cor, .tim and .sto, and was given as ${inputName(path)}.`,
  );
}

/** Reads the SMPS model that `path` is the core file of, or another file of, or the stem of. */
export async function readSmpsModel(path: string, context: Context): Promise<SmpsModel> {
  const isCore = /\.(cor|core|mps)(\.gz)?$/i.test(path);
  const core = await context.readText(isCore ? path : sibling(path, ["cor", "core", "mps"]));
  const time = await context.readText(sibling(path, ["tim", "time"]));
  const stoch = await context.readText(sibling(path, ["sto", "stoch"]));
  return context.reading(() => readSmps({ core, time, stoch }));
}
