import { inputError, messageOf } from "../util/errors.ts";
import { isRecord } from "../util/hash.ts";
import { type Columns, columnNamer, repeatedColumn } from "./columns.ts";
import type { Item, ReportProblem } from "./item.ts";
import { isTooDeep, TOO_DEEP } from "./limits.ts";

export function readJsonRows(content: string, columns: Columns, file: string, report: ReportProblem): Item[] {
  const nameOf = columnNamer(columns);
  const absent = new Map(Object.entries(columns.names ?? {}));
  const items = content.split("\n").flatMap((line, index) => {
    if (!line.trim()) return [];
    const place = `${file}:${index + 1}`;
    const refuse = (problem: string) => {
      report(`${place}: ${problem}`);
      return [];
    };
    const hint = "Write one JSON object on each line.";
    let row: unknown;
    try {
      row = JSON.parse(line);
    } catch (error) {
      return refuse(`this is not JSON (${messageOf(error)}). ${hint}`);
    }
    if (!isRecord(row)) return refuse(`this is not an object. ${hint}`);
    if (isTooDeep(row)) return refuse(`${TOO_DEEP}. Flatten it.`);
    const names = Object.keys(row).map(nameOf);
    const twice = repeatedColumn(names);
    if (twice) return refuse(twice);
    for (const name of names) absent.delete(name);
    const filled = Object.values(row).flatMap((cell, at) => (cell === null ? [] : [[names[at], cell]]));
    return [{ value: Object.fromEntries(filled), isRow: true, place: () => place }];
  });
  const [lacking] = absent.values();
  if (lacking === undefined || items.length === 0) return items;
  throw inputError(`${file}: no row has the key "${lacking}".`, "Check the option `columns`.");
}
