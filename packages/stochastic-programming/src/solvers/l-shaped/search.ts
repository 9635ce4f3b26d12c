import { maxNorm } from "@proj/linalg";
import type { ScenarioRisk } from "../../risk/risk-measure.js";
import { gapScale, type Incumbent, relativeGap, type SolveContext } from "../outcome.js";
import type { CuttingModel, Lesson } from "./cutting-model.js";
import { SearchEnded } from "./ending.js";
import { Tree } from "./tree.js";
import { TrustRegion } from "./trust-region.js";

/** A decision that has been tried. */
interface Point extends Lesson {
  readonly decision: Float64Array;
}

/** Where a search begins. */
export interface Start {
  readonly decision: Float64Array;
  /** The first radius of the trust region, as a share of the decision's size. */
  readonly reach: number;
}

/** What a search needs from its owner. */
export interface SearchContext extends SolveContext {
  /** Whether the objective falls without end in some direction. */
  hasDescentDirection(): Promise<boolean>;
  /** Whether to leave the problem undecided after this many iterations. */
  givesUp?(iterations: number): boolean;
}

/** The share of the predicted gain that a step must achieve to become the centre. */
const SUFFICIENT_GAIN = 1e-4;
/** A step must promise this share of the tolerance to be worth trying. */
const SMALL_GAIN = 0.5;
/** A trust region of this reach raises the question of unboundedness. */
const SUSPICIOUS_REACH = 100;
/** After this many nodes without a new cut, the master is the hard part and HiGHS takes it over. */
const MAX_NODES_WITHOUT_CUT = 1000;
const MAX_NODES = 50_000;

/** The most that a point's exact objective can be. */
function ceilingOf(point: Point | undefined): number {
  return point ? point.objective + (point.error ?? 0) : Infinity;
}

/** One run of the L-shaped method under one risk measure. It throws {@link SearchEnded} to stop. */
export class Search {
  iterations = 0;
  /** Where a search on a similar problem should begin, once the relaxation has a feasible point. */
  nextStart: Start | undefined;
  #best: Point | undefined;
  #bound = -Infinity;

  readonly #model: CuttingModel;
  readonly #risk: ScenarioRisk;
  readonly #context: SearchContext;
  readonly #isDiscrete: boolean;

  constructor(model: CuttingModel, risk: ScenarioRisk, context: SearchContext) {
    this.#model = model;
    this.#risk = risk;
    this.#context = context;
    this.#isDiscrete = model.firstStage.types !== undefined;
  }

  get incumbent(): Incumbent | undefined {
    return this.#best && { ...this.#best, bound: this.#bound };
  }

