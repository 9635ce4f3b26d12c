import type { ListText, ListTextOptions } from "@proj/choice-models";
import { inputName } from "../../files/names.js";
import type { Context } from "../../framework/context.js";

/** Hands a file of lists to one of the library's readers. */
export function readListsFile<Lists>(
  read: (text: ListText, options: ListTextOptions) => Promise<Lists>,
  { file, delimiter }: { readonly file: string; readonly delimiter?: string },
  context: Context,
): Promise<Lists> {
  async function* pieces(): AsyncGenerator<string> {
    for await (const { text } of context.readChunks(file)) yield text;
  }
  const options = { delimiter, name: inputName(file), signal: context.signal };
  return context.clock.time("read", () => read(pieces(), options));
}
