// For evalkit's own packages, never for a plugin.
export { splitReasoning } from "./reasoning.ts";
