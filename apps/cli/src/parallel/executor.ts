import { readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import {
  type Executor,
  refuse,
  requireInteger,
  requirePositive,
  type Task,
  type TaskSession,
  type Warning,
} from "@proj/core";
import type { ClosableExecutor, RedisOptions } from "@proj/parallel";
import { explainFileError } from "../files/names.js";
import type { ParallelFlags } from "./options.js";

/** Every chunk of the bundle lies in one folder, so this finds the entry from any of them. */
export const TASKS = new URL("./tasks.js", import.meta.url);

const MAX_THREADS = 1024;

function readPem(variable: string): Buffer | undefined {
  const path = process.env[variable];
  try {
    return path ? readFileSync(path) : undefined;
  } catch (error) {
    throw explainFileError(`read ${path}, which ${variable} names`, error);
  }
}

/** A password in the environment stays out of the shell's history and the list of processes. */
export function redisOptions(url: string): RedisOptions {
  const tls = {
    ca: readPem("PRUDENT_REDIS_CA"),
    cert: readPem("PRUDENT_REDIS_CERT"),
    key: readPem("PRUDENT_REDIS_KEY"),
    servername: process.env.PRUDENT_REDIS_SERVER_NAME || undefined,
  };
  const password = process.env.PRUDENT_REDIS_PASSWORD;
  return { url, password, tls: Object.values(tls).some(Boolean) ? tls : undefined };
}

/** The executor that the flags ask for. Its code loads only if the command has a task for it. */
export class CommandExecutor implements Executor {
  readonly #flags: ParallelFlags;
  readonly #onWarning: (warning: Warning) => void;
  #chosen?: Promise<ClosableExecutor>;

  constructor(flags: ParallelFlags, onWarning: (warning: Warning) => void) {
    this.#flags = flags;
    this.#onWarning = onWarning;
  }

  get concurrency(): number {
    return this.#flags.threads ?? availableParallelism();
  }

  /** Refuses bad flags before any work is done. */
  async check(): Promise<void> {
    const { threads, redis, redisTimeout } = this.#flags;
    if (threads !== undefined) requireInteger("--threads", threads, 1, MAX_THREADS);
    if (redisTimeout !== undefined) requirePositive("--redis-timeout", redisTimeout);
    if (redis !== undefined) await this.#choose();
    else if (redisTimeout !== undefined) {
      refuse("--redis-timeout needs --redis.");
    }
  }

  async open<Shared, Input, Output>(
    task: Task<Shared, Input, Output>,
    shared: Shared,
  ): Promise<TaskSession<Input, Output>> {
    return (await this.#choose()).open(task, shared);
  }

  /** Deletes what is left in Redis. Threads end with the process. */
  async close(): Promise<void> {
    if (this.#flags.redis !== undefined) await (await this.#chosen)?.close();
  }

  #choose(): Promise<ClosableExecutor> {
    const { threads, redis, redisTimeout: timeout } = this.#flags;
    const onWarning = this.#onWarning;
    this.#chosen ??= import("@proj/parallel").then(
      ({ createQueueExecutor, createThreadExecutor }) =>
        redis === undefined
          ? createThreadExecutor(TASKS, { threads })
          : createQueueExecutor(TASKS, { ...redisOptions(redis), timeout, onWarning }),
    );
    return this.#chosen;
  }
}
