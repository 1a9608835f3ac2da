import { type Document, isMap, isNode, isScalar, isSeq, visit } from "yaml";
import { inputError, messageOf } from "../util/errors.ts";
import type { Item, ReportProblem } from "./item.ts";
import { LIMITS } from "./limits.ts";
import { parseYaml } from "./parse-yaml.ts";
import { displayPath, readTextFile } from "./text-file.ts";
import { collectProblems, type Path } from "./validate.ts";

export const DOCUMENT_EXTENSIONS = [".yaml", ".yml", ".json"];

/** YAML would read the id 007 as the number 7. */
function keepIdsAsTyped(document: Document): void {
  visit(document, {
    Pair(_index, { key, value }) {
      const isId = isScalar(key) && (key.value === "id" || key.value === "cluster");
      if (isId && isScalar(value) && typeof value.value === "number") value.value = value.source;
    },
  });
}

/** Where the deepest existing part of `path` starts. */
function offsetOf(document: Document, path: Path): number {
  const parent = document.getIn(path.slice(0, -1), true);
  const key = isMap(parent) && parent.items.find((pair) => String(pair.key) === path.at(-1))?.key;
  const node = key || document.getIn(path, true);
  if (isNode(node) && node.range) return node.range[0];
  return path.length === 0 ? 0 : offsetOf(document, path.slice(0, -1));
}

/** Names the causes that cannot be seen in an editor, or that come with pasted text. */
function fixFor(source: string, offset: number): string {
  const [line = ""] = source.slice(source.lastIndexOf("\n", offset) + 1).split("\n", 1);
  if (line.startsWith("```")) return "Remove the lines of backticks.";
  if (/^ *\t/.test(line)) return "Indent with spaces, not tabs.";
  if (/(?:^ *-?|:)\u00a0/.test(line)) return "The line has a no-break space; type an ordinary one.";
  return 'Check the indentation and brackets, and put quotation marks around text that holds ": ".';
}

/** The items of a YAML or JSON file: one, a list of them, or several YAML documents. */
export function readDocuments(path: string, given?: ReportProblem): Promise<Item[]> {
  return collectProblems(given, async (report) => {
    const source = await readTextFile(path, LIMITS.documentMegabytes);
    const { documents, at } = parseYaml(source, displayPath(path));
    let broken = false;
    const refuse = (offset: number, problem: string) => {
      broken = true;
      report(`${at(offset)}: ${problem}`);
      return [];
    };
    const items = documents.flatMap((document): Item[] => {
      // Only the first syntax error is reported, because the later ones mostly follow from it.
      const [error] = document.errors;
      if (error) return refuse(error.pos[0], `${error.message}. ${fixFor(source, error.pos[0])}`);
      keepIdsAsTyped(document);
      let content: unknown;
      try {
        // The aliases have been counted, by a rule that lets many scenarios share one.
        content = document.toJS({ maxAliasCount: -1 });
      } catch (failure) {
        return refuse(document.range[0], `${messageOf(failure)}. Write the aliased text out.`);
      }
      const item = (value: unknown, root: Path): Item => ({
        value,
        isRow: false,
        place: (field = []) => at(offsetOf(document, [...root, ...field])),
      });
      if (isSeq(document.contents) && Array.isArray(content))
        return content.map((value, i) => item(value, [i]));
      return content === null ? [] : [item(content, [])];
    });
    if (items.length > 0 || broken) return items;
    throw inputError(`${displayPath(path)}: the file is empty.`, "Fill it in or remove it.");
  });
}
