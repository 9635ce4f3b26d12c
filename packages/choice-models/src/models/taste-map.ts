import { Graph, type Node, type Program } from "../expressions/graph.js";
import { planOf } from "../formula/plan.js";
import type { Utility } from "../formula/settled.js";
import { coefficientNames } from "../formula/utility.js";
import { personalCoefficients, spreadsOf } from "./mixed/mixing.js";
import { nestTastes } from "./nested/parameters.js";
import { layoutOf, type Structure } from "./structure.js";

/** One person's coefficients and tastes, in a graph whose inputs are a class's parameters and then draws. */
export interface Person {
  readonly graph: Graph;
  readonly size: number;
  readonly coefficients: readonly Node[];
  readonly tastes: readonly Node[];
}

/** `atCentre` puts every draw at 0, for the person with median tastes. */
export function describePerson(utility: Utility, structure: Structure, atCentre = false): Person {
  const { nesting, mixing } = structure;
  const names = layoutOf(utility, { nesting }).coefficients;
  const size = names.length + spreadsOf(mixing).length;
  const graph = new Graph();
  const coefficients = personalCoefficients(graph, names, mixing, (dimension) =>
    atCentre ? graph.zero : graph.input(size + dimension),
  );
  const tastes = [
    ...graph.inline(planOf(utility).tastes, (input) => coefficients[input]),
    ...nestTastes(graph, coefficients.slice(coefficientNames(utility).length), nesting),
  ];
  return { graph, size, coefficients, tastes };
}

/** How a class's parameters and a person's draws make tastes, with the derivatives that are not 0. */
export interface TasteMap {
  /** The number of parameters, which are the first inputs, and that of draws, which follow. */
  readonly size: number;
  readonly dimensions: number;
  /** It gives the tastes, then the slopes, then the bends. */
  readonly program: Program;
  readonly slopes: readonly { readonly taste: number; readonly parameter: number }[];
  /** Second derivatives, each pair of parameters once. */
  readonly bends: readonly { readonly taste: number; readonly i: number; readonly j: number }[];
}

export function mapTastes(utility: Utility, structure: Structure, atCentre = false): TasteMap {
  const { graph, size, tastes } = describePerson(utility, structure, atCentre);
  const derivativesOf = (node: Node, last: number): { parameter: number; node: Node }[] =>
    graph
      .reads(node)
      .filter((parameter) => parameter <= last)
      .map((parameter) => ({ parameter, node: graph.derivative(node, parameter) }))
      .filter((derivative) => derivative.node !== graph.zero);
  const slopes = tastes.flatMap((node, taste) =>
    derivativesOf(node, size - 1).map((slope) => ({ ...slope, taste })),
  );
  const bends = slopes.flatMap(({ node, taste, parameter: i }) =>
    derivativesOf(node, i).map((bend) => ({ node: bend.node, taste, i, j: bend.parameter })),
  );
  return {
    size,
    dimensions: atCentre ? 0 : (structure.mixing?.random.length ?? 0),
    program: graph.compile([...tastes, ...[...slopes, ...bends].map(({ node }) => node)]),
    slopes: slopes.map(({ taste, parameter }) => ({ taste, parameter })),
    bends: bends.map(({ taste, i, j }) => ({ taste, i, j })),
  };
}
