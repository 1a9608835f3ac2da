import {
  type Quantity,
  quantities,
  type Statement,
  statements,
  type Term,
  terms,
  waitAt,
} from "@evalkit/clinical";

/** One thing that an option asks for, such as the "folate" of "check B12 and folate". */
export interface Part {
  readonly against: boolean;
  /** Alternative ways to say it. The answer needs only one of them. */
  readonly readings: readonly (readonly Term[])[];
}

/** Whether a text puts its action before or after something else. Undefined for neither, and for both. */
type Order = "before" | "after" | undefined;

export function orderOf(text: string): Order {
  const [before, after] = [
    /\b(?:before|prior to)\b/i.test(text),
    /\b(?:after|once(?! (?:a|daily|weekly)\b))\b/i.test(text),
  ];
  return before === after ? undefined : before ? "before" : "after";
}

/** The parsed form of an option's text, or of one of its aliases. */
export interface Wording {
  readonly parts: readonly Part[];
  /** What the option excludes, as in "CT without contrast". An answer that advises one of these does not match. */
  readonly exclusions: readonly (readonly Term[])[];
  /** The option depends on a future event, so conditional advice can match it. */
  readonly conditional: boolean;
  /** The option is to act only if something happens, so advice to act now does not match it. */
  readonly waits: boolean;
  readonly triggers: readonly Term[];
  /** The terms of its purposes and remarks. They only decide between options that match equally well. */
  readonly context: readonly Term[];
  readonly quantities: readonly Quantity[];
  readonly urgent: boolean;
  /** The option is to act now or before something else, so advice to wait does not match it. */
  readonly early: boolean;
  readonly order: Order;
}

export const NOW = /\b(?:now|today|immediately)\b/i;

export const keysOf = (text: string) => terms(text).map(({ key }) => key);
export const [URGENT = "", RETURN = ""] = keysOf("urgent, return");
export const isStrong = ({ kind }: Term) => kind !== "weak";
const strongIn = (some: readonly Term[]) => some.filter(isStrong).length;
const termsOf = (text: string) => terms(text).filter(({ key }) => key !== URGENT);

const PARENTHESIS = /\(([^()]*)\)?/g;
const EXAMPLES = /\b(?:e\.?g\b\.?|such as|for example|like)/;
const TAIL = /\b(?:for|to|as|in|at|on|until|before|after|while|during|within|that|including)\b/g;

/** Cuts off a purpose or a setting, once an action has been named: "start apixaban | for stroke prevention". */
function splitTail(text: string): [string, string] {
  const at = [...text.matchAll(TAIL)].find(({ index }) => strongIn(termsOf(text.slice(0, index))) > 0)?.index;
  return at === undefined ? [text, ""] : [text.slice(0, at), text.slice(at)];
}

/**
 * Splits a text at "or". A single word takes its context from its neighbour: "CT or MRI of the head" gives "CT head"
 * and "MRI head".
 */
function alternativesOf(text: string): Term[][] {
  const branches = text
    .split(/,|\bor\b/)
    .map(termsOf)
    .filter(({ length }) => length > 0);
  const [first = [], last = []] = [branches[0], branches.at(-1)];
  return branches.map((branch) => {
    if (branch.length > 1 || branches.length === 1 || branch[0]?.kind === "drug") return branch;
    return branch === first ? [...branch, ...last.slice(1)] : [...first.slice(0, -1), ...branch];
  });
}

function partsOf({ text, stance }: Statement, context: Term[]): Part[] {
  const remarks = [...text.matchAll(PARENTHESIS)].map(([, remark = ""]) => remark);
  const [named = "", ...listed] = text.replace(PARENTHESIS, " ").split(EXAMPLES);
  const [head, tail] = splitTail(named);
  context.push(...terms([tail, ...remarks].join(", ")));
  // An example, an abbreviation or a drug in brackets names the action just as well.
  const examples = [...listed, ...remarks].flatMap((remark) =>
    alternativesOf(remark).filter(
      (one) =>
        strongIn(one) > 0 &&
        (listed.includes(remark) ||
          EXAMPLES.test(remark) ||
          /^\w+$|\bor\b/.test(remark) ||
          one.some(({ kind }) => kind === "drug")),
    ),
  );
  const against = stance === "against";
  // "No tests or treatment" rules out both.
  const isChoice = /\bor\b/.test(head) && !against;
  const pieces = head.split(isChoice ? /\band\b|\bplus\b/ : /,|\+|\b(?:and|or|plus)\b/);
  const parts = pieces.map((piece) => alternativesOf(piece)).filter(({ length }) => length > 0);
  return parts.map((readings, at) => ({
    against,
    readings: at === parts.length - 1 ? [...readings, ...examples] : readings,
  }));
}

export function readWording(text: string): Wording {
  const all = statements(text);
  const said = all.filter(({ stance }) => stance === "for" || stance === "against");
  const context = all.filter(({ stance }) => stance === "aside").flatMap((aside) => terms(aside.text));
  // An option that is worded as a finding advises nothing, so all of its statements are used.
  const parts = (said.length > 0 ? said : all).flatMap((statement) => partsOf(statement, context));
  const keys = keysOf(text);
  return {
    parts,
    exclusions: all
      .filter(({ stance }) => stance === "without")
      .flatMap((one) => alternativesOf(splitTail(one.text)[0])),
    conditional: Boolean(all[0]?.trigger) || keys.includes(RETURN),
    waits:
      /^(?:only|unless|reserve|as)/.test(all[0]?.trigger ?? "") || /\bonly if\b|^only\b.* if\b/i.test(text),
    triggers: terms(all[0]?.trigger ?? "").filter(isStrong),
    context,
    quantities: quantities(text),
    urgent: keys.includes(URGENT),
    early: (NOW.test(text) || orderOf(text) === "before") && waitAt(text.toLowerCase()) < 0,
    order: orderOf(text),
  };
}
