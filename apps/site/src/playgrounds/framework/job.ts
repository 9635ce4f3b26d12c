import type { Progress } from "@proj/core";
import type { FileTable } from "@proj/tables";
import type { Data, Values } from "./form.js";
import type { Report } from "./report.js";

/** A job's way to the page. */
export interface Session {
  /** Reads the data and offers its columns to the form. */
  readTable(data: Data): Promise<FileTable>;
  onProgress(progress: Progress): void;
  /** Shows a result so far. */
  show(report: Report): void;
}

/** The work of a playground, run in a worker. The input's live fields change while it runs. */
export type Job<Input = never> = (input: Input, session: Session) => Promise<Report>;

export type ToWorker =
  | { readonly type: "start"; readonly playground: string; readonly values: Values }
  | { readonly type: "update"; readonly values: Values };

export type FromWorker =
  | { readonly type: "columns"; readonly columns: readonly string[] }
  | { readonly type: "progress"; readonly progress: Progress }
  | { readonly type: "partial" | "done"; readonly report: Report }
  /** `incomplete`: the form lacks a choice. `failed`: the message is an error's. */
  | { readonly type: "incomplete" | "failed"; readonly message: string };
