import { spawnSync } from "node:child_process";
import { cpSync } from "node:fs";
import { createRequire } from "node:module";
import type { Answer, Benchmark, Job } from "./benchmark.js";

const CLI = createRequire(import.meta.url).resolve("@proj/cli/bin/prudent.js");
const PEAK_REPORTER = createRequire(import.meta.url).resolve("../report-peak.cjs");
const EXAMPLES = new URL("../../../examples", import.meta.url);

/**
 * A `prudent` command from a cold start, run in `folder`. Its answer is the listed keys of its JSON
 * output, and its peak memory is the command's own.
 */
export function commandJob(folder: string, line: string, keys: readonly string[] = []): Job {
  const words = [...line.split(" "), ...(keys.length > 0 ? ["--json"] : [])];
  let peakBytes = 0;
  return {
    run(): string {
      const { status, stdout, stderr, output } = spawnSync(
        process.execPath,
        ["--require", PEAK_REPORTER, CLI, ...words],
        {
          cwd: folder,
          encoding: "utf8",
          stdio: ["ignore", "pipe", "pipe", "pipe"],
          maxBuffer: 2 ** 28,
        },
      );
      if (status !== 0) throw new Error(`prudent ${line} exited with ${status}: ${stderr}`);
      peakBytes = Number(output[3]);
      return stdout;
    },
    answer(stdout: string): Answer {
      const result = keys.length > 0 ? JSON.parse(stdout) : {};
      return Object.fromEntries(keys.map((key) => [key, result[key]]));
    },
    peakBytes: () => peakBytes,
  };
}

/** A wide row that runs a command on the example files, and on any that `write` adds to them. */
export function commandRow(
  names: Pick<Benchmark, "id" | "work" | "series">,
  line: string,
  write?: (folder: string) => unknown,
): Benchmark {
  return {
    ...names,
    wide: true,
    async inputs(folder) {
      cpSync(EXAMPLES, folder, { recursive: true });
      await write?.(folder);
      return {};
    },
    ours: (folder) => commandJob(folder, line),
  };
}
