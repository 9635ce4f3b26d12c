// A large model's JSON is longer than any string can be, and nearly all of it is the weights. They
// are a list of base64 strings, which hold no quote or bracket and so can be cut at any comma.
import { parseJson, refuse, requireOptions, requireWithinLimit, showValue } from "@proj/core";
import type { Learner } from "../learner/learner.js";
import type { Name } from "../spaces/output-space.js";
import { LOAD_OPTIONS, type LoadOptions, loadLearner, saveLearner } from "./saved-learner.js";

const PIECE_LENGTH = 2 ** 18;
/** The longest string of V8, whose limit is the lowest. */
const MAX_STRING_LENGTH = 2 ** 29 - 24;
/** The weights always follow another list, which tells them from an option of a custom space. */
const BEFORE_WEIGHTS = /\]\s*,\s*"weights"\s*:\s*\[(?=\s*")/;
/** How much of one piece is searched again with the next, in case that match spans the two. */
const OVERLAP = 100;

/**
 * The JSON of {@link saveLearner} in pieces, for a model of any size. Each ends a line.
 *
 * @example
 * const learner = createLearner();
 * learner.learn({ note: "urgent wire transfer" }, "fraud");
 * await writeFile("model.json", saveLearnerInPieces(learner));
 */
export function saveLearnerInPieces<Label, Output, Probabilities>(
  learner: Learner<Label, Output, Probabilities>,
): Iterable<string> {
  const { weights, ...others } = saveLearner(learner);
  function* pieces(): Generator<string> {
    let piece = `${JSON.stringify(others).slice(0, -1)},"weights":[`;
    for (const [row, packed] of weights.entries()) {
      piece += `"${packed}"${row < weights.length - 1 ? "," : "]}\n"}`;
      if (piece.length < PIECE_LENGTH || row === weights.length - 1) continue;
      yield `${piece}\n`;
      piece = "";
    }
    yield piece;
  }
  return pieces();
}

/** Parses JSON text that comes in pieces, keeping the weights apart from the rest. */
class ModelParser {
  readonly #weights: unknown[] = [];
  #others = "";
  /** Text that may be the start of something which the next piece ends. */
  #open = "";
  #place: "before" | "within" | "after" = "before";

  add(piece: string): void {
    const length = this.#others.length + this.#open.length + piece.length;
    requireWithinLimit("characters beside a model's weights", length, MAX_STRING_LENGTH);
    this.#open += piece;
    if (this.#place === "before") {
      const match = BEFORE_WEIGHTS.exec(this.#open);
      if (match) this.#place = "within";
      this.#others += this.#take(match ? match.index + match[0].length : -OVERLAP);
    }
    if (this.#place !== "within") return;
    const end = this.#open.indexOf("]");
    if (end >= 0) this.#place = "after";
    const list = this.#take(end >= 0 ? end : this.#open.lastIndexOf(",") + 1).replace(/,$/, "");
    for (const row of parseJson("The saved model", `[${list}]`) as []) this.#weights.push(row);
  }

  finish(): unknown {
    const saved = parseJson("The saved model", this.#others + this.#open);
    return this.#place === "before" ? saved : { ...(saved as object), weights: this.#weights };
  }

  #take(end: number): string {
    const taken = this.#open.slice(0, end);
    this.#open = this.#open.slice(taken.length);
    return taken;
  }
}

/**
 * {@link loadLearner} for a model of any size, from its JSON as pieces of text or of UTF-8, cut
 * anywhere.
 *
 * @example
 * await writeFile("model.json", saveLearnerInPieces(createLearner()));
 * const learner = await loadLearnerFromPieces(createReadStream("model.json"));
 */
export async function loadLearnerFromPieces<
  Label = Name,
  Output = Name | undefined,
  Probabilities = Map<Name, number>,
>(
  pieces: Iterable<string | Uint8Array> | AsyncIterable<string | Uint8Array>,
  options: LoadOptions<Label, Output, Probabilities> = {},
): Promise<Learner<Label, Output, Probabilities>> {
  requireOptions(options, LOAD_OPTIONS);
  const isSeries = Symbol.iterator in Object(pieces) || Symbol.asyncIterator in Object(pieces);
  if (!isSeries || typeof pieces === "string" || ArrayBuffer.isView(pieces)) {
    refuse(
      `pieces must be a stream or a list of strings or bytes; got ${showValue(pieces)}. For a whole model, use loadLearner.`,
    );
  }
  const decoder = new TextDecoder();
  const parser = new ModelParser();
  for await (const piece of pieces) {
    parser.add(typeof piece === "string" ? piece : decoder.decode(piece, { stream: true }));
  }
  return loadLearner(parser.finish(), options);
}
