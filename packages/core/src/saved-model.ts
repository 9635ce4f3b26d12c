import { InputError, showValue } from "./errors.js";

/** The envelope of every saved model. */
export interface SavedFormat {
  /** The kind of model, such as `prudent/calibrator`. */
  readonly format: string;
  /** Counts from 1, and rises when the layout changes. */
  readonly version: number;
}

/** The part of a schema, such as one from `zod/mini`, that loading needs. */
export interface SavedSchema<Saved> {
  /** Validates a parsed document without throwing. */
  safeParse(value: unknown):
    | {
        /** The document is valid. */
        success: true;
        /** The document. */
        data: Saved;
      }
    | {
        /** The document is not valid. */
        success: false;
        /** Why not. */
        error: {
          /** Each fault. */
          issues: readonly {
            /** The keys that lead to it. */
            path: PropertyKey[];
            /** What is wrong there. */
            message: string;
          }[];
        };
      };
}

/** An engine's complaint, with the line and the column where it gives only an offset. */
function withLine(complaint: string, text: string): string {
  if (!text.includes("\n")) return complaint;
  return complaint.replace(/at position (\d+)$/, (_, offset: string) => {
    const lines = text.slice(0, Number(offset)).split("\n");
    return `at line ${lines.length}, column ${lines[lines.length - 1].length + 1}`;
  });
}

/** Parses JSON text, turning a syntax error into an {@link InputError} that names `what`. */
export function parseJson(what: string, text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (cause) {
    const message = `${what} is not valid JSON: ${withLine((cause as Error).message, text)}.`;
    throw new InputError("invalid-format", message, { cause });
  }
}

/** The error for a saved model that could not have been written as it stands. */
export function damaged({ format }: SavedFormat, fault: string): InputError {
  return new InputError("invalid-format", `The saved "${format}" is damaged: ${fault}.`);
}

/**
 * Validates a saved model, given as JSON text or already parsed.
 *
 * @throws {@link InputError} for another format, a newer version or a damaged document.
 */
export function readSaved<Saved>(
  saved: unknown,
  expected: SavedFormat,
  schema: SavedSchema<Saved>,
): Saved {
  const document = typeof saved === "string" ? parseJson("The saved model", saved) : saved;
  const { format, version } = (document ?? {}) as Partial<SavedFormat>;
  if (format !== expected.format) {
    const found = format === undefined ? "has no format field" : `is a ${showValue(format)}`;
    const message = `Expected a saved "${expected.format}", but this document ${found}.`;
    throw new InputError("invalid-format", message);
  }
  if (typeof version === "number" && version > expected.version) {
    throw new InputError(
      "unsupported",
      `This "${format}" has version ${version}, and this release reads up to version ${expected.version}. Upgrade Prudent to load it.`,
    );
  }
  if (!Number.isInteger(version) || (version as number) < 1) {
    throw damaged(expected, `its version is ${showValue(version)}`);
  }

  const result = schema.safeParse(document);
  if (result.success) return result.data;
  const [{ path, message }] = result.error.issues;
  const place = path.length > 0 ? ` at ${path.map(String).join(".")}` : "";
  throw new InputError("invalid-format", `The saved "${format}" is damaged${place}: ${message}.`);
}
