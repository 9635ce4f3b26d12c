import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import * as entry from "@proj/parallel";
import { afterAll, expect, test } from "vitest";
import { testContract } from "../contract.js";

const modules = new URL("../../../../packages/studies/dist/index.js", import.meta.url);

// It stands in for Redis, though no call here gets as far as connecting.
const server = createServer((socket) => socket.destroy()).listen(0, "127.0.0.1");
await once(server, "listening");
afterAll(() => void server.close());
const url = `redis://:secret@127.0.0.1:${(server.address() as AddressInfo).port}`;

/** A worker that starts needs a server, so the package's own tests cover that. */
const { startWorker, ...executors } = entry;

testContract(executors, {
  createThreadExecutor: { args: () => [modules], options: { threads: 2 }, returnsObject: true },
  createQueueExecutor: { args: () => [modules], options: { url }, returnsObject: true },
});

test("startWorker checks its options before it connects", async () => {
  await expect(startWorker(modules, { url, thread: 2 } as never)).rejects.toThrow(
    /Did you mean "threads"/,
  );
  await expect(startWorker(modules, 2 as never)).rejects.toThrow(/options must be an object/);
});

test("a URL in the place of the options is refused, and not shown", () => {
  expect(() => entry.createQueueExecutor(modules, url as never)).toThrow(
    /as in \{ url: … \}; got a string\.$/,
  );
});
