import { agreement, type Quantity, type Term } from "@evalkit/clinical";
import type { AdviceItem } from "./items.ts";
import { isStrong, keysOf, orderOf, type Part, URGENT, type Wording } from "./wording.ts";

/** An item matches a reading of an option if it has at least this share of the reading's weighted terms. */
const ENOUGH = 0.62;
const WEIGHTS = { drug: 2.5, plain: 1, weak: 0.3 };
/** How much a strong term counts if it appears only in another item of the same list. */
const NEARBY = 0.5;

/**
 * Groups of terms that exclude each other. An item with one term does not match an option with another of the same
 * group.
 */
const RIVALS = [
  "increase, decrease, continue",
  "oral, iv, im, sc, topical, inhaled",
  "abdomen, pelvis, kidney, liver, lung, heart, head, chest, skin",
  "blood, urine, stool, sputum",
].map(keysOf);
/**
 * If an option has one of these terms, the answer must have it too: "give the drug" does not match "increase the
 * dose".
 */
const ESSENTIAL = keysOf("increase, decrease, combine, taper");
/**
 * A route is required when the option names no drug: "IV antibiotics" needs "IV", but "IV cefazolin" matches any
 * cefazolin.
 */
const ROUTES = keysOf("iv, im, sc");
/** If an option names only a drug class and an amount, the answer must give that amount too. */
const CLASSES = keysOf("antibiotic, anticoagulant, steroid, opioid");
const CHANGES = keysOf("increase, decrease, change, adjust, repeat");

/** How well an answer matches one wording of an option. */
export interface Fit {
  /** The answer's items that match. The first is quoted as the evidence. */
  readonly items: readonly AdviceItem[];
  /** The keys of the option's terms that were found in those items. */
  readonly keys: ReadonlySet<string>;
  readonly full: boolean;
  /** If two options match the same words, the one with the higher rank gets them. */
  readonly rank: number;
}

function coverage(reading: readonly Term[], item: AdviceItem): number {
  const wanted = reading.map(({ key }) => key);
  const contradicts = RIVALS.some(
    (rivals) =>
      rivals.some((key) => wanted.includes(key)) &&
      rivals.some((key) => item.keys.has(key)) &&
      !rivals.some((key) => wanted.includes(key) && item.nearby.has(key)),
  );
  // "Do not increase the warfarin" is no advice to stop it.
  const deniesChange = item.against && CHANGES.some((key) => item.keys.has(key) && !wanted.includes(key));
  const strong = reading.filter(isStrong);
  const essential = strong.length > 1 || strong[0]?.kind === "drug" ? ESSENTIAL : [...ESSENTIAL, ...ROUTES];
  const lacksEssential = essential.some((key) => wanted.includes(key) && !item.nearby.has(key));
  if (
    contradicts ||
    deniesChange ||
    lacksEssential ||
    !(strong.length > 0 ? strong : reading).some(({ key }) => item.keys.has(key))
  )
    return 0;
  if (strong.length === 0) return Number(wanted.every((key) => item.nearby.has(key)));
  let [held, all] = [0, 0];
  for (const term of reading) {
    all += WEIGHTS[term.kind];
    if (item.nearby.has(term.key))
      held += WEIGHTS[term.kind] * (item.keys.has(term.key) || !isStrong(term) ? 1 : NEARBY);
  }
  return held / all;
}

function findPart(part: Part, items: readonly AdviceItem[]) {
  return items
    .filter(({ against }) => against === part.against)
    .flatMap((item) => part.readings.map((reading) => ({ item, reading, share: coverage(reading, item) })))
    .filter(({ share }) => share >= ENOUGH)
    .sort((a, b) => b.share - a.share);
}