  /** Returns once the incumbent is optimal. */
  async run(start: Start): Promise<void> {
    const first = await this.#findFeasible(start.decision, true);
    if (first.objective === -Infinity) await this.#endUnbounded(first);
    await this.#descend(first, start.reach);
    if (!this.#isDiscrete) return;
    await this.#branchAndCut();
    await this.#finishWithHighs();
  }

  /** After a limit, proves what the cuts can about the optimum. */
  async boundFromCuts(): Promise<void> {
    if (!this.nextStart) return;
    const { master } = this.#model;
    const box = master.boxAround(this.nextStart.decision, Infinity);
    const { solution } = await master.solveWithin(box, { timeLimit: 1 });
    this.#bound = Math.max(this.#bound, solution?.bound ?? -Infinity);
  }

  async #try(columns: Float64Array, isRelaxed: boolean, rival?: number): Promise<Point> {
    if (this.iterations >= this.#context.maxIterations) throw new SearchEnded("iteration-limit");
    if (this.#context.givesUp?.(this.iterations)) throw new SearchEnded("undecided");
    const lesson = await this.#model.learn(columns, this.#risk, rival);
    const tried = { ...lesson, decision: columns.slice(0, this.#model.firstStage.cost.length) };
    const isCandidate = Number.isFinite(tried.objective) && !(isRelaxed && this.#isDiscrete);
    if (isCandidate && ceilingOf(tried) < ceilingOf(this.#best)) this.#best = tried;
    this.iterations++;
    this.#context.onIteration?.(this.iterations, this.incumbent);
    return tried;
  }

  async #findFeasible(near: Float64Array, isRelaxed: boolean): Promise<Point> {
    for (;;) {
      const tried = await this.#try(
        await this.#model.project(near, isRelaxed),
        isRelaxed,
        Infinity,
      );
      if (tried.objective < Infinity) return tried;
      if (!tried.isNew) throw new SearchEnded("stalled");
    }
  }

  /** No cut can close the risk's own error, so it is given up to half of the tolerance. */
  #isSettled(point: Point | undefined, bound = this.#bound): boolean {
    if (!point || point.isRough) return false;
    const { tolerance } = this.#context;
    const error = Math.min(
      point.error ?? 0,
      (1 - SMALL_GAIN) * tolerance * gapScale(point.objective),
    );
    return relativeGap({ ...point, error, bound }) <= tolerance;
  }

  /** Minimises the relaxation with a box trust region (Linderoth and Wright). */
  async #descend(first: Point, reach: number): Promise<void> {
    const region = new TrustRegion(first.decision, reach);
    let mayBeUnbounded = true;
    let centre = first;
    for (;;) {
      this.nextStart = { decision: centre.decision, reach: region.nextReach };
      if (mayBeUnbounded && region.reach > SUSPICIOUS_REACH) {
        if (await this.#context.hasDescentDirection()) await this.#endUnbounded(centre);
        mayBeUnbounded = false;
      }
      const box = this.#model.master.boxAround(centre.decision, region.radius);
      const proposal = await this.#model.minimiseWithin(box, centre.objective);
      const slack = this.#context.tolerance * gapScale(centre.objective);
      // A model that excludes the centre, or lies above it, has been spoilt by rounding.
      if (!proposal || proposal.objective > ceilingOf(centre) + slack) {
        throw new SearchEnded("stalled");
      }
      this.#bound = Math.max(this.#bound, proposal.bound);
      if (this.#isSettled(centre) || this.#isSettled(this.#best)) return;

      const predicted = centre.objective - proposal.objective;
      if (centre.isRough && predicted <= (centre.error ?? 0) + slack) {
        centre = await this.#try(centre.decision, true);
        continue;
      }
      // With too little to gain within the box, only a larger one can find more or prove the bound.
      if (predicted <= SMALL_GAIN * slack) {
        if (region.radius === Infinity) throw new SearchEnded("stalled");
        region.widen();
        continue;
      }

      const tried = await this.#try(proposal.values, true, centre.objective);
      const achieved = (centre.objective - tried.objective) / predicted;
      const hasImproved = achieved >= SUFFICIENT_GAIN;
      if (!hasImproved && !tried.isNew) throw new SearchEnded("stalled");
      const step = maxNorm(tried.decision.map((value, j) => value - centre.decision[j]));
      if (tried.objective < Infinity) region.adapt(step, achieved);
      if (hasImproved) this.#model.master.forgetIdleCuts();
      if (hasImproved) centre = tried;
    }
  }

  /** An unbounded relaxation makes a problem unbounded if any whole-number decision is feasible. */
  async #endUnbounded({ decision }: Point): Promise<never> {
    if (this.#isDiscrete) await this.#findFeasible(decision, false);
    throw new SearchEnded("unbounded");
  }

  /**
   * Searches one tree, adding cuts wherever the master's minimum is a permitted decision. That
   * spares solving the master from scratch for each round of cuts.
   */
  async #branchAndCut(): Promise<void> {
    const tree = new Tree(this.#model.firstStage, this.#bound);
    let closedBound = Infinity;
    let nodesLeft = MAX_NODES_WITHOUT_CUT;
    for (let count = 0; count < MAX_NODES && nodesLeft-- > 0; count++) {
      const best = this.#best?.objective ?? Infinity;
      this.#bound = Math.max(this.#bound, Math.min(tree.bound, closedBound, best));
      const node = tree.next();
      if (!node || this.#isSettled(this.#best)) return;

      const proposal = await this.#model.minimiseWithin(node, best);
      if (!proposal) continue;
      const { objective: bound, values } = proposal;
      tree.record(node, bound);
      if (this.#isSettled(this.#best, bound)) closedBound = Math.min(closedBound, bound);
      else if (tree.split(node, bound, values)) continue;
      else if ((await this.#try(values, false)).isNew) {
        tree.reopen(node, bound);
        nodesLeft = MAX_NODES_WITHOUT_CUT;
      } else closedBound = Math.min(closedBound, bound);
    }
  }

  /** Tries the discrete master's minimum until it is no better than the incumbent. */
  async #finishWithHighs(): Promise<void> {
    while (!this.#isSettled(this.#best)) {
      const proposal = await this.#model.minimiseDiscrete(this.#context.tolerance / 4);
      if (!proposal) throw new SearchEnded(this.#best ? "stalled" : "infeasible");
      this.#bound = Math.max(this.#bound, proposal.bound);
      if (this.#isSettled(this.#best)) return;
      const { isNew } = await this.#try(proposal.values, false);
      if (!isNew && !this.#isSettled(this.#best)) throw new SearchEnded("stalled");
    }
  }
}
