// Finds a Markdown page's TypeScript, and makes each block a module whose lines keep their numbers.

const CHECKED = ["ts", "typescript", "mts", "js", "javascript", "mjs"];
/** Any other language is an error, so that a typing mistake cannot leave a block unchecked. */
const OTHERS = "sh bash console text csv tsv json jsonc jsonl yaml yml xml html md diff mermaid".split(" ");
const ENTRY = /^("[^"]+"|[\w$]+):/;
const STATEMENT = /^(?:import|export|const|let|await|function|type|interface|for|if)\b/;

/** @param {string} page */
export function blocksOf(page) {
  /** @type {{ line: number, lines: string[] }[]} */
  const blocks = [];
  /** @type {{ line: number, message: string }[]} */
  const problems = [];
  /** @type {{ line: number, lines: string[], margin: string, fence: string, checked: boolean } | undefined} */
  let open;
  for (const [at, text] of page.split(/\r?\n/).entries()) {
    const line = at + 1;
    const [, margin = "", fence, info = ""] =
      /^((?:[\s>]|[-*] |\d+\. )*)(`{3,}|~{3,})\s*([^`]*)$/.exec(text) ?? [];
    if (!open) {
      if (!fence) continue;
      const language = /^\w*/.exec(info)?.[0].toLowerCase() ?? "";
      open = {
        line,
        margin,
        fence,
        checked: CHECKED.includes(language),
        lines: [],
      };
      if (!open.checked && !OTHERS.includes(language))
        problems.push({ line, message: `name the block's language: ts, or one of ${OTHERS.join(", ")}` });
    } else if (fence?.startsWith(open.fence) && info === "") {
      if (open.checked) blocks.push(open);
      open = undefined;
    } else {
      open.lines.push(text.slice(open.margin.length));
      if (open.checked && /@ts-(?:ignore|nocheck|expect-error)/.test(text))
        problems.push({ line, message: "a block may not turn the check off" });
    }
  }
  if (open) problems.push({ line: open.line, message: "the block is never closed" });
  return { blocks, problems };
}

/**
 * A line that starts with `key:` opens a part of a config, or else of its `models`. A block with such a part, or with no
 * import, is a fragment, and is given the exports that it names.
 * @param {string[]} lines @param {string[]} configKeys @param {Map<string, string>} exported each name's entry point
 */
export function asModule(lines, configKeys, exported) {
  const code = lines.join("\n");
  let closing = "";
  const wrapped = lines.map((line) => {
    const key = ENTRY.exec(line)?.[1];
    if (!key && !STATEMENT.test(line)) return line;
    const before = closing;
    const type =
      key && configKeys.includes(key)
        ? 'Partial<import("evalkit").ExtendingConfig>'
        : 'import("evalkit").Config["models"]';
    closing = key ? `} satisfies ${type});` : "";
    return `${before}${key ? ";({" : ""}${line}`;
  });
  const isFragment = !/^import\b/m.test(code) || lines.some((line) => ENTRY.test(line));
  const own = (code.match(/^import\b[^"]*|\b(?:const|let|function|class|type|interface) [\w$]+/gm) ?? [])
    .join(" ")
    .split(/\W+/);
  const supplied = [...new Set(isFragment ? code.split(/\W+/) : [])]
    .filter((name) => exported.has(name) && !own.includes(name))
    .map((name) => `import { ${name} } from "${exported.get(name)}";`);
  return [...wrapped, closing, ...supplied, "export {};"].join("\n");
}
