import { requirePositive, type Warning } from "@proj/core";
import type { ClosableExecutor } from "../tasks/executor.js";
import { requireListed, type TaskModules, toFileUrls } from "../tasks/modules.js";
import { RedisAddress, type RedisOptions, requireRedisOptions } from "./address.js";
import type { Dispatcher } from "./dispatcher.js";

/** Options of {@link createQueueExecutor}. */
export interface QueueOptions extends RedisOptions {
  /**
   * Seconds to wait for a worker to appear, for a silent one to answer, or for Redis to come back.
   * It does not limit how long a task may run. Default 10.
   */
  readonly timeout?: number;
  /** Called once for each kind of trouble that the executor has overcome, such as a lost worker. */
  readonly onWarning?: (warning: Warning) => void;
}

/**
 * An executor that sends work through Redis to the workers of {@link startWorker}. It needs the
 * optional packages `bullmq` and `ioredis`, and is connected only while it has work.
 *
 * Work that a worker loses is sent again. A call rejects with an `ExecutorError` if Redis cannot be
 * reached, or if it has had no worker for `timeout` seconds.
 *
 * @param modules The packages whose calls will be given this executor. A worker is used only if it
 * has the same version of each.
 * @throws {@link InputError} for an invalid URL, module or timeout.
 */
export function createQueueExecutor(modules: TaskModules, options: QueueOptions): ClosableExecutor {
  requireRedisOptions(options, { timeout: true, onWarning: true });
  const urls = toFileUrls(modules);
  const address = new RedisAddress(options);
  const { timeout = 10, onWarning } = options;
  requirePositive("timeout", timeout);

  let dispatcher: Dispatcher | undefined;
  // Users of threads alone never load the queue's code.
  async function load(): Promise<Dispatcher> {
    const { Dispatcher } = await import("./dispatcher.js");
    dispatcher ??= new Dispatcher(address, { urls, timeout, onWarning });
    return dispatcher;
  }

  return {
    get concurrency() {
      return dispatcher?.concurrency ?? 1;
    },
    async open(task, shared) {
      await requireListed(urls, task.name);
      return (await load()).open(task.name, shared);
    },
    close: async () => (await load()).close(),
  };
}
