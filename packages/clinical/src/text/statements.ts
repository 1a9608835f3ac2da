import { DENIAL, NEGATION, type Span, spansOf, VERBAL_NOT } from "./negation.ts";
import { LIST_MARKER, plainText, sentences } from "./sentences.ts";
import { waitAt } from "./waits.ts";

/** A stretch of a sentence that takes one stance. Its `text` is in lower case, without Markdown. */
export interface Statement extends Span {
  /** The sentence that holds it, exactly as written. */
  readonly sentence: string;
  /** It tells someone to do something. */
  readonly directive: boolean;
  /** The future event that it waits for, as in "if the fever persists". Empty where it is advised now. */
  readonly trigger: string;
  /** Its heading or its sentence opens with a wait, as in "Once the platelets recover, …". */
  readonly later: boolean;
}
type Clause = Omit<Statement, "later">;

const VERBS =
  "order|obtain|check|send|start|begin|initiate|give|prescribe|administer|treat|use|take|add|continue|resume|increase|reduce|decrease|switch|refer|consult|admit|arrange|schedule|perform|get|do|repeat|recheck|monitor|advise|counsel|educate|recommend|suggest|consider|offer|encourage|reassure|return|seek|call|go|follow|see|stop|discontinue|hold|withhold|avoid|apply|discuss|provide|proceed|tell|teach|show|record|ask|warn";
const SUBJECT = "(?:i|we|she|he|they|you|the patient|it is|there is)";
const OPENING = String.raw`(?:(?:then|also|please|just|instead|urgently|immediately) )?(?:${VERBS}|${SUBJECT}|no)\b(?!-)`;
const DIRECTIVE = new RegExp(String.raw`\b(?:${VERBS}|should|must|needs?|recommended|indicated)\b`);
const HARD_BREAK = /;|,? \b(?:but|however|whereas|otherwise|so)\b,?/;
const SOFT_BREAK = new RegExp(`((?:,? and|,? then|,|:| -) )(?=${OPENING})`);
const CONDITION =
  /\b(?:if|unless|as (?:a )?last resort|in case|in the event|only (?:when|for|after)|reserved? (?=.*\bfor\b)|^should(?= ))/;
const LEADING = new RegExp(
  String.raw`^(.*?)(?:[,:]| then) (?=${OPENING})|^(.*?):|^(.*?),|^(.*?) (?=(?:${VERBS})\b)`,
);
/** A check that is expected to pass, and so puts nothing off. */
const GATE =
  /\b(?:negative|normal|available|applicable|possible|tolerated|agrees?|confirmed|eligible|contraindicat\w+|not (?:already|yet|done|pregnant|allergic)|no (?:known )?allerg\w+)\b/;
const SETBACK =
  /\b(?:unless|persist|worse|fail|recur|develop|not (?:available|possible|tolerated)|(?:is|are) contraindicated)/;
const REASON =
  /\b(?:because|since|as (?:it|this|they|these|she|he|there)|due to|owing to|in view of|(?<!(?:be|is|are) )given|which|(?:in order )?to (?:avoid|prevent|rule out|exclude|evaluate|assess|look|confirm|guide|improve|reduce the|lower the|minimi[sz]e|screen for))\b/;
const HISTORY =
  /^(?:\w+ ){0,5}(?:was|were|had|(?:has|have) been|showed|takes|is (?:currently |already )?(?:on|taking)|allergic to|history of|(?:can|may) (?:cause|worsen|precipitate|provoke|trigger))\b/;
const ASSESSMENT =
  /^(?:this|that|she|he|the patient) (?:is|has|looks)\b(?! to\b)|\b(?:consistent with|suggests|caused by|diagnosis is|(?:is|are) (?:\w+ )?(?:likely|probably|inferior)|ha(?:s|ve) (?:a )?(?:high|poor)\w*|(?:is|are) less \w+|until (?:shown|proven?))\b/;
/** In "a CT to look for stones is not needed" the denial belongs to the CT, and not to its purpose. */
const LATE_DENIAL =
  /^(.*?\b(?:to|if|unless|only)\b.*) (?:is|are) not (?:recommended|advised|indicated|warranted|needed|necessary|required)\W*$/;
/** An opening that denies all the rest of its sentence, as in "I advise against this: …". */
const DENYING_LEAD =
  /^(?:(?:\w+ ){0,4}(?:against|avoid|not(?: recommend(?:ed)?| do| advised?)?)(?: this| these| the following)?(?::|,? (?=if\b)))/;
