// The Electricity data, and the model that every row fits to it.
import { referenceRecords } from "@proj/reference-data";

export const TARIFF = ["pf", "cl", "loc", "wk", "tod", "seas"];
export const TARIFF_FORMULA = `${TARIFF.join(" + ")} | 0`;
export const TARIFF_LAYOUT = {
  situation: "chid",
  alternative: "alt",
  chosen: "choice",
  person: "id",
};
export const NORMAL_TASTES = Object.fromEntries(TARIFF.map((name) => [name, "normal" as const]));

export const electricity = (): Record<string, number>[] =>
  referenceRecords("choice/electricity.csv");
