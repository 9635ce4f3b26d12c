import { readdirSync } from "node:fs";
import type { Benchmark } from "./benchmark.js";

const SUITES = new URL("./suites/", import.meta.url);

/** The modules directly in `suites/`, each of which exports `benchmarks`. */
export function suiteNames(): string[] {
  // The build leaves the output of a deleted source behind, so the sources are what is listed.
  return readdirSync(new URL("../src/suites/", import.meta.url))
    .filter((file) => file.endsWith(".ts"))
    .map((file) => file.replace(/ts$/, "js"))
    .sort();
}

export async function loadSuite(name: string): Promise<readonly Benchmark[]> {
  return (await import(new URL(name, SUITES).href)).benchmarks;
}
