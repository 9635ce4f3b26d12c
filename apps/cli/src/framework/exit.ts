import { constants } from "node:os";

/** How the process ends. */
export const ExitCode = {
  done: 0,
  noSolution: 1,
  badInput: 2,
  internalError: 70,
  interrupted: 130,
} as const;

function flush(stream: NodeJS.WriteStream): Promise<void> {
  return new Promise((resolve) => stream.write("", () => resolve()));
}

/** Exits once all output is out, without waiting for threads or background compilation. */
export async function flushAndExit(code: number): Promise<never> {
  await Promise.all([flush(process.stdout), flush(process.stderr)]);
  process.exit(code);
}

/** A reader that leaves early, as `head` does, is no fault. */
export function tolerateClosedPipes(): void {
  process.stderr.on("error", () => {});
  process.stdout.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code === "EPIPE") process.exit(ExitCode.done);
    process.stderr.write(`error: Cannot write to standard output: ${error.message}.\n`);
    process.exit(ExitCode.badInput);
  });
}

// Under npx, one Ctrl-C arrives twice: from the terminal, and passed on by npm.
const ECHO_MS = 500;

/** Calls `stop` at the first Ctrl-C, and exits at the second. */
export function onInterrupt(stop: () => void): void {
  let first: number | undefined;
  process.on("SIGINT", () => {
    first ??= performance.now();
    if (performance.now() - first > ECHO_MS) process.exit(ExitCode.interrupted);
    stop();
  });
}

const FATAL_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

function exitUnlessHandled(signal: NodeJS.Signals): void {
  const handled = process.listeners(signal).some((listener) => listener !== exitUnlessHandled);
  if (!handled) process.exit(128 + constants.signals[signal]);
}

/** Runs `cleanUp` if the process ends, by a signal too, before the returned function is called. */
export function onExit(cleanUp: () => void): () => void {
  process.on("exit", cleanUp);
  for (const signal of FATAL_SIGNALS) process.on(signal, exitUnlessHandled);
  return () => {
    process.off("exit", cleanUp);
    for (const signal of FATAL_SIGNALS) process.off(signal, exitUnlessHandled);
  };
}
