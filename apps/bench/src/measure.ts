import { median } from "@proj/core";
import type { Answer, Job } from "./benchmark.js";

/** What one side reports. `peers/run.py` gives the same, by the same method. */
export interface Measurement {
  /** The median wall time of one run. */
  readonly seconds: number;
  /** The mean CPU time of one run, over all of this process's threads. */
  readonly cpuSeconds: number;
  readonly runs: number;
  /** The peak resident memory of the process over its first run, inputs and runtime included. */
  readonly peakBytes: number;
  readonly answer: Answer;
}

const WARM_UP_SECONDS = 0.5;
const TIMED_SECONDS = 1;
const MIN_RUNS = 3;
/** A first run this long is the measurement: warming up would not change it. */
const LONG_RUN_SECONDS = 4;

interface Timing {
  readonly times: number[];
  readonly cpuSeconds: number;
  readonly result: unknown;
}

async function repeat(job: Job, minRuns: number, minSeconds: number): Promise<Timing> {
  const times: number[] = [];
  const cpuAtStart = process.cpuUsage();
  let result: unknown;
  for (let total = 0; times.length < minRuns || total < minSeconds; ) {
    const start = performance.now();
    result = await job.run();
    const seconds = (performance.now() - start) / 1000;
    times.push(seconds);
    total += seconds;
  }
  const { user, system } = process.cpuUsage(cpuAtStart);
  return { times, cpuSeconds: (user + system) / 1e6 / times.length, result };
}

/** `patience` scales the time spent, which the hundreds of rows of the wide sweep cut short. */
export async function measure(job: Job, patience: number): Promise<Measurement> {
  let timing = await repeat(job, 1, 0);
  const peakBytes = job.peakBytes?.() ?? process.resourceUsage().maxRSS * 1024;
  const [firstSeconds] = timing.times;
  if (firstSeconds < patience * LONG_RUN_SECONDS) {
    await repeat(job, 0, patience * WARM_UP_SECONDS - firstSeconds);
    timing = await repeat(job, MIN_RUNS, patience * TIMED_SECONDS);
  }
  const { times, cpuSeconds, result } = timing;
  const seconds = median(times);
  return { seconds, cpuSeconds, runs: times.length, peakBytes, answer: await job.answer(result) };
}
