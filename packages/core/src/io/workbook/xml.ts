import { Parser } from "saxen";

export interface Element {
  readonly name: string;
  readonly attributes: Readonly<Record<string, string | undefined>>;
  readonly children: Element[];
  text: string;
}

const local = (name: string) => name.slice(name.indexOf(":") + 1);

/** Hands over each element with one of these names as it closes, so a large sheet is never held as one tree. */
export function forEachElement(
  part: Uint8Array | undefined,
  names: readonly string[],
  take: (element: Element) => void,
): void {
  if (!part) return;
  const open: Element[] = [];
  const addText = (text: string) => {
    const element = open.at(-1);
    if (element) element.text += text.replace(/\r\n?/g, "\n");
  };
  let depth = 0;
  const parser = new Parser();
  parser.on("openTag", (name, given, decode) => {
    depth++;
    if (open.length === 0 && !names.includes(local(name))) return;
    const attributes: Record<string, string> = {};
    for (const [key, value] of Object.entries(given())) attributes[local(key)] = decode(value);
    const element = { name: local(name), attributes, children: [], text: "" };
    open.at(-1)?.children.push(element);
    open.push(element);
  });
  // Its own decoder cuts a character above U+FFFF down to 16 bits.
  const astral = (all: string, code: string) =>
    Number(`0${code}`) > 0xffff ? String.fromCodePoint(Number(`0${code}`)) : all;
  parser.on("text", (text, decode) => addText(decode(text.replace(/&#(x[\da-f]+|\d+);/gi, astral))));
  parser.on("cdata", addText);
  parser.on("closeTag", () => {
    depth--;
    const element = open.pop();
    if (element && open.length === 0) take(element);
  });
  parser.parse(new TextDecoder().decode(part));
  if (depth !== 0) throw new Error("The part is cut off.");
}

export function elementsOf(part: Uint8Array | undefined, name: string): Element[] {
  const elements: Element[] = [];
  forEachElement(part, [name], (element) => elements.push(element));
  return elements;
}
