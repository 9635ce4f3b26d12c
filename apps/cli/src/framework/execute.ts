import { ExecutorError, InputError } from "@proj/core";
import type { Command } from "commander";
import { STANDARD_STREAM, tableFormatOf } from "../files/names.js";
import { toJson } from "../output/json.js";
import { type Outcome, summarize } from "../output/outcome.js";
import { printable, renderBlocks } from "../output/terminal.js";
import { interruptionCode, setClosedPipeRule } from "../supervisor/link.js";
import { type ClosedPipeRule, ExitCode } from "../supervisor/protocol.js";
import type { CommandDefinition } from "./command.js";
import type { CommonFlags } from "./common-options.js";
import { Context } from "./context.js";
import { inFlagTerms } from "./flag-terms.js";
import { OutputOption } from "./options.js";

function flagsOf(command: Command): CommonFlags {
  const positional = command.registeredArguments.map((argument, index) => [
    argument.name(),
    command.processedArgs[index],
  ]);
  return { ...command.opts(), ...Object.fromEntries(positional) };
}

function outputPathsOf(command: Command): string[] {
  return command.options
    .filter((option) => option instanceof OutputOption)
    .flatMap((option) => command.getOptionValue(option.attributeName()) ?? []);
}

/** A reader that leaves early is no fault, but it must not cost a file that was asked for. */
function closedPipeRule(command: Command): ClosedPipeRule {
  if (command.getOptionValue("save") === STANDARD_STREAM) return "fail";
  return outputPathsOf(command).some((path) => path !== STANDARD_STREAM) ? "go-on" : "exit";
}

function titleOf(command: Command): string {
  return command.parent ? `${titleOf(command.parent)} ${command.name()}` : command.name();
}

function printMessage(kind: string, message: string): void {
  process.stderr.write(`${kind}: ${message.split("\n").map(printable).join("\n")}\n`);
}

async function present(outcome: Outcome, command: Command, context: Context): Promise<void> {
  const { json, report } = command.opts<CommonFlags>();
  const seconds = context.clock.seconds();
  const warnings = [...context.warnings.splice(0), ...(outcome.warnings ?? [])].map(
    ({ code, message }) => ({ code, message: inFlagTerms(message, command) }),
  );
  const { guarantee } = outcome;
  const text = json
    ? toJson({ ...outcome.json, ...(guarantee && { guarantee }), warnings, seconds })
    : renderBlocks(summarize(outcome));

  try {
    if (report === undefined) return;
    const { renderReport } = await import("../output/report.js");
    await context.writeFile(report, renderReport(titleOf(command), outcome, warnings));
  } finally {
    context.progress.stop();
    // The text keeps out of a piped file.
    const taken = outputPathsOf(command).includes(STANDARD_STREAM);
    (taken ? process.stderr : process.stdout).write(`${text}\n`);
    for (const { message } of warnings) printMessage("warning", message);
  }
}

function reportFailure(error: unknown, command: Command, context: Context): number {
  context.progress.stop();
  for (const { message } of context.warnings) printMessage("warning", message);
  if (context.interrupted) {
    process.stderr.write("Interrupted before there was a result.\n");
    return interruptionCode();
  }
  if (error instanceof InputError || error instanceof ExecutorError) {
    printMessage("error", inFlagTerms(error.message, command));
    return ExitCode.badInput;
  }
  const detail = error instanceof Error ? error.stack : error;
  printMessage("internal error", `This is a fault in Prudent; please report it.\n${detail}`);
  return ExitCode.internalError;
}

/** Runs a parsed command, prints its outcome or its error, and returns the exit code. */
export async function execute(command: Command, definition: CommandDefinition): Promise<number> {
  const given = flagsOf(command);
  // Actions pass their flags on as options, which may reach workers, and a URL may hold a password.
  const { threads, redis, redisTimeout, ...others } = given;
  const flags = definition.runsTasks ? others : given;
  const context = new Context(
    flags,
    definition.runsTasks ? { threads, redis, redisTimeout } : { threads },
  );
  try {
    context.paths.planOutputs(outputPathsOf(command));
    const onClosedPipe = closedPipeRule(command);
    setClosedPipeRule(onClosedPipe);
    // A format that cannot be written is refused before the work.
    if (typeof flags.out === "string") tableFormatOf(flags.out);
    await context.executor.check();
    if (!definition.isService) context.progress.start();
    const outcome = await definition
      .run(flags as never, context)
      .finally(() => context.executor.close());
    // The work is done, so its exit code stands whoever reads the text.
    if (onClosedPipe === "exit") setClosedPipeRule("go-on");
    const isInterrupted = context.interrupted && !definition.isService;
    if (isInterrupted) context.warn("interrupted", "Interrupted, so this is the result so far.");
    await present(outcome, command, context);
    if (isInterrupted) return interruptionCode();
    return outcome.failed ? ExitCode.noSolution : ExitCode.done;
  } catch (error) {
    return reportFailure(error, command, context);
  }
}
