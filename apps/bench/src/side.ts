// The child process for one JavaScript side of a row: side.js SUITE ID SIDE FOLDER, where SIDE is
// "inputs", "ours" or a peer's name. A process each, since grown memory slows whatever runs next.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Benchmark } from "./benchmark.js";
import { loadSuite } from "./catalogue.js";
import { measure } from "./measure.js";

const [suite, id, side, folder] = process.argv.slice(2);

/** Typed arrays go into binary files, which the manifest names with their NumPy type. */
async function writeInputs(benchmark: Benchmark): Promise<void> {
  let files = 0;
  const manifest = JSON.stringify({ ...(await benchmark.inputs?.(folder)), folder }, (_, value) => {
    if (!ArrayBuffer.isView(value)) return value;
    const file = join(folder, `array-${files++}.bin`);
    writeFileSync(file, new Uint8Array(value.buffer, value.byteOffset, value.byteLength));
    return { arrayFile: file, dtype: value.constructor.name.replace("Array", "").toLowerCase() };
  });
  writeFileSync(join(folder, "inputs.json"), manifest);
}

const benchmark = (await loadSuite(suite)).find((candidate) => candidate.id === id);
if (!benchmark) throw new Error(`${suite} has no benchmark ${id}.`);

if (side === "inputs") {
  await writeInputs(benchmark);
} else {
  const peer = benchmark.peers?.find(({ name }) => name === side);
  const makeJob = peer && "job" in peer ? peer.job : benchmark.ours;
  const measurement = await measure(
    await makeJob(folder),
    benchmark.wide && !benchmark.peers ? 0.3 : 1,
  );
  writeFileSync(join(folder, "outcome.json"), JSON.stringify(measurement));
}
// Node can deadlock at a natural exit after heavy WebAssembly compilation.
process.exit(0);
