import { SearchEnded } from "../ending.js";
import type { Proposal } from "./master.js";
import type { Search } from "./search.js";
import { type Node, Tree } from "./tree.js";

/** A tree that goes this many nodes without a new cut must close this share of its gap in them. */
const NODES_WITHOUT_CUT = 1000;
const MIN_PROGRESS = 0.05;
/** Each open node holds a range for every variable, and this many numbers fill the tree. */
const MAX_TREE_SIZE = 10_000_000;

/**
 * The search over a discrete first stage or over integer recourse, once the relaxation is solved.
 * One tree takes cuts wherever the master's minimum is a permitted decision, which spares solving
 * the master from scratch for each round of cuts.
 *
 * Cuts describe only the relaxed recourse. Where they have nothing more to say about a decision,
 * its integer recourse is solved, and the tree then branches that one decision away.
 */
class BranchAndCut {
  readonly #search: Search;
  readonly #tree: Tree;
  /** The lowest bound of any node that is closed. */
  #closedBound = Infinity;
  #nodesWithoutCut = 0;
  #earlierBound = -Infinity;

  constructor(search: Search) {
    this.#search = search;
    this.#tree = new Tree(search.model.firstStage, search.bound);
  }

  /** Returns once the incumbent is optimal, or the tree can do no more. */
  async run(): Promise<void> {
    const search = this.#search;
    const tree = this.#tree;
    // HiGHS cannot branch a decision away, so with integer recourse the tree must go on.
    while (tree.size < MAX_TREE_SIZE && (search.hasIntegerRecourse || this.#isGaining())) {
      search.raiseBound(Math.min(tree.bound, this.#closedBound, search.bestObjective));
      // A node that had to be closed with a gap leaves that gap, whatever the others hold.
      const isStuck = this.#closedBound < Infinity && !search.isSettled(this.#closedBound);
      if (search.isSettled() || (search.hasIntegerRecourse && isStuck)) return;
      await search.review();
      const node = tree.next();
      if (!node) return;
      await this.#visit(node);
    }
  }

  /** Counts a node. Once this is false, the master is the hard part, and HiGHS does better on it. */
  #isGaining(): boolean {
    const { bound, bestObjective } = this.#search;
    const earlier = this.#earlierBound;
    if (this.#nodesWithoutCut++ % NODES_WITHOUT_CUT > 0) return true;
    this.#earlierBound = bound;
    return (
      this.#nodesWithoutCut === 1 || bound - earlier >= MIN_PROGRESS * (bestObjective - earlier)
    );
  }

  /** The node without the whole numbers that, by their reduced costs, are too costly to move to. */
  #narrow(node: Node, { objective, values, reducedCosts }: Proposal): Node {
    const { types } = this.#search.model.firstStage;
    const [lower, upper] = [node.lower.slice(), node.upper.slice()];
    for (const [j, reducedCost] of reducedCosts.entries()) {
      const moved = objective + Math.abs(reducedCost);
      const isFree = lower[j] < upper[j] && types?.[j] === "integer" && Number.isInteger(values[j]);
      if (!isFree || !this.#search.isSettled(moved)) continue;
      (reducedCost > 0 ? upper : lower)[j] = values[j];
      this.#close(moved);
    }
    return { ...node, lower, upper };
  }

  async #visit(whole: Node): Promise<void> {
    const search = this.#search;
    const tree = this.#tree;
    if (search.isSettled(whole.bound)) return this.#close(whole.bound);
    const proposal = await search.model.minimizeWithin(whole, search.bestObjective);
    if (!proposal) return;
    const { objective: bound, values } = proposal;
    tree.record(whole, bound);
    if (search.isSettled(bound)) return this.#close(bound);
    const node = this.#narrow(whole, proposal);
    if (tree.split(node, bound, values)) return;

    const { isNew, objective, decision } = await search.try(values, false);
    if (isNew && !search.isNegligible(objective - bound, bound)) {
      this.#nodesWithoutCut = 0;
      return tree.reopen(node, bound);
    }
    if (!search.hasIntegerRecourse) return this.#close(bound);

    // Integer recourse is costly to solve, so the most promising decisions go first.
    if (bound > tree.bound) return tree.postpone(node, bound);
    const exact = await search.tryWhole(decision, false);
    if (search.isSettled(bound)) return this.#close(bound);
    const rest = tree.exclude(node, bound, decision, search.model.linked);
    // The rest of the decision is the master's best, given the part that the recourse sees.
    this.#close(rest ? bound + (exact - objective) : bound);
  }

  #close(bound: number): void {
    this.#closedBound = Math.min(this.#closedBound, bound);
  }
}

/** Tries the discrete master's minimum until it is no better than the incumbent. */
async function finishWithHighs(search: Search): Promise<void> {
  while (!search.isSettled()) {
    await search.review();
    const proposal = await search.model.minimizeDiscrete();
    if (!proposal) throw new SearchEnded(search.incumbent ? "stalled" : "infeasible");
    search.raiseBound(proposal.bound);
    if (search.isSettled()) return;
    const { isNew } = await search.try(proposal.values, false);
    if (!isNew && !search.isSettled()) throw new SearchEnded("stalled");
  }
}

/**
 * The first proof of integer recourse can take long. Meanwhile the relaxation's decision, rounded
 * up, is a plan: it tends to have capacity to spare, so that good recourse is quickly found.
 */
async function findEarlyPlan(search: Search): Promise<void> {
  const centre = search.nextStart?.decision;
  if (!centre) return;
  const { types } = search.model.firstStage;
  const roundedUp = centre.map((value, j) =>
    types?.[j] === "integer" ? Math.ceil(value - 1e-6) : value,
  );
  await search.tryWhole(await search.model.project(roundedUp, false), true);
}

/** Returns once the search's incumbent is optimal. */
export async function branchAndCut(search: Search): Promise<void> {
  if (search.hasIntegerRecourse && search.isDiscrete) await findEarlyPlan(search);
  await new BranchAndCut(search).run();
  if (!search.hasIntegerRecourse) return finishWithHighs(search);
  if (search.bound === Infinity) throw new SearchEnded("infeasible");
  if (!search.isSettled()) throw new SearchEnded("undecided");
}
