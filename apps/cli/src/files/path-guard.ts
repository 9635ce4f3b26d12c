import { accessSync, type BigIntStats, constants, fstatSync, statSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { refuse } from "@proj/core";
import { explainFileError, STANDARD_STREAM } from "./names.js";

function identityOf(stats: BigIntStats | undefined): string | undefined {
  return stats?.isFile() ? `${stats.dev}:${stats.ino}` : undefined;
}

function statOf(path: string): BigIntStats | undefined {
  return statSync(path, { bigint: true, throwIfNoEntry: false });
}

/** Keeps outputs off inputs, under whatever names or links the two are given. */
export class PathGuard {
  readonly #inputs = new Set<string>();
  readonly #outputs = new Map<string, string>();

  /** Checks all the outputs of a command before its work starts. */
  planOutputs(paths: readonly string[]): void {
    const seen = new Set<string>();
    for (const path of paths) {
      const identity = this.addOutput(path) ?? resolve(path);
      if (seen.has(identity)) refuse(`Two outputs are both ${path}. Give each its own name.`);
      seen.add(identity);
    }
  }

  addInput(path: string): void {
    try {
      const stats = path === STANDARD_STREAM ? fstatSync(0, { bigint: true }) : statOf(path);
      const identity = identityOf(stats);
      if (identity === undefined) return;
      this.#inputs.add(identity);
      this.#requireDistinct(identity);
    } catch (error) {
      throw explainFileError(`read ${path}`, error);
    }
  }

  /** Returns the identity of the file that the output will replace, if there is one. */
  addOutput(path: string): string | undefined {
    if (path === STANDARD_STREAM) return undefined;
    if (path === "") refuse("The name of an output file is empty.");
    try {
      const stats = statOf(path);
      if (stats?.isDirectory() || /[\\/]$/.test(path)) {
        refuse(`Cannot write ${path}: it is a folder. Give the name of a file.`);
      }
      accessSync(stats ? path : dirname(path), constants.W_OK);
      const identity = identityOf(stats);
      if (identity === undefined) return undefined;
      this.#outputs.set(identity, path);
      this.#requireDistinct(identity);
      return identity;
    } catch (error) {
      throw explainFileError(`write ${path}`, error);
    }
  }

  #requireDistinct(identity: string): void {
    const output = this.#outputs.get(identity);
    if (output === undefined || !this.#inputs.has(identity)) return;
    refuse(
      `${output} is an input of this command, and is never overwritten. Write to another name.`,
    );
  }
}
