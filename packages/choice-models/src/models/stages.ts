import { InputError, refuse, requireWithinLimit, sum } from "@proj/core";
import type { ChoiceData } from "../data/choice-data.js";
import { pickedGroups } from "../data/ranks.js";
import type { OfferPairs } from "./differences.js";
import type { Units } from "./units.js";

/**
 * Every observation as picks. A stage is one pick from a set, with a row for each offer passed
 * over. In a pick of the worst, utilities count backwards, so each row's two offers change places.
 */
export interface Stages extends OfferPairs {
  /** Where each stage's rows begin, and then their number. */
  readonly stageRows: Int32Array;
  /** Where each unit's stages begin, and then their number. */
  readonly unitStages: Int32Array;
  /** By stage, 1 for a pick of the worst. */
  readonly isWorst: Uint8Array;
  /**
   * By stage, the size of the tie that begins there, or 0. Tied offers were picked in an unknown
   * order, so there is a stage for each subset of them that may have gone, in the order of its bit
   * mask, and within that for each one that may go next.
   */
  readonly ties: Uint8Array;
  readonly hasTies: boolean;
  readonly nullLogLikelihood: number;
}

const MAX_ROWS = 250_000_000;
const MAX_TIE = 10;

export const stagesInTie = (size: number): number => size * 2 ** (size - 1);

/** The offer that is chosen from a situation with no other ranks, or −1. */
function onlyChoice(ranks: Int32Array, start: number, end: number): number {
  let place = 0;
  let count = 0;
  // A branch here would be mispredicted once in every situation.
  for (let offer = start; offer < end; offer++) {
    place += offer * ranks[offer];
    count += ranks[offer] * ranks[offer];
  }
  return count === 1 && place >= start && ranks[place] === 1 ? place : -1;
}

/** Lists stages into arrays of their known sizes. */
class StageWriter {
  rows = 0;
  stages = 0;
  hasTies = false;
  readonly passed: Int32Array;
  readonly picked: Int32Array;
  readonly stageRows: Int32Array;
  readonly isWorst: Uint8Array;
  readonly ties: Uint8Array;

  constructor(rows: number, stages: number) {
    // A pick is written like any offer and then written over, so there is room for one more.
    this.passed = new Int32Array(rows + 1);
    this.picked = new Int32Array(rows + 1);
    this.stageRows = new Int32Array(stages + 1);
    this.isWorst = new Uint8Array(stages);
    this.ties = new Uint8Array(stages);
  }

  addChoice(choice: number, start: number, end: number): void {
    const { passed, picked } = this;
    let row = this.rows;
    for (let offer = start; offer < end; offer++) {
      passed[row] = offer;
      picked[row] = choice;
      row += Number(offer !== choice);
    }
    this.rows = row;
    this.stageRows[++this.stages] = row;
  }

  /** Adds the picks of a group from the offers that are `left`, and removes them from there. */
  addGroup(group: readonly number[], left: Set<number>, isWorst: boolean): void {
    this.hasTies ||= group.length > 1;
    if (group.length > 1) this.ties[this.stages] = group.length;
    for (const offer of group) left.delete(offer);
    const [others, own] = isWorst ? [this.picked, this.passed] : [this.passed, this.picked];
    for (let gone = 0; gone < 2 ** group.length - 1; gone++) {
      const waiting = group.filter((_, member) => !((gone >> member) & 1));
      for (const pick of waiting) {
        const first = this.rows;
        for (const offer of left) others[this.rows++] = offer;
        for (const offer of waiting) if (offer !== pick) others[this.rows++] = offer;
        own.fill(pick, first, this.rows);
        this.isWorst[this.stages] = Number(isWorst);
        this.stageRows[++this.stages] = this.rows;
      }
    }
  }
}

/** The size of the design, and the log-likelihood if all orders were equally likely. */
function measure(
  { offsets, weights }: ChoiceData,
  ranks: Int32Array,
  choices: Int32Array,
): { rows: number; stages: number; nullLogLikelihood: number } {
  let [rows, stages] = [0, 0];
  /** The total weight of the times that the chance of an observation is divided by each number. */
  const divisors: number[] = [];
  function divide(by: number, weight: number): void {
    while (divisors.length <= by) divisors.push(0);
    divisors[by] += weight;
  }
  for (let situation = 0; situation < choices.length; situation++) {
    const weight = weights[situation];
    let left = offsets[situation + 1] - offsets[situation];
    if (weight === 0 || left < 2) continue;
    if (choices[situation] >= 0) {
      divide(left, weight);
      rows += left - 1;
      stages++;
      continue;
    }
    for (const { length } of pickedGroups(ranks, offsets[situation], offsets[situation + 1])) {
      const mend = "If they come last, leave them blank.";
      requireWithinLimit("alternatives with one rank", length, MAX_TIE, mend);
      stages += stagesInTie(length);
      rows += stagesInTie(length) * (left - (length + 1) / 2);
      for (let member = 1; member <= length; member++) {
        divide(left--, weight);
        divide(member, -weight);
      }
    }
  }
  const logs = divisors.map((weight, by) => weight && weight * Math.log(by));
  return { rows, stages, nullLogLikelihood: -sum(logs) };
}

/** Lists the stages unit by unit. */
export function findStages(data: ChoiceData, units: Units): Stages {
  const { offsets, weights, ranks } = data;
  if (ranks === undefined) refuse("The data has no choices. Name its chosen or rank column.");
  const choices = new Int32Array(weights.length);
  for (let situation = 0; situation < choices.length; situation++) {
    choices[situation] = onlyChoice(ranks, offsets[situation], offsets[situation + 1]);
  }
  const { rows, stages, nullLogLikelihood } = measure(data, ranks, choices);
  requireWithinLimit("alternatives passed over", rows, MAX_ROWS);
  if (rows === 0) throw new InputError("invalid-data", "No situation offers two alternatives.");

  const writer = new StageWriter(rows, stages);
  const unitStages = new Int32Array(units.offsets.length);
  for (let unit = 1; unit < unitStages.length; unit++) {
    for (let k = units.offsets[unit - 1]; k < units.offsets[unit]; k++) {
      const situation = units.order[k];
      const start = offsets[situation];
      const end = offsets[situation + 1];
      if (weights[situation] === 0 || end - start < 2) continue;
      if (choices[situation] >= 0) {
        writer.addChoice(choices[situation], start, end);
        continue;
      }
      const left = new Set(Array.from({ length: end - start }, (_, place) => start + place));
      for (const group of pickedGroups(ranks, start, end)) {
        writer.addGroup(group, left, ranks[group[0]] < 0);
      }
    }
    unitStages[unit] = writer.stages;
  }
  const { stageRows, isWorst, ties } = writer;
  const [passed, picked] = [writer.passed.subarray(0, -1), writer.picked.subarray(0, -1)];
  return {
    passed,
    picked,
    stageRows,
    unitStages,
    isWorst,
    ties,
    hasTies: writer.hasTies,
    nullLogLikelihood,
  };
}

/** Each stage's offers: those passed over, and then the pick. Stage s begins at its first row + s. */
export function offersByStage({ passed, picked, stageRows, isWorst }: Stages): Int32Array {
  const offers = new Int32Array(passed.length + isWorst.length);
  for (let stage = 0; stage < isWorst.length; stage++) {
    const others = isWorst[stage] ? picked : passed;
    const own = isWorst[stage] ? passed : picked;
    const end = stageRows[stage + 1];
    for (let row = stageRows[stage]; row < end; row++) offers[row + stage] = others[row];
    offers[end + stage] = own[end - 1];
  }
  return offers;
}
