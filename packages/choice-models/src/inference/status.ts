import type { SearchStatus, Warning } from "@proj/core";

export function diagnoseStatus(status: SearchStatus): Warning<"not-converged">[] {
  if (status === "converged") return [];
  const message = `The search ended early (${status}). These are the best estimates so far, and any standard errors are only indicative.`;
  return [{ code: "not-converged", message }];
}
