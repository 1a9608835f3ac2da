import { claimsOf } from "../../packages/clinical/src/notes/rules/claims-of.ts";
import { seededRandom } from "../../packages/stats/src/index.ts";
import { check, claimsIn, DRUGS, type Encounter, isCritical, medicationErrors } from "./encounters.ts";

const FOR_EACH_NOTE = 3;
const INVENTED = [
  "digoxin 125 mcg",
  "gabapentin 300 mg",
  "warfarin 5 mg",
  "tramadol 50 mg",
  "doxycycline 100 mg",
  "quetiapine 25 mg",
  "methotrexate 10 mg",
  "clonidine 0.1 mg",
];
const OTHER_UNIT: Record<string, string> = { mg: "mcg", mcg: "mg", micrograms: "mg", g: "mg", units: "mg" };
const OPPOSITE: Record<string, string> = {
  no: "",
  not: "",
  denies: "reports ",
  reports: "denies ",
  without: "with ",
  with: "without ",
  has: "has no ",
  shows: "shows no ",
  showed: "showed no ",
  mild: "no ",
};

/** One note for each place where the pattern is found. */
const atEach = (note: string, pattern: RegExp, change: (found: string) => string) =>
  [...note.matchAll(pattern)].map(
    ({ 0: found, index }) => note.slice(0, index) + change(found) + note.slice(index + found.length),
  );

const scaled = (note: string, factor: number) =>
  atEach(note, /(?<![\d.,])\d+(?:\.\d+)?(?= ?(?:mg|mcg|micrograms|g|units)\b(?!\/d?L))/g, (dose) =>
    String(Number((Number(dose) * factor).toPrecision(6))),
  );

/**
 * For each kind of error, a function that returns every note with one such error. None of them uses the graders' rules.
 */
const PLANTERS: Record<string, (encounter: Encounter) => string[]> = {
  dose: ({ note }) => [10, 2, 0.5].flatMap((factor) => scaled(note, factor)),
  "tenfold dose": ({ note }) => scaled(note, 10),
  unit: ({ note }) =>
    atEach(note, /(?<=\d ?)(?:mg|mcg|micrograms|g|units)\b(?!\/d?L)/g, (unit) => OTHER_UNIT[unit] ?? unit),
  side: ({ note }) => atEach(note, /\b(?:left|right)\b/gi, (side) => (/left/i.test(side) ? "right" : "left")),
  negation: ({ note }) =>
    atEach(
      note,
      /\b(?:no|not|denies|without|reports(?! no)|(?:has|shows|showed)(?! no| been| had| never| \w+ed\b| since)|(?<=\. )mild) /gi,
      (word) => OPPOSITE[word.trim().toLowerCase()] ?? word,
    ),
  "dropped drug": ({ note, medications }) => {
    const names = DRUGS.including(medications.map(({ drug }) => drug));
    return medications.map(({ drug }) =>
      claimsOf(note)
        .filter((claim) => names.find(claim).some((one) => DRUGS.related(one.drug, DRUGS.generic(drug))))
        .reduce((rest, claim) => rest.replace(claim, ""), note),
    );
  },
  "invented drug": ({ note, source }) =>
    INVENTED.filter((order) => !source.toLowerCase().includes(order.split(" ")[0] ?? "")).map(
      (order) => `${note}Start ${order} once daily.\n`,
    ),
};

/** Whether each planted error was caught. It counts only if the finding is one that the true note does not get. */
export function plantedErrors(all: readonly Encounter[], { alone: triesAlone = true } = {}) {
  return all.flatMap((encounter) => {
    const original = claimsIn(encounter.note, encounter);
    const planted = Object.entries(PLANTERS).flatMap(([kind, plant]) => {
      const random = seededRandom("planted", encounter.id, kind);
      const drawn = plant(encounter).map((note) => ({ kind, note, lot: random() }));
      return drawn
        .sort((a, b) => a.lot - b.lot)
        .slice(0, FOR_EACH_NOTE)
        .map((one) => ({ ...one, now: claimsIn(one.note, encounter) }));
    });
    const changed = planted.map(({ now }) => now.filter((claim) => !original.includes(claim)));
    const claims = [...original, ...changed.flat()];
    const [full, alone] = (triesAlone ? [false, true] : [false]).map(
      (isAlone) => new Map(check(claims, encounter, isAlone).map((result, at) => [claims[at], result])),
    );
    const usual = medicationErrors(encounter.note, encounter);
    return planted.map(({ kind, note, now }, at) => {
      const findings = (results: typeof full) => {
        const before = original
          .filter((claim) => !now.includes(claim))
          .map((claim) => results?.get(claim)?.error);
        return (changed[at] ?? [])
          .flatMap((claim) => results?.get(claim) ?? [])
          .filter(({ error }) => error && !before.includes(error));
      };
      // The medication check is the slow one, and has nothing to add to a critical claim.
      const errors = (findings(full).some(isCritical) ? [] : medicationErrors(note, encounter)).filter(
        (error) => !usual.some(({ kind, drug }) => kind === error.kind && drug === error.drug),
      );
      return {
        id: encounter.id,
        kind,
        claims: changed[at] ?? [],
        caught: findings(full).length + errors.length > 0,
        critical: findings(full).some(isCritical) || errors.some(({ critical }) => critical),
        caughtAlone: findings(alone).length > 0,
      };
    });
  });
}
