import { getHeapStatistics } from "node:v8";
import { DEFAULT_SEED, type Executor, type Progress, type Warning, withPolling } from "@proj/core";
import {
  createTableWriter,
  type FileTable,
  type NewColumns,
  type ReadOptions,
  readBatches,
  readTable,
  type TableWriter,
} from "@proj/tables";
import { isLive, readBytes } from "../files/bytes.js";
import { readChunks, readText, type TextChunk, untilAborted } from "../files/input.js";
import { inputName, tableFormatOf } from "../files/names.js";
import { OutputFile } from "../files/output.js";
import { PathGuard } from "../files/path-guard.js";
import { ProgressReporter } from "../output/progress.js";
import { CommandExecutor } from "../parallel/executor.js";
import type { ParallelFlags } from "../parallel/options.js";
import { interruptionCode, onInterrupt } from "../supervisor/link.js";
import { Clock } from "./clock.js";
import type { CommonFlags } from "./common-options.js";

/** Options of the table readers. */
export interface ReadTableOptions {
  /** Whether `--where` applies. Turn it off for a command's second table. Default: true. */
  readonly filter?: boolean;
  /** Columns and values that take the place of `--where`. */
  readonly where?: CommonFlags["where"];
  /** The only columns that the command will ask for, so that the others take no memory. */
  readonly columns?: readonly (string | undefined)[];
  /** Whether a command wrote it, so that the flags for the user's own tables do not apply. Default: false. */
  readonly isOwnOutput?: boolean;
}

/** Everything through which a command meets the outside world. */
export class Context {
  readonly clock = new Clock();
  readonly paths = new PathGuard();
  readonly progress = new ProgressReporter();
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
   * Aborted by the first Ctrl-C or SIGTERM, even while nothing yields, as within HiGHS. Until a
   * command asks for it, those end the process at once.
   */
  get signal(): AbortSignal {
    if (!this.#listening) {
      this.#listening = true;
      const stop = (): void => this.#interruption.abort();
      onInterrupt(stop);
      withPolling(this.#interruption.signal, () => {
        if (interruptionCode() !== 0) stop();
      });
    }
    return this.#interruption.signal;
  }

  get interrupted(): boolean {
    return this.#interruption.signal.aborted;
  }

  /** Shows progress. It is cheap enough to call at every step. */
  readonly onProgress = (progress: Progress): void => this.progress.update(progress);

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
  readChunks(path: string): AsyncGenerator<TextChunk> {
    this.paths.addInput(path);
    return this.clock.timeEach(
      "read",
      readChunks(path, this.#interruption.signal, this.#flags.encoding),
    );
  }

  /** A whole file, without a byte order mark and with `\n` for line ends. */
  async readText(path: string): Promise<string> {
    const text = await readText(path, this.readChunks(path));
    this.#interruption.signal.throwIfAborted();
    return text;
  }

  /** A whole table, which has at least one row. */
  async readTable(path: string, options: ReadTableOptions = {}): Promise<FileTable> {
    // A character takes up to three bytes, and the command needs room too.
    const maxCharacters = Math.floor(getHeapStatistics().heap_size_limit / 4);
    const settings = { ...this.#readOptions(path, options), maxCharacters };
    return this.clock.time("read", () => readTable(this.#bytes(path), settings));
  }

  /** A table as a series of small ones, in constant memory. Ctrl-C ends the series early. */
  streamTable(path: string, options: ReadTableOptions = {}): AsyncGenerator<FileTable> {
    const settings = { ...this.#readOptions(path, options), live: isLive(path) };
    const batches = untilAborted(
      readBatches(this.#bytes(path), settings),
      this.#interruption.signal,
    );
    return this.clock.timeEach("read", batches);
  }

  #bytes(path: string): AsyncGenerator<Uint8Array> {
    this.paths.addInput(path);
    return readBytes(path, this.#interruption.signal);
  }

  #readOptions(
    path: string,
    { filter = true, where, columns, isOwnOutput }: ReadTableOptions,
  ): ReadOptions {
    if (isOwnOutput) return { name: inputName(path), columns, keepTotals: true, missing: [] };
    const { sheet, encoding, delimiter, decimal, missing, keepTotals } = this.#flags;
    return {
      sheet,
      encoding,
      delimiter,
      decimal,
      missing,
      keepTotals,
      columns,
      name: inputName(path),
      where: where ?? (filter ? this.#flags.where : []),
      onWarning: (warning) => this.warnings.push(warning),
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

  /** A table to write in batches, in the format of its name. It appears under its name only once it is closed. */
  openTable(path: string): TableWriter {
    const file = this.openFile(path);
    const writer = createTableWriter((piece) => file.write(piece), { format: tableFormatOf(path) });
    return {
      write: (columns, beside) => this.clock.time("write", () => writer.write(columns, beside)),
      close: () => this.clock.time("write", () => writer.close().then(() => file.close())),
    };
  }

  /** Writes `columns` as a table, after all the columns of `beside` if that is given. */
  async writeTable(path: string, columns: NewColumns, beside?: FileTable): Promise<void> {
    const writer = this.openTable(path);
    await writer.write(columns, beside);
    await writer.close();
  }
}
