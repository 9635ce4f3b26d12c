import { withRoom } from "@proj/core";

/** Terms are stored in turn, each as its harmonic and its coefficient's two parts. */
const STRIDE = 3;
const REAL = 1;
const IMAGINARY = 2;
const RUN = 32;

/**
 * The function x ↦ 1/2 + (2/π) Σ Im(cₖ exp(i k w x)) over some odd harmonics k of a fundamental
 * frequency w. With cₖ = φ(k w) / k it is the chance that x plus a variable with characteristic
 * function φ is positive.
 */
export class SineSeries {
  readonly #fundamental: number;
  #terms: Float64Array = new Float64Array(64 * STRIDE);
  #end = 0;

  constructor(fundamental: number) {
    this.#fundamental = fundamental;
  }

  /** Appends a term; harmonics must ascend. */
  add(harmonic: number, real: number, imaginary: number): void {
    const at = this.#end;
    this.#end += STRIDE;
    if (this.#end > this.#terms.length) this.#terms = withRoom(this.#terms, this.#end);
    this.#terms[at] = harmonic;
    this.#terms[at + REAL] = real;
    this.#terms[at + IMAGINARY] = imaginary;
  }

  /** The most that the terms above `frequency` can add. */
  amplitudeAbove(frequency: number): number {
    const terms = this.#terms;
    const lowest = frequency / this.#fundamental;
    let total = 0;
    for (let at = this.#end - STRIDE; at >= 0 && terms[at] > lowest; at -= STRIDE) {
      total += Math.sqrt(terms[at + REAL] ** 2 + terms[at + IMAGINARY] ** 2);
    }
    return total;
  }

  /** Adds normal noise with the given standard deviation to the variable. */
  blur(deviation: number): void {
    const terms = this.#terms;
    const rate = (this.#fundamental * deviation) ** 2 / 2;
    const stepOfStep = Math.exp(-8 * rate);
    let damping = 0;
    let step = 0;
    for (let at = 0, harmonic = 0; at < this.#end; at += STRIDE, harmonic += 2) {
      // Products carry exp(−rate k²) along a run of harmonics; each fresh start sheds their error.
      if (terms[at] !== harmonic || at % (RUN * STRIDE) === 0) {
        harmonic = terms[at];
        damping = Math.exp(-rate * harmonic ** 2);
        step = Math.exp(-4 * rate * (harmonic + 1));
      }
      terms[at + REAL] *= damping;
      terms[at + IMAGINARY] *= damping;
      damping *= step;
      step *= stepOfStep;
    }
  }

  /** The integral is the mean of the positive part of x plus the variable, if that has mean 0. */
  at(x: number): { value: number; derivative: number; integral: number } {
    const terms = this.#terms;
    const end = this.#end;
    const angle = this.#fundamental * x;
    let cosine = Math.cos(angle);
    let sine = Math.sin(angle);
    const stepCosine = 1 - 2 * sine * sine;
    const stepSine = 2 * sine * cosine;

    let value = 0;
    let derivative = 0;
    let integral = 0;
    for (let at = 0, harmonic = 1; at < end; at += STRIDE, harmonic += 2) {
      if (terms[at] !== harmonic) {
        harmonic = terms[at];
        cosine = Math.cos(harmonic * angle);
        sine = Math.sin(harmonic * angle);
      }
      value += terms[at + REAL] * sine + terms[at + IMAGINARY] * cosine;
      const realPart = terms[at + REAL] * cosine - terms[at + IMAGINARY] * sine;
      derivative += realPart * harmonic;
      integral += realPart / harmonic;
      const nextCosine = cosine * stepCosine - sine * stepSine;
      sine = sine * stepCosine + cosine * stepSine;
      cosine = nextCosine;
    }
    return {
      value: 0.5 + (2 / Math.PI) * value,
      derivative: (2 / Math.PI) * this.#fundamental * derivative,
      integral: x / 2 + (Math.PI / 4 - (2 / Math.PI) * integral) / this.#fundamental,
    };
  }
}
