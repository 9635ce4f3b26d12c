import { isAbsolute } from "node:path";
import { pathToFileURL } from "node:url";
import { type AnyTask, InputError, refuse, showValue, type Task } from "@proj/core";

/** What a module exports for workers to find tasks in. Each of Prudent's packages is one. */
export interface TaskModule {
  /** Its tasks or, so that a worker loads only what it needs, a function that loads a name's. */
  readonly tasks: readonly AnyTask[] | ((name: string) => Promise<readonly AnyTask[]>);
}

/**
 * Where workers load tasks from: the file URLs or absolute paths of {@link TaskModule}s, such as
 * `import.meta.resolve("@proj/studies")`.
 */
export type TaskModules = string | URL | readonly (string | URL)[];

/** A task as a worker sees it. */
export type UnknownTask = Task<unknown, unknown, unknown>;

function toFileUrl(module: unknown): string {
  const text = module instanceof URL ? module.href : module;
  if (typeof text === "string" && text.startsWith("file:")) return text;
  if (typeof text === "string" && isAbsolute(text)) return pathToFileURL(text).href;
  refuse(
    `modules must be file URLs or absolute paths, such as import.meta.resolve("@proj/studies"); got ${showValue(text)}.`,
  );
}

export function toFileUrls(modules: TaskModules): string[] {
  const urls = [modules].flat().map(toFileUrl);
  if (!process.argv[1] || !urls.includes(pathToFileURL(process.argv[1]).href)) return urls;
  refuse(
    "modules names the running program, which every thread would run again. Move the tasks to a module of their own.",
  );
}

async function loadTasks(url: string): Promise<TaskModule["tasks"]> {
  const { tasks } = await import(url);
  if (Array.isArray(tasks) || typeof tasks === "function") return tasks;
  refuse(`${url} exports no array named tasks.`);
}

function unknownTask(name: string): InputError {
  return new InputError(
    "unknown-name",
    `None of the modules lists the task ${showValue(name)}. Add the package that it belongs to.`,
  );
}

/** Refuses modules that cannot be loaded, or that export no tasks. */
export function loadModules(urls: readonly string[]): Promise<TaskModule["tasks"][]> {
  return Promise.all(urls.map(loadTasks));
}

/** Refuses at once a task that workers would not find, rather than once a job is large. */
export async function requireListed(urls: readonly string[], name: string): Promise<void> {
  for (const tasks of await loadModules(urls)) {
    if (typeof tasks === "function" || tasks.some((task) => task.name === name)) return;
  }
  throw unknownTask(name);
}

export async function findTask(urls: readonly string[], name: string): Promise<UnknownTask> {
  for (const url of urls) {
    const tasks = await loadTasks(url);
    const candidates = typeof tasks === "function" ? await tasks(name) : tasks;
    const task = candidates.find((candidate) => candidate.name === name);
    if (task) return task as UnknownTask;
  }
  throw unknownTask(name);
}
