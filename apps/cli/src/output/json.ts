import { jsonValue } from "@proj/core";

/** JSON in which NaN and the infinities are the strings "NaN", "Infinity" and "-Infinity". */
export function toJson(value: object): string {
  return JSON.stringify(value, (_, item) => jsonValue(item), 2);
}
