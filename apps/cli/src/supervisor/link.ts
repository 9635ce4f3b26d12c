// The command's side of the supervisor.

import { parentPort, workerData } from "node:worker_threads";
import { flushOutput } from "./flush.js";
import { type Briefing, CLOSED_PIPE_RULES, type ClosedPipeRule, type Notice } from "./protocol.js";

/** What the supervisor started this thread with. */
export const briefing = (): Briefing => workerData;

export function tell(notice: Notice): void {
  parentPort?.postMessage(notice);
}

export function setClosedPipeRule(rule: ClosedPipeRule): void {
  Atomics.store(briefing().closedPipeRule, 0, CLOSED_PIPE_RULES.indexOf(rule));
}

/** The code to exit with if a signal has asked the command to stop, and otherwise 0. */
export function interruptionCode(): number {
  return Atomics.load(briefing().interruption, 0);
}

/** From now on, the first signal calls `stop` instead of ending the process. */
export function onInterrupt(stop: () => void): void {
  parentPort?.on("message", stop).unref();
  tell({ isListening: true });
}

export function standardInput(): NodeJS.ReadStream {
  tell({ wantsInput: true });
  return process.stdin;
}

/** Ends this thread, and so the process, once all output has been handed over. */
export async function flushAndExit(code: number): Promise<never> {
  await flushOutput();
  process.exit(code);
}
