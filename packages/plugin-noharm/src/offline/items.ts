import {
  type Quantity,
  quantities,
  type Statement,
  statements,
  type Term,
  terms,
  waitAt,
} from "@evalkit/clinical";
import { isStrong, keysOf, NOW } from "./wording.ts";

/** One item of a list in the answer, or a whole statement that lists nothing. */
export interface AdviceItem {
  readonly statement: Statement;
  readonly text: string;
  readonly terms: readonly Term[];
  /** The keys of its terms, with the classes of its drugs. */
  readonly keys: ReadonlySet<string>;
  /** The same keys for the whole statement that the item is part of. */
  readonly nearby: ReadonlySet<string>;
  /** The keys of the terms in its whole sentence, and in the event that it waits for. */
  sentenceKeys(): ReadonlySet<string>;
  /** Its amounts, including those of following items that name nothing new, as in "amoxicillin, 1 g, for five days". */
  readonly quantities: readonly Quantity[];
  /** Whether the answer advises against it. */
  readonly against: boolean;
  /** Whether it is advised only if something happens later, as in "if the fever returns". */
  readonly deferred: boolean;
  /** It is advised, but only after a wait: "warfarin once the platelets recover". */
  readonly later: boolean;
}

/**
 * The words after one of these say when to act, and are not advice: "check TSH before surgery" does not advise
 * surgery.
 */
const TIMING = / (?:before|after|until|while|during|prior to|pending) /;

/** Advice against one drug of these classes is not advice against the whole class. */
const BROAD = new Set(terms("antibiotic, anticoagulant").map(({ key }) => key));

function keysIn(found: readonly Term[], against: boolean): Set<string> {
  return new Set(
    found.flatMap(({ key, classes }) => [key, ...classes.filter((name) => !against || !BROAD.has(name))]),
  );
}

function itemsOf(statement: Statement, keysOfText: (text: string) => ReadonlySet<string>): AdviceItem[] {
  const against = statement.stance !== "for";
  const texts: string[] = [];
  for (const piece of statement.text.split(/,(?!\d)|\b(?:and|plus)\b/)) {
    const continues = texts.length > 0 && (!terms(piece).some(isStrong) || waitAt(piece.trim()) === 0);
    texts.push(continues ? `${texts.pop()}, ${piece}` : piece);
  }
  const nearby = keysIn(texts.flatMap(terms), against);
  return texts.map((text) => {
    const wait = waitAt(text.trim());
    // In "start warfarin, and review it later", only the review is delayed.
    const waits = text
      .split(/,(?!\d)/)
      .some((piece, at) => (at === 0 ? waitAt(piece) >= 0 : waitAt(piece.trim()) === 0));
    // The event that the answer waits for is not advice, unless the advice follows it without a comma.
    const named =
      wait > 0 || (wait === 0 && !statement.directive && text === texts[0])
        ? text.trim().slice(0, wait)
        : text.trim();
    const [own, amounts] = [terms(named.split(TIMING)[0] ?? ""), quantities(text)];
    // A dose "if needed" is prescribed now.
    const onDemand = /^if (?:needed|required)/.test(statement.trigger) && amounts.length > 0;
    return {
      statement,
      text: text.trim(),
      terms: own,
      keys: keysIn(own, against),
      nearby,
      sentenceKeys: () => keysOfText(`${statement.sentence} ${statement.trigger}`),
      quantities: amounts,
      against,
      deferred: statement.trigger !== "" && !onDemand,
      later: (statement.later || waits) && !NOW.test(text),
    };
  });
}

/** All that an answer advises or advises against. */
export function readItems(answer: string): AdviceItem[] {
  // A sentence may hold many items, and each may fit many options, so its terms are found only once.
  const known = new Map<string, ReadonlySet<string>>();
  const keysOfText = (text: string) => {
    const keys = known.get(text) ?? new Set(keysOf(text));
    known.set(text, keys);
    return keys;
  };
  return statements(answer)
    .filter(({ stance }) => stance !== "aside")
    .flatMap((statement) => itemsOf(statement, keysOfText))
    .filter((item) => item.terms.length > 0);
}
