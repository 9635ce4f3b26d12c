import { rmSync } from "node:fs";
import { constants } from "node:os";
import { finished } from "node:stream/promises";
import { getHeapStatistics } from "node:v8";
import { Worker } from "node:worker_threads";
import { flushOutput } from "./flush.js";
import { ProgressDisplay } from "./progress-display.js";
import { type Briefing, CLOSED_PIPE_RULES, ExitCode, type Notice } from "./protocol.js";

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;
/** Under npx, one Ctrl-C arrives twice: from the terminal, and passed on by npm. */
const ECHO_MS = 200;

/** The main thread's part: signals, the standard streams, progress and the end of the process. */
class Supervisor {
  readonly #thread: Worker;
  readonly #interruption = new Int32Array(new SharedArrayBuffer(4));
  readonly #closedPipeRule = new Int32Array(new SharedArrayBuffer(4));
  readonly #display = new ProgressDisplay(() => process.stderr);
  readonly #drafts: string[] = [];
  #isListening = false;
  #interruptedAt?: number;
  #failure?: number;

  constructor(entry: URL, version: string) {
    const { columns } = process.stdout;
    const workerData: Briefing = {
      version,
      columns,
      interruption: this.#interruption,
      closedPipeRule: this.#closedPipeRule,
    };
    const streams = { stdin: true, stdout: true, stderr: true };
    this.#thread = new Worker(entry, { argv: process.argv.slice(2), workerData, ...streams })
      .on("message", (notice: Notice) => this.#receive(notice))
      .on("error", (error: NodeJS.ErrnoException) => this.#reportDeath(error))
      .on("exit", (code) => this.#finish(code));
    for (const signal of SIGNALS) process.on(signal, this.#interrupt);
    this.#relay("stdout", (error) => this.#loseOutput(error));
    this.#relay("stderr", () => {});
  }

  /** Passes on what the command writes. After a fault in writing, the rest is dropped. */
  #relay(name: "stdout" | "stderr", onError: (error: NodeJS.ErrnoException) => void): void {
    const written = this.#thread[name];
    written.on("data", () => this.#display.erase()).pipe(process[name], { end: false });
    process[name].on("error", (error) => {
      written.unpipe().resume();
      onError(error);
    });
  }

  #receive(notice: Notice): void {
    if ("isListening" in notice) this.#isListening = true;
    else if ("draft" in notice) this.#drafts.push(notice.draft);
    else if ("progress" in notice) this.#display.set(notice.progress);
    else this.#relayInput();
  }

  #relayInput(): void {
    // A bar would overwrite what is being typed.
    if (process.stdin.isTTY) this.#display.set(null);
    process.stdin
      .on("error", (error) => this.#fail(`Cannot read standard input: ${error.message}.`))
      .pipe(this.#thread.stdin as NodeJS.WritableStream);
  }

  /** The first signal asks the command to stop, if it can, and the second exits. */
  readonly #interrupt = (signal: NodeJS.Signals): void => {
    const code = 128 + constants.signals[signal];
    this.#interruptedAt ??= performance.now();
    if (!this.#isListening || performance.now() - this.#interruptedAt > ECHO_MS) this.#exit(code);
    this.#display.set({ text: "stopping; a second signal exits at once" });
    // The number reaches code that never yields, and the message code that is waiting.
    Atomics.compareExchange(this.#interruption, 0, 0, code);
    this.#thread.postMessage(signal);
  };

  #loseOutput({ code, message }: NodeJS.ErrnoException): void {
    const rule = CLOSED_PIPE_RULES[Atomics.load(this.#closedPipeRule, 0)];
    const isClosed = code === "EPIPE" || code === "ECONNRESET";
    if (isClosed && rule === "exit") this.#exit(ExitCode.done);
    if (isClosed && rule === "go-on") return;
    if (this.#failure === undefined)
      this.#printError(`Cannot write to standard output: ${message}.`);
    this.#failure = isClosed ? ExitCode.closedPipe : ExitCode.badInput;
    if (rule === "exit") this.#exit(this.#failure);
  }

  #reportDeath({ code, stack }: NodeJS.ErrnoException): void {
    this.#display.set(null);
    if (code === "ERR_WORKER_OUT_OF_MEMORY") {
      const megabytes = Math.round(getHeapStatistics().heap_size_limit / 2 ** 20);
      const mend = `NODE_OPTIONS=--max-old-space-size=${2 * megabytes}`;
      this.#printError(
        `This needs more than Node's ${megabytes} MB of heap. Use less data, or set ${mend}.`,
      );
      this.#failure = ExitCode.badInput;
    } else {
      process.stderr.write(
        `internal error: This is a fault in Prudent; please report it.\n${stack}\n`,
      );
      this.#failure = ExitCode.internalError;
    }
  }

  #printError(message: string): void {
    this.#display.erase();
    process.stderr.write(`error: ${message}\n`);
  }

  #fail(message: string): never {
    this.#printError(message);
    this.#exit(ExitCode.badInput);
  }

  async #finish(code: number): Promise<never> {
    await Promise.all([finished(this.#thread.stdout), finished(this.#thread.stderr)]);
    await flushOutput();
    // A write's error is announced only after its callback.
    await new Promise(setImmediate);
    this.#exit(this.#failure ?? code);
  }

  #exit(code: number): never {
    // Should a thread hold up the exit, one more signal now kills the process.
    for (const signal of SIGNALS) process.off(signal, this.#interrupt);
    this.#display.set(null);
    for (const draft of this.#drafts) rmSync(draft, { force: true });
    process.exit(code);
  }
}

/**
 * Runs a program on a thread of its own, and exits with it. A signal thus arrives whatever the
 * program is doing, and running out of heap is an error with a message instead of an abort.
 */
export function supervise(entry: URL, version: string): void {
  new Supervisor(entry, version);
}
