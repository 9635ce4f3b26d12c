/** Resolves once everything that was written to standard output and standard error is handed over. */
export async function flushOutput(): Promise<void> {
  const flush = (stream: NodeJS.WriteStream): Promise<unknown> =>
    new Promise((resolve) => stream.write("", resolve));
  await Promise.all([flush(process.stdout), flush(process.stderr)]);
}
