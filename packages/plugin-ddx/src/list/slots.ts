import type { ListEntry } from "./read-entry.ts";

export const SLOTS = 10;

export const SLOT_POLICY = {
  slots: SLOTS,
  duplicate: "wastes its slot, and its probability joins the first mention's",
  alternatives: '"A or B" takes a slot each, and they share its probability equally',
} as const;

const OUTSIDE_BRACKETS = String.raw`(?![^()]*\))`;
const OR = String.raw`,? (?:and/or|or|vs\.?|versus) |(?<=\S{2}) ?/ ?(?=\S{2})`;
const CHOICE = new RegExp(`(?:${OR})${OUTSIDE_BRACKETS}`);
const CHOICE_OR_COMMA = new RegExp(`(?:${OR}|, )${OUTSIDE_BRACKETS}`);
const ADJECTIVE = /^(?:\S{2,}(?:al|ic|ous|ary|ive|ar)|acute|chronic|(?:un)?stable|type \w{1,2})$/;

function alternatives(name: string, isOne: (name: string) => boolean): string[] {
  const outer = name.replace(/\([^()]*\)/g, "");
  if (!CHOICE.test(name) || isOne(outer) || isOne(name) || / with or without /.test(name)) return [name];
  const parts = name.split(/ or /.test(outer) ? CHOICE_OR_COMMA : CHOICE);
  // In "viral or bacterial pharyngitis", the last noun belongs to both alternatives.
  const noun = /^(?:type )?\S+( [^(]+)/.exec(parts.at(-1) ?? "")?.[1] ?? "";
  return parts.map((part) => (ADJECTIVE.test(part) && !isOne(part) ? part + noun.trimEnd() : part));
}

/**
 * The first ten diagnoses, one to a slot. Where only some have a probability, the others share what is left of 100%.
 * `isOne` tells the name of one condition, such as "attention-deficit/hyperactivity disorder", from a choice.
 */
export function fillSlots(entries: readonly ListEntry[], isOne: (name: string) => boolean): ListEntry[] {
  const stated = entries.flatMap(({ probability }) => probability ?? []);
  const left = Math.max(0, 1 - stated.reduce((a, b) => a + b, 0));
  const unstated = stated.length > 0 ? left / (entries.length - stated.length) : null;
  return entries
    .slice(0, SLOTS)
    .flatMap(({ name, probability }) => {
      const names = alternatives(name, isOne);
      const share = probability ?? unstated;
      // "No PE or DVT" denies both.
      const denial = /^(?:no|not) /.exec(name)?.[0] ?? "";
      return names.map((one, at) => ({
        name: at > 0 ? denial + one : one,
        probability: share && share / names.length,
      }));
    })
    .slice(0, SLOTS);
}
