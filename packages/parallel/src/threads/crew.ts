import { availableParallelism, totalmem } from "node:os";
import { closedError } from "../tasks/executor.js";
import { Thread } from "./thread.js";

/** A new thread spends about this much on starting, loading a task and compiling its loops. */
const START_MS = 500;
/** Once threads pay, each is given at least this much work. */
const SHARE_MS = 150;
/** A running thread needs about this long to take up a session. */
const JOIN_MS = 10;

/** What is known of the work that threads could share, in milliseconds on one thread. */
export interface Workload {
  /** Done so far in the session. */
  readonly spent: number;
  /** Still to do in the round, where that can be told. */
  readonly ahead: number;
}

/** Each helper copies the data, so it may grow as large as the process is before the first starts. */
function affordableThreads(): number {
  const memory = Math.min(totalmem(), process.constrainedMemory() || Infinity);
  return Math.floor(memory / 2 / process.memoryUsage.rss());
}

/** The threads that help the calling thread, started when they are first wanted. */
export class Crew {
  /** The most threads that work at once, the calling thread included. */
  readonly size: number;
  readonly #isAutomatic: boolean;
  readonly #threads: Thread[] = [];
  #spent = 0;
  #affordable?: number;
  #isClosed = false;

  constructor(threads: number | "auto") {
    this.#isAutomatic = threads === "auto";
    this.size = threads === "auto" ? availableParallelism() : threads;
  }

  /** Counts work that threads could have shared: many short sessions justify them too. */
  record(milliseconds: number): void {
    this.#spent += milliseconds;
  }

  /**
   * How many helpers a session should have. Left to choose, it starts them once `START_MS` of work
   * lies ahead or, since nobody knows how many rounds will follow, lies behind.
   */
  helpersFor({ spent, ahead }: Workload): number {
    if (!this.#isAutomatic) return this.size - 1;
    if (spent + ahead < JOIN_MS) return 0;
    const running = this.#threads.length;
    const work = Math.max(this.#spent, spent, ahead);
    const justified = work < START_MS ? 0 : Math.floor(work / SHARE_MS);
    if (justified <= running) return running;
    this.#affordable ??= affordableThreads();
    return Math.min(justified, this.size - 1, this.#affordable);
  }

  /** The first `count` helpers. One that has died is replaced. */
  take(count: number): Thread[] {
    this.requireOpen();
    for (let i = 0; i < count; i++) {
      if (!this.#threads[i]?.isAlive) this.#threads[i] = new Thread();
    }
    return this.#threads.slice(0, count);
  }

  requireOpen(): void {
    if (this.#isClosed) throw closedError("executor");
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    await Promise.all(this.#threads.map((thread) => thread.stop(closedError("executor"))));
  }
}
