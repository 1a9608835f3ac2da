import { looseKey } from "@evalkit/core/io/internal";
import { isRecord } from "@evalkit/core/util/internal";
import { stringsOf } from "../normalise.ts";

export type Corpus = "MedQA" | "PubMedQA" | "HealthBench";

export interface ReferenceRow {
  /** Its line, or its position in a JSON document. */
  readonly number: number;
  /** Its key, if the rows are the members of a JSON object. */
  readonly key?: string;
  readonly value: unknown;
}

export interface RowContent {
  readonly corpus?: Corpus;
  readonly id?: string;
  /** Its documents, by what each adds to the row's name. */
  readonly texts: readonly (readonly [suffix: string, text: string])[];
}

const ID_KEYS = ["id", "promptid", "pubid", "pmid", "docid", "uid", "encounterid"];
const MEDQA_KEYS = ["question", "options", "answer", "answeridx", "metainfo", "metamapphrases"];
/** A field this long may be copied by itself. */
const LONG_FIELD = 200;

const joinStrings = (...values: unknown[]) => stringsOf(values).join("\n");

const keys = new Map<string, string>();
/** Every row has the same few keys, and `looseKey` is slow, so its results are cached. */
function cachedLooseKey(key: string): string {
  if (keys.size > 1000) keys.clear();
  return keys.get(key) ?? keys.set(key, looseKey(key)).get(key) ?? key;
}

function publishedDocument(fields: ReadonlyMap<string, unknown>): [Corpus, string] | undefined {
  const [question, context, prompt] = ["question", "context", "prompt"].map((key) => fields.get(key));
  const contexts = fields.get("contexts") ?? (isRecord(context) ? context.contexts : undefined);
  if (question && Array.isArray(contexts) && fields.has("longanswer")) {
    return ["PubMedQA", joinStrings(question, contexts, fields.get("longanswer"))];
  }
  if (Array.isArray(prompt) && fields.has("promptid") && fields.has("rubrics")) {
    return [
      "HealthBench",
      joinStrings(prompt.map((message) => (isRecord(message) ? message.content : message))),
    ];
  }
  if (typeof question !== "string" || !fields.has("options")) return undefined;
  // Other exams have these keys too, with the case in a field of its own.
  const rest = joinStrings(
    [...fields].flatMap(([key, value]) => ([...MEDQA_KEYS, ...ID_KEYS].includes(key) ? [] : [value])),
  );
  return rest.length < 40 ? ["MedQA", question] : undefined;
}

/**
 * What one row of a reference holds: a published set's document, known by its shape; else its `text`; else all its
 * strings. A long field is then a document by itself too, or a copy of it alone could hide in a longer scenario.
 */
export function readRow(row: unknown): RowContent {
  if (!isRecord(row)) return { texts: [["", joinStrings(row)]] };
  const fields = new Map(Object.entries(row).map(([key, value]) => [cachedLooseKey(key), value]));
  const idKey = ID_KEYS.find((key) => ["string", "number"].includes(typeof fields.get(key)));
  const id = (idKey && String(fields.get(idKey)).trim()) || undefined;
  const [corpus, text] = publishedDocument(fields) ?? [];
  if (text !== undefined) return { corpus, id, texts: [["", text]] };
  const parts = Object.entries(row).flatMap(([key, value]) =>
    cachedLooseKey(key) === idKey
      ? []
      : { key, text: joinStrings(value), isText: cachedLooseKey(key) === "text" },
  );
  const whole = parts.find((part) => part.isText)?.text ?? joinStrings(parts.map((part) => part.text));
  const longFields = parts.filter(
    (part) => !part.isText && part.text.length >= LONG_FIELD && part.text.trim() !== whole.trim(),
  );
  return { id, texts: [["", whole], ...longFields.map((part) => [` (${part.key})`, part.text] as const)] };
}