const OWN_REMARK = /\(((?:not|no|avoid|never|do not|rather than|instead of)\b[^()]*)\)/g;

function clausesOf(part: string): string[] {
  const [first = "", ...rest] = part.split(SOFT_BREAK);
  const clauses = [first];
  for (let at = 0; at < rest.length; at += 2) {
    const [joint = "", next = ""] = rest.slice(at);
    const last = clauses.at(-1) ?? "";
    // "Do not" reaches over "and" and a colon. "Stop" does not: "stop this and start that".
    const isOpen = VERBAL_NOT.test(last) && !DENIAL.test(last);
    const reaches = joint === ": " ? isOpen || !NEGATION.test(last) : joint === " and " && isOpen;
    if (reaches || /^(?:no|avoid|stop|hold|discontinue)\W*$/.test(next))
      clauses[clauses.length - 1] = last + joint + next;
    else clauses.push(next);
  }
  // "Give this, that is not needed" denies only its last item.
  return clauses.flatMap((clause) => {
    const [, order, denied = ""] =
      RegExp(
        `^((?:${VERBS}) [^,(]*),(?! (?:\\w+ing|with|without|before|after|in)\\b)([^,]* (?:is|are) .*)$`,
      ).exec(clause) ?? [];
    if (order && DENIAL.test(denied)) return [order, denied];
    // In "this, or that if it fails" the condition is the second's alone.
    const [, sure, second = ""] =
      /^((?:(?!\bif\b).)*), (?:or|with|plus|adding) ([^,]* if .*)$/.exec(clause) ?? [];
    return sure && !NEGATION.test(sure.replace(/\bwithout\b/g, "")) && !DENIAL.test(second)
      ? [sure, second]
      : [clause];
  });
}

const triggerOf = (condition: string) => (GATE.test(condition) && !SETBACK.test(condition) ? "" : condition);

function readClause(written: string, sentence: string, outer: string): Clause[] {
  const clause = /\b(?:because|since|as)\b/.test(written)
    ? written
    : written.replace(LATE_DENIAL, "do not $1");
  const at = clause.search(CONDITION);
  const reserved = clause.startsWith("reserve", at);
  const trigger = at < 0 ? outer : triggerOf(clause.slice(at)) || outer;
  const main = at < 0 || reserved ? clause : clause.slice(0, at);
  const why = main.search(REASON);
  // A reason that opens its clause ends at a comma. "Advise her to avoid" gives none.
  const isReason =
    why >= 0 &&
    !/\b(?:advis|counsel|instruct|tell|educat|warn|ask)\w* (?:\w+ ){0,2}$/.test(main.slice(0, why));
  const end = !isReason ? main.length : (/[,)]|$/.exec(main.slice(why))?.index ?? 0);
  const [advice, reason] = isReason
    ? [main.slice(0, why) + main.slice(why + end), main.slice(why, why + end)]
    : [main, ""];
  const directive = DIRECTIVE.test(advice);
  const isHistory =
    !directive && !DENIAL.test(advice) && [HISTORY, ASSESSMENT].some((cue) => cue.test(advice.trim()));
  const spans: Span[] = [
    ...(isHistory ? [{ text: advice, stance: "aside" as const }] : spansOf(advice.trim())),
    { text: reason, stance: "aside" },
  ];
  return spans
    .filter(({ text }) => /[a-z\d]/.test(text))
    .map((span) => ({ ...span, sentence, directive, trigger }));
}

function readSentence(sentence: string, plain: string, outer: string): Clause[] {
  const remarks: string[] = [];
  const denial = DENYING_LEAD.test(plain) ? "do not " : "";
  const rest = plain.replace(DENYING_LEAD, "").replace(OWN_REMARK, (whole, remark: string) => {
    if (DENIAL.exec(remark)?.index === 0) return whole;
    remarks.push(remark);
    return "";
  });
  return [...rest.split(HARD_BREAK), ...remarks].flatMap((untrimmed) => {
    const part = untrimmed.trim().replace(/^[\w -]{1,30}: (?=if\b)/, "");
    const lead =
      part.search(CONDITION) === 0 && !part.startsWith("reserve") ? LEADING.exec(part)?.[0] : undefined;
    const trigger = (lead && triggerOf(lead)) || outer;
    return clausesOf(part.slice(lead?.length)).flatMap((clause) =>
      readClause(denial + clause, sentence, trigger),
    );
  });
}

