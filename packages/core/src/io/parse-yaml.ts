import {
  Composer,
  type Document,
  isAlias,
  isCollection,
  isNode,
  isPair,
  Lexer,
  LineCounter,
  Parser,
} from "yaml";
import { inputError } from "../util/errors.ts";
import { LIMITS, TOO_DEEP } from "./limits.ts";

interface Extent {
  readonly values: number;
  readonly depth: number;
}

/** Measures the size of the aliases without expanding them, so that a small file cannot fill the memory. */
function refuseExpansion(documents: readonly Document[], at: (offset: number) => string): void {
  const anchors = new Map<string, Extent>();
  let aliases = 0;
  let aliased = 0;
  const measure = (node: unknown, level: number): Extent => {
    if (!isNode(node)) return { values: 0, depth: 0 };
    const refuse = (problem: string) =>
      inputError(`${at(node.range?.[0] ?? 0)}: ${problem}.`, "Simplify the file, or split it.");
    let { values, depth } = { values: 1, depth: isCollection(node) ? 1 : 0 };
    if (isAlias(node)) {
      ({ values, depth } = anchors.get(node.source) ?? { values, depth });
      aliased += values;
      if (++aliases > LIMITS.aliases) throw refuse(`it has more than ${LIMITS.aliases} aliases`);
      if (aliased > LIMITS.aliasedValues)
        throw refuse(`its aliases stand for more than ${LIMITS.aliasedValues} values`);
    }
    if (level + depth > LIMITS.depth) throw refuse(TOO_DEEP);
    if (isCollection(node)) {
      // An alias inside its own anchor would expand for ever.
      if (node.anchor) anchors.set(node.anchor, { values, depth: Number.POSITIVE_INFINITY });
      for (const child of node.items.flatMap((item) => (isPair(item) ? [item.key, item.value] : [item]))) {
        const inner = measure(child, level + 1);
        values += inner.values;
        depth = Math.max(depth, inner.depth + 1);
      }
    }
    if (node.anchor) anchors.set(node.anchor, { values, depth });
    return { values, depth };
  };
  for (const { contents } of documents) measure(contents, 0);
}

/** The documents of a text that keeps to the limits, and `at`, which gives the "file:line" of an offset. */
export function parseYaml(content: string, file: string) {
  const lines = new LineCounter();
  const at = (offset: number) => `${file}:${lines.linePos(offset).line}`;
  const parser = new Parser(lines.addNewLine);
  lines.addNewLine(0);
  function* tokens() {
    for (const lexeme of new Lexer().lex(content)) {
      yield* parser.next(lexeme);
      // Besides the open collections, the stack holds the document and a scalar.
      if (parser.stack.length > LIMITS.depth + 2)
        throw inputError(`${at(parser.offset)}: ${TOO_DEEP}.`, "Check its brackets and indentation.");
    }
    yield* parser.end();
  }
  const documents = [...new Composer({ merge: true }).compose(tokens())];
  refuseExpansion(documents, at);
  return { documents, at };
}
