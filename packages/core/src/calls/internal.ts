// For evalkit's own packages, never for a plugin.

export { type Cache, fileCache, noCache } from "./cache.ts";
export { CallRouter } from "./call-router.ts";
export { type CallTarget, callTargetsOf, costKeyText, formatMoney, modelTarget } from "./call-target.ts";
export { type Clock, systemClock } from "./clock.ts";
export { checkBudget, startCostTracking, warnUnusedPriceKeys } from "./cost-tracking.ts";
export { declaring } from "./declared.ts";
export { type Executor, localExecutor, type ModelClient } from "./executor.ts";
export {
  createModelRegistry,
  type ModelRegistry,
  type ModelSource,
  type ProviderFallback,
} from "./model-registry.ts";
export {
  type Caller,
  type CallerOptions,
  type CallLimits,
  type CallResult,
  createCaller,
} from "./retry.ts";
export { redact, redactedError, withoutSecrets } from "./secrets.ts";
