import type { RunControl, StopReason, TaskSession } from "@proj/core";

/** Thrown out of a long evaluation when its call must stop. */
export class Interruption extends Error {
  readonly reason: StopReason;

  constructor(reason: StopReason) {
    super(reason);
    this.reason = reason;
  }
}

/** A loop over stages or people looks at the clock once in this many. */
export const UNITS_BETWEEN_CHECKS = 256;

/** Stops work that cannot wait for an event. A time limit arrives so, and a signal that is polled. */
export function stopIfOver(control?: Pick<RunControl, "stopReason">): void {
  const reason = control?.stopReason();
  if (reason) throw new Interruption(reason);
}

/** How long after a stop a fit may still work towards its first result. */
const GRACE_MS = 300;

/** For work without which a fit has no result at all: it reports a stop only after a short while. */
export function withGrace(control: RunControl): Pick<RunControl, "stopReason"> {
  let noticedAt: number | undefined;
  return {
    stopReason() {
      const reason = control.stopReason();
      if (reason === undefined) return undefined;
      noticedAt ??= performance.now();
      return performance.now() - noticedAt > GRACE_MS ? reason : undefined;
    },
  };
}

/** Lets events arrive if that is due, and then stops the work if the call must end. */
export async function stopIfDue(control: RunControl): Promise<void> {
  const reason = control.isDue() ? await control.checkpoint() : undefined;
  if (reason) throw new Interruption(reason);
}

/** Runs a task's inputs. `onResult` has seen those that finished if it is interrupted. */
export async function mapUntilStopped<Input, Output>(
  session: TaskSession<Input, Output>,
  inputs: readonly Input[],
  control: RunControl,
  onResult?: (output: Output, index: number) => void,
): Promise<Output[]> {
  try {
    return await session.map(inputs, { signal: control.signal, onResult });
  } catch (error) {
    const reason = control.stopReason();
    throw reason ? new Interruption(reason) : error;
  }
}

/** What some work gives, or why it was stopped. */
export async function unlessStopped<Result extends object>(
  work: () => Promise<Result>,
): Promise<Result | StopReason> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof Interruption) return error.reason;
    throw error;
  }
}
