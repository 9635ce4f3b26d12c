import { getHeapStatistics } from "node:v8";
import { DEFAULT_SEED, type Executor, type Progress, type Warning } from "@proj/core";
import {
  type Mends,
  type NewColumns,
  readBatches,
  readWholeTable,
  type Table,
  type TableEnvironment,
  TableWriter,
  type TextChunk,
} from "@proj/tables";
import { readChunks, readText, type TextOptions } from "../files/input.js";
import { inputName } from "../files/names.js";
import { OutputFile } from "../files/output.js";
import { PathGuard } from "../files/path-guard.js";
import { ProgressBar } from "../output/progress-bar.js";
import { CommandExecutor } from "../parallel/executor.js";
import type { ParallelFlags } from "../parallel/options.js";
import { Clock } from "./clock.js";
import type { CommonFlags } from "./common-options.js";
import { onInterrupt } from "./exit.js";

/** Options of the table readers. */
export interface ReadTableOptions {
  /** Whether `--where` applies. Turn it off for a command's second table. Default: true. */
  readonly filter?: boolean;
  /** Columns and values that take the place of `--where`. */
  readonly where?: CommonFlags["where"];
  /** The only columns that the command will ask for, so that the others take no memory. */
  readonly columns?: readonly (string | undefined)[];
}

/** Twice as many would make each piece a large object to V8, which costs a fresh mapping. */
const TABLE_PIECE_BYTES = 100_000;

const MENDS: Mends = {
  doubtfulNumber: "Add --decimal point for the first or --decimal comma for the second.",
  missingMark: 'Fill it in or remove the row; if it is a value, add --missing "".',
  wordAmongNumbers:
    "Mend the cell or, if the column holds codes, name it in --categorical for a new model.",
};

/** Everything through which a command meets the outside world. */
export class Context {
  readonly clock = new Clock();
  readonly paths = new PathGuard();
  readonly progressBar = new ProgressBar(process.stderr);
  /** What the readers and `warn` have noticed; printed with the outcome's own warnings. */
  readonly warnings: Warning[] = [];
  readonly executor: CommandExecutor;
  readonly seed: number;
  readonly #flags: CommonFlags;
  readonly #interruption = new AbortController();
  #listening = false;

  constructor(flags: CommonFlags, parallel: ParallelFlags = {}) {
    this.#flags = flags;
    this.seed = flags.seed ?? DEFAULT_SEED;
    this.executor = new CommandExecutor(parallel, (warning) => this.warnings.push(warning));
  }

  /**
   * Aborted by the first Ctrl-C. Until a command asks for it, Ctrl-C ends the process at once,
   * which a handler could not do during synchronous work.
   */
  get signal(): AbortSignal {
    if (!this.#listening) {
      this.#listening = true;
      onInterrupt(() => this.#interruption.abort());
    }
    return this.#interruption.signal;
  }

  get interrupted(): boolean {
    return this.#interruption.signal.aborted;
  }

  /** Draws the progress bar. It is cheap enough to call at every step. */
  readonly onProgress = (progress: Progress): void => this.progressBar.update(progress);

  /** To spread into the options of a long library call. */
  get run(): { signal: AbortSignal; onProgress: (progress: Progress) => void; executor: Executor } {
    return { signal: this.signal, onProgress: this.onProgress, executor: this.executor };
  }

  warn(code: string, message: string): void {
    this.warnings.push({ code, message });
  }

  /** Counts parsing that a command does itself towards `seconds.read`. */
  reading<Result>(work: () => Result): Result {
    return this.clock.timeSync("read", work);
  }

  /** A file in pieces of whole lines, in constant memory. Ctrl-C ends the pieces early. */
  readChunks(path: string, options?: TextOptions): AsyncGenerator<TextChunk> {
    this.paths.addInput(path);
    return this.clock.timeEach("read", readChunks(path, this.#interruption.signal, options));
  }

  /** A whole file, without a byte order mark and with `\n` for line ends. */
  async readText(path: string, options?: TextOptions): Promise<string> {
    const text = await readText(path, this.readChunks(path, options));
    this.#interruption.signal.throwIfAborted();
    return text;
  }

  /** A whole table, which has at least one row. */
  async readTable(path: string, options: ReadTableOptions = {}): Promise<Table> {
    // A character takes up to two bytes, and the command needs room too.
    const maxCharacters = Math.floor(getHeapStatistics().heap_size_limit / 3);
    const chunks = this.readChunks(path, { pieceBytes: TABLE_PIECE_BYTES });
    const table = await this.clock.time("read", () =>
      readWholeTable(chunks, this.#tableEnvironment(path, options), maxCharacters),
    );
    this.#interruption.signal.throwIfAborted();
    return table;
  }

  /** A table as a series of small ones, in constant memory. Ctrl-C ends the series early. */
  streamTable(path: string, options: ReadTableOptions = {}): AsyncGenerator<Table> {
    const batches = readBatches(this.readChunks(path), this.#tableEnvironment(path, options));
    return this.clock.timeEach("read", batches);
  }

  #tableEnvironment(
    path: string,
    { filter = true, where, columns }: ReadTableOptions,
  ): TableEnvironment {
    return {
      name: inputName(path),
      options: { ...this.#flags, where: where ?? (filter ? this.#flags.where : []) },
      columns,
      mends: MENDS,
      clock: this.clock,
      signal: this.#interruption.signal,
      warn: (code, message) => this.warn(code, message),
    };
  }

  /** A file to write in pieces. It appears under its name only once it is closed. */
  openFile(path: string): OutputFile {
    this.paths.addOutput(path);
    return new OutputFile(path, this.clock);
  }

  /** Writes a file atomically. */
  async writeFile(path: string, text: string): Promise<void> {
    const file = this.openFile(path);
    await file.write(text);
    await file.close();
  }

  /** Writes a saved model, or any other value that JSON can hold, atomically. */
  writeJson(path: string, value: unknown): Promise<void> {
    return this.writeFile(path, `${JSON.stringify(value)}\n`);
  }

  /** A CSV file to write in batches. It appears under its name only once it is closed. */
  openTable(path: string): TableWriter {
    return new TableWriter(this.openFile(path), this.clock);
  }

  /** Writes `columns` as a CSV file, after all the columns of `beside` if that is given. */
  async writeTable(path: string, columns: NewColumns, beside?: Table): Promise<void> {
    const writer = this.openTable(path);
    await writer.write(columns, beside);
    await writer.close();
  }
}
