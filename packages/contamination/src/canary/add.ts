import { META_KEYS } from "@evalkit/core/scenarios/internal";
import type { Edit } from "../editing/edit.ts";
import { newCanary } from "./make.ts";

const USUAL_FIELDS = ["presentation", "scenario", "transcript", "claim", "question", "text"];

/** The edit that gives a scenario a canary: in the text that presents the case, so that a copy of it carries one. */
export function canaryEdit(fields: Readonly<Record<string, unknown>>, shown: string): Edit {
  const phrase = newCanary();
  const texts = Object.entries(fields).flatMap(([key, value]) =>
    typeof value === "string" && value.trim() && !META_KEYS.includes(key) ? { key, text: value.trim() } : [],
  );
  // A canary in a short field, such as a label, would change the scenario's meaning.
  const [longest] = texts
    .filter(({ text }) => text.length >= 40 && shown.includes(text))
    .sort((a, b) => b.text.length - a.text.length);
  const field =
    USUAL_FIELDS.find((name) => texts.some(({ key, text }) => key === name && shown.includes(text))) ??
    longest?.key;
  return { set: { canary: phrase }, appendCanary: field === undefined ? undefined : { field, phrase } };
}