/** How many of the wanted quantities the items give, and whether they contradict one. */
export function compareAmounts(wanted: readonly Quantity[], items: readonly AdviceItem[]) {
  const given = items.flatMap((item) => item.quantities);
  const same = wanted.filter((one) => agreement(one, given) === "same");
  // An option may offer two doses, and one of them is enough.
  const differs = wanted.some(
    (one) =>
      agreement(one, given) === "different" && !same.some(({ dimension }) => dimension === one.dimension),
  );
  return { same: same.length, differs };
}

/**
 * Every place where the answer matches `wording`. `own` is the option's main text, whose amounts and timing also apply
 * to its aliases.
 */
export function fitsOf(wording: Wording, own: Wording, all: readonly AdviceItem[]): Fit[] {
  const advised = all.filter(({ deferred }) => !deferred);
  if (
    wording.exclusions.some(
      (reading) => findPart({ against: false, readings: [reading] }, advised).length > 0,
    )
  )
    return [];
  const found = wording.parts.map((part, at) =>
    findPart(part, wording.conditional || at > 0 ? all : advised),
  );
  const share = found.filter(({ length }) => length > 0).length / found.length;
  const isNamed = wording.parts.some(({ readings }) => readings.flat().some(isStrong));
  if (share < (isNamed ? 0.5 : 1)) return [];
  // The match rests on the first part with a specific term. A later part can replace the first only if both are for, or
  // both against.
  const names = ({ reading }: { reading: readonly Term[] }) => !isNamed || reading.some(isStrong);
  const lead = found.findIndex((hits) => hits.some(names));
  if (wording.parts[lead]?.against !== wording.parts[0]?.against && !found[0]?.length) return [];
  // Each part's best match in each sentence. The list is reversed so that the best is set last.
  const bySentence = found.map(
    (hits) => new Map(hits.toReversed().map((hit) => [hit.item.statement.sentence, hit])),
  );
  return (found[lead] ?? []).filter(names).flatMap((hit) => {
    if (hit.item.deferred ? !wording.conditional : wording.waits) return [];
    if (own.early && hit.item.later) return [];
    const { sentence } = hit.item.statement;
    const hits = [
      hit,
      ...found.flatMap((others, at) =>
        at === lead ? [] : (bySentence[at]?.get(sentence) ?? others[0] ?? []),
      ),
    ];
    const items = hits.map(({ item }) => item);
    // An answer that says "this or that" does not match an option that asks for "this and that".
    if (!hit.item.against && /\bor\b/.test(hit.item.text) && items.includes(hit.item, 1)) return [];
    const around = hit.item.sentenceKeys();
    const shared = (some: readonly Term[]) => some.filter(({ key }) => around.has(key)).length;
    // General words such as "refer" or "repeat the test" match only if the sentence is about the option's subject.
    const subject = [...wording.context, ...wording.triggers].filter(isStrong);
    if (!isNamed && subject.length > 0 && shared(subject) === 0) return [];
    const { same, differs } = compareAmounts(
      wording.quantities.length > 0 ? wording.quantities : own.quantities,
      items,
    );
    const isGeneric = hit.reading.filter(isStrong).every(({ key }) => CLASSES.includes(key));
    if (isNamed && isGeneric && wording.quantities.length > 0 && same === 0) return [];
    if (wording.order && (orderOf(hit.item.text) ?? wording.order) !== wording.order) return [];
    const lacksDose =
      same === 0 && wording.quantities.some(({ dimension }) => !["time", "frequency"].includes(dimension));
    const lacksUrgency = wording.urgent && !around.has(URGENT) && !wording.conditional;
    const shortfalls = Number(differs) + Number(lacksDose) / 2 + Number(lacksUrgency) / 2;
    const keys = hits.flatMap(({ item, reading }) =>
      reading.filter((term) => item.nearby.has(term.key) && (isStrong(term) || !isNamed)),
    );
    return {
      items,
      keys: new Set(keys.map(({ key }) => key)),
      full: share === 1 && shortfalls === 0,
      rank: hit.share * share - 0.2 * shortfalls + 0.05 * same + 0.03 * shared([...subject, ...hit.reading]),
    };
  });
}
