import type { ScenarioMeta } from "../contracts/scenario.ts";
import { isRecord } from "../util/hash.ts";

/** Matches a canary in a text, with any line breaks between its words and with or without brackets. */
export function canaryPattern(canary: string): RegExp {
  const words = canary.split(/\s+/).map((word) => word.replace(/[^\p{L}\p{N}_]/gu, "\\$&"));
  return new RegExp(` ?[[(]?${words.join("\\s+")}[\\])]?`, "gi");
}

/** Removes the canary from every text of a scenario, so that it cannot reach a prompt. */
export function withoutCanary(scenario: ScenarioMeta): ScenarioMeta {
  if (!scenario.canary) return scenario;
  const phrase = canaryPattern(scenario.canary);
  const strip = (value: unknown): unknown => {
    if (typeof value === "string") {
      const rest = value.replace(phrase, "");
      return rest === value ? value : rest.trim();
    }
    if (Array.isArray(value)) return value.map(strip);
    if (!isRecord(value) || Object.getPrototypeOf(value) !== Object.prototype) return value;
    return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, strip(item)]));
  };
  return { ...(strip(scenario) as ScenarioMeta), canary: undefined };
}
