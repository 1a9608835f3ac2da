// For evalkit's own packages, never for a plugin.
export {
  type AnalysisConfig,
  DEFAULT_ANALYSIS,
  judgeSchema,
  type ResolvedConfig,
  resolveAnalysisConfig,
  resolveConfig,
} from "./config.ts";
