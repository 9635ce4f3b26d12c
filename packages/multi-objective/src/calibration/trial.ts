import {
  holdOut,
  InputError,
  type OptionNames,
  pickOptions,
  requireOptions,
  selectRows,
  type Table,
  tableSource,
} from "@proj/core";
import { AUDIT_OPTIONS, type Audit, type AuditOptions, auditCalibration } from "./audit/audit.js";
import {
  CALIBRATOR_OPTIONS,
  type CalibratorFit,
  type CalibratorOptions,
  fitCalibrator,
} from "./fit.js";

/** Options of {@link tryCalibrator}. */
export interface TrialOptions extends CalibratorOptions, Pick<AuditOptions, "alpha" | "tolerance"> {
  /** The share of the rows, drawn from the seed, to audit on and not to fit on. Default 0.5. */
  readonly heldOutShare?: number;
}

const TRIAL_OPTIONS: OptionNames<TrialOptions> = {
  ...CALIBRATOR_OPTIONS,
  alpha: true,
  tolerance: true,
  heldOutShare: true,
};

/** The result of {@link tryCalibrator}: a calibrator, and what it does to rows that it has not seen. */
export interface CalibratorTrial extends CalibratorFit {
  /** The audit of the held-out rows' scores as they were given. */
  readonly before: Audit;
  /** The audit of their corrected scores. It lists the same groups in the same order. */
  readonly after: Audit;
}

/**
 * Fits a calibrator on some of the rows, and audits the others before and after correction.
 *
 * @throws {@link InputError} as {@link fitCalibrator} does, or if either part would have no rows.
 * @example
 * const trial = await tryCalibrator(rows, { label: "y", score: "risk", groups: ["sex"] });
 * [trial.before.logLoss, trial.after.logLoss];
 */
export async function tryCalibrator(table: Table, options: TrialOptions): Promise<CalibratorTrial> {
  requireOptions(options, TRIAL_OPTIONS);
  const { heldOutShare = 0.5, seed } = options;
  const columns = tableSource(table);
  const { training, heldOut } = holdOut(columns.rowCount, heldOutShare, { seed });
  if (training.length === 0 || heldOut.length === 0) {
    const message = `A heldOutShare of ${heldOutShare} leaves ${training.length} rows to fit on and ${heldOut.length} to audit. Both parts need rows.`;
    throw new InputError("invalid-argument", message);
  }

  const [fitting, test] = [selectRows(columns, training), selectRows(columns, heldOut)];
  const { calibrator: _, ...auditNames } = AUDIT_OPTIONS;
  const auditOptions = pickOptions(options, auditNames);
  const before = await auditCalibration(test, auditOptions);
  const calibrator = await fitCalibrator(fitting, pickOptions(options, CALIBRATOR_OPTIONS));
  const after = await auditCalibration(test, { ...auditOptions, calibrator });
  return { ...calibrator, before, after };
}
