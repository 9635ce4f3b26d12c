import { Thread } from "../threads/thread.js";

/** One job, ready for a thread. */
export interface Assignment {
  readonly job: number;
  /** Unique among all callers. */
  readonly session: string;
  readonly task: string;
  readonly shared: Uint8Array;
  readonly inputs: Uint8Array;
}

/** A worker's thread and the sessions that it holds. A thread that has ended is replaced. */
export class Lane {
  readonly #modules: readonly string[];
  readonly #sessions = new Set<string>();
  #thread = new Thread();
  #lastJob: Promise<unknown> = Promise.resolve();
  #isClosed = false;

  constructor(modules: readonly string[]) {
    this.#modules = modules;
  }

  /** Gives a job's encoded reply. Jobs run one at a time, so that an abort stops only its own. */
  run(assignment: Assignment, signal: AbortSignal): Promise<Uint8Array> {
    const reply = this.#lastJob.then(() => this.#runNow(assignment, signal));
    this.#lastJob = reply.then(
      () => {},
      () => {},
    );
    return reply;
  }

  forget(session: string): void {
    if (!this.#sessions.delete(session)) return;
    this.#thread.request("close", { session }).catch(() => {});
  }

  close(): Promise<void> {
    this.#isClosed = true;
    return this.#thread.stop(new Error("The worker has stopped."));
  }

  async #runNow(assignment: Assignment, signal: AbortSignal): Promise<Uint8Array> {
    const { job, session, task, shared, inputs } = assignment;
    signal.throwIfAborted();
    if (!this.#thread.isAlive && !this.#isClosed) {
      this.#thread = new Thread();
      this.#sessions.clear();
    }
    const thread = this.#thread;
    if (!this.#sessions.has(session)) {
      this.#sessions.add(session);
      const request = { session, task, modules: this.#modules, encoded: shared };
      thread.request("open", request).catch(() => {});
    }

    // Ending the thread stops even a task that never yields.
    const stop = (): void => void thread.stop(signal.reason);
    signal.addEventListener("abort", stop);
    try {
      return (await thread.request("runJob", { session, job, inputs })) as Uint8Array;
    } finally {
      signal.removeEventListener("abort", stop);
    }
  }
}
