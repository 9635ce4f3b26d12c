import { posix } from "node:path";
import type { Import } from "./import-rule.js";

/** Chains of relative imports that lead back to their first file. */
export function findCycles(imports: readonly Import[]): string[] {
  const targets = new Map<string, string[]>();
  for (const { file, specifier } of imports) {
    if (!specifier.startsWith(".")) continue;
    const target = posix.join(posix.dirname(file), specifier).replace(/\.js$/, ".ts");
    targets.set(file, [...(targets.get(file) ?? []), target]);
  }

  const cycles: string[] = [];
  const visited = new Set<string>();
  function visit(file: string, path: readonly string[]): void {
    if (path.includes(file)) cycles.push([...path.slice(path.indexOf(file)), file].join(" → "));
    if (visited.has(file)) return;
    visited.add(file);
    for (const target of targets.get(file) ?? []) visit(target, [...path, file]);
  }
  for (const file of targets.keys()) visit(file, []);
  return cycles;
}
