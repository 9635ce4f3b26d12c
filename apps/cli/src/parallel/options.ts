import type { Option } from "commander";
import { integer, number, option, underHeading } from "../framework/options.js";

/** The flags that say where a command's work runs. */
export interface ParallelFlags {
  readonly threads?: number;
  readonly redis?: string;
  readonly redisTimeout?: number;
}

export function parallelOptions(): Option[] {
  return underHeading("Cores and machines:", [
    option("--threads <count>", "threads to use (default: every core, once the job is large)", {
      parse: integer,
      conflicts: ["redis"],
    }),
    option("--redis <url>", "send the work to the machines that run `prudent worker`"),
    option("--redis-timeout <seconds>", "how long to wait for Redis or a worker (default: 10)", {
      parse: number,
    }),
  ]);
}

/** The parser quotes words that it does not know, and one may be a URL with a password. */
export function hidePasswords(message: string): string {
  return message.replace(/(rediss?:\/\/).*@/gi, "$1***@");
}
