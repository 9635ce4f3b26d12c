import { clamp } from "@proj/core";
import type { Nodes } from "./nodes.js";
import { SineSeries } from "./sine-series.js";

const MIN_BLOCK = 8;
const MAX_BLOCK = 64;

/** Which harmonics of a sample's characteristic function φ to look at. */
export interface SpectrumRequest {
  readonly nodes: Nodes;
  /** The size of the sample. */
  readonly size: number;
  /** The size n of a resample. */
  readonly draws: number;
  /** The mean absolute score, which bounds the slope of φ. */
  readonly slope: number;
  /** The frequency of harmonic 1. */
  readonly fundamental: number;
  /** The highest frequency. */
  readonly bandwidth: number;
  /** Terms of a smaller amplitude are dropped. */
  readonly floor: number;
  readonly withOtherDraws: boolean;
}

/** Square waves convolved with the distribution of a sum of draws. */
export interface Spectrum {
  /** Harmonic k has the coefficient φⁿ / k. */
  readonly allDraws: SineSeries;
  /** Harmonic k has the coefficient φⁿ⁻¹ / k. Only shares need it. */
  readonly otherDraws?: SineSeries;
}

/**
 * Finds every odd harmonic at which φⁿ⁻¹ matters. It can revive long after it first dies away, as
 * it does on rounded data, so the whole band is searched; but φ has a bounded slope, and one probe
 * usually clears a whole block of harmonics.
 */
export function findSpectrum(request: SpectrumRequest): Spectrum {
  const { nodes, size, draws, slope, fundamental, bandwidth, floor } = request;
  const lastHarmonic = bandwidth / fundamental;
  const leastModulus = (harmonic: number): number => (floor * harmonic) ** (1 / (draws - 1));
  const clearable = Math.floor((0.45 * leastModulus(lastHarmonic / 2)) / (slope * fundamental));
  const block = clamp(clearable, MIN_BLOCK, MAX_BLOCK);
  const reach = slope * fundamental * (block - 1);

  const spectrum = {
    allDraws: new SineSeries(fundamental),
    otherDraws: request.withOtherDraws ? new SineSeries(fundamental) : undefined,
  };
  const probe = new Sweep(nodes, size, 2 * block * fundamental);
  const sweep = new Sweep(nodes, size, 2 * fundamental);
  probe.seek(block * fundamental);
  let sweepHarmonic = 0;
  for (let first = 1, least = 0, nextUpdate = 1; first <= lastHarmonic; first += 2 * block) {
    if (first >= nextUpdate) [least, nextUpdate] = [leastModulus(first), 1.25 * first];
    probe.advance();
    if (Math.sqrt(probe.modulusSquared()) + reach < least) continue;

    if (sweepHarmonic !== first) sweep.seek(first * fundamental);
    for (sweepHarmonic = first; sweepHarmonic < first + 2 * block; sweepHarmonic += 2) {
      sweep.advance();
      if (sweep.modulusSquared() >= least * least) addTerm(spectrum, sweepHarmonic, sweep, draws);
    }
  }
  return spectrum;
}

function addTerm(
  spectrum: Spectrum,
  harmonic: number,
  { real, imaginary }: Sweep,
  n: number,
): void {
  // Raises φ to the power n − 1 by repeated squaring, on numbers held less 1 as the sweep's are.
  let powerReal = real;
  let powerImaginary = imaginary;
  for (let bit = 30 - Math.clz32(n - 1); bit >= 0; bit--) {
    const squareReal = powerReal * (2 + powerReal) - powerImaginary * powerImaginary;
    const squareImaginary = 2 * powerImaginary * (1 + powerReal);
    const isSet = ((n - 1) >> bit) & 1;
    powerReal = squareReal + isSet * (real + squareReal * real - squareImaginary * imaginary);
    powerImaginary =
      squareImaginary + isSet * (imaginary + squareReal * imaginary + squareImaginary * real);
  }
  const cosine = (1 + powerReal) / harmonic;
  const sine = powerImaginary / harmonic;
  spectrum.otherDraws?.add(harmonic, cosine, sine);
  spectrum.allDraws.add(
    harmonic,
    cosine * (1 + real) - sine * imaginary,
    sine * (1 + real) + cosine * imaginary,
  );
}

/**
 * Evaluates φ at evenly spaced frequencies, with one complex product per node and frequency. It
 * holds every complex number less 1, whose rounding error stays small when raised to the power n.
 */
class Sweep {
  /** The real part of φ − 1 at the frequency last visited. */
  real = 0;
  imaginary = 0;
  readonly #nodes: Nodes;
  readonly #size: number;
  /** For each node: its phasor at the next frequency, then the phasor of one step. */
  readonly #phasors: Float64Array;

  constructor(nodes: Nodes, size: number, step: number) {
    this.#nodes = nodes;
    this.#size = size;
    this.#phasors = new Float64Array(4 * nodes.positions.length);
    this.#setPhasors(2, step);
  }

  /** Chooses the frequency that the next `advance` visits. */
  seek(frequency: number): void {
    this.#setPhasors(0, frequency);
  }

  advance(): void {
    const phasors = this.#phasors;
    const { counts } = this.#nodes;
    let realSum = 0;
    let imaginarySum = 0;
    for (let node = 0, at = 0; node < counts.length; node++, at += 4) {
      const real = phasors[at];
      const imaginary = phasors[at + 1];
      const stepReal = phasors[at + 2];
      const stepImaginary = phasors[at + 3];
      realSum += counts[node] * real;
      imaginarySum += counts[node] * imaginary;
      phasors[at] = real + (stepReal + real * stepReal - imaginary * stepImaginary);
      phasors[at + 1] = imaginary + (stepImaginary + real * stepImaginary + imaginary * stepReal);
    }
    this.real = realSum / this.#size;
    this.imaginary = imaginarySum / this.#size;
  }

  modulusSquared(): number {
    return (1 + this.real) * (1 + this.real) + this.imaginary * this.imaginary;
  }

  #setPhasors(offset: number, frequency: number): void {
    const { positions } = this.#nodes;
    for (let node = 0; node < positions.length; node++) {
      // The half-angle tangent gives both parts for one call, with no cancellation near 0.
      const tangent = Math.tan((frequency * positions[node]) / 2);
      const sine = (2 * tangent) / (1 + tangent * tangent);
      this.#phasors[4 * node + offset] = -tangent * sine;
      this.#phasors[4 * node + offset + 1] = sine;
    }
  }
}
