import { InputError, parseJson, showValue } from "@proj/core";
import { Draft, SIDES } from "./draft.js";
import { fieldsOf, refuseAt } from "./fields.js";
import type { Model } from "./types.js";

const SENSES = ["minimize", "maximize"] as const;
const FIELDS = ["description", "firstStage", "secondStage", ...SENSES, "constant", "constraints"];

/** In valid JSON: a string, with the colon that makes it a key, or a brace. */
const TOKEN = /("[^"\\]*(?:\\.[^"\\]*)*")(\s*:)?|[{}]/g;

/** `JSON.parse` keeps the last of two equal keys, which would drop a constraint or a term. */
function requireDistinctKeys(text: string): void {
  const openObjects: Set<string>[] = [];
  for (const { 0: token, 1: literal, 2: colon, index } of text.matchAll(TOKEN)) {
    if (token === "{") openObjects.push(new Set());
    if (token === "}") openObjects.pop();
    if (!colon) continue;
    const key: string = JSON.parse(literal);
    const seen = openObjects[openObjects.length - 1];
    if (seen.has(key)) {
      const line = text.slice(0, index).split("\n").length;
      const message = `The model names ${showValue(key)} twice in one object, again on line ${line}. Rename or merge the two.`;
      throw new InputError("invalid-format", message);
    }
    seen.add(key);
  }
}

function parseModel(text: string): unknown {
  const document = parseJson("The model", text);
  requireDistinctKeys(text);
  return document;
}

/**
 * Reads a model in the JSON form, as text or already parsed. Its uncertain parameters name columns.
 *
 * @throws {@link InputError} naming the field at fault.
 * @example
 * readModel({
 *   firstStage: { order: {} },
 *   secondStage: { sold: { upper: "demand" } },
 *   maximize: { sold: 5, order: -3 },
 *   constraints: { stock: { terms: { sold: 1, order: -1 }, atMost: 0 } },
 * }).problem({ demand: [80, 120] });
 */
export function readModel(json: string | object): Model<Record<string, number>> {
  const model = fieldsOf("the model", typeof json === "string" ? parseModel(json) : json, FIELDS);
  const section = (field: string): [string, unknown][] =>
    Object.entries(fieldsOf(showValue(field), model[field] ?? {}));
  const draft = new Draft();

  const decisions = section("firstStage");
  if (decisions.length === 0) refuseAt("the model", 'List what to decide under "firstStage".');
  for (const [name, options] of decisions) draft.addVariable(1, name, options);
  for (const [name, options] of section("secondStage")) draft.addVariable(2, name, options);

  for (const [name, constraint] of section("constraints")) {
    const place = `the constraint ${showValue(name)}`;
    const { terms, ...sides } = fieldsOf(place, constraint, ["terms", ...SIDES]);
    draft.addConstraint(name, terms, sides);
  }

  const senses = SENSES.filter((sense) => sense in model);
  if (senses.length !== 1) refuseAt("the model", 'Give exactly one of "minimize" and "maximize".');
  draft.setObjective(senses[0], model[senses[0]], model.constant);

  return {
    columns: () => draft.columns(),
    problem: (observations, options) => draft.problem(observations, options),
  };
}
