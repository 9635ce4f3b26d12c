import type { Warning } from "@proj/core";
import { IncompleteForm } from "./data.js";
import type { Values } from "./form.js";
import type { FromWorker, Job, Session, ToWorker } from "./job.js";

const PROGRESS_INTERVAL_MS = 50;

const jobs = import.meta.glob<Job<Values>>(["../*/job.ts", "!./*"], { import: "job" });

const send = (message: FromWorker): void => postMessage(message);

function openSession(warnings: Warning[]): Session {
  let lastProgress = 0;
  return {
    async readTable(data) {
      const { readTable } = await import("@proj/tables");
      const table = await readTable(data.content, {
        name: data.name,
        onWarning: (each) => warnings.push(each),
      });
      send({ type: "columns", columns: table.columns });
      return table;
    },
    onProgress({ stage, completed, total }) {
      if (performance.now() - lastProgress < PROGRESS_INTERVAL_MS) return;
      lastProgress = performance.now();
      send({ type: "progress", progress: { stage, completed, total } });
    },
    show: (report) => send({ type: "partial", report }),
  };
}

async function start(playground: string, input: Values): Promise<void> {
  const warnings: Warning[] = [];
  try {
    const job = await jobs[`../${playground}/job.ts`]();
    const report = await job(input, openSession(warnings));
    warnings.push(...(report.warnings ?? []));
    send({ type: "done", report: { ...report, warnings } });
  } catch (error) {
    const type = error instanceof IncompleteForm ? "incomplete" : "failed";
    send({ type, message: error instanceof Error ? error.message : String(error) });
  }
}

let input: Values = {};

self.onmessage = ({ data: message }: MessageEvent<ToWorker>) => {
  if (message.type === "update") {
    Object.assign(input, message.values);
  } else {
    input = message.values;
    start(message.playground, input);
  }
};
