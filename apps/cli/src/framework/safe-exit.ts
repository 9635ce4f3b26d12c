import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";

/**
 * Node hangs at exit if a background compilation then asks for a collection, which the exiting
 * thread never runs (nodejs/node#54918). Collecting first leaves it room to finish without one.
 */
export function collectBeforeExit(): void {
  process.once("exit", () => {
    setFlagsFromString("--expose-gc");
    runInNewContext("gc")();
  });
}
