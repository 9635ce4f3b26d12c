import { type MessagePort, Worker } from "node:worker_threads";
import { ExecutorError } from "@proj/core";
import { notPlainData, toError } from "../tasks/outcome.js";
import type { Answer, Question, Requests } from "./task-thread.js";

export const MAX_THREADS = 1024;

interface Waiter {
  resolve(output: unknown): void;
  reject(error: Error): void;
}

/** One worker thread, which holds sessions. It keeps the process alive only while it owes an answer. */
export class Thread {
  readonly #worker: Worker;
  readonly #waiting = new Map<number, Waiter>();
  #asked = 0;
  #ending?: Error;

  constructor() {
    // A thread inherits Node's options, and refuses this one.
    const hasInlineProgram = process.execArgv.some((word) => word.startsWith("--input-type"));
    this.#worker = new Worker(new URL("./task-thread.js", import.meta.url), {
      execArgv: hasInlineProgram ? [] : undefined,
    });
    const die = (reason: string): void => {
      void this.stop(new ExecutorError("worker-lost", `A worker thread died: ${reason}.`));
    };
    this.#worker
      .on("message", (answer: Answer) => this.#receive(answer))
      .on("error", (error: Error) => die(error.message))
      .on("exit", (code: number) => die(`it exited with code ${code}`))
      .unref();
  }

  get isAlive(): boolean {
    return this.#ending === undefined;
  }

  /** Resolves with what the thread's function of that name gave. */
  async request<Name extends keyof Requests>(
    name: Name,
    request: Parameters<Requests[Name]>[0],
    transferList: MessagePort[] = [],
  ): Promise<unknown> {
    if (this.#ending) throw this.#ending;
    const id = this.#asked++;
    try {
      this.#worker.postMessage({ id, name, request } satisfies Question, transferList);
    } catch (error) {
      throw notPlainData(error);
    }
    this.#worker.ref();
    return new Promise((resolve, reject) => this.#waiting.set(id, { resolve, reject }));
  }

  /** Ends the thread, whatever it is doing. Its unanswered requests reject with `reason`. */
  async stop(reason: Error): Promise<void> {
    if (this.#ending) return;
    this.#ending = reason;
    for (const { reject } of this.#waiting.values()) reject(reason);
    await this.#worker.terminate();
  }

  #receive({ id, outcome }: Answer): void {
    // Letting go of a thread that is being stopped could end the process before `stop` resolves.
    if (this.#ending) return;
    const waiter = this.#waiting.get(id);
    this.#waiting.delete(id);
    if (this.#waiting.size === 0) this.#worker.unref();
    if ("failure" in outcome) waiter?.reject(toError(outcome.failure));
    else waiter?.resolve(outcome.output);
  }
}
