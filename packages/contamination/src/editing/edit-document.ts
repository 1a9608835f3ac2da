import { looseKey } from "@evalkit/core/io/internal";
import { isMap, isScalar, isSeq, type Node, parseAllDocuments, type Scalar, type YAMLMap } from "yaml";
import { type Edit, type Edits, idKey } from "./edit.ts";

type Splice = readonly [from: number, to: number, text: string];

/** Where a node's own text starts and ends. */
const rangeOf = (node: Node): [number, number] => [node.range?.[0] ?? 0, node.range?.[1] ?? 0];

function canarySplice(source: string, value: Scalar, inFlow: boolean, phrase: string, eol: string): Splice {
  const [start, stop] = rangeOf(value);
  const body = source.slice(start, stop).trimEnd();
  const end = start + body.length;
  if (value.type === "QUOTE_DOUBLE" || value.type === "QUOTE_SINGLE")
    return [end - 1, end - 1, ` [${phrase}]`];
  // Square brackets would end plain text inside braces.
  if (value.type === "PLAIN") return [end, end, inFlow ? ` (${phrase})` : ` [${phrase}]`];
  const lineEnd = end + source.slice(end).search(/\r?\n|$/);
  return [lineEnd, lineEnd, `${eol}${/\n( *)\S/.exec(body)?.[1] ?? "  "}[${phrase}]`];
}

function splicesOf(
  source: string,
  map: YAMLMap,
  { set, appendCanary }: Edit,
  json: boolean,
  eol: string,
): Splice[] {
  const pairOf = (name: string) =>
    map.items.find(({ key }) => isScalar(key) && looseKey(String(key.value)) === looseKey(name));
  const id = pairOf("id");
  if (!isScalar(id?.key) || !isScalar(id.value)) return [];
  const [keyStart, keyEnd] = rangeOf(id.key);
  const [valueStart, valueEnd] = rangeOf(id.value);
  const before = source.slice(source.lastIndexOf("\n", keyStart) + 1, keyStart).replace("\ufeff", "");
  const colon = source.slice(keyEnd, valueStart);
  const write = (text: string) => (json ? JSON.stringify(text) : text);

  const fields = Object.entries(set).map(([name, text]): Splice => {
    const given = pairOf(name)?.value;
    if (isScalar(given)) {
      const [from, to] = rangeOf(given);
      // A key with nothing after its colon has a value of no length.
      return from === to
        ? [from, to, `${source[from - 1] === ":" ? " " : ""}${text}${source[to] === "#" ? " " : ""}`]
        : [from, to, write(text)];
    }
    const pair = `${write(name)}${json ? colon : ": "}${write(text)}`;
    if (map.flow)
      return [
        valueEnd,
        valueEnd,
        `,${before.trim() ? (colon.endsWith(" ") ? " " : "") : eol + before}${pair}`,
      ];
    const lineEnd = valueEnd + source.slice(valueEnd).search(/\r?\n|$/);
    return [lineEnd, lineEnd, `${eol}${" ".repeat(before.length)}${pair}`];
  });
  const text = appendCanary && pairOf(appendCanary.field)?.value;
  // Text that other scenarios share through an anchor would carry this canary into their prompts.
  const isOwn = appendCanary && isScalar(text) && !text.anchor && !map.anchor;
  return isOwn
    ? [...fields, canarySplice(source, text, Boolean(map.flow), appendCanary.phrase, eol)]
    : fields;
}

/** Edits YAML or JSON by splicing its text, so that every other byte stays as it is. */
export function editDocument(source: string, edits: Edits, json: boolean): string {
  const eol = source.includes("\r\n") ? "\r\n" : "\n";
  const maps = parseAllDocuments(source, { merge: true })
    .flatMap(({ contents }) => (isSeq(contents) ? contents.items : [contents]))
    .filter((node) => isMap(node));
  const splices = maps.flatMap((map) => {
    const id = map.items.find(({ key }) => isScalar(key) && looseKey(String(key.value)) === "id")?.value;
    const edit = isScalar(id) && edits.get(idKey(id.source));
    return edit ? splicesOf(source, map, edit, json, eol) : [];
  });
  splices.sort(([a], [b]) => a - b);
  const parts = splices.map(([from, , text], at) => source.slice(splices[at - 1]?.[1] ?? 0, from) + text);
  return parts.join("") + source.slice(splices.at(-1)?.[1] ?? 0);
}
