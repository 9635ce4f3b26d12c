/** The names that a wide table may give to one alternative's column of a variable. */
export function wideNames(variable: string, alternative: string): string[] {
  return [".", "_"].flatMap((joint) => [
    `${variable}${joint}${alternative}`,
    `${alternative}${joint}${variable}`,
  ]);
}