/** A cross denies what it marks, and a table's cells are parted like "aspirin - avoid". */
function plainSentence(sentence: string): string {
  const plain = plainText(sentence.replace(/(?<=[^\s|]) *\| *(?=[^\s|])/g, " - "));
  const [, crossed] = /^[❌✗✘🚫⛔] ?(.*)/u.exec(plain) ?? [];
  if (crossed === undefined) return plain;
  return NEGATION.test(crossed.split(/[:(,]| - /)[0] ?? "") || DENIAL.test(crossed)
    ? crossed
    : `do not ${crossed.split(/: | - /)[0]}`;
}

const isHeading = (line: string) => /:[*_\s]*$|^\s*#|^\s*\*\*[^*]+\*\*\s*$/.test(line);
/** A lead-in whose list gives the triggers, as in "Return if:". */
const LISTS_TRIGGERS =
  /\b(?:if(?: \w+){0,2}|(?:if|return|seek)\b.*\b(?:following|these|for)(?: \w+)?|precautions|red flags|warning signs):?$/;
/** A lead-in that denies its list, as in "What to avoid". "Stop the warfarin, then:" has an object of its own. */
const LISTS_DENIED =
  /\b(?:avoid|stop|discontinue|hold|against|not(?: to)?(?: \w+)?|contraindicated|unnecessary)(?: (?:any|all|of|the|these|following|now|here|for now|at this time))*:?$/;

/** The time to read a sentence grows faster than its length, and only a model that runs away writes a longer one. */
const MAX_SENTENCE_LENGTH = 2000;
/** Up to that many characters, ending after a comma or semicolon if there is one, or else between two words. */
const SENTENCE_PART = new RegExp(
  String.raw`.{1,${MAX_SENTENCE_LENGTH}}$|.{${MAX_SENTENCE_LENGTH / 2},${MAX_SENTENCE_LENGTH}}[,;](?!\d)|.{1,${MAX_SENTENCE_LENGTH}}[^\p{L}\p{N}]|[\p{L}\p{N}]+|.`,
  "gsu",
);

const boundedSentences = (line: string) =>
  sentences(line).flatMap((sentence) =>
    sentence.length <= MAX_SENTENCE_LENGTH
      ? sentence
      : (sentence.match(SENTENCE_PART) ?? [])
          .map((part) => part.trim())
          .filter((part) => /\p{L}/u.test(part)),
  );

/**
 * What a text advises, advises against, puts off and merely mentions. It reads cue words and their scopes, in the
 * manner of NegEx (Chapman et al. 2001), and a list in the light of its heading.
 */
export function statements(text: string): Statement[] {
  let heading = "";
  let isFirst = false;
  return text.split(/[\r\n]+/).flatMap((line) => {
    const plainLine = plainText(line);
    const isItem = LIST_MARKER.test(line);
    const opensList = isHeading(line) && !(isItem && /^\s/.test(line) && heading);
    if (opensList || !(isItem || isFirst)) heading = "";
    const above = heading;
    // Lines without markers belong to a heading only until a list with markers has been seen.
    isFirst = opensList || (isFirst && !isItem && !/[.!?]$/.test(plainLine));
    const own = boundedSentences(line);
    if (opensList) heading = plainText(own.at(-1) ?? "").slice(-MAX_SENTENCE_LENGTH);
    return own.flatMap((sentence, at) => {
      const plain = plainSentence(sentence);
      const later = waitAt(above) >= 0 || waitAt(plain.replace(/^only /, "")) === 0;
      const timed = (clause: Clause) => ({ ...clause, later });
      if (plain.endsWith("?") && /^(?:should|is|are|can|does|would|why|what)\b/.test(plain)) return [];
      if (LISTS_TRIGGERS.test(above) && !DIRECTIVE.test(plain)) {
        return readSentence(sentence, above.replace(/\bif\b.*|:$/, ""), plain).map(timed);
      }
      const denied =
        at === 0 &&
        LISTS_DENIED.test(above) &&
        !NEGATION.test(plain.split(/[:(,]| - /)[0] ?? "") &&
        !DENIAL.test(plain);
      const trigger = CONDITION.test(above) ? triggerOf(above) : "";
      return readSentence(sentence, denied ? `do not ${plain.split(/: | - /)[0]}` : plain, trigger).map(
        timed,
      );
    });
  });
}
