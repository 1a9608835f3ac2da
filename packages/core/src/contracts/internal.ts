// For evalkit's own packages, never for a plugin.
export { canExceedOne, unknownFigure } from "./gate.ts";
export { hasGraveError, scoreOf } from "./metric.ts";
export type { SdkModel } from "./model.ts";
export { scenarioMetaSchema } from "./scenario.ts";
