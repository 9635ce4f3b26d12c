export type {
  CriteriaStudy,
  CriteriaStudyOptions,
  CriterionOutcome,
} from "./compare-criteria.js";
export type { ExampleProblem } from "./example-problem.js";
export * from "./experiments.js";
export { fixedRecourseMix } from "./fixed-recourse-mix.js";
export { productMix } from "./product-mix.js";
export {
  type PromiseOutcome,
  type PromiseProblem,
  type PromiseStudy,
  type PromiseStudyOptions,
  promiseStudy,
} from "./promises.js";
export { facilities, newsvendors, noisePortfolio } from "./scalable.js";
