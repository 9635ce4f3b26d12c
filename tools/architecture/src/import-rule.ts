import { builtinModules } from "node:module";
import { posix } from "node:path";

/** The layers, lowest first. A package may import only from the layers below its own. */
const LAYERS: readonly (readonly string[])[] = [
  ["core"],
  ["linalg"],
  ["lp", "optimize"],
  [
    "bootstrap-ucb",
    "choice-models",
    "multi-objective",
    "online-structured",
    "stochastic-programming",
  ],
  ["charts", "parallel", "studies", "tables"],
];

/** The one edge within a layer. */
const SIDEWAYS = { from: "stochastic-programming", to: "bootstrap-ucb" };

const HIGHS_USERS = ["lp"];

/** An import statement. `file` is relative to the repository, with forward slashes. */
export interface Import {
  readonly file: string;
  readonly specifier: string;
  /** The runtime dependencies in the importing package's manifest. */
  readonly declared: readonly string[];
}

const layerOf = (name: string): number => LAYERS.findIndex((layer) => layer.includes(name));

function checkLayers(from: string, to: string): string | undefined {
  if (layerOf(from) < 0) return `${from} has no layer; add it to LAYERS`;
  const isBelow = layerOf(to) >= 0 && layerOf(to) < layerOf(from);
  if (isBelow || (from === SIDEWAYS.from && to === SIDEWAYS.to)) return undefined;
  return `${from} may import only from lower layers`;
}

/** Why an import in shipped source breaks the dependency rule, if it does. */
export function violation({ file, specifier, declared }: Import): string | undefined {
  const [area, name] = file.split("/");
  const isLibrary = area === "packages";

  if (specifier.startsWith(".")) {
    const staysInside = posix.join(posix.dirname(file), specifier).startsWith(`${area}/${name}/`);
    return staysInside ? undefined : "a relative import may not leave its package";
  }
  if (specifier.startsWith("node:") || builtinModules.includes(specifier)) {
    return isLibrary && name !== "parallel" ? "only apps and parallel may use Node" : undefined;
  }

  const dependency = specifier.split("/", specifier.startsWith("@") ? 2 : 1).join("/");
  const isOurs = dependency.startsWith("@proj/");
  if (isOurs && dependency !== specifier) return "import a package through its public entry";
  if (!isLibrary) return undefined;

  if (!declared.includes(dependency)) return `${dependency} is not among ${name}'s dependencies`;
  if (dependency === "highs" && !HIGHS_USERS.includes(name)) return `${name} may not use highs`;
  return isOurs ? checkLayers(name, dependency.slice("@proj/".length)) : undefined;
}
