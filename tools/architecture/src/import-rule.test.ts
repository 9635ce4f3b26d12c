import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join, sep } from "node:path";
import ts from "typescript";
import { expect, test } from "vitest";
import { findCycles } from "./cycles.js";
import { violation } from "./import-rule.js";

const root = join(import.meta.dirname, "../../..");
const read = (file) => readFileSync(join(root, file), "utf8");

function importsOf(folder) {
  const manifest = JSON.parse(read(`${folder}/package.json`));
  const declared = Object.keys({ ...manifest.dependencies, ...manifest.peerDependencies });
  return readdirSync(join(root, folder, "src"), { recursive: true })
    .map((name) => `${folder}/src/${name.replaceAll(sep, "/")}`)
    .filter((file) => /\.(ts|vue)$/.test(file) && !/\.test\.ts$|\/testing\//.test(file))
    .flatMap((file) =>
      ts
        .preProcessFile(read(file), true, true)
        .importedFiles.map(({ fileName }) => ({ file, specifier: fileName, declared })),
    );
}

const imports = ["packages", "apps"]
  .flatMap((area) => readdirSync(join(root, area)).map((name) => `${area}/${name}`))
  .filter((folder) => existsSync(join(root, folder, "src")))
  .flatMap(importsOf);

test("no file imports itself by way of others, even for types", () => {
  expect(findCycles(imports)).toEqual([]);
  const loop = [
    { file: "a/x.ts", specifier: "./y.js" },
    { file: "a/y.ts", specifier: "./x.js" },
  ];
  expect(findCycles(loop)).toEqual(["a/x.ts → a/y.ts → a/x.ts"]);
});

test("every import in the workspace follows the dependency rule", () => {
  const broken = imports
    .filter(violation)
    .map((found) => `${found.file} imports ${found.specifier}: ${violation(found)}`);
  expect(imports.length).toBeGreaterThan(100);
  expect(broken).toEqual([]);
});

test.each([
  ["packages/core", "@proj/linalg", "lower layers"],
  ["packages/choice-models", "@proj/bootstrap-ucb", "lower layers"],
  ["packages/charts", "@proj/studies", "lower layers"],
  ["packages/studies", "@proj/cli", "lower layers"],
  ["packages/newcomer", "@proj/core", "has no layer"],
  ["packages/linalg", "node:fs", "may use Node"],
  ["packages/linalg", "path", "may use Node"],
  ["packages/choice-models", "highs", "may not use highs"],
  ["packages/linalg", "../../core/src/errors.js", "leave its package"],
  ["apps/cli", "@proj/core/dist/errors.js", "public entry"],
])("%s may not import %s", (folder, specifier, reason) => {
  const file = `${folder}/src/index.ts`;
  expect(violation({ file, specifier, declared: [specifier] })).toContain(reason);
});

test("a library may not import what it has not declared", () => {
  const found = { file: "packages/linalg/src/index.ts", specifier: "zod/mini", declared: [] };
  expect(violation(found)).toContain("zod is not among");
});
